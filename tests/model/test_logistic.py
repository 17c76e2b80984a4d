import dataclasses
import math

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy import special
from sklearn.metrics import log_loss

from labutils import LogisticModel, logistic_loss, logit, sigmoid
from tests.model.oracles import seeded

LARGEST, SMALLEST = np.finfo(float).max, 5e-324
SIZES = [0.0, SMALLEST, 1e-300, 1e-17, 1, 37, 100, 709, 710, 745, 746, 1e4, 1e300, LARGEST]
FINITE = np.array([sign * size for size in SIZES for sign in (1, -1)])


def test_the_sigmoid_has_the_values_of_its_definition():
    assert sigmoid([0, math.log(3), -math.log(3)]) == pytest.approx([0.5, 0.75, 0.25])


def test_the_sigmoid_is_right_and_silent_at_every_kind_of_float():
    z = np.append(FINITE, [np.inf, -np.inf, np.nan])
    with np.errstate(all="raise"):
        p = sigmoid(z)
    assert_allclose(p, special.expit(z), rtol=1e-14, atol=1e-307)


def test_the_logit_is_right_and_silent_at_every_kind_of_probability():
    p = np.array([0, -0.0, SMALLEST, 1e-300, 1e-17, 0.25, 0.5, 1 - 2**-53, 1, np.nan])
    with np.errstate(all="raise"):
        z = logit(p)
    assert_allclose(z, special.logit(p), rtol=1e-14)


@pytest.mark.parametrize("p", [-1e-300, 1.0000001, 70, np.inf, -np.inf, [0.5, 2]])
def test_the_logit_refuses_what_is_no_probability(p):
    with pytest.raises(ValueError, match="probabilities from 0 to 1"):
        logit(p)


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.longdouble, np.int8, np.uint8])
def test_other_types_of_number_neither_overflow_nor_wrap(dtype):
    assert_allclose(sigmoid(np.array([1, 100], dtype)), [1 / (1 + math.exp(-1)), 1])


@pytest.mark.parametrize("function", [sigmoid, logit, lambda z: logistic_loss(z, 1)])
@pytest.mark.parametrize("shape", [(), (0,), (3,), (3, 1), (2, 3, 4)])
def test_the_result_has_the_shape_of_the_argument(function, shape):
    assert np.shape(function(np.full(shape, 0.3))) == shape


@seeded
@given(st.floats(-700, 15))
def test_the_logit_undoes_the_sigmoid(z):
    assert logit(sigmoid(z)) == pytest.approx(z, abs=1e-8)


@seeded
@given(st.floats(allow_nan=False))
def test_the_probabilities_of_the_two_classes_add_up_to_one(z):
    assert sigmoid(z) + sigmoid(-z) == pytest.approx(1, abs=1e-15)


def test_the_mean_loss_is_the_log_loss_of_scikit_learn():
    z, y = np.linspace(-8, 8, 30), np.arange(30) % 3 == 0
    assert logistic_loss(z, y).mean() == pytest.approx(log_loss(y, special.expit(z)))


@pytest.mark.parametrize("label", [0, 1])
def test_the_loss_is_exact_at_extreme_scores(label):
    expected = -special.log_expit(FINITE if label else -FINITE)
    assert_allclose(logistic_loss(FINITE, [label] * len(FINITE)), expected, 1e-14, 1e-307)


@pytest.mark.parametrize("label", [1, 1.0, True, np.int64(1), np.True_, np.array(1)])
def test_a_single_label_stands_for_every_score(label):
    assert_allclose(logistic_loss([0, math.log(3)], label), [math.log(2), -math.log(0.75)])


@seeded
@given(st.floats(-30, 30), st.booleans())
@example(0, True)
def test_the_slope_of_the_loss_is_p_minus_y(z, y):
    below, above = logistic_loss([z - 1e-5, z + 1e-5], y)
    assert (above - below) / 2e-5 == pytest.approx(special.expit(z) - y, abs=1e-8)


def test_a_model_goes_from_score_to_probability_to_decision():
    model, X = LogisticModel([1, 2], -3), [[0, 0], [1, 1], [2, 2]]
    assert_array_equal(model.linear_score(X), [-3, 0, 3])
    assert_allclose(model.probability(X), special.expit([-3, 0, 3]))
    assert_array_equal(model.predict(X), [0, 1, 1])


@pytest.mark.parametrize(("threshold", "ones"), [(0, 3), (0.2, 3), (0.5, 2), (0.7, 1), (1, 0)])
def test_a_higher_threshold_gives_fewer_ones(threshold, ones):
    assert LogisticModel(1, 0).predict([-1, 0, 1], threshold).sum() == ones


def test_a_model_keeps_its_own_weights():
    w = np.array([1.0, 2.0])
    model = LogisticModel(w, 0)
    w[0] = 9
    assert_array_equal(model.w, [1, 2])
    with pytest.raises(dataclasses.FrozenInstanceError):
        model.b = 1
