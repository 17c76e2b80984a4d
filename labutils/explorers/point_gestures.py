"""How a pointer and the keys add, move and remove an explorer's points."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from matplotlib.axes import Axes

from labutils.explorers.points import Points
from labutils.explorers.wording import number
from labutils.live.controls import Button, Control, Field
from labutils.live.gestures import (
    ARROWS,
    Drag,
    Gestures,
    Hints,
    Remark,
    Spot,
    arrow_steps,
    spot_within,
)
from labutils.model.inputs import Floats
from labutils.plots.points import positions

if TYPE_CHECKING:
    from labutils.explorers.editor import PointEditor


class PointGestures(Gestures):
    """A press on a point takes it, and a press elsewhere adds one. Keys work on the framed one."""

    def __init__(self, editor: "PointEditor[Any]", ax: Axes) -> None:
        self._editor, self._ax, self.axes = editor, ax, [ax]
        self._columns = len(editor.feature_names)
        adds = "adds a point" if self._columns == 2 else "adds class 1 (high) or 0 (low)"
        self._labels = range(self._points.classes)
        keys = "0, 1" if len(self._labels) == 2 else f"0 to {self._labels[-1]}"
        self.hints = Hints(
            f"Click {adds} · drag moves · right-click removes",
            f"Tap {adds} · drag moves · long press removes",
            f"Space chooses · arrows move · {keys} add · Del removes · Esc leaves",
        )

    @property
    def _points(self) -> Points:
        return self._editor.state.points

    def press(self, spot: Spot) -> Drag:
        row = self._row_at(spot)
        if row is None:
            self._editor.add_point(self._features(spot), self._editor.label_at(spot))
        else:
            self._select(row)
        taken = self._points.selected

        def drag(to: Spot) -> None:
            if taken is not None and self._points.selected == taken:  # else a cell has meddled
                self._editor.move_point(taken, self._features(to))

        return drag

    def remove(self, spot: Spot) -> None:
        if (row := self._row_at(spot)) is not None:
            self._editor.remove_point(row)

    def hold(self) -> bool:
        if self._points.selected is not None:
            self._editor.remove_point(self._points.selected)
        return True

    def cursor(self, spot: Spot) -> str:
        return "crosshair" if self._row_at(spot) is None else "grab"

    def remark(self, spot: Spot) -> Remark | None:
        row = self._row_at(spot) if spot.ax is self._ax else None
        words = self._editor.numbers_at(
            self._features(spot) if row is None else self._points.X[row]
        )
        return Remark(spot if row is None else self._spot(row), words) if words else None

    def key(self, key: str, shift: bool) -> Remark | None:
        row, count = self._points.selected, len(self._points)
        if key in map(str, self._labels):
            middle = Spot(
                self._ax, *(self._ax.transAxes - self._ax.transData).transform((0.5, 0.5))
            )
            spot = (
                self._beside(middle, 0, 0) if row is None else self._beside(self._spot(row), 3, 0)
            )
            self._editor.add_point(self._features(spot), int(key))
        elif count and (key == " " or (key in ARROWS and row is None)):
            self._select(0 if row is None else (row + (-1 if shift else 1)) % count)
        elif row is not None and key in ARROWS:
            across, up = arrow_steps(key, shift)
            moved = self._features(self._beside(self._spot(row), across, up))
            self._editor.move_point(
                row, np.where([across, up][: self._columns], moved, self._points.X[row])
            )
        elif row is not None and key in ("Delete", "Backspace"):
            spot = self._spot(row)
            self._editor.remove_point(row)
            return Remark(spot, f"Removed. Points left: {count - 1:,}")
        return None if self._points.selected is None else self._remark_on(self._points.selected)

    def typed(self, row: Callable[[], int]) -> list[Control]:
        editor, values = self._editor, [0.0] * self._columns
        fields = [
            Field(key, partial(values.__getitem__, index), partial(values.__setitem__, index))
            for index, key in enumerate(list(self._points.columns())[:-1])
        ]
        return [
            *fields,
            *(
                Button(f"Add as {y}", partial(editor.add_point, values, y))
                for y in self._labels[::-1]
            ),
            Button("Move row here", lambda: editor.move_point(row(), values)),
            Button("Remove row", lambda: editor.remove_point(row())),
        ]

    def _select(self, row: int) -> None:
        self._editor.change(points=replace(self._points, selected=row))

    def _features(self, spot: Spot) -> Floats:
        return np.clip([spot.x, spot.y][: self._columns], *self._editor.limits.T)

    def _spot(self, row: int) -> Spot:
        return Spot(self._ax, *positions(self._points.X[[row]], self._points.y[[row]])[0])

    def _beside(self, spot: Spot, across: int, up: int) -> Spot:
        """Return the place so many steps away. A step is a round number, about 1% of its axis."""
        spans = np.ptp([self._ax.get_xbound(), self._ax.get_ybound()], axis=1)
        powers = 10 ** np.floor(np.log10(spans / 50))
        width, height = powers * np.where(spans / 50 / powers >= 5, 5, 1)
        return spot_within(self._ax, spot.x + across * width, spot.y + up * height)

    def _remark_on(self, row: int) -> Remark:
        features, name = self._points.X[row], self._editor.class_names[self._points.y[row]]
        place, numbers = ", ".join(map(number, features)), self._editor.numbers_at(features)
        return Remark(self._spot(row), f"{name} at {place}" + (f": {numbers}" if numbers else ""))

    def _row_at(self, spot: Spot) -> int | None:
        """Return the drawn point under the pointer. Of equally near ones, the newest."""
        points, to_pixels = self._points, self._ax.transData.transform
        rows = np.flatnonzero(points.drawn)[::-1]
        places = to_pixels(positions(points.X[rows], points.y[rows]))
        gaps = np.hypot(*(places - to_pixels((spot.x, spot.y))).T)
        crowding = 1 if len(points) <= 60 else 0.65  # a crowd has smaller markers
        return int(rows[gaps.argmin()]) if (gaps <= spot.reach * crowding).any() else None
