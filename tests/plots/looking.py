"""Read what a figure really shows."""

import numpy as np
from matplotlib.colors import to_hex

from labutils.plots.style import REGION_COLORS


def pixels(ax):
    ax.figure.canvas.draw()
    return np.array(ax.figure.canvas.buffer_rgba())


def colors_at(ax, *points):
    """Return the color painted at each point of the data."""
    picture = pixels(ax)[::-1]
    return [to_hex(picture[y, x] / 255) for x, y in ax.transData.transform(points).astype(int)]


def classes_at(ax, *points):
    """Return the class whose shade is painted at each point, or None."""
    shades = {color: label for label, color in enumerate(REGION_COLORS)}
    return [shades.get(color) for color in colors_at(ax, *points)]


def words(legend):
    return [text.get_text() for text in legend.get_texts()]
