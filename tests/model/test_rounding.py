"""Rounding decides nothing. Expected values come from symmetry, or from whole numbers."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from labutils import LogisticModel, fit_logistic, fit_polynomial
from labutils.model.line import Line, fit_line
from tests.model.oracles import overlapping, seeded

SEEDS, PENALTIES = st.integers(0, 10**6), st.sampled_from([0, 0.01, 1])


@seeded
@given(SEEDS, PENALTIES, st.sampled_from([1e-6, 1, 1e6]))
def test_classes_with_the_same_center_give_weights_of_exactly_zero(seed, lambda_, unit):
    random = np.random.default_rng(seed)
    arms, center = random.uniform(0.1, 3, (6, 2)), random.uniform(-50, 50, 2)
    X, y = unit * np.vstack([center + arms, center - arms]), [0, 1] * 6
    for model in (fit_logistic(X, y, lambda_), fit_polynomial(X, y, 1, lambda_)):
        assert [*model.w, model.b] == [0, 0, 0]
        assert model.predict(X).all()
    line = fit_line(X[:, 0], y)
    assert [*line.w, line.b] == [0, 0.5]


@seeded
@given(SEEDS, PENALTIES)
def test_points_mirrored_in_one_feature_give_it_no_weight_at_any_power(seed, lambda_):
    X, y = overlapping(60, 2, seed)
    X, y = np.vstack([X, X * [1, -1]]) + np.array([3.3, 7.1]), np.tile(y, 2)
    assert (fit_logistic(X, y, lambda_).w == 0).tolist() == [False, True]
    odd_in_x1 = [power % 2 == 1 for degree in (1, 2, 3) for power in range(degree + 1)]
    assert (fit_polynomial(X, y, 3, lambda_).w == 0).tolist() == odd_in_x1


@seeded
@given(SEEDS, PENALTIES, st.sampled_from([0, 2.7, 310.1]))
def test_the_point_midway_between_mirrored_classes_is_class_1(seed, lambda_, middle):
    X, y = overlapping(9, 1, seed)
    x, y = middle + np.vstack([X, -X]), np.append(y, 1 - y)
    for model in (fit_logistic(x, y, lambda_), fit_polynomial(x, y, 1, lambda_)):
        assert model.linear_score([middle]).tolist() == [0]
        assert model.predict([middle]).tolist() == [1]
    assert middle or fit_logistic(x, y, lambda_).b == 0
    line = fit_line(x, y)
    assert (line.height([middle]).tolist(), line.predict([middle]).tolist()) == ([0.5], [1])


def test_a_line_through_the_origin_has_a_bias_of_exactly_zero():
    assert {fit_line([0, 0, x], [0, 0, 1]).b for x in np.arange(1, 50) / 10} == {0}


@pytest.mark.parametrize("shift", [0, 10**7])
@pytest.mark.parametrize(("w", "b"), [((10, -20), 20), ((3, 7), -21), ((-3, -9), 33)])
def test_score_probability_and_decision_agree_with_whole_number_arithmetic(w, b, shift):
    tenths = np.mgrid[0:60, 0:60].reshape(2, -1).T + shift * np.array([w[1], -w[0]])
    exact = np.sign(tenths @ w + 10 * b)
    model, X = LogisticModel(np.divide(w, 10), b / 10), tenths / 10
    assert (exact == 0).any()
    assert_array_equal(np.sign(model.linear_score(X)), exact)
    assert_array_equal(np.sign(model.probability(X) - 0.5), exact)
    assert_array_equal(model.predict(X), exact >= 0)


@pytest.mark.parametrize("threshold", [3, 5, 7])
def test_a_line_decides_as_whole_number_arithmetic_does(threshold):
    tenths = np.arange(100)
    for w, b in np.mgrid[-9:10, -30:30].reshape(2, -1).T:
        decisions = Line(np.array([w / 10]), b / 10).predict(tenths / 10, threshold / 10)
        assert_array_equal(decisions, w * tenths + 10 * b >= 10 * threshold)


def test_a_small_score_or_weight_that_is_real_stays():
    assert LogisticModel(1, 0).predict([-1e-10, 1e-10]).tolist() == [0, 1]
    # Under a heavy penalty, w is the sum of (y − ½)·x, divided by λ.
    assert fit_logistic([0, 1], [0, 1], 1e12).w == pytest.approx([0.5e-12], rel=1e-6, abs=0)
