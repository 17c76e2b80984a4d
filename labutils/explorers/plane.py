"""What the explorers with two features share."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from labutils.explorers.editor import PointEditor, PointState
from labutils.explorers.settings import THRESHOLD
from labutils.explorers.wording import names_of_classes, names_of_features, score_and_probability
from labutils.live.controls import Control
from labutils.model.inputs import Floats
from labutils.plots.boundary import Grid

State = TypeVar("State", bound=PointState)


class PlaneEditor(PointEditor[State]):
    """Points on a plane. Its state has a `model` and a `threshold`."""

    threshold = THRESHOLD

    def __init__(
        self,
        state: State,
        X: ArrayLike,
        limits: Floats,
        feature_names: Sequence[str] | None,
        class_names: Sequence[str] | None,
    ) -> None:
        names = names_of_features(X, feature_names, 2), names_of_classes(class_names)
        super().__init__(state, limits, *names)
        self.grid = Grid(limits, 96)

    @property
    def model(self) -> Any:
        """The present model, which takes the raw columns."""
        return self.state.model  # type: ignore[attr-defined]

    def controls(self) -> list[Control]:
        return [*super().controls(), self.class_toggle([1, 0])]

    def numbers_at(self, features: Floats) -> str:
        return score_and_probability(self.model, features, self.threshold) if self.model else ""

    def set_up_plane(self, ax: Axes, title: str) -> None:
        """Plain x0 and x1 share a scale, so that a circle looks round."""
        super().set_up_plane(ax, title)
        width, height = np.diff(self.limits).ravel()
        if self.feature_names == ["x0", "x1"] and 0.5 <= width / height <= 2:
            ax.set_aspect("equal")
