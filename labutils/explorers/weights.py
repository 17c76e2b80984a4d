"""Two features, and weights that the learner sets by hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from labutils.explorers.base import Rows
from labutils.explorers.controls import (
    Setting,
    as_threshold,
    between,
    chosen,
    slider,
    threshold_slider,
)
from labutils.explorers.editor import PointEditor, PointState, wrong_count
from labutils.explorers.plane import GRID_SIZE, HINT, set_up_plane
from labutils.explorers.points import Points, names_of_classes, names_of_features
from labutils.explorers.readout import Block, Columns, decision_columns, formula, number
from labutils.explorers.scatter import Scatter, limits_around
from labutils.model.inputs import Floats, as_features, as_finite
from labutils.model.logistic import LogisticModel, logistic_loss, logit, sigmoid
from labutils.plots.boundary import Regions
from labutils.plots.style import FAINT, legend_beside

TERMS = ("x0", "x1", "x0²", "x1²")
STEP = 0.25  # exact in binary, so that a point on the boundary has a score of exactly 0
as_weight, as_bias = between(-5, 5), between(-10, 10)


class SquaresModel(LogisticModel):
    """Takes the raw columns x0 and x1, and has weights for x0, x1, x0² and x1²."""

    def linear_score(self, X: ArrayLike) -> Floats:
        """Return the score z of each row of raw features."""
        X = as_features(X, columns=2)
        return X @ self.w[:2] + X**2 @ self.w[2:] + self.b


@dataclass(frozen=True)
class WeightsState(PointState):
    """Two weights, or four with the squared terms."""

    w: tuple[float, ...]
    b: float
    threshold: float = 0.5

    @property
    def model(self) -> LogisticModel:
        return (LogisticModel if len(self.w) == 2 else SquaresModel)(self.w, self.b)


class WeightsExplorer(PointEditor[WeightsState]):
    """Move the weights and the bias, and watch the boundary. Nothing is fitted.

    `squares=True` adds weights for x0² and x1². `cost=True` adds the cost to the readout.
    `controls` may hold "threshold".
    """

    description = "Points of two classes on a plane, over the regions that the chosen weights give."
    hint = HINT

    b = Setting(as_bias)
    threshold = Setting(as_threshold)

    def __init__(
        self,
        X: ArrayLike,
        y: ArrayLike,
        w: ArrayLike | None = None,
        b: float | None = None,
        *,
        squares: bool = False,
        cost: bool = False,
        feature_names: Sequence[str] | None = None,
        class_names: Sequence[str] | None = None,
        limits: ArrayLike | None = None,
        controls: Sequence[str] = (),
    ) -> None:
        points = Points.of(X, y, columns=2)
        usual_w, usual_b = ((0, 0, 1, 1), -1) if squares else ((1, 1), -3)
        weights = _as_weights(usual_w if w is None else w, len(usual_w))
        state = WeightsState(points, weights, as_bias(usual_b if b is None else b, "b"))
        self._with_cost = cost
        self._limits = limits_around(points.X, limits, margin=0.3)
        self._chosen = chosen(controls, {"threshold": threshold_slider})
        super().__init__(
            state, names_of_features(X, feature_names, 2), names_of_classes(class_names)
        )

    @property
    def w(self) -> tuple[float, ...]:
        """The weights of x0 and x1, then of their squares if those are shown."""
        return self.state.w

    @w.setter
    def w(self, w: ArrayLike) -> None:
        self.change(w=w)

    def change(self, **fields: Any) -> None:
        """Replace some fields of the state, as one step for Undo."""
        if "w" in fields:
            fields["w"] = _as_weights(fields["w"], len(self.state.w))
        super().change(**fields)

    @property
    def model(self) -> LogisticModel:
        """The model with the present weights. It takes the raw columns."""
        return self.state.model

    def _controls(self) -> Rows:
        terms = enumerate(TERMS[: len(self.w)])
        sliders = [self._bind("w", slider(f"w of {t}", -5, 5, STEP), i) for i, t in terms]
        sliders.append(self._bind("b", slider("bias b", -10, 10, STEP)))
        sliders += [self._bind(name, control) for name, control in self._chosen.items()]
        return [sliders, [self._class_toggle()]]

    def _set_up(self, figure: Figure) -> list[Axes]:
        ax = self._ax = figure.add_axes((0.115, 0.14, 0.625, 0.77))
        set_up_plane(ax, self._limits, self.feature_names, "The boundary of your weights")
        self._scatter = Scatter(ax, self.state.points, self.class_names)
        self._regions = Regions(ax, GRID_SIZE)
        (self._sure,) = ax.plot([], [], ":", color=FAINT, linewidth=1.5)
        if "threshold" not in self._chosen:  # beside that slider they would pass for boundaries
            self._sure.set_label("p = 0.1 and 0.9")
        legend_beside(ax)
        return [ax]

    def _move_artists(self, state: WeightsState) -> None:
        z = state.model.linear_score(self._regions.grid)
        self._regions.move(z, state.threshold)
        if "threshold" not in self._chosen:
            low, high = (self._regions.trace(z, level)[0] for level in logit([0.1, 0.9]))
            self._sure.set_data(*np.vstack([low, [np.nan, np.nan], high]).T)
        self._scatter.move(state.points, state.model.predict(state.points.X, state.threshold))

    def _readout(self, state: WeightsState) -> list[Block]:
        points, model = state.points, state.model
        decisions = model.predict(points.X, state.threshold)
        blocks: list[Block] = [
            f"z = {formula(state.w, TERMS[: len(state.w)], state.b)}",
            f"Wrong decisions: {wrong_count(points.y, decisions)}.",
        ]
        losses = logistic_loss(model.linear_score(points.X), points.y)
        if self._with_cost and len(losses):
            blocks.append(f"Cost: {number(losses.mean(), 3)}.")
        everywhere = model.predict(self._regions.grid, state.threshold)
        if not any(state.w):
            blocks.append(
                f"With w = 0 every point has the same score, so there is no boundary: "
                f"all are class {everywhere[0]}."
            )
        elif everywhere.min() == everywhere.max():
            blocks.append(f"No boundary crosses the figure: all of it is class {everywhere[0]}.")
        if points.selected is not None:
            x0, x1 = points.X[points.selected]
            (z,) = model.linear_score([[x0, x1]])
            blocks.append(
                f"The framed point ({number(x0)}, {number(x1)}) has z = {number(z)} and "
                f"p = {sigmoid(z):.3f}, so the decision is {decisions[points.selected]}."
            )
            if self._with_cost:
                blocks.append(f"Its loss is {number(losses[points.selected], 3)}.")
        return [*blocks, *points.sample_note()]

    def _columns(self, state: WeightsState) -> Columns:
        decided = decision_columns(state.model, state.points.X, state.threshold)
        return state.points.columns() | decided


def _as_weights(w: ArrayLike, count: int) -> tuple[float, ...]:
    weights = as_finite(w, "w").reshape(-1)
    if len(weights) != count:
        raise ValueError(f"w must hold a weight for each of {', '.join(TERMS[:count])}, not {w!r}.")
    return tuple(as_weight(weight, "each weight") for weight in weights)
