import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from labutils import confusion_matrix, roc_curve
from tests.model.oracles import seeded


@seeded
@given(st.lists(st.tuples(st.integers(0, 1), st.integers(0, 1)), min_size=1))
def test_counts_and_rates_are_those_of_scikit_learn(pairs):
    y, predicted = np.transpose(pairs)
    counts = confusion_matrix(y, predicted)
    expected = metrics.confusion_matrix(y, predicted, labels=[0, 1])
    assert_array_equal([[counts.tn, counts.fp], [counts.fn, counts.tp]], expected)
    assert counts.accuracy == pytest.approx(metrics.accuracy_score(y, predicted))
    assert_allclose(counts.precision, metrics.precision_score(y, predicted, zero_division=np.nan))
    assert_allclose(counts.recall, metrics.recall_score(y, predicted, zero_division=np.nan))


def test_the_table_has_a_row_for_each_actual_class():
    counts = confusion_matrix([0] * 7 + [1] * 3, [0, 0, 0, 0, 1, 1, 1, 0, 0, 1])
    assert [" ".join(line.split()) for line in repr(counts).splitlines()] == [
        "predicted 0 predicted 1",
        "actual 0 TN 4 FP 3",
        "actual 1 FN 2 TP 1",
        "accuracy 50.0%, precision 25.0%, recall 33.3%",
    ]


def test_a_rate_with_nothing_to_count_shows_as_undefined():
    assert "precision undefined, recall 0.0%" in repr(confusion_matrix([0, 1], [0, 0]))


def test_no_examples_give_no_counts_and_no_rates():
    counts = confusion_matrix([], [])
    assert (counts.tp, counts.fp, counts.fn, counts.tn) == (0, 0, 0, 0)
    assert np.isnan([counts.accuracy, counts.precision, counts.recall]).all()


@seeded
@given(st.lists(st.tuples(st.integers(0, 1), st.integers(-3, 3) | st.floats(-9, 9))))
def test_the_roc_curve_is_that_of_scikit_learn_ties_included(pairs):
    y, scores = np.transpose([(0, 1), (1, 1), *pairs])
    curve = roc_curve(y, scores)
    assert_allclose(curve, metrics.roc_curve(y, scores, drop_intermediate=False))
    assert curve.auc == pytest.approx(metrics.roc_auc_score(y, scores))


@pytest.mark.parametrize(
    ("scores", "area"),
    [
        ([1, 2, 3, 4], 1),
        ([4, 3, 2, 1], 0),
        ([7, 7, 7, 7], 0.5),
        ([1, 2, 2, 3], 3.5 / 4),
        ([-1.7e308, -1.7e308, 1.7e308, 1.7e308], 1),
    ],
)
def test_the_area_is_how_often_a_positive_outscores_a_negative(scores, area):
    assert roc_curve([0, 0, 1, 1], scores).auc == area


@pytest.mark.parametrize("y", [[], [0, 0], [1, 1]])
def test_the_area_is_undefined_without_both_classes(y):
    assert math.isnan(roc_curve(y, np.arange(len(y))).auc)


@pytest.mark.parametrize(("right", "wrong"), [(60, 7), (10, 0), (0, 3), (900, 100)])
def test_the_accuracy_range_is_wilsons_interval(right, wrong):
    counts = confusion_matrix([1] * (right + wrong), [1] * right + [0] * wrong)
    expected = proportion_confint(right, right + wrong, method="wilson")
    assert counts.accuracy_range == pytest.approx(expected, abs=1e-4)


@seeded
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4))))
def test_a_table_of_many_classes_is_that_of_scikit_learn(pairs):
    y, predicted = np.transpose([(4, 2), *pairs])
    table = confusion_matrix(y, predicted)
    assert_array_equal(table.counts, metrics.confusion_matrix(y, predicted, labels=range(5)))
    assert table.accuracy == pytest.approx(metrics.accuracy_score(y, predicted))


def test_named_classes_each_get_a_row_and_a_column_even_with_no_examples():
    table = confusion_matrix([0, 1, 2], [0, 1, 1], ["cat", "dog", "hen", "ox"])
    assert repr(table).splitlines() == [
        "predicted   cat  dog  hen   ox",
        "actual cat    1    0    0    0",
        "actual dog    0    1    0    0",
        "actual hen    0    1    0    0",
        "actual ox     0    0    0    0",
        "accuracy 66.7%",
    ]


@pytest.mark.parametrize(
    ("count", "message"),
    [
        (lambda: confusion_matrix([0, 1, 2], [0, 1, 1]), "y must hold only 0 and 1.*class_names"),
        (lambda: confusion_matrix([0, 1], [1, 2]), "predicted must hold only 0 and 1"),
        (lambda: confusion_matrix([1, 2], [1, 2]).recall, "3 classes, so none is the positive"),
        (lambda: confusion_matrix([0, 2], [0, 2], ["no", "yes"]), "only 0 and 1, but holds 2"),
        (lambda: confusion_matrix([0, 3], [0, 2], list("abc")), "from 0 to 2, but holds 3"),
        (lambda: confusion_matrix([0, 2], [0, 2.5]), "predicted must hold only whole numbers"),
        (lambda: confusion_matrix([0, 2], [0, 2], "abc"), "class_names must list"),
    ],
)
def test_a_stray_label_gives_an_error_and_no_rate(count, message):
    with pytest.raises(ValueError, match=message):
        count()
