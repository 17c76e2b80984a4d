import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import minimize
from scipy.special import expit

from labutils import dataset_path, fit_logistic
from tests.model.oracles import cost, mean_loss, overlapping, scikit_learn_fit, seeded

PENALTIES = pytest.mark.parametrize("lambda_", [0, 1e-4, 1, 1000])


def dollars_and_flags():
    X, y = overlapping()
    return np.column_stack([60_000 + 25_000 * X[:, 0], X[:, 1] > 0, X[:, 2] > 1]), y


def timestamps():
    X, y = overlapping()
    return X * [3600, 1, 1] + [1.7e9, 0, 0], y


def tiny_units():
    X, y = overlapping()
    return X * [1e-9, 1, 1e6], y


def far_outliers():
    X, y = overlapping()
    return np.vstack([X, [1e6, 0, 0], [0, -1e5, 0]]), np.append(y, [0, 1])


def rare_positives():
    X, _ = overlapping(1000)
    return X, (np.arange(1000) < 4).astype(int)


def raw_spam():
    table = pd.read_csv(dataset_path("spam"))
    return table.iloc[:, :-1].to_numpy(float), (table.iloc[:, -1] == "spam").to_numpy(int)


def lowest_cost(X, y, lambda_):
    """Minimize the cost's definition with SciPy, in units that suit it."""
    centered = X - X.mean(axis=0)
    unit = np.sqrt(centered.var(axis=0) + lambda_ / len(y))
    A = np.column_stack([centered / unit, np.ones(len(y))])
    penalty = np.append(lambda_ / unit**2, 0) / len(y)

    def curvature(theta):
        z = A @ theta
        return A.T * (expit(z) * expit(-z)) @ A / len(y) + np.diag(penalty)

    return minimize(
        lambda theta: mean_loss(A @ theta, y) + penalty @ theta**2 / 2,
        np.zeros(A.shape[1]),
        jac=lambda theta: A.T @ (expit(A @ theta) - y) / len(y) + penalty * theta,
        hess=curvature,
        method="trust-exact",
        options={"gtol": 1e-12},
    ).fun


def test_the_weights_are_those_of_statsmodels():
    X, y = overlapping()
    model = fit_logistic(X, y)
    assert_allclose([model.b, *model.w], sm.Logit(y, sm.add_constant(X)).fit(disp=0).params, 1e-8)
    assert (model.converged, model.separable) == (True, False)


@PENALTIES
@pytest.mark.parametrize("examples", [overlapping, dollars_and_flags, rare_positives])
def test_lambda_is_one_over_the_c_of_scikit_learn(examples, lambda_):
    X, y = examples()
    model, expected = fit_logistic(X, y, lambda_), scikit_learn_fit(X, y, lambda_)
    assert_allclose([*model.w, model.b], [*expected.coef_[0], *expected.intercept_], 1e-6)


@PENALTIES
@pytest.mark.parametrize(
    "examples", [dollars_and_flags, timestamps, tiny_units, far_outliers, raw_spam]
)
def test_raw_features_reach_the_lowest_cost(examples, lambda_):
    X, y = examples()
    model = fit_logistic(X, y, lambda_)
    assert cost(model, X, y, lambda_) == pytest.approx(lowest_cost(X, y, lambda_), rel=1e-9)
    assert (model.converged, model.separable) == (True, False)


def test_the_bias_is_not_penalized():
    model = fit_logistic(np.arange(10), [0] + [1] * 9, lambda_=1e15)
    assert [*model.w, model.b] == pytest.approx([0, np.log(9)], abs=1e-9)


@pytest.mark.parametrize("lambda_", [0, 1])
@pytest.mark.parametrize("far", [1e3, 1e6, 1e7, 3e7, 1e8, 2e8, 4e8, 1e9, 1e12])
def test_a_far_point_on_its_own_side_changes_nothing(far, lambda_):
    x, y = np.arange(6.0), [0, 0, 1, 0, 1, 1]
    model = fit_logistic([*x, far], [*y, 1], lambda_)
    expected = scikit_learn_fit(x[:, None], y, lambda_)
    assert_allclose(model.probability(x), expected.predict_proba(x[:, None])[:, 1], atol=1e-4)
    assert model.converged


@pytest.mark.parametrize("unit", [1e-300, 1e-160, 1e-30, 1e30, 1e160, 1e300])
def test_any_unit_gives_the_same_probabilities(unit):
    X, y = overlapping()
    expected = scikit_learn_fit(X, y).predict_proba(X)[:, 1]
    X = X * [unit, 1, 1]
    assert_allclose(fit_logistic(X, y).probability(X), expected, atol=1e-8)


