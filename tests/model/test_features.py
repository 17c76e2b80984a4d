import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from labutils import fit_polynomial, polynomial_features, standardize
from tests.model.oracles import overlapping, scikit_learn_fit


def test_the_products_come_lowest_degree_first():
    assert_array_equal(polynomial_features([[2, 3]], 3), [[2, 3, 4, 6, 9, 8, 12, 18, 27]])


@pytest.mark.parametrize("degree", [1, 2, 6])
@pytest.mark.parametrize("columns", [1, 2, 4])
def test_the_products_are_those_of_scikit_learn(columns, degree):
    X, _ = overlapping(7, columns)
    expected = PolynomialFeatures(degree, include_bias=False).fit_transform(X)
    assert_allclose(polynomial_features(X, degree), expected)


def test_powers_of_integers_do_not_wrap_around():
    assert polynomial_features([100_000], 6)[0, -1] == pytest.approx(1e30)


def test_too_many_products_are_refused_before_they_fill_the_memory():
    with pytest.raises(ValueError, match="lower degree or fewer features"):
        polynomial_features(np.ones((5, 57)), 6)


def test_standardize_is_the_standard_scaler():
    X = overlapping()[0] * [1, 1e4, 1e-6] + [5, -1e6, 0]
    assert_allclose(standardize(X), StandardScaler().fit_transform(X), atol=1e-12)


def test_like_gives_the_mean_and_the_spread():
    assert_array_equal(standardize([[5, 0]], like=[[0, 10], [2, 30]]), [[4, -2]])


@pytest.mark.parametrize("shape", [(2,), (2, 1)])
def test_standardize_keeps_the_shape(shape):
    assert standardize(np.reshape([1, 5], shape)).tolist() == np.reshape([-1, 1], shape).tolist()


@pytest.mark.parametrize("value", [0, 0.1, 1e9 / 3])
def test_a_constant_column_becomes_exactly_zero(value):
    assert_array_equal(standardize([value] * 7), np.zeros(7))


@pytest.mark.parametrize("unit", [1e-300, 1e-170, 1e170, 1e300])
def test_standardize_removes_any_unit(unit):
    assert_allclose(standardize([unit, 3 * unit]), [-1, 1])


@pytest.mark.parametrize(("degree", "lambda_"), [(1, 0), (2, 0), (3, 0.01), (6, 1)])
def test_a_polynomial_fit_is_a_scikit_learn_pipeline_on_new_points(degree, lambda_):
    X, y = overlapping(columns=2)
    X, new = np.split(X * [15, 0.01] + [110, 3], [150])
    products = PolynomialFeatures(degree, include_bias=False)
    steps = make_pipeline(StandardScaler(), products, StandardScaler())
    expected = scikit_learn_fit(steps.fit_transform(X), y[:150], lambda_)
    model = fit_polynomial(X, y[:150], degree, lambda_)
    assert_allclose(model.w, expected.coef_[0], atol=1e-7)
    z = expected.decision_function(steps.transform(new))
    assert_allclose(model.linear_score(new), z, atol=1e-6)


def test_degree_two_separates_what_a_line_cannot():
    X, y = [[0, 0], [1, 1], [0, 1], [1, 0]], [0, 0, 1, 1]
    assert not fit_polynomial(X, y, 1).separable
    assert_array_equal(fit_polynomial(X, y, 2).predict(X), y)


def test_a_polynomial_fit_takes_a_single_point():
    assert_array_equal(fit_polynomial([[1, 2]], [1], 6).predict([[1, 2], [-9, 9]]), [1, 1])


@pytest.mark.parametrize("lambda_", [0, 1])
@pytest.mark.parametrize("degree", [2, 6])
def test_the_boundary_of_two_points_lies_midway(degree, lambda_):
    # Standardized, the points are ±1: their squares differ by rounding alone.
    for X in np.random.default_rng(0).uniform(0, 100, (20, 2, 2)).round(1):
        model = fit_polynomial(X, [0, 1], degree, lambda_)
        assert model.probability([X.mean(axis=0)]) == pytest.approx([0.5])
