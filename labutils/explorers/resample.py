"""One feature: a fan of curves fitted to resamples of the points, beside their weights."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from numpy.typing import ArrayLike

from labutils.explorers.editor import PointEditor, PointState
from labutils.explorers.points import Points
from labutils.explorers.settings import Range
from labutils.explorers.wording import Columns, figures, names_of_classes, names_of_features
from labutils.live.controls import Button, Control, as_written
from labutils.live.gestures import Spot
from labutils.live.readout import Block
from labutils.model.fitting import fit_logistic
from labutils.model.inputs import Floats, as_number
from labutils.model.logistic import FittedModel, sigmoid
from labutils.model.resampling import Counts, ResampledFits, fit_resamples, middle_95, resample
from labutils.model.uncertainty import WeightIntervals, intervals_of
from labutils.plots.scatter import Scatter, limits_around
from labutils.plots.style import BACKDROP, FAINT, INK, dlc, label_text

MOST_RESAMPLES, SEEDS = 200, 1000
ENOUGH = 40  # with fewer resamples, not even one lies beyond each end of the middle 95%
FAN, SEPARABLE, LAST = dlc["dlpurple"], dlc["dlorange"], "#007f5f"
IN_FAN = 50  # more curves hide each other, and a browser paints them slowly
LAYERS = 5  # the fan is a few faint paths, so that it is darker where curves crowd
BINS = 40
MOST_DOTS = 100


@dataclass(frozen=True)
class ResampleState(PointState):
    """A resample has `size` times as many draws as there are points."""

    resamples: int
    size: float = 1
    seed: int = 0

    @property
    def x(self) -> Floats:
        return self.points.X[:, 0]

    @property
    def draws(self) -> int:
        return int(np.ceil(self.size * len(self.points)))

    @cached_property
    def model(self) -> FittedModel | None:
        return fit_logistic(self.x, self.points.y) if len(self.points) else None

    @cached_property
    def intervals(self) -> WeightIntervals | None:
        with suppress(ValueError):  # the readout says why there is none
            return intervals_of(self.model, self.x) if self.model else None
        return None

    @property
    def counts(self) -> Counts:  # not cached: Undo keeps hundreds of states
        return resample(self.x, self.points.y, self.resamples, self.draws, self.seed)

    @cached_property
    def _results(self) -> tuple[ResampledFits, Counts]:
        counts = self.counts
        return fit_resamples(self.x, self.points.y, counts, self.model), counts[-1:].sum(axis=0)

    @property
    def fits(self) -> ResampledFits:
        return self._results[0]

    @property
    def last_counts(self) -> Counts:
        return self._results[1]


class ResampleExplorer(PointEditor[ResampleState]):
    """Resample examples with one feature, or click in more, and see how far the fit can move.

    `mark` is an x at which to draw a line and to read the fan.
    """

    description = (
        "Examples at height 0 or 1 along one feature, with a fan of curves: one for each resample. "
        "A histogram shows the weights of these curves, above the 95% interval from the formula."
    )
    panels, narrow_panels = "AAABB", "A;A;B"
    shown_settings = ("resamples", "size")

    resamples = Range("resamples", 0, MOST_RESAMPLES, 1)
    size = Range("their size ×", 0.25, 4, [0.25, 0.5, 1, 2, 4])
    seed = Range("seed", 0, SEEDS - 1, 1)

    def __init__(
        self,
        x: ArrayLike,
        y: ArrayLike,
        resamples: int = 100,
        *,
        feature_names: Sequence[str] | None = None,
        class_names: Sequence[str] | None = None,
        limits: ArrayLike | None = None,
        mark: float | None = None,
    ) -> None:
        points = Points.of(x, y, columns=1)
        self.mark = None if mark is None else as_number(mark, "mark")
        in_view = points.X if self.mark is None else np.vstack([points.X, self.mark])
        names = names_of_features(x, feature_names, 1), names_of_classes(class_names)
        super().__init__(ResampleState(points, resamples), limits_around(in_view, limits), *names)

    @property
    def x(self) -> Floats:
        """The points' one feature."""
        return self.X[:, 0]

    @property
    def model(self) -> FittedModel | None:
        """The fit to the points themselves. None with no points."""
        return self.state.model

    @property
    def intervals(self) -> WeightIntervals | None:
        """The formula's standard error and interval. None where no weight is best."""
        return self.state.intervals

    @property
    def weights(self) -> Floats:
        """Each resample's weight: inf or -inf if it is separable, and nan if it gives none."""
        return self.state.fits.w.copy()

    def label_at(self, spot: Spot) -> int:
        return int(spot.y >= 0.5)

    def numbers_at(self, features: Floats) -> str:
        return _fan_at(self.state, features[0])

    def controls(self) -> list[Control]:
        def once() -> None:
            self.resamples = min(self.resamples + 1, MOST_RESAMPLES)

        def again() -> None:
            self.change(resamples=self.resamples or MOST_RESAMPLES, seed=(self.seed + 1) % SEEDS)

        return [
            *super().controls(),
            Button("Resample once", once, lambda: self.resamples < MOST_RESAMPLES),
            Button("Resample all", again),
        ]

    def draw(self, curves: Axes, weights: Axes) -> None:
        self._draw_curves(curves)
        self._draw_weights(weights)

    def _draw_curves(self, ax: Axes) -> None:
        ax.set(xlim=self.limits[0], ylim=(-0.3, 1.3), yticks=[0, 0.5, 1], title="Fitted curves")
        ax.set(xlabel=label_text(self.feature_names[0], 30), ylabel="probability p")
        self._scatter = Scatter(ax, self.state.points, self.class_names, decides=False)
        self._empty = [
            Rectangle((0, -1), 0, 3, fc="#f0f0f0", lw=0, zorder=BACKDROP) for _ in ("left", "right")
        ]
        for side in self._empty:
            ax.add_artist(side)
        if self.mark is not None:
            ax.axvline(self.mark, color=FAINT, linewidth=1.5, linestyle="--")
        self._fan = [
            ax.plot([], [], color=FAN, lw=1, alpha=0.3, snap=False)[0] for _ in range(LAYERS)
        ]
        (self._steps,) = ax.plot([], [], color=SEPARABLE, lw=1)
        (self._last,) = ax.plot([], [], color=LAST, lw=1.5, snap=False)
        (self._dots,) = ax.plot([], [], "o", color=LAST, markersize=3.5, markeredgewidth=0)
        self._dots.set(clip_on=False, in_layout=False)  # whole, also at the very edge
        (self._best,) = ax.plot([], [], color=INK, lw=2.5, label="best fit")
        ax.plot([], [], color=FAN, alpha=0.6, label="resamples")
        ax.plot([], [], ".-", color=LAST, label="last one")
        ax.plot([], [], color=SEPARABLE, label="separable")

    def _draw_weights(self, ax: Axes) -> None:
        # The scale stays as it is, or the histogram would not be seen to widen and narrow.
        low, high = np.array([-40, 40]) / np.ptp(self.limits)
        if start := self.history.start.intervals:
            w, error = start.w[0], start.error[0]
            low, high = min(w - 5 * error, -error), max(w + 5 * error, error)
        self._edges = np.linspace(low, high, BINS + 1)
        ax.set(xlim=(low, high), ylim=(-0.3, 1.05), yticks=[], title="Their weights")
        ax.set_xlabel("weight w")
        ax.locator_params("x", nbins=4)
        ax.spines["left"].set_visible(False)
        ax.axvline(0, color=FAINT, linewidth=0.8, snap=False)
        (self._bars,) = ax.fill([0], [0], color=FAN, alpha=0.6, lw=0)
        (self._endless,) = ax.fill([0], [0], color=SEPARABLE, lw=0)
        (self._last_w,) = ax.plot([], [], "o", color=LAST, markersize=6)
        (self._interval,) = ax.plot([], [], "|-", color=INK, lw=1.5, mew=1.5, label="95% interval")

    def update(self, state: ResampleState) -> None:
        self._scatter.move(state.points, state.points.y)
        self._update_curves(state)
        self._update_weights(state)

    def _update_curves(self, state: ResampleState) -> None:
        fits, (left, right) = state.fits.last(IN_FAN), self.limits[0]
        first, last = (state.x.min(), state.x.max()) if len(state.x) else (right, right)
        for side, (start, end) in zip(self._empty, [(left, first), (last, right)], strict=True):
            if (side.get_x(), side.get_width()) != (start, end - start):
                side.set(x=start, width=end - start)

        curves, finite = _curves(fits, left, right), np.isfinite(fits.w)
        for index, layer in enumerate(self._fan):
            layer.set_data(*curves[:, finite][:, index::LAYERS].reshape(2, -1))
        steps = np.unique(fits.step_at[np.isinf(fits.w)])
        self._steps.set_data(steps.repeat(3), np.tile([0, 1, np.nan], len(steps)))
        self._last.set_data(*curves[:, -1:].reshape(2, -1))
        x, heights = _dots(state)
        self._dots.set_data(np.where((left <= x) & (x <= right), x, np.nan), heights)
        grid = np.linspace(left, right, 300)
        best = state.model if state.intervals else None
        self._best.set_data((grid, best.probability(grid)) if best else ([], []))

    def _update_weights(self, state: ResampleState) -> None:
        w, edges = state.fits.w, self._edges
        within = w.clip(edges[:2].mean(), edges[-2:].mean())  # the end bars hold all beyond them
        ordinary, endless = (
            np.histogram(within[kind], edges)[0] for kind in (np.isfinite(w), np.isinf(w))
        )
        highest = max((ordinary + endless).max(), 10)
        self._bars.set_xy(_outline(edges, 0 * ordinary, ordinary / highest))
        self._endless.set_xy(_outline(edges, ordinary / highest, (ordinary + endless) / highest))
        self._last_w.set_data(within[-1:], np.zeros(len(w[-1:])))
        found = state.intervals
        places = [found.low[0], found.w[0], found.high[0]] if found else []
        self._interval.set_data(places, [-0.16] * len(places))

    def readout(self, state: ResampleState) -> list[Block]:
        found, m = state.intervals, len(state.points)
        if not found:
            return [_why_no_interval(state), *state.points.sample_note()]
        w = state.fits.w
        finite = w[np.isfinite(w)]
        spread = finite.std(ddof=1) if len(finite) > 1 else np.nan
        low, high = middle_95(w) if np.sum(~np.isnan(w)) >= ENOUGH else (np.nan, np.nan)
        blocks: list[Block] = [
            f"Best fit to {m:,} points: w = {_written(found.w[0])}",
            [
                ["", "resamples", "formula"],
                ["spread of w", _written(spread), _written(found.error[0])],
                ["95% from", _written(low), _written(found.low[0])],
                ["to", _written(high), _written(found.high[0])],
            ],
        ]
        if 0 < len(w) < ENOUGH and np.isfinite(w[-1]):
            blocks.append(f"Last resample: w = {_written(w[-1])}")
        if self.mark is not None:
            blocks.append(f"At x = {as_written(self.mark)}, {_fan_at(state, self.mark)}")
        return [*blocks, *_cautions(state), *state.points.sample_note()]

    def columns(self, state: ResampleState) -> Columns:
        return {**state.points.columns(), "times in the last resample": state.last_counts}


