import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy import special
from scipy.optimize import linprog
from sklearn.datasets import load_digits, load_iris, load_wine

from labutils import fit_logistic, fit_softmax, softmax
from tests.model.oracles import overlapping, scikit_learn_fit, seeded, verdict

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def mingled(rows=200, columns=3, classes=4, seed=0):
    random = np.random.default_rng(seed)
    X = random.normal(size=(rows, columns))
    z = X @ random.normal(size=(columns, classes)) / np.sqrt(columns)
    return X, (z + random.gumbel(size=z.shape)).argmax(axis=1)


def arrangement(X, y):
    """Say by a linear program over how many other classes the points' own can lead."""
    y = np.unique(y, return_inverse=True)[1]
    classes, A = np.eye(y.max() + 1), np.column_stack([X, np.ones(len(y))])
    pairs = [(row, other) for row in range(len(y)) for other in set(y) - {y[row]}]
    if not pairs:
        return "separable"
    leads = np.array([np.kron(classes[y[row]] - classes[other], A[row]) for row, other in pairs])
    m, n = leads.shape
    bounds = [(None, None)] * n + [(0, 1)] * m
    result = linprog([0] * n + [-1] * m, np.hstack([-leads, np.eye(m)]), [0] * m, bounds=bounds)
    return {m: "separable", 0: "overlapping"}.get(round(-result.fun), "touching")


@pytest.mark.parametrize("shape", [(1,), (4,), (5, 3), (2, 3, 4), (0, 3)])
def test_softmax_is_that_of_scipy_along_the_last_axis(shape):
    z = np.random.default_rng(0).normal(size=shape) * 300
    assert_allclose(softmax(z), special.softmax(z, axis=-1), rtol=1e-14)


@pytest.mark.parametrize(
    ("z", "p"),
    [
        ([1000, 1000], [0.5, 0.5]),
        ([-1.7e308, 1.7e308], [0, 1]),
        ([0, -np.inf, 0], [0.5, 0, 0.5]),
        ([np.inf, 3], [1, 0]),
    ],
)
def test_softmax_never_overflows(z, p):
    assert softmax(z).tolist() == p


@pytest.mark.parametrize("z", [3, [], "abc"])
def test_softmax_refuses_what_is_no_list_of_scores(z):
    with pytest.raises(ValueError, match="z must hold"):
        softmax(z)


@pytest.mark.parametrize("lambda_", [1e-2, 1, 1000])
@pytest.mark.parametrize(
    "examples",
    [
        mingled(),
        mingled(9, 40, 3),
        load_iris(return_X_y=True),
        load_wine(return_X_y=True),
        (load_digits().data[:400, 16:40], load_digits().target[:400]),
    ],
    ids=["mingled", "wide", "iris", "raw wine", "digits"],
)
def test_the_weights_are_those_of_scikit_learn(examples, lambda_):
    model, expected = fit_softmax(*examples, lambda_), scikit_learn_fit(*examples, lambda_)
    assert_allclose(model.w, expected.coef_, atol=1e-5)
    assert_allclose(model.probability(examples[0]), expected.predict_proba(examples[0]), atol=1e-6)
    assert_array_equal(model.predict(examples[0]), expected.predict(examples[0]))
    assert verdict(model) == "overlapping"


@pytest.mark.parametrize("shape", [(200, 3, 4), (900, 20, 6)], ids=["few weights", "many"])
def test_without_a_penalty_the_probabilities_are_those_of_statsmodels(shape):
    X, y = mingled(*shape)
    expected = sm.MNLogit(y, sm.add_constant(X)).fit(disp=0).predict()
    assert_allclose(fit_softmax(X, y).probability(X), expected, atol=1e-7)


@pytest.mark.parametrize("lambda_", [0, 3])
def test_two_classes_get_the_probabilities_of_the_sigmoid(lambda_):
    X, y = overlapping()
    p = fit_softmax(X, y, lambda_).probability(X)
    assert_allclose(p, scikit_learn_fit(X, y, lambda_).predict_proba(X), atol=1e-9)
    assert_allclose(p[:, 1], fit_logistic(X, y, lambda_).probability(X), atol=1e-9)


