"""One class's probabilities, cut in two by the threshold."""

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from labutils.model.inputs import Floats
from labutils.plots.style import CLASS_COLORS, INK, WRONG

BINS = 50
CELLS = (("true negatives", "false positives"), ("false negatives", "true positives"))


def bar_heights(p: Floats) -> NDArray[np.intp]:
    """Return how many probabilities fall into each bar."""
    return np.bincount(np.minimum(p * BINS, BINS - 1).astype(int), minlength=BINS)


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
            color = CLASS_COLORS[label] if decision == label else WRONG
            self._sides += ax.fill([0], [0], facecolor=color, edgecolor=CLASS_COLORS[label], lw=0.7)
            name = CELLS[label][decision]
            ax.text(x, 1, name, transform=ax.transAxes, ha=side, va="top", fontsize="small")
        self._cut = ax.axvline(0.5, ymax=0.85, color=INK)

    def move(self, p: Floats, threshold: float) -> None:
        """Show the probabilities `p`, cut at `threshold`."""
        counts, edges = bar_heights(p), np.linspace(0, 1, BINS + 1)
        for side, (low, high) in zip(self._sides, ((0, threshold), (threshold, 1)), strict=True):
            cut = np.clip(edges, low, high)
            heights = np.where(np.diff(cut) > 1e-9, np.sqrt(counts), 0)
            side.set_xy(np.column_stack([cut.repeat(2), np.pad(heights.repeat(2), 1)]))
        self._cut.set_xdata([threshold, threshold])
