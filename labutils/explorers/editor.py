"""Explorers whose points can be added, moved and removed: by mouse, keyboard or Python."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

import ipywidgets as widgets
import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from labutils.datasets.saving import write_points
from labutils.explorers.base import Explorer
from labutils.explorers.mouse import Drag, Spot
from labutils.explorers.pacing import LOCK
from labutils.explorers.points import Points
from labutils.explorers.scatter import Scatter
from labutils.model.inputs import Floats, Labels, as_finite, as_labels, as_whole_number
from labutils.model.line import Line
from labutils.model.metrics import confusion_matrix
from labutils.plots.points import positions


@dataclass(frozen=True)
class PointState:
    """The part of the state that every editor has."""

    points: Points


State = TypeVar("State", bound=PointState)


class PointEditor(Explorer[State]):
    """A subclass sets `_ax` and `_scatter` when it makes its figure."""

    _ax: Axes
    _scatter: Scatter

    def __init__(self, state: State, feature_names: list[str], class_names: list[str]) -> None:
        self.feature_names, self.class_names = feature_names, class_names
        self._before_press = state.points
        super().__init__(state)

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
        return self.state.points != self._initial.points

    def add_point(self, features: ArrayLike, label: int) -> None:
        """Add a point of class `label`."""
        labels = as_labels(label, "label")
        if len(labels) != 1:
            raise ValueError(f"A point has one label, 0 or 1, not {label!r:.60}.")
        with LOCK:
            self._edit(self.state.points.adding(self._inside_axes(features), labels[0]))

    def move_point(self, row: int, features: ArrayLike) -> None:
        """Give the point in `row` new features."""
        with LOCK:
            self._edit(self.state.points.moving(self._existing(row), self._inside_axes(features)))

    def remove_point(self, row: int) -> None:
        """Remove the point in `row`."""
        with LOCK:
            self._edit(self.state.points.removing(self._existing(row)))

    def save(self, path: str | Path, overwrite: bool = False) -> Path:
        """Write the points as a CSV file that `read_table` reads back."""
        points = self.state.points
        return write_points(path, points.X, points.y, overwrite)

    def _edit(self, points: Points) -> None:
        self.change(points=points)

    def _label_at(self, spot: Spot) -> int:
        """Return the class of a point that is clicked in."""
        return int(self._new_label.value)

    def _press(self, spot: Spot, remove: bool) -> Drag | None:
        points = self._before_press = self.state.points
        columns, row = points.X.shape[1], self._row_at(spot)
        if remove:
            if row is not None:
                self.remove_point(row)
            return None
        if row is None:
            row = len(points)
            self.add_point(spot[:columns], self._label_at(spot))
        else:
            self.change(points=replace(points, selected=row))

        def drag(to: Spot) -> None:
            if self.state.points.selected == row:  # else a cell has changed the points meanwhile
                self.move_point(row, to[:columns])

        return drag

    def _double_click(self) -> None:
        if len(self.state.points) != len(self._before_press):
            self.undo()  # the second press added or removed one point too many

    def _row_at(self, spot: Spot) -> int | None:
        """Return the drawn point under the mouse. Of equally near ones, the newest."""
        points, to_pixels = self.state.points, self._ax.transData.transform
        rows = np.flatnonzero(points.drawn)[::-1]
        gaps = np.hypot(*(to_pixels(positions(points.X[rows], points.y[rows])) - to_pixels(spot)).T)
        reach = (np.sqrt(self._scatter.size) / 2 + 1.5) * self._figure.dpi / 72
        return int(rows[gaps.argmin()]) if (gaps <= reach).any() else None

    def _existing(self, row: int) -> int:
        if not len(self.state.points):
            raise ValueError("There are no points. Add one first.")
        return as_whole_number(row, "row", 0, len(self.state.points) - 1)

    def _inside_axes(self, features: ArrayLike) -> Floats:
        values = as_finite(features, "features").reshape(-1)
        if len(values) != len(self.feature_names):
            raise ValueError(f"A point needs one number for each of {self.feature_names}.")
        bounds = self._ax.get_xbound(), self._ax.get_ybound()
        for value, name, (low, high) in zip(values, self.feature_names, bounds, strict=False):
            if not low <= value <= high:
                raise ValueError(
                    f"{name} = {value:g} is outside the figure, which runs from {low:g} to "
                    f"{high:g}. Choose a value inside, or make the explorer with wider limits."
                )
        return values

    def _class_toggle(self) -> widgets.ToggleButtons:
        negative, positive = self.class_names
        self._new_label = widgets.ToggleButtons(
            description="add", options=[(f"× {positive}", 1), (f"○ {negative}", 0)]
        )
        return self._new_label

    def _table_controls(self) -> list[widgets.Widget]:
        # Labeled like the table's columns. A learner's own name could be typeset as a formula here.
        columns = zip(self.state.points.columns(), self.feature_names, strict=False)
        fields = [widgets.FloatText(description=key, tooltip=name) for key, name in columns]
        row = self._panel.row

        def typed() -> list[float]:
            return [field.value for field in fields]

        return [
            *fields,
            self._button("Add as 1", lambda: self.add_point(typed(), 1)),
            self._button("Add as 0", lambda: self.add_point(typed(), 0)),
            self._button("Move row here", lambda: self.move_point(row.value, typed())),
            self._button("Remove row", lambda: self.remove_point(row.value)),
        ]


def wrong_count(y: Labels, decisions: Labels) -> str:
    """Return how many decisions are wrong, such as "1 of 7"."""
    return f"{confusion_matrix(y, decisions).errors:,} of {len(y):,}"


def remark_on_fit(points: Points, model: Any) -> list[str]:
    """Return a sentence about a fit that has no ordinary answer."""
    if not len(points):
        return ["There are no points to fit. Click in the figure to add one."]
    if points.y.min() == points.y.max():
        return [
            "All points are in one class, so there is no boundary to find. Add the other class."
        ]
    heights = model.height if isinstance(model, Line) else model.linear_score
    if np.ptp(heights(points.X)) < 1e-9:
        return ["The fit is flat: every point gets the same decision, so there is no boundary."]
    if isinstance(model, Line):
        return []
    if model.separable:
        return ["The classes are separable: the fit stopped once it had every point right."]
    if not model.converged:
        return ["The classes only touch, so no weights are best. The fit stopped at large ones."]
    return []
