"""Two features, and weights that the learner sets by hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from labutils.explorers.editor import PointState
from labutils.explorers.plane import PlaneEditor
from labutils.explorers.points import Points
from labutils.explorers.settings import Range, Setting, chosen
from labutils.explorers.wording import (
    Columns,
    decision_columns,
    formula,
    number,
    probability,
    wrong_count,
)
from labutils.live.controls import Control, Slider
from labutils.live.readout import Block
from labutils.model.inputs import (
    Floats,
    Table,
    as_features,
    as_finite,
    as_number,
)
from labutils.model.logistic import LogisticModel, logistic_loss, logit, sigmoid
from labutils.model.rounding import score
from labutils.plots.boundary import Shading
from labutils.plots.scatter import Scatter, limits_around

TERMS = ("x0", "x1", "x0²", "x1²")
WEIGHT = Range("weight", -5, 5, 0.25)


class Weights(Setting[tuple[float, ...]]):
    """A weight for each term of the score, each with a slider of its own."""

    def check(self, value: Any, state: "WeightsState") -> tuple[float, ...]:
        weights, terms = as_finite(value, "w").reshape(-1), state.terms
        if len(weights) != len(terms):
            raise ValueError(f"w must hold a weight for each of {', '.join(terms)}, not {value!r}.")
        return tuple(as_number(each, "each weight", WEIGHT.low, WEIGHT.high) for each in weights)

    def controls(self, explorer: "WeightsExplorer") -> list[Control]:
        def slider(index: int, term: str) -> Slider:
            def write(weight: float) -> None:
                explorer.w = (*explorer.w[:index], weight, *explorer.w[index + 1 :])

            return Slider(f"w of {term}", lambda: explorer.w[index], write, WEIGHT.stops)

        return [slider(*numbered) for numbered in enumerate(explorer.state.terms)]


class SquaresModel(LogisticModel):
    """Takes the raw columns x0 and x1, and has weights for x0, x1, x0² and x1²."""

    def linear_score(self, X: Table) -> Floats:
        """Return the score z of each row of raw features."""
        X = as_features(X, columns=2, names=self.feature_names)
        return score(np.hstack([X, X**2]), self.w, self.b)


@dataclass(frozen=True)
class WeightsState(PointState):
    """Two weights, or four with the squared terms."""

    terms: tuple[str, ...]
    w: tuple[float, ...]
    b: float
    threshold: float = 0.5

    @cached_property
    def model(self) -> LogisticModel:
        kind = LogisticModel if len(self.w) == 2 else SquaresModel
        return kind(self.w, self.b, self.points.names)


class WeightsExplorer(PlaneEditor[WeightsState]):
    """Move the weights and the bias, and watch the boundary. Nothing is fitted.

    `squares=True` adds weights for x0² and x1². `cost=True` adds the cost to the readout.
    `controls` may hold "threshold".
    """

    description = (
        "Points of two classes on a plane, shaded by the probability that the weights give."
    )

    w = Weights()
    b = Range("bias b", -10, 10, 0.25)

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
        w, b = usual_w if w is None else w, usual_b if b is None else b
        state = WeightsState(points, TERMS[: len(usual_w)], w, b)  # type: ignore[arg-type]
        self.shown_settings = ["w", "b", *chosen(controls, ["threshold"])]
        # Beside the threshold's slider, dotted lines would pass for boundaries.
        self._with_cost, self._with_dots = cost, "threshold" not in controls
        super().__init__(state, X, limits_around(points.X, limits, 0.3), feature_names, class_names)

    def draw(self, ax: Axes) -> None:
        self.set_up_plane(ax, "The boundary of your weights")
        self._scatter = Scatter(ax, self.state.points, self.class_names)
        self._shading = Shading(ax, self.grid)
        label = "p = 0.1 and 0.9" if self._with_dots else None
        (self._dots,) = ax.plot([], [], ":", color="#555555", linewidth=1.5, label=label)

    def update(self, state: WeightsState) -> None:
        z = state.model.linear_score(self.grid.points)
        self._shading.move(sigmoid(z), self.grid.line(z, float(logit(state.threshold))))
        if self._with_dots:
            low, high = (self.grid.line(z, level) for level in logit([0.1, 0.9]))
            self._dots.set_data(*np.vstack([low, [np.nan, np.nan], high]).T)
        self._scatter.move(state.points, state.model.predict(state.points.X, state.threshold))

    def readout(self, state: WeightsState) -> list[Block]:
        points, model = state.points, state.model
        decisions = model.predict(points.X, state.threshold)
        blocks: list[Block] = [
            f"z = {formula(state.w, state.terms, state.b)}",
            f"Wrong decisions: {wrong_count(points.y, decisions)}.",
        ]
        if self._with_cost and len(points):
            losses = logistic_loss(model.linear_score(points.X), points.y)
            blocks.append(f"Cost: {number(losses.mean(), 3)}.")
        everywhere = model.predict(self.grid.points, state.threshold)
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
                f"p = {probability(float(sigmoid(z)), state.threshold)}, "
                f"so the decision is {decisions[points.selected]}."
            )
            if self._with_cost:
                blocks.append(f"Its loss is {number(losses[points.selected], 3)}.")
        return [*blocks, *points.sample_note()]

    def columns(self, state: WeightsState) -> Columns:
        decided = decision_columns(state.model, state.points.X, state.threshold)
        return state.points.columns() | decided
