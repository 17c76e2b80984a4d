"""The decision boundary, and the regions on its two sides."""

from typing import Any

import numpy as np
from contourpy import contour_generator
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, Normalize
from matplotlib.image import AxesImage
from matplotlib.patches import PathPatch, Rectangle
from matplotlib.path import Path
from numpy.typing import ArrayLike

from labutils.model.inputs import Floats, as_number
from labutils.model.logistic import logit
from labutils.plots.points import NAMES_ON_AXES
from labutils.plots.scores import scores_from
from labutils.plots.style import (
    BACKDROP,
    CLASS_COLORS,
    INK,
    REGION_COLORS,
    SURE_COLORS,
    Artists,
    Quiet,
    given_or_current,
)

SHADES = LinearSegmentedColormap.from_list("p", [SURE_COLORS[0], "white", SURE_COLORS[1]], N=255)


class Grid:
    """Evenly spaced points on a plane. `limits` has a row (low, high) for each feature."""

    def __init__(self, limits: ArrayLike, size: int) -> None:
        low, high = np.transpose(limits)
        self.across, self.up = np.linspace(low, high, size).T
        self.points = np.array(np.meshgrid(self.across, self.up)).reshape(2, -1).T

    def line(self, z: Floats, level: float) -> Floats:
        """Return the line on which the points' scores equal `level`, with nan between its parts."""
        ((line,),) = self._contours(z, level).lines(0)
        return np.empty((0, 2)) if line is None else np.asarray(line)

    def region(self, z: Floats, level: float) -> Path:
        """Return the region in which the points' scores reach `level`."""
        (corners,), (codes,) = self._contours(z, level).filled(0, np.inf)
        return Path(np.empty((0, 2))) if corners is None else Path(corners, codes)

    def _contours(self, z: Floats, level: float) -> Any:
        with np.errstate(invalid="ignore"):  # an infinite score may meet an infinite level
            above = np.clip(np.where(z == level, 0, z - level), -1e100, 1e100)
        above[above == 0] = 1e-100  # a point on the boundary is class 1
        kinds: Any = {"line_type": "ChunkCombinedNan", "fill_type": "ChunkCombinedCode"}
        return contour_generator(self.across, self.up, above.reshape(len(self.up), -1), **kinds)


class Shading:
    """The probability at each point of `grid` as a smooth shade, and the boundary on top."""

    def __init__(self, ax: Axes, grid: Grid) -> None:
        across, up = grid.across, grid.up
        half_width, half_height = (across[1] - across[0]) / 2, (up[1] - up[0]) / 2
        extent = (
            across[0] - half_width,
            across[-1] + half_width,
            up[0] - half_height,
            up[-1] + half_height,
        )
        self._shape = len(up), len(across)
        self.image = AxesImage(
            ax,
            cmap=SHADES,
            norm=Normalize(0, 1),
            interpolation="bilinear",
            origin="lower",
            extent=extent,
        )
        ax.add_image(self.image)
        for label in (1, 0):
            ax.fill([], [], color=SURE_COLORS[label], linewidth=0, label=f"p near {label}")
        (self.line,) = ax.plot([], [], color=INK, label="boundary", zorder=2)

    def move(self, p: Floats, line: Floats) -> None:
        """Show the probabilities of the grid's points, and a line from `Grid.line`."""
        self.image.set_data(p.reshape(self._shape))
        self.line.set_data(*line.T)


class Regions(Quiet):
    """The boundary where the grid's scores `z` equal `level`, and a flat color on each side."""

    def __init__(self, ax: Axes, grid: Grid, z: Floats, level: float) -> None:
        # Class 0 fills the axes, and class 1 is painted over it.
        self.class_0 = Rectangle((0, 0), 1, 1, transform=ax.transAxes, zorder=BACKDROP)
        self.class_1 = PathPatch(grid.region(z, level), zorder=0.9)
        for label, region in ((1, self.class_1), (0, self.class_0)):
            region.set(facecolor=REGION_COLORS[label], linewidth=0, label=f"predicts {label}")
            ax.add_artist(region)
        (self.line,) = ax.plot(*grid.line(z, level).T, color=INK, label="boundary", zorder=2)
        self.note = None
        if not len(self.line.get_xydata()):  # type: ignore[arg-type]
            words = (
                f"No boundary in view: all is class {int(z[0] >= level)}.\n"
                "Do the axes show the model's own columns?"
            )
            box = {"facecolor": "white", "edgecolor": INK, "alpha": 0.9}
            look: dict[str, Any] = {"ha": "center", "va": "top", "fontsize": "small", "bbox": box}
            self.note = ax.text(0.5, 0.96, words, transform=ax.transAxes, zorder=5, **look)


def plot_boundary(score: Any, ax: Axes | None = None, threshold: float = 0.5) -> Regions:
    """Draw the boundary of a model, ours or scikit-learn's, or of a function from X to scores.

    It fills the present limits of `ax`, so plot the points or set the limits first.
    """
    level, ax = float(logit(as_number(threshold, "threshold", 0, 1))), given_or_current(ax)
    grid = Grid([ax.get_xbound(), ax.get_ybound()], 200)
    z = scores_from(score, grid.points.copy(), NAMES_ON_AXES.get(ax))
    ax.set_autoscale_on(False)
    return Regions(ax, grid, z, level)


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
    return Artists(artists)
