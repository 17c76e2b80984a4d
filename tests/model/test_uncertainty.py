import numpy as np
import pytest
import statsmodels.api as sm
from scipy.stats import norm

from labutils import fit_logistic
from labutils.model.uncertainty import Z_95, covariance
from tests.model.oracles import overlapping


def statsmodels_fit(X, y):
    return sm.Logit(y, sm.add_constant(X, prepend=False)).fit(disp=0, tol=1e-12)


@pytest.mark.parametrize("columns", [1, 4])
def test_the_covariance_and_the_intervals_equal_statsmodels(columns):
    X, y = overlapping(columns=columns)
    X = 10 * X + 50
    model, theirs = fit_logistic(X, y), statsmodels_fit(X, y)
    ours = covariance(X, model.probability(X))
    assert ours == pytest.approx(theirs.cov_params(), rel=1e-6)
    high = np.append(model.w, model.b) + Z_95 * np.sqrt(ours.diagonal())
    assert high == pytest.approx(theirs.conf_int()[:, 1], rel=1e-6)


def test_the_factor_leaves_out_five_in_a_hundred():
    assert 2 * norm.sf(Z_95) == pytest.approx(0.05)


def test_wild_units_and_a_far_origin_only_rescale_the_errors():
    X, y = overlapping()
    theirs, units = statsmodels_fit(X, y), np.array([1e-8, 1, 1e9])
    ours = covariance(X * units + [0, 1.7e9, 0], theirs.predict())
    assert np.sqrt(ours.diagonal())[:-1] * units == pytest.approx(theirs.bse[:-1], rel=1e-5)


@pytest.mark.parametrize("extra", [lambda X: np.full(len(X), 0.1), lambda X: X[:, 0] - X[:, 1]])
def test_a_constant_or_repeated_column_is_refused(extra):
    X, y = overlapping()
    with pytest.raises(ValueError, match="constant or repeats others"):
        covariance(np.column_stack([X, extra(X)]), fit_logistic(X, y).probability(X))


@pytest.mark.parametrize("p", [[0, 1, 1], [0.5, 2, 0.5]])
def test_labels_or_scores_in_place_of_probabilities_are_refused(p):
    with pytest.raises(ValueError, match="must hold probabilities"):
        covariance([1, 2, 3], p)
