"""The decision boundary, and the regions on its two sides."""

from collections.abc import Callable
from typing import Any

import numpy as np
from contourpy import contour_generator
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch, Rectangle
from matplotlib.path import Path
from numpy.typing import ArrayLike

from labutils.model.inputs import Floats, as_floats, as_number
from labutils.model.logistic import Classifier, logit
from labutils.plots.style import BACKDROP, CLASS_COLORS, INK, REGION_COLORS, given_or_current

Score = Classifier | Callable[[Floats], ArrayLike]
NOTHING = Path(np.empty((0, 2)))


class Regions:
    """The boundary and the two regions, over the present limits of `ax`."""

    def __init__(self, ax: Axes, grid_size: int = 200) -> None:
        left, right, bottom, top = ax.axis()
        ax.set_autoscale_on(False)
        self._mesh = np.meshgrid(
            np.linspace(left, right, grid_size), np.linspace(bottom, top, grid_size)
        )
        self.grid = np.array(self._mesh).reshape(2, -1).T
        # Class 0 fills the axes, and class 1 is painted over it.
        self.class_0 = Rectangle((0, 0), 1, 1, transform=ax.transAxes, zorder=BACKDROP)
        self.class_1 = PathPatch(NOTHING, zorder=1)
        for label, region in ((1, self.class_1), (0, self.class_0)):
            region.set(facecolor=REGION_COLORS[label], linewidth=0, label=f"predicts {label}")
            ax.add_artist(region)
        (self.line,) = ax.plot([], [], color=INK, label="boundary", zorder=2)

    def trace(self, z: Floats, level: float) -> tuple[Floats, Path]:
        """Return the line on which the grid's scores equal `level`, and the region above it."""
        above = np.clip(z - level, -1e100, 1e100).reshape(self._mesh[0].shape)
        above[above == 0] = 1e-100  # a point on the boundary is class 1
        contours: Any = contour_generator(
            *self._mesh, above, line_type="ChunkCombinedNan", fill_type="ChunkCombinedCode"
        )
        ((line,),) = contours.lines(0)
        (corners,), (codes,) = contours.filled(0, np.inf)
        return (
            np.empty((0, 2)) if line is None else np.asarray(line),
            NOTHING if corners is None else Path(corners, codes),
        )

    def move(self, z: Floats, threshold: float) -> None:
        """Show the decisions for the scores `z` of the points in `grid`."""
        line, region = self.trace(z, float(logit(threshold)))
        self.line.set_data(*line.T)
        self.class_1.set_path(region)

    def set_visible(self, visible: bool) -> None:
        """Show or hide all three artists."""
        for artist in (self.class_0, self.class_1, self.line):
            artist.set_visible(visible)


def plot_boundary(score: Score, ax: Axes | None = None, threshold: float = 0.5) -> Regions:
    """Draw the boundary of a model, or of a function that gives a score for each row of X.

    It fills the present limits of `ax`, so plot the points or set the limits first.
    """
    threshold = as_number(threshold, "threshold", 0, 1)
    scores = score.linear_score if isinstance(score, Classifier) else score
    if not callable(scores):
        raise ValueError(f"score must be a labutils model or a function of X, not {score!r:.60}.")
    regions = Regions(given_or_current(ax))
    z = as_floats(scores(regions.grid.copy()), "score(X)").reshape(-1)
    if len(z) != len(regions.grid) or np.isnan(z).any():
        raise ValueError("score(X) must give one number, and no nan, for each row of X.")
    regions.move(z, threshold)
    return regions


def draw_vthresh(ax: Axes, x: float) -> list[Artist]:
    """Shade both sides of `x`, with a labeled arrow into each."""
    x = as_number(x, "x")
    left, right = ax.get_xlim()
    artists: list[Artist] = [ax.axvline(x, color=INK, linewidth=1, linestyle="--")]
    sides = ((min(left, right, x), -1, "<"), (max(left, right, x), 1, "≥"))
    for color, shade, (edge, way, sign) in zip(CLASS_COLORS, REGION_COLORS, sides, strict=True):
        arrow = ax.annotate(
            f"z {sign} {x:g}",
            xy=(x, 0.5 - 0.2 * way),  # where a rising curve leaves room
            xycoords=ax.get_xaxis_transform(),
            xytext=(36 * way, 0),
            textcoords="offset points",
            ha="left" if way > 0 else "right",
            va="center",
            color=color,
            arrowprops={"arrowstyle": "<|-", "color": color},
        )
        artists += [ax.axvspan(x, edge, color=shade, linewidth=0, zorder=BACKDROP), arrow]
    ax.set_xlim(left, right)
    return artists
