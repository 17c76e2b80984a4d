import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose, assert_array_equal

from labutils import fit_logistic, load_dataset, sigmoid
from labutils.model.resampling import fit_resamples, middle_95, resample

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
LAUNCHES = load_dataset("challenger")
X, Y = LAUNCHES.X[:, 0], LAUNCHES.y


def made_up(m, w=1):
    rng = np.random.default_rng(m)
    x = rng.normal(size=m)
    return x, (rng.random(m) < sigmoid(w * x)).astype(int)


def fits_of(x, y, counts):
    return fit_resamples(x, y, np.array(counts), fit_logistic(x, y))


def test_a_resample_is_so_many_independent_draws_with_replacement():
    counts = resample(X, Y, 4000, 23, seed=0)
    assert set(counts.sum(axis=1)) == {23}
    assert_allclose(counts.mean(axis=0), 1, atol=0.06)
    assert np.mean(counts == 0) == pytest.approx((22 / 23) ** 23, abs=0.005)
    assert len(np.unique(counts, axis=0)) == 4000


def test_more_resamples_or_draws_keep_the_earlier_ones_and_another_seed_does_not():
    few = resample(X, Y, 5, 23, seed=3)
    assert_array_equal(resample(X, Y, 50, 23, seed=3)[:5], few)
    assert np.all(resample(X, Y, 5, 24, seed=3) >= few)
    assert not np.array_equal(resample(X, Y, 5, 23, seed=4), few)


def test_the_order_of_the_rows_does_not_matter():
    x, y = made_up(30)
    assert_array_equal(resample(x[::-1], y[::-1], 9, 30, 0)[:, ::-1], resample(x, y, 9, 30, 0))


@pytest.mark.parametrize(
    ("x", "y"),
    [(X, Y), made_up(8), made_up(40, w=6), made_up(5000), (X * 1e-9, Y), (X + 1e7, Y)],
    ids=["challenger", "few", "steep", "many", "tiny unit", "far from zero"],
)
def test_each_resample_gets_the_fit_of_statsmodels(x, y):
    counts = resample(x, y, 40, len(x), seed=0)
    fits, u = fits_of(x, y, counts), (x - x.mean()) / x.std()
    assert np.isfinite(fits.w).sum() > 10
    for w, b, held in zip(fits.w, fits.b, counts, strict=True):
        if np.isfinite(w):
            rows = np.repeat(np.arange(len(x)), held)
            with np.errstate(over="ignore"):
                theirs = sm.Logit(y[rows], sm.add_constant(u[rows])).fit(disp=0).params
            assert_allclose([b + w * x.mean(), w * x.std()], theirs, rtol=2e-4, atol=2e-4)


@pytest.mark.parametrize("seed", range(30))
def test_on_awkward_points_a_weight_is_finite_exactly_where_a_best_fit_exists(seed):
    rng = np.random.default_rng(seed)
    x = rng.integers(0, 8, 12) + rng.choice([0, 0, 1e-4], 12)
    y = (x + rng.normal(0, 2, 12) > 4).astype(int)
    x[0] = rng.choice([x[0], 1e3, -1e6])
    counts = resample(x, y, 20, 12, seed)
    for w, held in zip(fits_of(x, y, counts).w, counts, strict=True):
        alone = fit_logistic(x.repeat(held), y.repeat(held))
        assert np.isfinite(w) == alone.converged
        if alone.converged:
            assert w == pytest.approx(alone.w[0], rel=1e-3, abs=1e-4 / np.ptp(x.repeat(held)))


def test_a_resample_with_no_best_fit_is_a_step_or_has_no_weight():
    x, y = np.array([0.0, 1, 1, 4]), np.array([0, 0, 1, 1])
    apart, touching, one_class, one_x = [1, 0, 0, 3], [1, 1, 1, 1], [2, 2, 0, 0], [0, 2, 2, 0]
    fits = fits_of(x, y, [apart, touching, one_class, one_x])
    assert_array_equal(fits.w, [np.inf, np.inf, np.nan, np.nan])
    assert_array_equal(fits.step_at[:2], [2, 1])
    assert_array_equal(fits.probabilities(1.5), [0, 1, np.nan, np.nan])
    falling = fits_of(x, 1 - y, [apart])
    assert (falling.w, falling.step_at, falling.probabilities(0)) == (-np.inf, 2, 1)


def test_the_middle_95_percent_counts_endless_weights_and_leaves_out_missing_ones():
    assert middle_95(np.r_[np.arange(200.0), [np.nan] * 50]) == (5, 194)
    assert middle_95(np.r_[[-np.inf] * 6, np.arange(194.0)]) == (-np.inf, 188)