@pytest.mark.parametrize("shape", [(200, 3, 4), (900, 20, 6)], ids=["few weights", "many"])
@pytest.mark.parametrize(
    "changed",
    [
        lambda X: X * np.logspace(-200, 200, X.shape[1]),
        lambda X: X * 3600 + 1.7e9,
        lambda X: np.column_stack([X, X[:, 0] * 1.8 + 32, np.full(len(X), 0.1)]),
    ],
    ids=["units", "timestamps", "repeated and constant"],
)
def test_raw_columns_change_no_probability(changed, shape):
    X, y = mingled(*shape)
    model = fit_softmax(changed(X), y)
    assert_allclose(model.probability(changed(X)), fit_softmax(X, y).probability(X), atol=1e-7)
    assert model.converged


@pytest.mark.parametrize("lambda_", [0, 1])
@pytest.mark.parametrize("shape", [(200, 1, 3), (900, 20, 6)], ids=["few weights", "many"])
@pytest.mark.parametrize("far", [1e3, 1e6, 1e7, 1e8, 4e8, 1e9, 1e12])
def test_a_far_point_on_its_own_side_changes_nothing(far, shape, lambda_):
    X, y = mingled(*shape)
    expected, place = scikit_learn_fit(X, y, lambda_), far * np.eye(1, X.shape[1])
    model = fit_softmax(np.vstack([X, place]), [*y, *expected.predict(place)], lambda_)
    assert_allclose(model.probability(X), expected.predict_proba(X), atol=1e-4)
    assert model.converged


def test_separable_classes_stop_with_every_point_right_and_soft_edges():
    x, y = np.arange(9), np.arange(9) // 3
    model = fit_softmax(x, y)
    assert verdict(model) == "separable"
    assert_array_equal(model.predict(x), y)
    assert 0.01 < -np.log(model.probability(x)[x, y]).mean() < 0.1


def test_even_a_tiny_penalty_gives_the_separable_digits_a_best_fit():
    assert fit_softmax(*load_digits(return_X_y=True), 1e-6).converged


def test_one_separable_class_leaves_the_others_their_best_boundary():
    X, y = load_iris(return_X_y=True)
    model, expected = fit_softmax(X, y), scikit_learn_fit(X[50:], y[50:])
    assert verdict(model) == "touching"
    assert_allclose(model.probability(X[50:])[:, 1:], expected.predict_proba(X[50:]), atol=1e-6)
    assert_allclose(model.probability(X[:50])[:, 0], 1)


@seeded
@given(st.lists(st.tuples(*[st.integers(0, 3)] * 3), min_size=1, max_size=30))
def test_points_on_a_grid_are_judged_as_a_linear_program_judges_them(points):
    X, y = np.array(points)[:, :2], np.array(points)[:, 2]
    assert verdict(fit_softmax(X, y)) == arrangement(X, y)


def test_a_class_with_no_examples_keeps_its_column_and_gets_the_probability_0():
    X, y = mingled(classes=3)
    p = fit_softmax(X, np.array([1, 2, 4])[y], 1).probability(X)
    assert_allclose(p[:, [1, 2, 4]], scikit_learn_fit(X, y, 1).predict_proba(X), atol=1e-9)
    assert not p[:, [0, 3]].any()


def test_a_single_class_is_predicted_everywhere():
    model = fit_softmax([1, 2], [2, 2])
    assert model.probability([-1e6, 1e6]).tolist() == [[0, 0, 1]] * 2
    assert verdict(model) == "separable"


def test_columns_are_matched_by_name():
    X, y = mingled()
    frame = pd.DataFrame(X, columns=["a", "b", "c"])
    model = fit_softmax(frame, y)
    assert_allclose(model.probability(frame[["c", "a", "b"]]), model.probability(X))
    assert_allclose(model.probability({"c": 3, "a": 1, "b": 2}), model.probability([[1, 2, 3]]))
    with pytest.raises(ValueError, match="no column named 'c'"):
        model.predict(frame[["a", "b"]])


@pytest.mark.parametrize(
    ("X", "y", "lambda_", "message"),
    [
        ([1, 2], [0, 1.5], 0, "whole numbers from 0.*holds 1.5.*np.unique"),
        ([1, 2], [-1, 1], 0, "holds -1"),
        ([1, 2], [2019, 2020], 0, "holds 2019"),
        ([1, 2], ["cat", "dog"], 0, "np.unique"),
        ([1, 2], [0, np.nan], 0, "y has a missing"),
        ([1, 2], [0, 1, 2], 0, "numbers of rows differ"),
        ([], [], 0, "at least one row"),
        ([1, 2], [0, 1], -1, "lambda_ must be"),
    ],
)
def test_bad_input_is_refused_with_its_cause(X, y, lambda_, message):
    with pytest.raises(ValueError, match=message):
        fit_softmax(X, y, lambda_)
