"""Two features, fitted again after every click: degree, penalty and held-out points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from labutils.explorers.editor import PointState
from labutils.explorers.plane import PlaneEditor
from labutils.explorers.points import Points
from labutils.explorers.settings import Range, chosen
from labutils.explorers.wording import (
    Columns,
    decision_columns,
    figures,
    formula,
    remark_on_fit,
    wrong_count,
)
from labutils.live.readout import Block
from labutils.model.inputs import (
    Floats,
    Labels,
)
from labutils.model.logistic import logistic_loss, logit, sigmoid
from labutils.model.polynomial import PolynomialModel, fit_polynomial
from labutils.plots.boundary import Shading
from labutils.plots.scatter import Scatter, limits_around


@dataclass(frozen=True)
class BoundaryState(PointState):
    """The held-out points are not in here, so they cannot reach the fit or its scaling."""

    degree: int
    lambda_: float
    threshold: float = 0.5

    @cached_property
    def model(self) -> PolynomialModel | None:
        X, y = self.points.X, self.points.y
        if not len(y):
            return None
        model = fit_polynomial(X, y, self.degree, self.lambda_)
        return replace(model, feature_names=self.points.names)

    def decisions(self, points: Points) -> Labels:
        return self.model.predict(points.X, self.threshold) if self.model else points.y


class BoundaryExplorer(PlaneEditor[BoundaryState]):
    """Click to add points on a plane, and watch the fitted boundary follow.

    `held_out` is a pair (X, y) that is judged but never fitted.
    `controls` may hold "degree", "lambda_" and "threshold".
    """

    shown_settings: list[str]
    description = "Points of two classes on a plane, shaded by the probability of a fitted model."

    degree = Range("degree", 1, 6, 1)
    lambda_ = Range("penalty λ", 0, np.inf, [0, 0.0001, 0.001, 0.01, 0.1, 1, 10, 100])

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
        state = BoundaryState(points, degree, lambda_)
        self._held_out = None
        if held_out is not None:
            if not isinstance(held_out, tuple | list) or len(held_out) != 2:
                raise ValueError("held_out must be a pair, as in held_out=(X_held, y_held).")
            self._held_out = Points.of(*held_out, columns=2, names=points.names)
            self.panels, self.narrow_panels = "AB", "A;B"
            self.description += " Beside it, the same shading under the held-out points."
        bounds = limits_around(np.vstack([p.X for p in self._sets(state).values()]), limits)
        self.shown_settings = chosen(controls, ["degree", "lambda_", "threshold"])
        super().__init__(state, X, bounds, feature_names, class_names)

    @property
    def held_out(self) -> tuple[Floats, Labels] | None:
        """The held-out features and labels."""
        return (
            None if self._held_out is None else (self._held_out.X.copy(), self._held_out.y.copy())
        )

    def _sets(self, state: BoundaryState) -> dict[str, Points]:
        extra = {} if self._held_out is None else {"held-out": self._held_out}
        return {"training": state.points, **extra}

    def draw(self, ax: Axes, beside: Axes | None = None) -> None:
        self.set_up_plane(ax, "The fitted boundary" if beside is None else "Training: fitted")
        self._scatters = [Scatter(ax, self.state.points, self.class_names)]
        self._shadings = [Shading(ax, self.grid)]
        if beside is not None and self._held_out is not None:
            self.set_up_plane(beside, "Held out: never fitted")
            self._scatters.append(
                Scatter(beside, self._held_out, ["held-out 0", "held-out 1"], True)
            )
            self._shadings.append(Shading(beside, self.grid))

    def update(self, state: BoundaryState) -> None:
        grid = self.grid
        z = state.model.linear_score(grid.points) if state.model else np.zeros(len(grid.points))
        p, line = sigmoid(z), grid.line(z, float(logit(state.threshold)))
        for shading in self._shadings:
            shading.move(p, line)
        for scatter, points in zip(self._scatters, self._sets(state).values(), strict=True):
            scatter.move(points, state.decisions(points))

    def readout(self, state: BoundaryState) -> list[Block]:
        model, sets = state.model, self._sets(state)
        if model is None:
            return [*remark_on_fit(state.points.X, state.points.y, model)]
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
        if "lambda_" in self.shown_settings:
            largest = figures(abs(model.w).max())
            blocks.append(f"Largest weight, on standardized features: {largest}.")
        blocks += remark_on_fit(state.points.X, state.points.y, model)
        return blocks + [
            note for name, p in sets.items() for note in p.sample_note(f"{name} points")
        ]

    def columns(self, state: BoundaryState) -> Columns:
        tables = [
            points.columns()
            | (decision_columns(state.model, points.X, state.threshold) if state.model else {})
            for points in self._sets(state).values()
        ]
        columns = {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}
        if self._held_out is not None:
            columns["held out"] = np.repeat([0, 1], [len(state.points), len(self._held_out)])
        return columns
