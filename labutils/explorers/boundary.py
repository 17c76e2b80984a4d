"""Two features, fitted again after every click: degree, penalty and held-out points."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import ipywidgets as widgets
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from labutils.explorers.base import Rows
from labutils.explorers.controls import (
    Setting,
    as_threshold,
    between,
    choice_slider,
    chosen,
    threshold_slider,
)
from labutils.explorers.editor import PointEditor, PointState, remark_on_fit, wrong_count
from labutils.explorers.plane import GRID_SIZE, HINT, set_up_plane
from labutils.explorers.points import Points, names_of_classes, names_of_features
from labutils.explorers.readout import Block, Columns, decision_columns, figures, formula
from labutils.explorers.scatter import Scatter, limits_around
from labutils.model.inputs import Floats, Labels, as_whole_number
from labutils.model.logistic import logistic_loss
from labutils.model.polynomial import PolynomialModel, fit_polynomial
from labutils.plots.boundary import Regions
from labutils.plots.style import legend_beside

MOST_DEGREE = 6
CONTROLS = {
    "degree": lambda: widgets.IntSlider(description="degree", min=1, max=MOST_DEGREE),
    "lambda_": lambda: choice_slider("penalty λ", [0, 0.0001, 0.001, 0.01, 0.1, 1, 10, 100]),
    "threshold": threshold_slider,
}
as_penalty = between(0, np.inf)


def as_degree(value: object, name: str) -> int:
    """Return a degree that the explorer can show."""
    return as_whole_number(value, name, 1, MOST_DEGREE)


@dataclass(frozen=True)
class BoundaryState(PointState):
    """The held-out points are not in here, so they cannot reach the fit or its scaling."""

    degree: int
    lambda_: float
    threshold: float = 0.5

    @cached_property
    def model(self) -> PolynomialModel | None:
        X, y = self.points.X, self.points.y
        return fit_polynomial(X, y, self.degree, self.lambda_) if len(y) else None

    def decisions(self, points: Points) -> Labels:
        return self.model.predict(points.X, self.threshold) if self.model else points.y


class BoundaryExplorer(PointEditor[BoundaryState]):
    """Click to add points on a plane, and watch the fitted boundary follow.

    `held_out` is a pair (X, y) that is judged but never fitted.
    `controls` may hold "degree", "lambda_" and "threshold".
    """

    description = "Points of two classes on a plane, over the regions of a model fitted to them."
    hint = HINT

    degree = Setting(as_degree)
    lambda_ = Setting(as_penalty)
    threshold = Setting(as_threshold)

    def __init__(
        self,
        X: ArrayLike,
        y: ArrayLike,
        degree: int = 1,
        lambda_: float = 0,
        held_out: tuple[ArrayLike, ArrayLike] | None = None,
        *,
        feature_names: Sequence[str] | None = None,
        class_names: Sequence[str] | None = None,
        limits: ArrayLike | None = None,
        controls: Sequence[str] = ("degree", "lambda_"),
    ) -> None:
        points = Points.of(X, y, columns=2)
        state = BoundaryState(points, as_degree(degree, "degree"), as_penalty(lambda_, "lambda_"))
        self._held_out = None
        if held_out is not None:
            if not isinstance(held_out, tuple | list) or len(held_out) != 2:
                raise ValueError("held_out must be a pair, as in held_out=(X_held, y_held).")
            self._held_out = Points.of(*held_out, columns=2)
            self.description += " Beside it, the same regions under the held-out points."
        self._limits = limits_around(np.vstack([p.X for p in self._sets(state).values()]), limits)
        self._chosen = chosen(controls, CONTROLS)
        super().__init__(
            state, names_of_features(X, feature_names, 2), names_of_classes(class_names)
        )

    @property
    def model(self) -> PolynomialModel | None:
        """The fitted model, which takes the raw columns. None with no points."""
        return self.state.model

    @property
    def held_out(self) -> tuple[Floats, Labels] | None:
        """The held-out features and labels."""
        return (
            None if self._held_out is None else (self._held_out.X.copy(), self._held_out.y.copy())
        )

    def _sets(self, state: BoundaryState) -> dict[str, Points]:
        extra = {} if self._held_out is None else {"held-out": self._held_out}
        return {"training": state.points, **extra}

    def _controls(self) -> Rows:
        sliders = [self._bind(name, control) for name, control in self._chosen.items()]
        return [sliders, [self._class_toggle()]]

    def _set_up(self, figure: Figure) -> list[Axes]:
        alone = self._held_out is None
        ax = self._ax = figure.add_axes(
            (0.115, 0.14, 0.625, 0.77) if alone else (0.115, 0.27, 0.425, 0.65)
        )
        title = "The fitted boundary" if alone else "Training: fitted"
        set_up_plane(ax, self._limits, self.feature_names, title)
        self._scatter = Scatter(ax, self.state.points, self.class_names)
        self._regions = [Regions(ax, GRID_SIZE)]
        if self._held_out is None:
            legend_beside(ax)
            return [ax]

        beside = figure.add_axes((0.56, 0.27, 0.425, 0.65))
        set_up_plane(beside, self._limits, self.feature_names, "Held out: never fitted")
        beside.set(ylabel="", yticklabels=[])
        self._held_scatter = Scatter(beside, self._held_out, ["held-out 0", "held-out 1"], True)
        self._regions.append(Regions(beside, GRID_SIZE))
        one, zero, wrong, *regions, line = ax.get_legend_handles_labels()[0]
        handles = [one, zero, *beside.get_legend_handles_labels()[0][:2], *regions, wrong, line]
        figure.legend(handles=handles, loc="lower center", ncols=4, frameon=False, borderaxespad=0)
        return [ax]

    def _move_artists(self, state: BoundaryState) -> None:
        z = state.model.linear_score(self._regions[0].grid) if state.model else None
        for regions in self._regions:
            regions.set_visible(z is not None)
            if z is not None:
                regions.move(z, state.threshold)
        self._scatter.move(state.points, state.decisions(state.points))
        if self._held_out is not None:
            self._held_scatter.move(self._held_out, state.decisions(self._held_out))

    def _readout(self, state: BoundaryState) -> list[Block]:
        model, sets = state.model, self._sets(state)
        if model is None:
            return [*remark_on_fit(state.points, model)]
        wrong = [wrong_count(points.y, state.decisions(points)) for points in sets.values()]
        blocks: list[Block]
        if self._held_out is None:
            blocks = [f"Wrong decisions on the training points: {wrong[0]}."]
        else:
            losses = [logistic_loss(model.linear_score(p.X), p.y) for p in sets.values()]
            means = [figures(loss.mean()) if len(loss) else "undefined" for loss in losses]
            blocks = [[["", *sets], ["wrong", *wrong], ["cost", *means]]]
        if state.degree == 1:
            (b,) = model.linear_score([[0, 0]])
            w = model.linear_score(np.eye(2)) - b
            blocks.append(f"z = {formula(w.tolist(), ['x0', 'x1'], b)}")
        else:
            blocks.append(f"Degree {state.degree} makes {len(model.w)} features.")
        if "lambda_" in self._chosen:
            largest = figures(abs(model.w).max())
            blocks.append(f"Largest weight, on standardized features: {largest}.")
        blocks += remark_on_fit(state.points, model)
        return blocks + [
            note for name, p in sets.items() for note in p.sample_note(f"{name} points")
        ]

    def _columns(self, state: BoundaryState) -> Columns:
        tables = [
            points.columns()
            | (decision_columns(state.model, points.X, state.threshold) if state.model else {})
            for points in self._sets(state).values()
        ]
        columns = {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}
        if self._held_out is not None:
            columns["held out"] = np.repeat([0, 1], [len(state.points), len(self._held_out)])
        return columns
