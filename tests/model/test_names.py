"""Columns that have names are matched by name."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from labutils import LogisticModel, fit_logistic, fit_polynomial, standardize
from labutils.model.inputs import as_features, as_points, column_names
from labutils.model.line import fit_line
from tests.model.oracles import overlapping

X, Y = overlapping(columns=2)
X = X * [1, 30] + [0, 100]
FRAME = pd.DataFrame(X, columns=["a", "b"])
FITS = pytest.mark.parametrize(
    "fit", [fit_logistic, lambda X, y: fit_polynomial(X, y, 2)], ids=["logistic", "polynomial"]
)


@pytest.mark.parametrize(
    ("table", "names"),
    [
        (FRAME, ("a", "b")),
        (FRAME["b"], ("b",)),
        ({"b": 1, "a": 2}, ("b", "a")),
        (pd.DataFrame(X, columns=[2020, 2021]), ("2020", "2021")),
        (pd.DataFrame(X), None),
        (pd.Series([1.0]), None),
        (X, None),
        ([[1, 2]], None),
    ],
)
def test_only_headings_that_someone_chose_are_names(table, names):
    assert column_names(table) == names


@FITS
@pytest.mark.parametrize(
    "table",
    [
        FRAME[["b", "a"]],
        FRAME.assign(note="text", gap=np.nan)[["note", "b", "gap", "a"]],
        {"note": "text", "b": X[:, 1], "a": X[:, 0]},
        X,
        pd.DataFrame(X),
    ],
    ids=["swapped", "extra columns", "dict", "plain array", "frame with no names"],
)
def test_a_named_fit_finds_its_columns(fit, table):
    model = fit(FRAME, Y)
    assert model.feature_names == ("a", "b")
    assert_allclose(model.probability(table), fit(X, Y).probability(X))


@FITS
@pytest.mark.parametrize(
    "case",
    [
        {"b": X[3, 1], "a": X[3, 0]},
        FRAME[["b", "a"]].iloc[3],
        FRAME.assign(note="text")[["note", "b", "a"]].rename(index=str).iloc[3],
        pd.Series({"b": X[3, 1], "a": X[3, 0]}),
    ],
)
def test_one_case_may_be_a_dict_or_a_row(fit, case):
    assert_allclose(fit(FRAME, Y).probability(case), fit(X, Y).probability(X[3:4]))


@FITS
@pytest.mark.parametrize(
    "table", [FRAME[["a"]], FRAME["a"], FRAME.rename(columns={"b": "B"}), {"a": 1, "c": 2}]
)
def test_a_missing_column_is_named(fit, table):
    with pytest.raises(ValueError, match=r"X has no column named 'b'\. It has 'a'"):
        fit(FRAME, Y).predict(table)


@FITS
def test_a_fit_with_no_names_takes_a_frame_in_order_and_refuses_a_dict(fit):
    model = fit(X, Y)
    assert model.feature_names is None
    assert_allclose(model.probability(FRAME), model.probability(X))
    with pytest.raises(ValueError, match="no names to match it with"):
        model.predict({"b": 1, "a": 2})


@pytest.mark.parametrize("fit", [fit_logistic, fit_line])
def test_a_fit_of_one_column_knows_which_one(fit):
    model, expected = fit(FRAME["a"], Y), fit(X[:, 0], Y).predict(X[:, 0])
    for table in (FRAME[["b", "a"]], FRAME["a"].rename(index=str), pd.Series(X[:, 0])):
        assert_array_equal(model.predict(table), expected)
    assert_array_equal(model.predict(FRAME.iloc[3]), expected[3:4])
    for other in (FRAME["b"], FRAME[["b"]].iloc[0]):
        with pytest.raises(ValueError, match="no column named 'a'"):
            model.predict(other)


def test_numbers_as_headings_are_matched_too():
    numbered = pd.DataFrame(X)
    assert_allclose(
        fit_logistic(numbered[[1, 0]], Y).probability(numbered), fit_logistic(X, Y).probability(X)
    )


def test_a_name_used_twice_is_refused_unless_the_headings_are_the_same():
    twice = FRAME.set_axis(["a", "a"], axis=1)
    model = fit_logistic(twice, Y)
    assert_allclose(model.probability(twice), fit_logistic(X, Y).probability(X))
    for fitted, table in [(model, FRAME), (fit_logistic(FRAME["a"], Y), twice)]:
        with pytest.raises(ValueError, match="More than one column is named 'a'"):
            fitted.predict(table)


@pytest.mark.parametrize("x", [[0, 1, 2, 3, 4, 1e12], [0, 1, 1, 1, 2, 2]], ids=["far", "touching"])
def test_the_names_outlast_a_second_fit(x):
    assert fit_logistic({"size": x}, [0, 0, 1, 0, 1, 1]).feature_names == ("size",)


def test_a_model_made_by_hand_may_have_names():
    assert LogisticModel([1, 10], 0, ("a", "b")).linear_score({"b": 2, "a": 3}).tolist() == [23]


def test_standardize_gives_the_columns_of_like_in_the_order_of_like():
    like = pd.DataFrame({"a": [0, 2], "b": [10, 30]})
    case = {"note": "text", "b": 0, "a": 5}
    for table in (pd.DataFrame([case]), case, pd.Series(case), [[5, 0]]):
        assert standardize(table, like=like).tolist() == [[4, -2]]
    assert standardize(like["b"], like=like["b"]).tolist() == [-1, 1]
    with pytest.raises(ValueError, match="no column named 'a'"):
        standardize(like["b"], like=like["a"])


def test_points_are_picked_by_name_and_errors_name_the_argument():
    assert_array_equal(as_points(FRAME, Y, columns=2, names=["b", "a"])[0], X[:, ::-1])
    with pytest.raises(ValueError, match="held_out has no column named 'c' or 'd'"):
        as_features(FRAME, "held_out", names=("a", "c", "d"))
    with pytest.raises(ValueError, match=r"X\['a'\] has 2 but X\['b'\] has 1"):
        as_features({"a": [1, 2], "b": [3]})
