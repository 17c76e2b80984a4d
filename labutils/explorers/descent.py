"""Gradient descent on a map of the cost, beside the curve that each step gives."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from labutils.explorers.base import Explorer
from labutils.explorers.points import Points
from labutils.explorers.settings import Range, Start
from labutils.explorers.wording import (
    Columns,
    names_of_features,
    number,
)
from labutils.live.controls import Button, Control, Field, Play
from labutils.live.gestures import Gestures, Handle, spot_within
from labutils.live.readout import Block
from labutils.model.descent import descend, mean_loss
from labutils.model.features import mean_and_spread
from labutils.model.fitting import fit_logistic
from labutils.model.inputs import (
    Floats,
    Labels,
)
from labutils.model.logistic import LogisticModel, logistic_loss
from labutils.plots.cost import plot_cost_contours
from labutils.plots.points import plot_data
from labutils.plots.scatter import limits_around
from labutils.plots.style import BACKDROP, FAINT, INK, dlc, label_text

STEPS = 100
RATES = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100)
CLOSE_ENOUGH = 0.001
MOST_ON_MAP = 2000  # points; more would change the map too little to see


@dataclass(frozen=True)
class DescentState:
    """Where the descent starts, how fast it goes, and which step is on show."""

    points: Points = field(repr=False)
    start: tuple[float, float]
    rate: float
    step: int = 0


class DescentExplorer(Explorer[DescentState]):
    """Click a starting point, choose a learning rate, then step, play or scrub."""

    description = (
        "A map of the cost over w and b, with the path of gradient descent. With it, the curve "
        "of the present step over the data, and the cost at every step."
    )
    panels, narrow_panels = "AAAAABBBB;AAAAACCCC", "AA;AA;BC"

    rate = Range("learning rate", 0, 1e6, RATES)
    step = Range("step", 0, STEPS, 1)
    start = Start()

    def __init__(
        self,
        x: ArrayLike,
        y: ArrayLike,
        rate: float = 1,
        start: tuple[float, float] = (0, 0),
        *,
        feature_names: Sequence[str] | None = None,
    ) -> None:
        points = Points.of(x, y, columns=1)
        self.feature_names = names_of_features(x, feature_names, 1)
        self.best = fit_logistic(points.X, points.y)
        self._lowest = logistic_loss(self.best.linear_score(points.X), points.y).mean()
        self._run = lru_cache(maxsize=1)(self._descend)  # playing shows one run, step by step
        super().__init__(DescentState(points, start, rate))

    @property
    def x(self) -> Floats:
        """The one feature."""
        return self.state.points.X[:, 0].copy()

    @property
    def y(self) -> Labels:
        """The labels."""
        return self.state.points.y.copy()

    @property
    def path(self) -> Floats:
        """A row (w, b) for the start and for each step."""
        return self._run(self.start, self.rate)[0].copy()

    @property
    def costs(self) -> Floats:
        """The cost at the start and after each step."""
        return self._run(self.start, self.rate)[1].copy()

    @property
    def model(self) -> LogisticModel:
        """The model at the step on show."""
        return LogisticModel(*self.path[self.step])

    def _descend(self, start: tuple[float, float], rate: float) -> tuple[Floats, Floats]:
        x, y = self.x, self.y
        path = descend(x, y, start, rate, STEPS)
        return path, mean_loss(x, y, *path.T)

    def controls(self) -> list[Control]:
        return [
            *super().controls(),
            Play(self._step_on, self._rewind, lambda: self.state),
            Button("Step", self._step_on, lambda: self.step < STEPS),
            Field("start w", lambda: self.start[0], lambda w: self._start_at(w, self.start[1])),
            Field("start b", lambda: self.start[1], lambda b: self._start_at(self.start[0], b)),
        ]

    def gestures(self) -> Gestures:
        ax = self.figure.axes[0]

        def nudge(across: int, up: int) -> None:
            step = np.ptp([ax.get_xbound(), ax.get_ybound()], axis=1) / 50
            self._start_at(*spot_within(ax, *self.start + step * (across, up))[1:3])

        return Handle("the start on the map", [ax], lambda spot: self._start_at(*spot[1:3]), nudge)

    def _start_at(self, w: float, b: float) -> None:
        self.change(start=(w, b), step=0)

    def _step_on(self) -> bool:
        self.step = min(self.step + 1, STEPS)
        return self.step < STEPS

    def _rewind(self) -> None:
        self.step %= STEPS

    def draw(self, cost_map: Axes, curve: Axes, costs: Axes) -> None:
        self._set_up_map(cost_map)
        self._set_up_curve(curve)
        self._set_up_costs(costs)

    @cached_property
    def _map_limits(self) -> Floats:
        """The lowest w and b on the map, and the highest."""
        best = np.array([*self.best.w, self.best.b])
        (spread,) = mean_and_spread(self.state.points.X)[1]
        room = np.maximum(0.6 * np.abs(best), [3 / spread, 4])
        corners = np.array([(0, 0), best, self.history.start.start])
        return np.array([corners.min(0) - room, corners.max(0) + room])

    def _set_up_map(self, ax: Axes) -> None:
        rows = np.random.default_rng(0).permutation(len(self.y))[:MOST_ON_MAP]
        x, y, (low, high) = self.x[rows], self.y[rows], self._map_limits
        w, b = np.linspace(low, high, 100).T
        plot_cost_contours(w, b, [mean_loss(x, y, w, np.full_like(w, each)) for each in b], ax)
        ax.set_title("Cost map: fainter is lower")
        ax.set_autoscale_on(False)
        self._on_map = _plot_run(ax, labeled=True)
        if self.best.converged:
            ax.plot(
                *self.best.w,
                self.best.b,
                "*",
                color=INK,
                markersize=17,
                zorder=BACKDROP,
                label="lowest cost",
            )

    def _set_up_curve(self, ax: Axes) -> None:
        points = self.state.points
        (limits,) = limits_around(points.X, None, margin=0.05)
        for markers in plot_data(
            points.X[points.drawn], points.y[points.drawn], ax, s=12, loc=None
        ):
            markers.set(zorder=BACKDROP, label="")
        ax.set(xlim=limits, ylim=(-0.15, 1.15), yticks=[0, 1], ylabel="p", title="Curve")
        ax.set_xlabel(label_text(self.feature_names[0], 22), fontsize="small")
        self._grid = np.linspace(limits[0], limits[1], 200)
        (self._curve,) = ax.plot([], [], color=dlc["dlpurple"])

    def _set_up_costs(self, ax: Axes) -> None:
        # A log scale from just under the lowest cost shows both a slow finish and a wild run.
        floor = 0.85 * self._lowest if self.best.converged else 0
        low = 0.93 * self._lowest if self.best.converged else 0.003
        stretch = (
            lambda cost: np.log(np.maximum(cost - floor, 1e-9)),
            lambda up: np.exp(up) + floor,
        )
        ax.set_yscale("function", functions=stretch)
        ticks = [round(self._lowest, 2), 1, 10] if self.best.converged else [0.01, 0.1, 1, 10]
        ax.set_yticks(ticks, [f"{tick:g}" for tick in ticks])
        ax.set(title="Cost", xlabel="step", ylabel="cost", xlim=(-3, STEPS + 3), ylim=(low, 40))
        if self.best.converged:
            ax.axhline(self._lowest, color=FAINT, linewidth=1, linestyle=":", zorder=BACKDROP)
        self._on_costs = _plot_run(ax, labeled=False)

    def update(self, state: DescentState) -> None:
        path, costs = self._run(state.start, state.rate)
        by_step = np.column_stack([np.arange(STEPS + 1), costs])
        for (whole, done, now), spots in ((self._on_map, path), (self._on_costs, by_step)):
            whole.set_data(*spots.T)
            done.set_data(*spots[: state.step + 1].T)
            now.set_data(*spots[[state.step]].T)
        self._curve.set_data(self._grid, LogisticModel(*path[state.step]).probability(self._grid))

    def readout(self, state: DescentState) -> list[Block]:
        path, costs = self._run(state.start, state.rate)
        rows = [["", f"step {state.step}"], ["w"], ["b"], ["cost"]]
        values = [(*path[state.step], costs[state.step])]
        if self.best.converged:
            rows[0].append("best")
            values.append((*self.best.w, self.best.b, self._lowest))
        for row, numbers in zip(rows[1:], zip(*values, strict=True), strict=True):
            row += [number(value, 3) for value in numbers]
        low, high = self._map_limits
        leaves = ["The path leaves the map."] if ((path < low) | (path > high)).any() else []
        return [rows, self._verdict(costs), *leaves, *state.points.sample_note()]

    def _verdict(self, costs: Floats) -> str:
        if not self.best.converged:
            return "No cost is lowest for these points: the weights grow for as long as you go on."
        rises = np.count_nonzero(np.diff(costs) > 1e-9)
        far = np.flatnonzero(costs > self._lowest + CLOSE_ENOUGH)
        overshoot = f"The cost goes up on {rises} of the {STEPS} steps. " if rises else ""
        if len(far) and far[-1] == STEPS:
            gap = number(costs[-1] - self._lowest, 3)
            return f"{overshoot}Step {STEPS} is {gap} above the lowest cost."
        arrival = far[-1] + 1 if len(far) else 0
        return f"{overshoot}From step {arrival} on, it is within {CLOSE_ENOUGH} of the lowest cost."

    def columns(self, state: DescentState) -> Columns:
        path, costs = self._run(state.start, state.rate)
        return {"w": path[:, 0], "b": path[:, 1], "cost": costs}


def _plot_run(ax: Axes, labeled: bool) -> list[Line2D]:
    """Return empty artists for the whole run, the steps so far, and the present step."""
    labels = ["all 100 steps", "steps so far", "this step"] if labeled else [None] * 3
    return [
        *ax.plot([], [], color=dlc["dlorange"], linewidth=1.2, label=labels[0]),
        *ax.plot([], [], ".-", color=dlc["dlpurple"], linewidth=1.2, markersize=5, label=labels[1]),
        *ax.plot([], [], "o", color=dlc["dlpurple"], mec="white", markersize=9, label=labels[2]),
    ]
