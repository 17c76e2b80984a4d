"""Prepare a drawn digit as the bundled digits were prepared.

Each of those fills 32 rows of black and white dots, stands upright, and has about as much ink as
the others. Its 64 features count the black dots in each square of 4 × 4.
"""

from collections.abc import Sequence
from itertools import compress

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.inputs import Floats

DOTS, SQUARE = 32, 4
MIDDLE = (DOTS - 1) / 2
WIDTH, INK = 20, 313  # in dots, of a usual bundled digit
SPECK = 0.08  # a line this much smaller than the largest is a stray click, and is left out
STRETCH = 1.7  # a narrow digit is widened by this factor at most, so that a 1 stays a line


def ink_counts(strokes: Sequence[ArrayLike]) -> Floats:
    """Return 8 × 8 counts from 0 to 16, the top row first. A stroke lists places (across, up)."""
    lines = [np.reshape(stroke, (-1, 2)).astype(float) for stroke in strokes if np.size(stroke)]
    black = np.zeros((DOTS, DOTS), bool)
    if lines:
        sizes = np.array([np.ptp(line, axis=0).max() for line in lines])
        lines = list(compress(lines, sizes >= SPECK * sizes.max()))
        # A thicker pen leaves less room for the line. A first try shows how thick it must be.
        pen = 2.0
        for _ in range(2):
            gaps = _gaps_to(_upright(_scaled(lines, pen)))
            pen = min(np.sort(gaps, axis=None)[INK], 6)
        black = gaps <= pen
    side = DOTS // SQUARE
    return black[::-1].reshape(side, SQUARE, side, SQUARE).sum(axis=(1, 3)).astype(float)


def _scaled(lines: list[Floats], pen: float) -> list[Floats]:
    """Return the lines in dots: in the middle, and as tall and as wide as the bundled digits."""
    places = np.vstack(lines)
    low, high = places.min(axis=0), places.max(axis=0)
    most = (np.array([WIDTH, DOTS]) - 2 * pen + 1) / np.maximum(high - low, 1e-9)
    scale = np.minimum(most, STRETCH * most[::-1])
    return [(line - (low + high) / 2) * scale + MIDDLE for line in lines]


def _upright(lines: list[Floats]) -> list[Floats]:
    """Return the lines leaned so that their top and their bottom begin equally far left."""
    across, up = np.vstack([_filled_in(line) for line in lines]).T
    top, bottom = across[up >= up.max() - 1.5].min(), across[up <= up.min() + 1.5].min()
    slant = (top - bottom) / (DOTS - 1)
    return [line - np.outer(line[:, 1] - MIDDLE, [slant, 0]) for line in lines]


def _gaps_to(lines: list[Floats]) -> Floats:
    """Return each dot's distance from the nearest line."""
    places = np.vstack([_filled_in(line) for line in lines])
    halves = np.unique(np.rint(2 * places) @ [1, 1j]) / 2  # few, however long the lines are
    dots = np.arange(DOTS, dtype=np.float32)[:, None]
    across, up = ((dots - part.astype(np.float32)) ** 2 for part in (halves.real, halves.imag))
    return np.sqrt((up[:, None] + across).min(axis=2), dtype=float)


def _filled_in(line: Floats) -> Floats:
    """Return places all along a line. A quick hand leaves only a few, far apart."""
    way = np.append(0, np.hypot(*np.diff(line, axis=0).T).cumsum())
    stops = np.linspace(0, way[-1], int(way[-1] * 1.5) + 2)
    return np.column_stack([np.interp(stops, way, side) for side in line.T])