def _curves(fits: ResampledFits, left: float, right: float) -> Floats:
    """Return x and p, with a row of corners for each curve. nan ends a row, and lifts the pen.

    The corners lie where a curve bends, so a steep one needs no more of them than a flat one.
    """
    w, b = fits.w[:, None], fits.b[:, None]
    with np.errstate(divide="ignore", invalid="ignore"):
        ends = np.sort((np.array([-6, 6]) - b) / w).clip(left, right)
        ends = np.where(np.isinf(w), fits.step_at[:, None], np.nan_to_num(ends, nan=left))
        x = np.full((len(w), 28), np.nan)
        x[:, 0], x[:, 1:-2], x[:, -2] = left, np.linspace(ends[:, 0], ends[:, 1], 25).T, right
        step = (np.arange(28) >= 14) == (w > 0)
        return np.array([x, np.where(np.isinf(w), step, sigmoid(w * x + b))])


def _dots(state: ResampleState) -> tuple[Floats, Floats]:
    """Return a dot for each draw of the last resample, in a pile at the point that was drawn."""
    if state.draws > MOST_DOTS:
        return np.empty(0), np.empty(0)
    order = np.lexsort((state.x, state.points.y))
    drawn = order.repeat(state.last_counts[order])
    x, y = state.x[drawn], state.points.y[drawn]
    starts_pile = (np.diff(x, prepend=np.nan) != 0) | (np.diff(y, prepend=np.nan) != 0)
    level = np.arange(len(x)) - np.maximum.accumulate(starts_pile * np.arange(len(x)))
    return x, y + (2 * y - 1) * (0.08 + 0.19 * level / level.max(initial=5))


