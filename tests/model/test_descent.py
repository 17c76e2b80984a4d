import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime
from scipy.special import expit
from sklearn.metrics import log_loss

from labutils.model.descent import descend, mean_loss
from tests.model.oracles import overlapping, scikit_learn_fit

X, Y = overlapping(columns=1)


def cost(point):
    w, b = point
    return log_loss(Y, expit(w * X[:, 0] + b))


def test_each_pair_of_w_and_b_gets_its_own_cost():
    pairs = np.array([[0, 0], [1, -2], [-3, 0.5]])
    assert_allclose(mean_loss(X[:, 0], Y, *pairs.T), [cost(pair) for pair in pairs])


def test_each_step_goes_down_the_slope_by_the_learning_rate():
    path = descend(X[:, 0], Y, (2, -1), 0.3, 4)
    assert path.shape == (5, 2)
    assert path[0].tolist() == [2, -1]
    slopes = np.array([approx_fprime(point, cost) for point in path[:-1]])
    assert_allclose(np.diff(path, axis=0), -0.3 * slopes, atol=1e-6)


def test_the_path_ends_at_the_weights_of_scikit_learn():
    best = scikit_learn_fit(X, Y)
    end = descend(X[:, 0], Y, (-3, 3), 2, 500)[-1]
    assert end == pytest.approx([best.coef_[0, 0], best.intercept_[0]])


def test_a_wild_learning_rate_gives_high_but_finite_costs():
    x = 1000 * X[:, 0]
    costs = mean_loss(x, Y, *descend(x, Y, (0, 0), 1e6, 100).T)
    assert np.isfinite(costs).all()
    assert costs[-1] > costs[0]
