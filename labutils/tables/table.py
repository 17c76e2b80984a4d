"""What `read_table` gives, and how it is displayed."""

from dataclasses import dataclass

import pandas as pd

from labutils.datasets.dataset import Dataset
from labutils.datasets.wording import count, listing, wrapped
from labutils.model.inputs import Labels

Report = tuple[str, str, int, str]  # a column's name, kind and gaps, and what was done


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Table(Dataset):
    """`frame` and `labels` hold every labeled row; `X` and `y` the complete rows of the numbers."""

    frame: pd.DataFrame
    labels: Labels
    reports: tuple[Report, ...]

    def __repr__(self) -> str:
        rows, columns = count(len(self.labels), "row"), count(self.frame.shape[1], "column")
        numbers = f"{count(len(self.y), 'complete row')}, {count(self.X.shape[1], 'number column')}"
        above = wrapped(f"{self.name}: {rows} kept", *self._class_lines(self.labels))
        below = wrapped(
            f".frame and .labels: {rows}, {columns}", f".X and .y: {numbers}", *self.notes
        )
        return f"{above}\n\n{self._columns()}\n\n{below}"

    def _columns(self) -> str:
        """Lay out the reports. In a wide table, the plain number columns share one line."""
        is_wide = len(self.reports) > 25
        plain = [report[0] for report in self.reports if is_wide and report[2:] == (0, "kept")]
        rows = [("column", "kind", "gaps", "what was done")]
        for name, kind, gaps, done in self.reports:
            if not is_wide or (gaps, done) != (0, "kept"):
                short = name if len(name) <= 40 else f"{name[:22]}...{name[-15:]}"
                rows.append((short, kind, f"{gaps:,}", done))
        a, b, c = (max(len(row[i]) for row in rows) for i in range(3))
        lines = [f"{name:{a}}  {kind:{b}}  {gaps:>{c}}  {done}" for name, kind, gaps, done in rows]
        rest = [wrapped(f"Kept as numbers, with no gaps: {listing(plain, 6)}")] if plain else []
        return "\n".join(lines + rest)
