"""Do the probabilities come true as often as they say?"""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from labutils.model.inputs import as_scores_and_labels, as_whole_number
from labutils.plots.style import FAINT, dlc, given_or_current


def plot_calibration(y: ArrayLike, p: ArrayLike, ax: Axes | None = None, bins: int = 5) -> Line2D:
    """Group the rows by probability, and draw each group's share of class 1 against its mean p."""
    p, y = as_scores_and_labels(p, y)
    if ((p < 0) | (p > 1)).any():
        raise ValueError("p must hold probabilities from 0 to 1. For scores, give sigmoid(z).")
    bins, ax = as_whole_number(bins, "bins", 1), given_or_current(ax)
    _, group, sizes = np.unique(
        np.minimum(p * bins // 1, bins - 1), return_inverse=True, return_counts=True
    )
    promised, found = np.bincount(group, p) / sizes, np.bincount(group, y) / sizes

    ax.plot([0, 1], [0, 1], "--", color=FAINT, linewidth=1, label="perfect calibration")
    (line,) = ax.plot(promised, found, "o", color=dlc["dlpurple"], label="groups, with row counts")
    for size, spot in zip(sizes, zip(promised, found, strict=True), strict=True):
        side = -1 if spot[1] > spot[0] else 1  # away from the diagonal
        align = "right" if side < 0 else "left"
        ax.annotate(
            f"{size:,}", spot, (6 * side, 0), textcoords="offset points", ha=align, va="center"
        )
    ax.set(xlim=(-0.1, 1.1), ylim=(-0.1, 1.1), aspect="equal")
    ax.set(xlabel="mean probability p", ylabel="actual share of class 1")
    return line
