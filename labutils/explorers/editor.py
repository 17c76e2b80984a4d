"""Explorers whose points can be added, moved and removed: by pointer, keyboard or Python."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from labutils.datasets.saving import write_points
from labutils.explorers.base import Explorer
from labutils.explorers.point_gestures import PointGestures
from labutils.explorers.points import Points
from labutils.live.controls import Toggle
from labutils.live.gestures import Gestures, Spot
from labutils.live.threads import LOCK
from labutils.model.inputs import Floats, Labels, as_features, as_finite, as_labels, as_whole_number
from labutils.plots.points import SIGNS
from labutils.plots.style import label_text


@dataclass(frozen=True)
class PointState:
    """The part of the state that every editor has."""

    points: Points


State = TypeVar("State", bound=PointState)


class PointEditor(Explorer[State]):
    """Its points stay within `limits`, a row (low, high) for each feature, on the first axes."""

    edits_points = True
    new_label = 1  # the class of the next point that is clicked in

    def __init__(
        self, state: State, limits: Floats, feature_names: list[str], class_names: list[str]
    ) -> None:
        super().__init__(state)
        self.limits, self.feature_names, self.class_names = limits, feature_names, class_names

    def gestures(self) -> Gestures:
        return PointGestures(self, self.figure.axes[0])

    def label_at(self, spot: Spot) -> int:
        """Return the class of a point that is clicked in."""
        return self.new_label

    def numbers_at(self, features: Floats) -> str:
        """Return what the model says about a place, in a few words."""
        return ""

    def with_points(self, state: State, points: Points) -> State:
        """Return `state` after an edit of its points."""
        return replace(state, points=points)

    def class_toggle(self, order: Iterable[int]) -> Toggle:
        """Return the buttons that choose the class of the next point."""
        options = [(f"{SIGNS[y]} {self.class_names[y]}", y) for y in order]
        return Toggle("add", lambda: self.new_label, partial(setattr, self, "new_label"), options)

    def set_up_plane(self, ax: Axes, title: str) -> None:
        """Set the limits and the labels, where there are two features."""
        across, up = (label_text(name, 30) for name in self.feature_names)
        ax.set(xlim=self.limits[0], ylim=self.limits[1], xlabel=across, ylabel=up, title=title)

    @property
    def X(self) -> Floats:
        """The points' features, one row each."""
        return self.state.points.X.copy()

    @property
    def y(self) -> Labels:
        """The points' labels."""
        return self.state.points.y.copy()

    @property
    def points_edited(self) -> bool:
        """Whether the points differ from those at the start."""
        return self.state.points != self.history.start.points

    def add_point(self, features: ArrayLike, label: int) -> None:
        """Add a point of class `label`."""
        labels = as_labels(label, "label", self.state.points.classes)
        if len(labels) != 1:
            raise ValueError(f"A point has one label, such as 0 or 1, not {label!r:.60}.")
        place = self._within_limits(features)
        self._edit(lambda points: points.adding(place, labels[0], self.history.gesture is not None))

    def move_point(self, row: int, features: ArrayLike) -> None:
        """Give the point in `row` new features."""
        self._edit(lambda points: points.moving(self._existing(row), self._within_limits(features)))

    def remove_point(self, row: int) -> None:
        """Remove the point in `row`."""
        self._edit(lambda points: points.removing(self._existing(row)))

    def save(self, path: str | Path, overwrite: bool = False) -> Path:
        """Write the points as a CSV file that `read_table` reads back."""
        points = self.state.points
        return write_points(path, points.X, points.y, overwrite, points.classes)

    def _edit(self, edit: Callable[[Points], Points]) -> None:
        with LOCK:
            self.state = self.with_points(self.state, edit(self.state.points))

    def _existing(self, row: int) -> int:
        if not len(self.state.points):
            raise ValueError("There are no points. Add one first.")
        return as_whole_number(row, "row", 0, len(self.state.points) - 1)

    def _within_limits(self, features: ArrayLike) -> Floats:
        if hasattr(features, "keys") and (names := self.state.points.names):
            features = as_features(features, "features", names=names)
        values = as_finite(features, "features").reshape(-1)
        if len(values) != len(self.feature_names):
            raise ValueError(f"A point needs one number for each of {self.feature_names}.")
        for value, name, (low, high) in zip(values, self.feature_names, self.limits, strict=True):
            if not low <= value <= high:
                raise ValueError(
                    f"{name} = {value:g} is outside the figure, which runs from {low:g} to "
                    f"{high:g}. Choose a value inside, or make the explorer with wider limits."
                )
        return values
