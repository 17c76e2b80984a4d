"""Turn the values of a label column into class 0 and class 1."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from labutils.datasets.cells import is_missing, key, readings, tidy
from labutils.datasets.columns import distinct
from labutils.datasets.table import Table
from labutils.datasets.wording import count, listing, quoted
from labutils.model.inputs import Labels

KNOWN_PAIRS = [("0", "1"), ("-1", "1"), ("false", "true"), ("no", "yes")]  # class 0, class 1
GAP = -1


@dataclass(frozen=True)
class LabelColumn:
    """A column's different values, and for each row the index of its value or else GAP."""

    name: str
    values: list[str]
    codes: Labels

    def find(self, wanted: object) -> int:
        """Return the index of a value, however it is spelled."""
        keys = [label_key(value) for value in self.values]
        if label_key(wanted) not in keys:
            raise ValueError(
                f"The label column {quoted(self.name)} has no value {wanted!r}. "
                f"Choose one of {listing([quoted(value) for value in self.values])}."
            )
        return keys.index(label_key(wanted))


def label_key(value: object) -> str:
    """Return the form in which labels are compared: 'Yes' is 'yes', and '+1.0' is '1'."""
    numbers = set(readings(value).values())
    is_number = len(numbers) == 1 and not set(str(value)) & set("$€£¥%")
    return str(numbers.pop() + 0.0).removesuffix(".0") if is_number else key(value)


def read_labels(table: Table, position: int) -> LabelColumn:
    """Return a column with the different spellings of each value brought together."""
    codes, cells = distinct(table.cells[position])
    indexes: dict[str, int] = {}
    values: list[str] = []
    lookup = np.full(len(cells) + 1, GAP, dtype=np.int64)
    for code, cell in enumerate(cells):
        if not is_missing(cell):
            same = label_key(cell)
            lookup[code] = indexes.setdefault(same, len(indexes))
            if len(indexes) > len(values):
                values.append(tidy(cell) if same == key(cell) else same)
    return LabelColumn(table.column_name(position), values, lookup[codes])


def two_classes(table: Table, labels: LabelColumn, positive: object) -> tuple[int, int]:
    """Return the indexes of the values that become class 0 and class 1."""
    name = quoted(labels.name)
    if len(labels.values) > 2:
        sizes = np.bincount(labels.codes[labels.codes != GAP])
        rarest = int(sizes.argmin())
        rows = pd.Index(table.cells.index[labels.codes == rarest])
        raise ValueError(
            f"The label column {name} has {count(len(labels.values), 'value')}, but needs two: "
            f"{listing([quoted(value) for value in labels.values], 6)}. The rarest is "
            f"{quoted(labels.values[rarest])}, in {table.place(rows)}. Correct or delete the "
            "rows that do not belong, or choose another column with label=."
        )
    if len(labels.values) < 2:
        found = f"only one class, {quoted(labels.values[0])}" if labels.values else "no values"
        raise ValueError(
            f"The label column {name} has {found}. Add examples of both classes, "
            "or choose another column with label=."
        )
    if positive is not None:
        return 1 - labels.find(positive), labels.find(positive)
    for zero, one in KNOWN_PAIRS:
        if {zero, one} == set(map(label_key, labels.values)):
            return labels.find(zero), labels.find(one)
    first, second = map(quoted, labels.values)
    raise ValueError(
        f"The label column {name} holds {first} and {second}. "
        f"Say which is class 1, with positive={first} or positive={second}."
    )
