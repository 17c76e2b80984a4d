"""Points that move, with marks for the wrong decisions and for the chosen point."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from labutils.model.inputs import Floats, Labels, Mask, as_finite
from labutils.plots.points import HOLLOW, ROUND, ClassMarkers, ManyMarkers, plot_data, positions
from labutils.plots.style import INK, WRONG, WRONG_EDGE


class Examples(Protocol):
    """Features and labels, which rows to draw, and the row to frame."""

    @property
    def X(self) -> Floats: ...
    @property
    def y(self) -> Labels: ...
    @property
    def drawn(self) -> Mask: ...
    @property
    def selected(self) -> int | None: ...


class Scatter:
    """The artists of one set of points."""

    def __init__(
        self,
        ax: Axes,
        points: Examples,
        class_names: Sequence[str],
        held_out: bool = False,
        decides: bool = True,
    ) -> None:
        count = len(points.y)
        size = 70 if count <= 60 else 28 if count <= 400 else 12
        self._markers: ClassMarkers | ManyMarkers
        if len(class_names) > 2:
            self._markers = ManyMarkers(ax, class_names, size)
        else:
            none, (negative, positive) = (points.X[:0], points.y[:0]), class_names
            self._markers = plot_data(*none, ax, positive, negative, size, None, held_out=held_out)
        self._wrong = ax.scatter([], [], 2.6 * size, marker=ROUND)
        self._wrong.set_label("wrong decision" if decides else None)
        self._wrong.set(facecolor=WRONG, edgecolor=WRONG_EDGE, linewidth=1, zorder=1.5)
        self._selected = ax.scatter([], [], 300, marker="s", fc=HOLLOW, ec=INK, lw=1, zorder=4)
        self._shown: Examples | None = None

    def move(self, points: Examples, decisions: Labels) -> None:
        """Show `points`, and mark those whose decision differs from their label."""
        spots = positions(points.X, points.y)
        self._wrong.set_offsets(spots[points.drawn & (decisions != points.y)])
        if points is not self._shown:  # a slider leaves the points alone, and then none are sent
            self._markers.move(points.X[points.drawn], points.y[points.drawn])
            self._selected.set_offsets(spots[[] if points.selected is None else [points.selected]])
            self._shown = points


def limits_around(X: Floats, given: ArrayLike | None, margin: float = 0.15) -> Floats:
    """Return a row (low, high) for each feature: the given limits, or room around the points."""
    if given is not None:
        limits = as_finite(given, "limits")
        if limits.size != 2 * X.shape[1] or (np.diff(limits.reshape(-1, 2)) <= 0).any():
            raise ValueError(f"limits must hold low, then high, for each feature, not {given!r}.")
        return limits.reshape(-1, 2)
    low, high = (X.min(0), X.max(0)) if len(X) else np.outer([-2.0, 2.0], np.ones(X.shape[1]))
    room = np.where(high > low, margin * (high - low), np.maximum(1, margin * np.abs(low)))
    return np.column_stack([low - room, high + room])
