"""Three to five classes on a plane, fitted again after every click."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from labutils.explorers.editor import PointEditor, PointState
from labutils.explorers.points import Points
from labutils.explorers.settings import Range, chosen
from labutils.explorers.wording import (
    Columns,
    names_of_classes,
    names_of_features,
    remark_on_ending,
    wrong_count,
)
from labutils.live.controls import Control
from labutils.live.readout import Block
from labutils.model.features import mean_and_spread
from labutils.model.fitting import fit_softmax
from labutils.model.inputs import Floats, Labels, as_labels
from labutils.model.metrics import confusion_matrix
from labutils.model.softmax import SoftmaxModel
from labutils.plots.classes import ClassShading
from labutils.plots.points import SIGNS
from labutils.plots.scatter import Scatter, limits_around

FEWEST, MOST = 3, len(SIGNS)


@dataclass(frozen=True)
class SoftmaxState(PointState):
    lambda_: float

    @cached_property
    def model(self) -> SoftmaxModel | None:
        """The fit to the standardized features, as a model of the raw ones and of every class."""
        points = self.points
        if not len(points):
            return None
        mean, spread = mean_and_spread(points.X)
        fit = fit_softmax((points.X - mean) / spread, points.y, self.lambda_)
        w, b = np.zeros((points.classes, 2)), np.full(points.classes, -np.inf)
        w[: len(fit.b)], b[: len(fit.b)] = fit.w / spread, fit.b
        return SoftmaxModel(w, b - w @ mean, fit.converged, fit.separable, points.names)

    @cached_property
    def decisions(self) -> Labels:
        return self.model.predict(self.points.X) if self.model else self.points.y


class SoftmaxExplorer(PointEditor[SoftmaxState]):
    """Click to add points of three to five classes, and watch them share out the plane.

    `class_names` may name classes that have no points yet. `controls` may hold "lambda_".
    """

    description = "Points of several classes on a plane, shaded by the most probable class."

    lambda_ = Range("penalty λ", 0, np.inf, [0, 0.001, 0.01, 0.1, 1, 10, 100])

    def __init__(
        self,
        X: ArrayLike,
        y: ArrayLike,
        lambda_: float = 1,
        *,
        feature_names: Sequence[str] | None = None,
        class_names: Sequence[str] | None = None,
        limits: ArrayLike | None = None,
        controls: Sequence[str] = ("lambda_",),
    ) -> None:
        classes = int(as_labels(y, classes=MOST).max(initial=FEWEST - 1)) + 1
        if class_names is not None:
            classes = min(max(np.size(class_names), classes), MOST)
        points = Points.of(X, y, columns=2, classes=classes)
        self.shown_settings, self.new_label = chosen(controls, ["lambda_"]), 0
        names = names_of_features(X, feature_names, 2), names_of_classes(class_names, classes)
        super().__init__(SoftmaxState(points, lambda_), limits_around(points.X, limits), *names)

    @property
    def model(self) -> SoftmaxModel | None:
        """The present model, which takes the raw columns."""
        return self.state.model

    def controls(self) -> list[Control]:
        return [*super().controls(), self.class_toggle(range(len(self.class_names)))]

    def numbers_at(self, features: Floats) -> str:
        if self.model is None:
            return ""
        (p,) = self.model.probability([features])
        return " · ".join(f"{sign} {share:.2f}" for sign, share in zip(SIGNS, p, strict=False))

    def draw(self, ax: Axes) -> None:
        self.set_up_plane(ax, "The most probable class")
        self._scatter = Scatter(ax, self.state.points, self.class_names)
        self._shading = ClassShading(ax, self.limits)

    def update(self, state: SoftmaxState) -> None:
        model = state.model or SoftmaxModel(np.zeros((2, 2)), np.zeros(2), False, False)
        self._shading.move(model.probability(self._shading.places), model.w, model.b)
        self._scatter.move(state.points, state.decisions)

    def readout(self, state: SoftmaxState) -> list[Block]:
        points, signs = state.points, list(SIGNS[: state.points.classes])
        if state.model is None:
            return ["There are no points to fit. Choose a class, and add one in the figure."]
        blocks: list[Block] = [
            f"Wrong decisions on the training points: {wrong_count(points.y, state.decisions)}.",
            confusion_matrix(points.y, state.decisions, signs).cells(),
        ]
        sizes = np.bincount(points.y, minlength=points.classes)
        if empty := [name for name, size in zip(self.class_names, sizes, strict=True) if not size]:
            blocks.append(f"No points yet, and so the probability 0: {', '.join(empty)}.")
        if np.count_nonzero(sizes) == 1:
            blocks.append("All points are in one class, so there is no boundary to find.")
        elif state.model.converged or state.model.separable:
            blocks += remark_on_ending(state.model)
        else:
            blocks.append("Some classes are separable, so no weights are best. Raise λ.")
        return [*blocks, *points.sample_note()]

    def columns(self, state: SoftmaxState) -> Columns:
        columns = state.points.columns()
        if state.model is None:
            return columns
        p = state.model.probability(state.points.X)
        shares = {f"p of class {label}": column for label, column in enumerate(p.T)}
        return columns | shares | {"decision": state.decisions}
