"""One class's probabilities, cut in two by the threshold."""

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from labutils.model.inputs import Floats
from labutils.plots.style import CLASS_COLORS, INK, WRONG, WRONG_EDGE

BINS = 100  # as many as the threshold's slider has steps, so that it stands between two bars
EDGES = np.arange(BINS + 1) / BINS
CELLS = (("true negatives", "false positives"), ("false negatives", "true positives"))


def bar_heights(p: Floats) -> NDArray[np.intp]:
    """Return how many probabilities fall into each bar."""
    return np.bincount(np.searchsorted(EDGES[1:-1], p, side="right"), minlength=BINS)


class SplitHistogram:
    """Bars in the class's color where the decision is right, and yellow where it is wrong."""

    def __init__(self, ax: Axes, label: int, tallest: int) -> None:
        # On a square-root scale a single miss stays visible beside hundreds of hits.
        top = np.sqrt(max(tallest, 1))
        round_counts = [first * 10**power for power in range(9) for first in (1, 2, 5)]
        ticks = [n for n in round_counts if n <= max(tallest, 1)][::-1][:5:2]
        ax.set(xlim=(0, 1), ylim=(0, 1.2 * top))
        ax.set_yticks(np.sqrt(ticks), [f"{n:.4g}" for n in ticks])
        self._sides = []
        for decision, (x, side) in enumerate(((0.015, "left"), (0.985, "right"))):
            face, edge = [CLASS_COLORS[label]] * 2 if decision == label else (WRONG, WRONG_EDGE)
            self._sides += ax.fill([0], [0], facecolor=face, edgecolor=edge, linewidth=0.8)
            name = CELLS[label][decision]
            ax.text(x, 1, name, transform=ax.transAxes, ha=side, va="top", fontsize="small")
        self._cut = ax.axvline(0.5, ymax=0.85, color=INK)

    def move(self, p: Floats, threshold: float) -> None:
        """Show the probabilities `p`, cut at `threshold`."""
        decisions = p >= threshold
        for decision, limits in enumerate(((0, threshold), (threshold, 1))):
            # Each side counts its own examples, also in a bar that a typed threshold cuts.
            heights = np.sqrt(bar_heights(p[decisions == decision]))
            side, cut = self._sides[decision], np.clip(EDGES, *limits)
            side.set_xy(np.column_stack([cut.repeat(2), np.pad(heights.repeat(2), 1)]))
        self._cut.set_xdata([threshold, threshold])
