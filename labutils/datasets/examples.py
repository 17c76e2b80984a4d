"""Choose a table's label and features, and keep the rows that have them all."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from labutils.datasets.cells import key
from labutils.datasets.columns import find_column, read_numbers, why_not_numbers
from labutils.datasets.dataset import Dataset
from labutils.datasets.labels import GAP, LabelColumn, read_labels, two_classes
from labutils.datasets.saving import POINT_HEADERS
from labutils.datasets.table import Table
from labutils.datasets.wording import count, listing, quoted
from labutils.model.inputs import Floats

NO_NAME = re.compile(r"(Unnamed: \d+(\.\d+)?)?")  # nothing, or what pandas writes for nothing
ID_NAME = re.compile(r"(?i:\b|_)(?i:id|index)$|[a-z]I[dD]$")
TOTALS = {"total", "totals", "total:", "grand total", "sum"}


def own_examples(table: Table, label: object, positive: object, features: object) -> Dataset:
    """Return the examples in a learner's table, whose label must have exactly two values."""
    saved_points = table.header in POINT_HEADERS.values()
    if table.cells.empty and not saved_points:
        raise ValueError(f"{table.name} has no rows of data. Give a table with examples in it.")
    position = last_column(table) if label is None else find_column(table, label)
    labels = read_labels(table, position)
    if saved_points and labels.name == "point_label" and set(labels.values) <= {"0", "1"}:
        # An explorer may hold one class or none, and what it saved must still come back.
        unused = sorted({"0", "1"} - set(labels.values))
        labels = replace(labels, values=labels.values + unused)
        features = table.cells.columns[:-1] if features is None else features
    refuse_totals(table, labels)
    zero, one = two_classes(table, labels, positive)
    data = examples(table, position, labels, [zero], [one], features)
    if not 0 < data.y.sum() < len(data.y) and not saved_points:
        raise ValueError(
            f"{'Only one class is' if len(data.y) else 'No rows are'} left once the rows with "
            f"gaps are dropped. Fill the gaps, or choose other columns with features=[...].\n{data}"
        )
    return data


def bundled_examples(table: Table, positive: object, negative: object, features: object) -> Dataset:
    """Return the examples in a bundled table, where a class may join several values."""
    position = last_column(table)
    labels = read_labels(table, position)
    ones = {labels.find(value) for value in as_list(positive)}
    rest = set(range(len(labels.values))) - ones
    zeros = rest if negative is None else {labels.find(value) for value in as_list(negative)}
    if not ones or not zeros or ones & zeros:
        raise ValueError(
            f"Each class needs values of its own, but positive is {positive!r} and negative is "
            f"{negative!r}. Divide these between them: {listing(labels.values)}."
        )
    return examples(table, position, labels, list(zeros), list(ones), features)


def examples(
    table: Table,
    label: int,
    labels: LabelColumn,
    zeros: list[int],
    ones: list[int],
    features: object,
) -> Dataset:
    """Return the complete rows of the two classes, with a note on all that is left out."""
    unlabeled, chosen = labels.codes == GAP, np.isin(labels.codes, zeros + ones)
    notes = list(table.notes)
    if unlabeled.any():
        notes.append(f"Dropped for no label: {rows_at(table, unlabeled)}")
    if others := int((~chosen & ~unlabeled).sum()):
        notes.append(f"In neither class: {count(others, 'row')}")

    table = table if chosen.all() else replace(table, cells=table.cells[chosen])
    columns, left_out = choose_features(table, label, features)
    names = [table.column_name(column) for column in columns]
    numbers, signs = zip(*(read_numbers(table, column) for column in columns), strict=True)
    X = np.array(numbers).T
    gaps = np.isnan(X)
    incomplete = gaps.any(axis=1)
    if incomplete.any():
        causes = [f"{n:,} in {name}" for name, n in zip(names, gaps.sum(axis=0), strict=True) if n]
        notes.append(f"Dropped for missing values: {rows_at(table, incomplete)}")
        notes.append(f"Missing values: {listing(causes)}")
    if left_out:
        notes.append(f"Columns left out: {listing(left_out)}")
    for name, column, sign in zip(names, numbers, signs, strict=True):
        if sign:
            notes.append(f"Read without its {sign} sign: {name}")
        if features is None and looks_like_id(name, column):
            notes.append(f"Looks like an ID: {name}. If it is, leave it out with features=")

    zero, one = (" or ".join(sorted(labels.values[i] for i in side)) for side in (zeros, ones))
    return Dataset(
        X=X[~incomplete] if incomplete.any() else X,
        y=np.isin(labels.codes[chosen][~incomplete], ones).astype(np.int64),
        feature_names=names,
        label_name=labels.name,
        class_names=(zero, one),
        dropped=int(unlabeled.sum() + incomplete.sum()),
        name=table.name,
        notes=tuple(notes),
    )


