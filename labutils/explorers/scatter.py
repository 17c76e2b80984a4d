"""Points on an explorer's axes, with marks for the wrong ones and the selected one."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from labutils.explorers.points import Points
from labutils.model.inputs import Floats, Labels, as_finite
from labutils.plots.points import HOLLOW, ROUND, plot_data, positions
from labutils.plots.style import INK, WRONG


class Scatter:
    """The artists of one set of points."""

    def __init__(
        self, ax: Axes, points: Points, class_names: Sequence[str], held_out: bool = False
    ) -> None:
        self.size = 70 if len(points) <= 60 else 28 if len(points) <= 400 else 12
        negative, positive = class_names
        none = points.X[:0], points.y[:0]
        self._markers = plot_data(*none, ax, positive, negative, self.size, None, held_out=held_out)
        self._wrong = ax.scatter(
            [],
            [],
            3 * self.size,
            marker=ROUND,
            color=WRONG,
            linewidths=0,
            zorder=1.5,
            label="wrong decision",
        )
        self._selected = ax.scatter([], [], 300, marker="s", fc=HOLLOW, ec=INK, lw=1, zorder=4)

    def move(self, points: Points, decisions: Labels) -> None:
        """Show `points`, and mark those whose decision differs from their label."""
        spots = positions(points.X, points.y)
        self._markers.move(points.X[points.drawn], points.y[points.drawn])
        self._wrong.set_offsets(spots[points.drawn & (decisions != points.y)])
        self._selected.set_offsets(spots[[] if points.selected is None else [points.selected]])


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
