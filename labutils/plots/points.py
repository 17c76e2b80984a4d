"""Labeled points: shape carries the class, and color repeats it."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from numpy.typing import ArrayLike

from labutils.model.inputs import Floats, Labels, Names, as_points, column_names
from labutils.plots.style import CLASS_COLORS, MORE_CLASS_COLORS, given_or_current, label_text

ROUND: Any = (24, 0, 0)  # a 24-sided polygon looks like "o", and is drawn three times as fast
HOLLOW = (1, 1, 1, 0)  # unlike "none", this keeps matplotlib's quick way of stamping markers

# For up to five classes: the shape of each as text and as a marker, and its color.
SIGNS = "○×△□+"
SHAPES = (ROUND, "x", "^", "s", "+")
COLORS = (*CLASS_COLORS, *MORE_CLASS_COLORS)

# The names of the columns that `plot_data` has drawn, so that a boundary can be matched to them.
NAMES_ON_AXES: WeakKeyDictionary[Axes, Names] = WeakKeyDictionary()


class ClassMarkers(NamedTuple):
    """The artists of the two classes."""

    positive: PathCollection
    negative: PathCollection

    def _ipython_display_(self) -> None:
        """Show nothing as the value of a cell."""

    def move(self, X: Floats, y: Labels) -> None:
        """Show other points."""
        spots = positions(X, y)
        self.positive.set_offsets(spots[y == 1])
        self.negative.set_offsets(spots[y == 0])


class ManyMarkers:
    """The artists of up to five classes on a plane. The first two look as in `plot_data`."""

    def __init__(self, ax: Axes, class_names: Sequence[str], s: float) -> None:
        self._artists = []
        for name, shape, color in zip(class_names, SHAPES, COLORS, strict=False):
            paint: Any = {"color": color} if shape in ("x", "+") else {"fc": HOLLOW, "ec": color}
            size = _size(1.5 * s if shape == "+" else s)
            self._artists.append(
                ax.scatter([], [], marker=shape, label=label_text(name), **paint, **size)
            )

    def move(self, X: Floats, y: Labels) -> None:
        """Show other points."""
        for label, artist in enumerate(self._artists):
            artist.set_offsets(X[y == label])


def _size(s: float) -> dict[str, Any]:
    return {"s": s, "linewidths": np.clip(np.sqrt(s) / 4.5, 0.8, 2), "zorder": 3}


def positions(X: Floats, y: Labels) -> Floats:
    """Return where each point is drawn. With one feature, its label is its height."""
    if X.shape[1] not in (1, 2):
        raise ValueError(
            f"X has {X.shape[1]} features, and a plot shows one or two. Pick them, as in X[:, :2]."
        )
    return np.column_stack([X, y])[:, :2]


def plot_data(
    X: ArrayLike,
    y: ArrayLike,
    ax: Axes | None = None,
    pos_label: str = "y=1",
    neg_label: str = "y=0",
    s: float = 80,
    loc: Any = "best",
    *,
    held_out: bool = False,
) -> ClassMarkers:
    """Draw class 1 as red crosses and class 0 as hollow blue circles.

    Held-out points are solid red triangles and hollow blue squares. `loc=None` draws no legend.
    """
    ax, names = given_or_current(ax), column_names(X)
    if names and set(names) == set(NAMES_ON_AXES.get(ax, ())):
        names = NAMES_ON_AXES[ax]  # a second set of points follows the order of the first
    X, y = as_points(X, y, names=names)
    across, up = positions(X, y).T
    if names:
        NAMES_ON_AXES[ax] = names
    blue, red = CLASS_COLORS
    size = _size(s)
    one: dict[str, Any] = {"marker": "^" if held_out else "x", "color": red}
    zero: dict[str, Any] = {"marker": "s" if held_out else ROUND, "fc": HOLLOW, "ec": blue}
    markers = ClassMarkers(
        ax.scatter(across[y == 1], up[y == 1], label=label_text(pos_label), **one, **size),
        ax.scatter(across[y == 0], up[y == 0], label=label_text(neg_label), **zero, **size),
    )
    if loc is not None:
        ax.legend(loc=loc)
    return markers
