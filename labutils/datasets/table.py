"""The form that every source is brought to before its columns are chosen."""

from dataclasses import dataclass, field

import pandas as pd

from labutils.datasets.wording import listing

MAX_BYTES = 500_000_000
MAX_CELLS = 50_000_000


@dataclass(frozen=True)
class Table:
    """Cells, with columns numbered from 0 and rows numbered as their source numbers them."""

    name: str
    cells: pd.DataFrame
    header: list[str] | None
    row_word: str = "row"
    # What the table as a whole says of a mark, for cells such as 1,234 that could be either.
    is_decimal: dict[str, bool] = field(default_factory=lambda: {".": True})
    notes: tuple[str, ...] = ()

    def column_name(self, column: int) -> str:
        return (self.header and self.header[column]) or f"column {column}"

    def place(self, rows: "pd.Index[int]") -> str:
        """Return, for example, 'line 7' or 'lines 7, 9'."""
        first = listing([str(row) for row in rows[:5]])
        return f"{self.row_word}{'s' * (len(rows) > 1)} {first}{', ...' * (len(rows) > 5)}"


def check_size(name: str, size: int = 0, cells: int = 0) -> None:
    """Refuse a table that would fill a laptop's memory."""
    if size > MAX_BYTES or cells > MAX_CELLS:
        raise ValueError(
            f"{name} is too large: the limit is {MAX_BYTES // 10**6} MB, unpacked, and "
            f"{MAX_CELLS:,} cells. Save fewer rows or columns, or pass them as a DataFrame."
        )
