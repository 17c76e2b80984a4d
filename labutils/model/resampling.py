"""The bootstrap for one feature: draw many resamples of the points, and fit them all together."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from labutils.model.fitting import fit_logistic
from labutils.model.inputs import Floats, Labels, Mask
from labutils.model.logistic import LogisticModel, sigmoid

Counts = NDArray[np.int32]  # a row for each resample: how often it holds each point
MOST_STEPS = 25
ARRIVED = 0.01  # a step that changes no score by more is the last: the next would be its square
BLOCK = 60_000  # so many numbers at a time stay in the processor's fast memory


@dataclass(frozen=True, eq=False)
class ResampledFits:
    """The best `w` and `b` of each resample.

    A separable one has none. Its `w` is inf or -inf, and its curve becomes a step at `step_at`.
    One that holds a single class, or a single x, says nothing about the weight: its `w` is nan.
    """

    w: Floats
    b: Floats
    step_at: Floats

    def last(self, count: int) -> "ResampledFits":
        """Return the fits of the last few resamples."""
        return ResampledFits(self.w[-count:], self.b[-count:], self.step_at[-count:])

    def probabilities(self, x: float) -> Floats:
        """Return the height of each curve at one x."""
        step = (1 + np.sign(self.w) * np.sign(x - self.step_at)) / 2
        with np.errstate(invalid="ignore"):
            return np.where(np.isinf(self.w), step, sigmoid(self.w * x + self.b))


def resample(x: Floats, y: Labels, resamples: int, draws: int, seed: int) -> Counts:
    """Draw points with replacement, `draws` for each resample.

    The draws pick from the points in sorted order. So the order of the rows does not matter, and
    when one point is added or moved, each resample changes only a little.
    """
    return _counts(len(x), resamples, draws, seed)[:, np.lexsort((x, y)).argsort()]


@lru_cache(maxsize=1)  # while a point is dragged, these stay the same
def _counts(m: int, resamples: int, draws: int, seed: int) -> Counts:
    bits = np.random.PCG64(seed)
    rng, counts = np.random.Generator(bits), np.zeros((resamples, m), np.int32)
    for row in counts:
        row[:] = np.bincount((m * rng.random(draws)).astype(int), minlength=m)
        bits.advance(2**40 - draws)  # the next one starts at the same place, whatever `draws` is
    return counts


def fit_resamples(
    x: Floats, y: Labels, counts: Counts, best: LogisticModel | None
) -> ResampledFits:
    """Return what `fit_logistic` finds for each resample, to about four figures, and much sooner.

    `best` is the fit to the points themselves, if there are any.
    """
    (low_0, high_0), (low_1, high_1) = (_ends(x, y == label, counts) for label in (0, 1))
    rises, falls = high_0 <= low_1, high_1 <= low_0  # nan, from a missing class, is neither
    w = np.select([rises & ~falls, falls & ~rises], [np.inf, -np.inf], np.nan)
    b = np.full(len(counts), np.nan)
    step_at = np.where(rises, high_0 + low_1, high_1 + low_0) / 2

    overlapping = np.flatnonzero((high_0 > low_1) & (high_1 > low_0))
    if best and len(overlapping):
        for rows in np.array_split(overlapping, min(1 + counts.size // BLOCK, len(overlapping))):
            w[rows], b[rows] = _newton(x, y, counts[rows], best)
    for row in overlapping[np.isnan(w[overlapping])]:  # the rare hard ones need the safeguards
        fit = fit_logistic(x.repeat(counts[row]), y.repeat(counts[row]))
        w[row], b[row] = fit.w[0], fit.b
    return ResampledFits(w, b, step_at)


def _ends(x: Floats, in_class: Mask, counts: Counts) -> Floats:
    """Return the lowest and the highest x of one class in each resample, or nan if it has none."""
    points = np.flatnonzero(in_class)[x[in_class].argsort()]
    if not len(points):
        return np.full((2, len(counts)), np.nan)
    held = counts[:, points] > 0
    first, last = held.argmax(axis=1), -1 - held[:, ::-1].argmax(axis=1)
    return np.where(held.any(axis=1), x[points[[first, last]]], np.nan)


@np.errstate(all="ignore")  # a fit that goes astray ends as nan
def _newton(x: Floats, y: Labels, held: Counts, best: LogisticModel) -> tuple[Floats, Floats]:
    """Take Newton's steps for all resamples at once. Those that do not arrive get nan."""
    center, unit = np.sort(x)[len(x) // 2], np.ptp(x)
    u = (x - center) / unit
    # Steps from weights that are too large overshoot. The fewer the points, the lower we start.
    start = np.array([best.w[0] * unit, best.w[0] * center + best.b]) * len(x) / (len(x) + 100)
    # Short floats are twice as quick.
    counts, labels, powers, weights = (
        np.array(values, np.float32)
        for values in (held, y, [u * u, u, np.ones(len(u))], np.tile(start, (len(held), 1)))
    )
    features = powers[1:]
    for _ in range(MOST_STEPS):
        p = 1 / (1 + np.exp(-weights @ features))
        dw, db = features @ (counts * (p - labels)).T
        ww, wb, bb = powers @ (counts * p * (1 - p)).T  # the curvature
        step = np.array([bb * dw - wb * db, ww * db - wb * dw]) / (ww * bb - wb * wb)
        weights -= step.T
        change = np.abs(step).sum(axis=0)  # no score has changed by more
        if not (change > ARRIVED).any():
            break
    # If the points in doubt lie very close together, short floats have too few digits.
    trusted = (change <= ARRIVED) & (ww / bb - (wb / bb) ** 2 > 1e-5)
    w, b = np.where(trusted, weights.T.astype(float), np.nan)
    return w / unit, b - w / unit * center


def middle_95(values: Floats) -> tuple[float, float]:
    """Return the ends of the middle 95% of the values. An infinite one counts, and nan does not."""
    ordered = np.sort(values[~np.isnan(values)])
    cut = len(ordered) // 40
    return ordered[cut], ordered[-1 - cut]