def _outline(edges: Floats, bottoms: Floats, tops: Floats) -> Floats:
    """Return the corners of one polygon that holds a row of bars."""
    x = edges.repeat(2)[1:-1]
    return np.column_stack([np.r_[x, x[::-1]], np.r_[tops, bottoms[::-1]].repeat(2)])


def _written(value: float) -> str:
    if np.isnan(value):
        return "not yet"
    return ("−" if value < 0 else "") + ("∞" if np.isinf(value) else figures(abs(value)))


def _fan_at(state: ResampleState, x: float) -> str:
    """Return the best fit's probability at x, and the range of the middle 95% of the resamples."""
    if not (state.model and state.intervals):
        return ""
    words, heights = f"p = {state.model.probability(x)[0]:.3f}", state.fits.probabilities(x)
    if np.sum(~np.isnan(heights)) < ENOUGH:
        return words
    low, high = middle_95(heights)
    return f"{words}; 95% of resamples: {low:.3f} to {high:.3f}"


def _why_no_interval(state: ResampleState) -> str:
    if not len(state.points):
        return "There are no points to fit. Add some in the figure."
    if np.ptp(state.points.y) == 0:
        return "All points are in one class, so there is no weight to find. Add the other class."
    if np.ptp(state.x) == 0:
        return "All points have the same x, so there is no weight to find. Add some elsewhere."
    return (
        "The classes do not overlap, here or in any resample. A steeper curve always fits better, "
        "so there is no best weight, no standard error and no interval. Add a point among the "
        "other class."
    )


def _cautions(state: ResampleState) -> list[str]:
    """Return a sentence for each reason not to take the table as it stands."""
    w, m = state.fits.w, len(state.points)
    endless, silent = np.isinf(w).sum(), np.isnan(w).sum()
    rarer = np.bincount(state.points.y).min()
    said = {
        f"Separable resamples: {endless} of {len(w)}. Their weight grows without end. "
        "The spread leaves them out, so it is too small.": endless,
        f"Resamples with one class or one x, and so no weight: {silent}.": silent,
        f"Each resample pretends that you had {state.draws:,} points. "
        f"The formula is for the real {m:,}.": state.draws != m,
        f"The fan shows only the last {IN_FAN} resamples.": len(w) > IN_FAN,
        f"With only {rarer} in one class, both columns are rough.": rarer < 10,
    }
    return [sentence for sentence, due in said.items() if due]
