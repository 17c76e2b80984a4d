"""The form that every source is brought to before its columns are read."""

from dataclasses import dataclass
from functools import cached_property

import pandas as pd

MAX_BYTES, MAX_CELLS = 500_000_000, 50_000_000


@dataclass(frozen=True)
class Grid:
    """Cells, with columns numbered from 0 and rows numbered as their source numbers them."""

    name: str
    cells: pd.DataFrame
    header: list[str] | None
    notes: tuple[str, ...] = ()
    separator: str = ""  # of a text file
    decimal: str = ""  # the mark in those of its columns that are floats already

    @property
    def row_word(self) -> str:
        return "line" if self.separator else "row"

    @cached_property
    def names(self) -> list[str]:
        header = self.header or [""] * self.cells.shape[1]
        return [name or f"column {i}" for i, name in enumerate(header)]


def check_size(size: int = 0, cells: int = 0) -> None:
    """Refuse a table that would fill a laptop's memory."""
    if size > MAX_BYTES or cells > MAX_CELLS:
        raise ValueError(
            f"The table is too large: the limit is {MAX_BYTES // 10**6} MB, unpacked, and "
            f"{MAX_CELLS:,} cells. Save fewer rows or columns, or pass them as a DataFrame."
        )
