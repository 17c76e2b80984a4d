"""What `read_table` gives, and how it is displayed."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from labutils.datasets.dataset import Dataset
from labutils.datasets.saving import POINT_HEADERS
from labutils.datasets.wording import count, listing, rows_at, wrapped
from labutils.model.inputs import Labels
from labutils.tables.features import Asked, read_features
from labutils.tables.grid import Column, Grid
from labutils.tables.labels import find_label, two_classes


@dataclass(frozen=True, eq=False, repr=False)
class Table(Dataset):
    """`frame` and `labels` hold every labeled row; `X` and `y` the complete rows of the numbers."""

    frame: pd.DataFrame
    labels: Labels
    reports: list[tuple[str, str, int, str]]  # each column's name, kind and gaps, and its fate

    def __repr__(self) -> str:
        rows, complete = count(len(self.labels), "row"), count(len(self.y), "complete row")
        in_frame = f".frame and .labels: {rows}, {count(self.frame.shape[1], 'column')}"
        in_x = f".X and .y: {complete}, {count(self.X.shape[1], 'number column')}"
        above = wrapped(f"{self.name}: {rows} kept", *self._class_lines(self.labels))
        return f"{above}\n\n{self._columns()}\n\n{wrapped(in_frame, in_x, *self.notes)}"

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


def read_examples(grid: Grid, label: object, classes: tuple[object, object], asked: Asked) -> Table:
    """Return the rows of the two classes, which are given as (positive, negative)."""
    saved_points = grid.header in POINT_HEADERS.values() and label in (None, "point_label")
    if grid.cells.empty and not saved_points:
        raise ValueError(f"{grid.name} has no rows of data. Give a table with examples in it.")
    values = (column := find_label(grid, label)).category
    lacks_a_class = saved_points and set(values.categories) < {"0", "1"}  # as an explorer may
    zeros, ones = (["0"], ["1"]) if lacks_a_class else two_classes(column, *classes)
    unlabeled, kept, lines = values.isna(), values.isin(zeros + ones), grid.cells.index
    labels, grid = values.isin(ones)[kept].astype(np.int64), replace(grid, cells=grid.cells[kept])
    columns = [Column(grid, position) for position in range(len(grid.names))]
    frame, numbers = read_features(columns, column.position, asked)
    complete = numbers.notna().all(axis="columns").to_numpy()
    lost = {
        "Dropped for no label": lines[unlabeled].tolist(),
        "Dropped for being in neither class": lines[~unlabeled & ~kept].tolist(),
        "Not in .X, for a gap in the numbers": lines[kept][~complete].tolist(),
    }
    notes = [f"{why}: {rows_at(grid.row_word, at)}" for why, at in lost.items() if at] + grid.notes
    listed = [c for c in columns if c.position != column.position and (c.has_name or c.filled)]
    reports = [(each.name, each.kind, len(labels) - each.filled, each.fate) for each in listed]
    X, y, names = numbers.to_numpy(float)[complete], labels[complete], [*map(str, numbers)]
    pair = " or ".join(zeros), " or ".join(ones)
    dropped = int(unlabeled.sum() + (~complete).sum())
    return Table(X, y, names, column.name, pair, dropped, grid.name, notes, frame, labels, reports)
