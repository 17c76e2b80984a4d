"""The regions of up to five classes on a plane, and the straight boundaries between them."""

from itertools import combinations

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba_array
from matplotlib.image import AxesImage

from labutils.model.inputs import Floats
from labutils.plots.points import COLORS
from labutils.plots.style import INK

CELLS = 72
LEVELS = 50  # five classes then have fewer than 256 shades, and a cell is sent as one byte
STRENGTHS = np.linspace(0, 0.24, LEVELS)[:, None]
SHADES = np.rint(255 * (1 - STRENGTHS * (1 - to_rgba_array(COLORS)[:, None]))).astype(np.uint8)


class ClassShading:
    """Each place has the color of its most probable class: the larger the lead, the stronger.

    `limits` has a row (low, high) for each feature. `places` are the middles of the shaded cells.
    """

    def __init__(self, ax: Axes, limits: Floats) -> None:
        self._limits = limits
        middles = np.linspace(limits[:, 0], limits[:, 1], 2 * CELLS + 1)[1::2]
        self.places = np.array(np.meshgrid(*middles.T)).reshape(2, -1).T
        extent = (limits[0, 0], limits[0, 1], limits[1, 0], limits[1, 1])
        self.image = AxesImage(ax, interpolation="bilinear", origin="lower", extent=extent)
        ax.add_image(self.image)
        (self.line,) = ax.plot([], [], color=INK, label="boundary", zorder=2)

    def move(self, p: Floats, w: Floats, b: Floats) -> None:
        """Show the probabilities at `places`, and the boundaries of these weights and biases."""
        first = second = np.zeros(len(p))
        for column in p.T:
            first, second = np.maximum(first, column), np.maximum(second, np.minimum(first, column))
        level = np.rint((first - second) * (LEVELS - 1)).astype(int)
        self.image.set_data(SHADES[p.argmax(axis=1), level].reshape(CELLS, CELLS, 4))
        self.line.set_data(*boundaries(w, b, self._limits).T)


def boundaries(w: Floats, b: Floats, limits: Floats) -> Floats:
    """Return the lines on which two classes share the highest score, with nan between them."""
    # In these units the limits are −1 and 1. A row times (across, up, 1) is a score.
    middle, half = limits.mean(axis=1), np.diff(limits).ravel() / 2
    scores = np.column_stack([w * half, w @ middle + b])[np.isfinite(b)]
    edges = [[1, 0, 1], [-1, 0, 1], [0, 1, 1], [0, -1, 1]]
    ends = []
    for one, other in combinations(range(len(scores)), 2):
        across, up, offset = scores[one] - scores[other]
        if not (length := np.hypot(across, up)):
            continue
        start = np.append(-offset / length * np.array([across, up]) / length, 1)
        way = np.array([-up, across, 0]) / length
        # On the boundary, start + t·way, none of these may be negative.
        rules = np.vstack([scores[one] - np.delete(scores, [one, other], axis=0), edges])
        values, slopes = rules @ start, rules @ way
        low = (-values[slopes > 0] / slopes[slopes > 0]).max()
        high = (-values[slopes < 0] / slopes[slopes < 0]).min()
        if low < high and (values[slopes == 0] >= 0).all():
            ends += [start + low * way, start + high * way, np.full(3, np.nan)]
    return np.reshape(ends, (-1, 3))[:, :2] * half + middle
