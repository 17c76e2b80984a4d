"""Data with no best fit, judged against a linear program."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import expit
from sklearn.preprocessing import PolynomialFeatures, scale

from labutils import dataset_path, fit_logistic, fit_polynomial
from tests.model.oracles import arrangement, mean_loss, scikit_learn_fit, seeded, verdict

X_TOY, Y_TOY = np.arange(6.0)[:, None], np.array([0, 0, 0, 1, 1, 1])


def noisy_ring(seed):
    random = np.random.default_rng(seed)
    X = random.uniform(-1.5, 1.5, (random.integers(30, 130), 2))
    return X, random.random(len(X)) < expit(random.uniform(1, 5) * ((X**2).sum(axis=1) - 1))


@pytest.mark.parametrize(
    ("x", "y", "expected"),
    [
        ([0, 1, 2, 3], [0, 0, 1, 1], "separable"),
        ([0, 1, 1, 2], [0, 0, 1, 1], "touching"),
        ([0, 1, 2, 3], [0, 1, 0, 1], "overlapping"),
        ([1, 1], [0, 1], "overlapping"),
        ([0, 0, 1], [0, 1, 1], "touching"),
    ],
)
def test_the_fit_and_the_linear_program_name_plain_arrangements(x, y, expected):
    assert arrangement(x, y) == verdict(fit_logistic(x, y)) == expected


def test_separable_data_stops_at_a_visible_s_with_every_point_right():
    model = fit_logistic(X_TOY, Y_TOY)
    assert_array_equal(model.predict(X_TOY), Y_TOY)
    assert 0.01 < mean_loss(model.linear_score(X_TOY), Y_TOY) < 0.1
    assert -model.b / model.w[0] == pytest.approx(2.5)


@pytest.mark.parametrize("gap", [1e-2, 1e-5, 1e-8])
def test_a_narrow_gap_still_separates(gap):
    x, y = [0, 1, 2, 2 + gap, 3, 9], [0, 0, 0, 1, 1, 1]
    model = fit_logistic(x, y)
    assert model.separable
    assert_array_equal(model.predict(x), y)


@pytest.mark.parametrize("overlap", [1e-2, 1e-4, 1e-6])
def test_a_narrow_overlap_has_a_best_fit(overlap):
    assert fit_logistic([0, 1, 2 + overlap, 2, 3, 9], [0, 0, 0, 1, 1, 1]).converged


@pytest.mark.parametrize("lambda_", [1e-6, 1e-2, 1])
def test_a_penalty_gives_separable_data_a_best_fit(lambda_):
    model = fit_logistic(X_TOY, Y_TOY, lambda_)
    assert_allclose(model.w, scikit_learn_fit(X_TOY, Y_TOY, lambda_).coef_[0], 1e-5)
    assert (model.converged, model.separable) == (True, False)


def test_touching_classes_get_their_shares_where_they_touch():
    model = fit_logistic([0, 1, 1, 1, 2], [0, 0, 1, 1, 1])
    assert model.probability([0, 1, 2]) == pytest.approx([0, 2 / 3, 1], abs=1e-6)


@pytest.mark.parametrize("rows", [20, 2000, 50_000])
def test_a_flag_that_only_one_class_has_leaves_no_best_fit(rows):
    random = np.random.default_rng(0)
    X, y = np.column_stack([random.normal(size=rows), np.arange(rows) == 1]), np.arange(rows) % 2
    assert verdict(fit_logistic(X, y)) == "touching"


@seeded
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3), st.booleans()), min_size=1))
def test_points_on_a_grid_are_judged_as_the_linear_program_judges_them(points):
    table = np.array(points)
    X, y = table[:, :2], table[:, 2]
    assert verdict(fit_logistic(X, y)) == arrangement(X, y)


@pytest.mark.parametrize("repeated", [False, True], ids=["distinct", "a point with both labels"])
def test_degree_six_sets_are_judged_as_the_linear_program_judges_them(repeated):
    expected, found = {}, {}
    for seed in range(90):
        X, y = noisy_ring(seed)
        if repeated:
            X, y = np.vstack([X, X[0]]), np.append(y, not y[0])
        model = fit_polynomial(X, y, 6)
        expected[seed] = arrangement(scale(PolynomialFeatures(6).fit_transform(X)), y)
        found[seed] = verdict(model)
        assert not model.separable or (model.predict(X) == y).all()
    assert found == expected
    assert set(expected.values()) == {"overlapping", "touching" if repeated else "separable"}


def test_halves_of_the_thyroid_data_are_judged_as_the_linear_program_judges_them():
    table = pd.read_csv(dataset_path("thyroid"))
    X, y = table.iloc[:, :2].to_numpy(float), (table["diagnosis"] != "normal").to_numpy()
    seen = set()
    for seed in range(20):
        half = np.random.default_rng(seed).permutation(len(y))[::2]
        expected = arrangement(scale(PolynomialFeatures(6).fit_transform(scale(X[half]))), y[half])
        assert verdict(fit_polynomial(X[half], y[half], 6)) == expected, seed
        seen.add(expected)
    assert {"separable", "touching"} <= seen


def test_the_cost_has_no_slope_left_where_a_point_has_both_labels():
    for seed in range(300):
        X, y = noisy_ring(seed)
        X, y = np.vstack([X, X[0]]), np.append(y, not y[0])
        errors = fit_polynomial(X, y, 6).probability(X) - y
        slopes = errors @ PolynomialFeatures(6).fit_transform(X)
        assert np.abs(slopes).max() < 1e-2, seed