def choose_features(table: Table, label: int, features: object) -> tuple[list[int], list[str]]:
    """Return the positions of the features, and the names of the columns left out."""
    others = [column for column in range(table.cells.shape[1]) if column != label]
    if features is None:
        reasons = {column: why_not_feature(table, column) for column in others}
        columns = [column for column in others if not reasons[column]]
        for name, times in Counter(map(table.column_name, [*columns, label])).items():
            if times > 1:
                find_column(table, name)  # refuses a name that stands for several columns
    else:
        reasons, columns = {}, [find_column(table, feature) for feature in as_list(features)]
    left_out = [
        table.column_name(column) + (f" ({reasons[column]})" if reasons else "")
        for column in sorted(set(others) - set(columns))
        if not (has_no_name(table, column) and table.cells[column].isna().all())
    ]
    if not columns:
        raise ValueError(
            f"{table.name} gives no features. Name at least one column of numbers with "
            f"features=[...]. Besides the label, it has: {listing(left_out) or 'nothing'}."
        )
    for column, times in Counter(columns).items():
        if column == label or times > 1:
            fault = "is the label" if column == label else "is there twice"
            raise ValueError(
                f"Take {quoted(table.column_name(column))} out of features: it {fault}."
            )
    return columns, left_out


def why_not_feature(table: Table, column: int) -> str:
    if column == 0 and table.header and has_no_name(table, column):
        return "unnamed index"
    return why_not_numbers(table.cells[column])


def has_no_name(table: Table, column: int) -> bool:
    return table.header is None or bool(NO_NAME.fullmatch(table.header[column]))


def last_column(table: Table) -> int:
    """Return the last column, passing over unnamed ones that are empty or hold a stray note."""
    column = table.cells.shape[1] - 1
    while column and has_no_name(table, column) and table.cells[column].isna().mean() > 0.5:
        column -= 1
    return column


def refuse_totals(table: Table, labels: LabelColumn) -> None:
    """Refuse a last row of sums, which would pass for an example if its label did."""
    if table.cells.empty or labels.codes[-1] == GAP:
        return
    for _, column in table.cells.items():
        last = column.iloc[-1]
        if key(last) in TOTALS and (column == last).sum() == 1:
            raise ValueError(
                f"{table.name} ends with {quoted(last)} in {table.place(column.index[-1:])}, "
                "which looks like a row of totals. Delete the row, or reword that cell."
            )


def looks_like_id(name: str, numbers: Floats) -> bool:
    counts_rows = len(numbers) > 20 and bool((np.diff(numbers[:1000]) == 1).all())
    return counts_rows or bool(ID_NAME.search(name))


def rows_at(table: Table, mask: np.ndarray) -> str:
    return f"{count(int(mask.sum()), 'row')}, at {table.place(table.cells.index[mask])}"


def as_list(given: object) -> list[object]:
    """Return several things as a list, and one thing as a list of one."""
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
