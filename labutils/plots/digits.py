"""Rows of 64 numbers as pictures of 8 × 8: handwritten digits, or the weights of their classes."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.image import AxesImage

from labutils.model.inputs import Table, as_features
from labutils.plots.style import given_or_current, label_text

ACROSS, MOST = 10, 100
WIDE, TALL = 9, 12  # the room of one picture, with a gap beside it and its title above


def plot_digits(rows: Table, titles: Sequence[object], ax: Axes | None = None) -> AxesImage:
    """Draw each row under its title. If some numbers are negative, those are blue, the rest red."""
    pictures = as_features(rows, "rows", columns=64).reshape(-1, 8, 8)
    count = len(pictures)
    if not 0 < count <= MOST or len(titles) != count:
        raise ValueError(
            f"Give 1 to {MOST} rows and a title for each, not {count} and {len(titles)}."
        )
    ax, lines = given_or_current(ax), -(-count // ACROSS)
    sheet = np.full((lines * TALL, min(count, ACROSS) * WIDE - 1), np.nan)
    for index, (picture, title) in enumerate(zip(pictures, titles, strict=True)):
        top, left = index // ACROSS * TALL + TALL - 8, index % ACROSS * WIDE
        sheet[top : top + 8, left : left + 8] = picture
        ax.text(left + 3.5, top - 1, label_text(title, 8), ha="center", va="bottom")
    most, signed = np.abs(pictures).max(), pictures.min() < 0
    colors, least = ("RdBu_r", -most) if signed else ("Greys", -0.1 * most)  # paper is pale gray
    ax.set_axis_off()
    return ax.imshow(sheet, colors, vmin=least, vmax=most, interpolation="nearest")