@pytest.mark.parametrize(
    "extra",
    [
        lambda X: X[:, 0],
        lambda X: X[:, 0] * 1000,
        lambda X: X[:, 0] * 1.8 + 32,
        lambda X: X[:, 0] + 1e6,
        lambda X: X[:, 0] - X[:, 1],
        lambda X: np.full(len(X), 0.1),
        lambda X: np.zeros(len(X)),
    ],
    ids=["duplicate", "rescaled", "fahrenheit", "shifted", "difference", "constant", "zero"],
)
def test_a_column_with_nothing_new_changes_no_probability(extra):
    X, y = overlapping()
    wider = np.column_stack([X, extra(X)])
    model = fit_logistic(wider, y)
    expected = scikit_learn_fit(X, y).predict_proba(X)[:, 1]
    assert_allclose(model.probability(wider), expected, atol=1e-8)
    assert np.abs(model.w).max() < 10
    assert model.converged


def test_duplicate_columns_share_their_weight():
    x, y = overlapping(columns=1)
    half = scikit_learn_fit(x, y).coef_[0, 0] / 2
    assert_allclose(fit_logistic(np.hstack([x, x]), y).w, [half, half])


def test_a_penalty_treats_duplicate_and_constant_columns_as_scikit_learn_does():
    X, y = overlapping()
    X = np.column_stack([X, X[:, 0], 3 * X[:, 1], np.full(len(X), 0.1)])
    assert_allclose(fit_logistic(X, y, 2).w, scikit_learn_fit(X, y, 2).coef_[0], atol=1e-8)


@pytest.mark.parametrize("lambda_", [0, 1])
def test_constant_columns_alone_give_the_share_of_class_1(lambda_):
    model = fit_logistic(np.full((4, 2), 0.1), [1, 1, 1, 0], lambda_)
    assert [*model.w, model.b] == pytest.approx([0, 0, np.log(3)])
    assert model.converged


def test_more_columns_than_rows_separate_without_a_penalty():
    X, y = overlapping(8, 30)
    model = fit_logistic(X, y)
    assert model.separable
    assert_array_equal(model.predict(X), y)


def test_more_columns_than_rows_agree_with_scikit_learn_under_a_penalty():
    X, y = overlapping(8, 30)
    assert_allclose(fit_logistic(X, y, 0.5).w, scikit_learn_fit(X, y, 0.5).coef_[0], atol=1e-8)


@pytest.mark.parametrize("lambda_", [0, 1])
@pytest.mark.parametrize("label", [0, 1])
@pytest.mark.parametrize("rows", [1, 5])
def test_a_single_class_is_predicted_everywhere(rows, label, lambda_):
    model = fit_logistic(np.arange(rows), [label] * rows, lambda_)
    assert model.predict([-1e6, 0, 1e6]).tolist() == [label] * 3
    assert (model.converged, model.separable) == (False, True)


@pytest.mark.parametrize("shape", [(0, 2), (3, 0)])
def test_a_fit_needs_a_row_and_a_column(shape):
    with pytest.raises(ValueError, match="at least one row and one column"):
        fit_logistic(np.zeros(shape), np.zeros(shape[0]))


@seeded
@given(st.integers(0, 10**6), st.integers(1, 4), st.sampled_from([1e-3, 1, 50]))
def test_the_cost_has_no_slope_at_a_penalized_fit(seed, columns, lambda_):
    X, y = overlapping(12, columns, seed)
    y[:2] = 0, 1
    model = fit_logistic(X, y, lambda_)
    errors = expit(X @ model.w + model.b) - y
    assert_allclose([*(errors @ X + lambda_ * model.w), errors.sum()], 0, atol=1e-7)


@seeded
@given(st.integers(0, 10**6), st.integers(-8, 8), st.floats(-1e4, 1e4))
def test_units_origin_and_row_order_change_no_probability(seed, power, origin):
    X, y = overlapping(80, 2, seed)
    moved = (X + origin) * [10.0**power, -1]
    model = fit_logistic(moved[::-1], y[::-1])
    assert_allclose(model.probability(moved), fit_logistic(X, y).probability(X), atol=1e-7)


@seeded
@given(st.integers(0, 10**6), st.sampled_from([0, 1]))
def test_swapping_the_classes_turns_the_signs(seed, lambda_):
    X, y = overlapping(40, 2, seed)
    model, swapped = fit_logistic(X, y, lambda_), fit_logistic(X, 1 - y, lambda_)
    assert_allclose([*swapped.w, swapped.b], [*-model.w, -model.b], atol=1e-9)
