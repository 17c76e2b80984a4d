"""Turn a grid into labeled examples."""

from dataclasses import replace
from typing import Any

import numpy as np

from labutils.datasets.choices import find_column, folded
from labutils.datasets.saving import POINT_HEADERS
from labutils.datasets.wording import quoted, rows_at
from labutils.tables.column import Column
from labutils.tables.features import read_features
from labutils.tables.grid import Grid
from labutils.tables.labels import last_column, two_classes
from labutils.tables.table import Table

TOTALS = {"total", "totals", "total:", "grand total", "sum"}


def examples(grid: Grid, label: object, positive: object, negative: object, **asked: Any) -> Table:
    """Return the rows of the two classes. `asked` holds the arguments about features."""
    saved_points = grid.header in POINT_HEADERS.values() and label in (None, "point_label")
    if grid.cells.empty and not saved_points:
        raise ValueError(f"{grid.name} has no rows of data. Give a table with examples in it.")
    column = last_column(grid) if label is None else Column(grid, find_column(grid.names, label))
    values = column.category
    refuse_totals(column)
    if saved_points and asked["features"] is None:
        asked["features"] = grid.names[:-1]
    if saved_points and set(values.categories) < {"0", "1"}:  # an explorer may lack a class
        zeros, ones = ["0"], ["1"]
    else:
        zeros, ones = two_classes(column, positive, negative)
    unlabeled, in_a_class = values.isna(), values.isin(zeros + ones)
    labels = values.isin(ones)[in_a_class].astype(np.int64)

    labeled = replace(grid, cells=grid.cells[in_a_class])
    frame, numbers, reports = read_features(labeled, column.position, **asked)
    X = np.array(list(numbers.values()), float).reshape(len(numbers), len(labels)).T
    complete = ~np.isnan(X).any(axis=1)
    lost = {
        "Dropped for no label": grid.cells.index[unlabeled].tolist(),
        "Dropped for being in neither class": grid.cells.index[~unlabeled & ~in_a_class].tolist(),
        "Not in .X, for a gap in the numbers": labeled.cells.index[~complete].tolist(),
    }
    notes = [f"{why}: {rows_at(grid.row_word, rows)}" for why, rows in lost.items() if rows]
    return Table(
        X=X[complete],
        y=labels[complete],
        feature_names=list(numbers),
        label_name=column.name,
        class_names=(" or ".join(zeros), " or ".join(ones)),
        dropped=int(unlabeled.sum() + np.sum(~complete)),
        name=grid.name,
        notes=(*notes, *grid.notes),
        frame=frame,
        labels=labels,
        reports=tuple(reports),
    )


def refuse_totals(label: Column) -> None:
    """Refuse a last row of sums, which would pass for an example if its label did."""
    cells = label.grid.cells
    if cells.empty or label.is_gap[label.codes[-1]]:
        return
    for position, last in enumerate(cells.iloc[-1]):
        if folded(last) in TOTALS and (cells[position] == last).sum() == 1:
            raise ValueError(
                f"The table ends with {quoted(last)} in {label.grid.row_word} {cells.index[-1]}, "
                "which looks like a row of totals. Delete the row, or reword that cell."
            )
