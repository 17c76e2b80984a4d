import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose

from labutils import dataset_path, fit_with_intervals, load_dataset

BERKELEY = pd.read_csv(dataset_path("berkeley"))
ADMITTED = BERKELEY["decision"] == "admitted"
WITH_DEPARTMENT = pd.get_dummies(BERKELEY[["woman", "department"]], drop_first=True)
LAUNCHES, PENGUINS = load_dataset("challenger"), load_dataset("penguins", features=[3, 4])


@pytest.mark.parametrize(
    ("X", "y"),
    [
        (LAUNCHES.X, LAUNCHES.y),
        (PENGUINS.X, PENGUINS.y),
        (BERKELEY[["woman"]], ADMITTED),
        (WITH_DEPARTMENT, ADMITTED),
    ],
    ids=["challenger", "penguins", "berkeley", "berkeley by department"],
)
def test_weights_errors_and_intervals_are_those_of_statsmodels(X, y):
    ours = fit_with_intervals(X, y)
    theirs = sm.Logit(np.array(y, int), sm.add_constant(np.array(X, float))).fit(disp=0)
    assert_allclose([ours.b, *ours.w], theirs.params, rtol=1e-7)
    assert_allclose([ours.b_error, *ours.error], theirs.bse, rtol=1e-7)
    assert_allclose(np.c_[ours.low, ours.high], theirs.conf_int()[1:], rtol=1e-6)


def test_the_table_names_each_column():
    assert repr(fit_with_intervals({"cold": -LAUNCHES.X}, LAUNCHES.y)).splitlines() == [
        "         weight  standard error   95% from         to",
        "cold      0.232           0.108     0.0200      0.444",
    ]
    assert fit_with_intervals(PENGUINS.X, PENGUINS.y).feature_names == ("x0", "x1")


@pytest.mark.parametrize(
    ("X", "y", "words"),
    [
        ([0, 1, 2, 3], [0, 0, 1, 1], "separable"),
        ([0, 1, 1, 2], [0, 0, 1, 1], "only touch"),
        ([0, 1, 2, 3], [1, 1, 1, 1], "one class"),
        ([2, 2, 2, 2], [0, 1, 0, 1], "constant"),
        ([[0, 0], [1, 2], [2, 4], [3, 6]], [0, 1, 0, 1], "repeats others"),
    ],
)
def test_no_interval_is_given_where_none_holds(X, y, words):
    with pytest.raises(ValueError, match=words):
        fit_with_intervals(X, y)


def test_the_bundled_counts_are_the_published_ones():
    assert (len(LAUNCHES.y), LAUNCHES.y.sum(), LAUNCHES.X.min()) == (23, 7, 53)
    berkeley = load_dataset("berkeley")
    by_gender = pd.crosstab(berkeley.X[:, 0], berkeley.y)
    assert by_gender.to_numpy().tolist() == [[1493, 1198], [1278, 557]]
    assert BERKELEY.groupby("department").size().tolist() == [933, 585, 918, 792, 584, 714]
