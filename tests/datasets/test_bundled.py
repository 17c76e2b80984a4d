import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_breast_cancer

from labutils import dataset_path, load_dataset, read_table


@pytest.mark.parametrize(
    ("name", "shape", "positives", "dropped", "class_names"),
    [
        ("breast_cancer", (569, 30), 212, 0, ("benign", "malignant")),
        ("spam", (4601, 57), 1813, 0, ("genuine", "spam")),
        ("thyroid", (215, 5), 65, 0, ("normal", "hyper or hypo")),
        ("penguins", (342, 4), 68, 2, ("Adelie or Gentoo", "Chinstrap")),
        ("titanic", (1046, 1), 427, 263, ("no", "yes")),
    ],
)
def test_each_set_has_its_published_counts(name, shape, positives, dropped, class_names):
    data = load_dataset(name)
    assert (data.X.shape, data.y.sum(), data.dropped) == (shape, positives, dropped)
    assert (data.X.dtype, data.y.dtype, data.y.shape) == (np.float64, np.int64, shape[:1])
    assert data.class_names == class_names


def test_breast_cancer_is_scikit_learns_with_malignant_as_class_1():
    ours, theirs = load_dataset("breast_cancer"), load_breast_cancer()
    assert ours.X.tolist() == theirs.data.tolist()
    assert ours.y.tolist() == (1 - theirs.target).tolist()
    assert ours.feature_names == list(theirs.feature_names)


def test_features_come_in_the_order_asked_for():
    data = load_dataset("thyroid", features=["thyroxine T4", "T3 uptake (%)"])
    assert data.X[0].tolist() == [10.1, 107]


def test_one_feature_is_still_a_column():
    assert load_dataset("spam", features="char $").X.shape == (4601, 1)


def test_negative_keeps_only_that_value_as_class_0():
    data = load_dataset("penguins", negative="Adelie")
    assert (len(data.y), data.y.sum(), data.dropped) == (219, 68, 1)
    assert "In neither class: 124 rows" in repr(data)


def test_positive_may_be_one_value_or_several():
    assert load_dataset("thyroid", positive="hypo").y.sum() == 30
    assert load_dataset("penguins", positive=["Gentoo", "Chinstrap"]).y.sum() == 123 + 68


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"name": "iris"}, "Choose breast_cancer, digits, penguins, spam, thyroid"),
        ({"name": "penguins", "positive": "Emperor"}, "no value 'Emperor'.*'Adelie'"),
        ({"name": "penguins", "negative": "Chinstrap"}, "values of its own"),
        ({"name": "spam", "positive": ["spam", "genuine"]}, "values of its own"),
        ({"name": "penguins", "features": ["wing"]}, "no column 'wing'.*'island'"),
        ({"name": "penguins", "features": ["island"]}, "columns of numbers.*read_table"),
    ],
)
def test_a_wrong_choice_is_answered_with_the_right_ones(arguments, message):
    with pytest.raises(ValueError, match=message):
        load_dataset(**arguments)


def test_a_bundled_file_reads_as_a_learners_own():
    data = read_table(dataset_path("penguins"), label="sex", positive="female")
    assert (data.X.shape, data.y.sum(), data.dropped) == ((333, 4), 165, 11)


def test_the_display_accounts_for_every_row_and_column():
    assert repr(load_dataset("penguins", features=[1, "BILL depth (mm)"])).splitlines() == [
        "penguins.csv: 342 rows kept, 2 dropped",
        "Label: species",
        "Class 1: Chinstrap (68 rows)",
        "Class 0: Adelie or Gentoo (274 rows)",
        "Features (2): bill length (mm), bill depth (mm)",
        "Dropped for missing values: 2 rows, at lines 5, 273",
        "Missing values: 2 in bill length (mm), 2 in bill depth (mm)",
        "Columns left out: island, flipper length (mm), body mass (g), sex",
    ]


@pytest.mark.parametrize("name", ["breast_cancer", "penguins", "spam", "thyroid"])
def test_each_set_holds_the_numbers_that_pandas_reads(name):
    numbers = pd.read_csv(dataset_path(name)).select_dtypes("number").dropna()
    assert load_dataset(name).feature_names == list(numbers)
    np.testing.assert_allclose(load_dataset(name).X, numbers, rtol=1e-15)


def test_pandas_waits_for_the_first_table_and_scikit_learn_is_never_needed():
    script = """
import sys
from labutils import *
load_dataset("penguins")
assert "pandas" not in sys.modules
read_table(dataset_path("penguins"), "sex", "female")
assert "sklearn" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
