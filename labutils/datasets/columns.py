"""Find columns by name or position, and turn them into numbers."""

from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd

from labutils.datasets.cells import (
    ANSWERS,
    decimal_marks,
    is_missing,
    is_number,
    key,
    readings,
    tidy,
    unit,
)
from labutils.datasets.table import Table
from labutils.datasets.wording import listing, quoted
from labutils.model.inputs import Floats


def find_column(table: Table, wanted: object) -> int:
    """Return the position of a column, given its name or its position from 0."""
    names = [table.column_name(column) for column in range(table.cells.shape[1])]
    matches = [i for i, name in enumerate(names) if name == tidy(wanted)]
    matches = matches or [i for i, name in enumerate(names) if key(name) == key(wanted)]
    if len(matches) > 1:
        raise ValueError(
            f"{table.name} has {len(matches)} columns named {quoted(wanted)}. Rename them, "
            f"or give the one you mean by its position: {' or '.join(map(str, matches))}."
        )
    if matches:
        return matches[0]
    is_whole = isinstance(wanted, Integral) and not isinstance(wanted, bool)
    if is_whole and -len(names) <= (position := int(str(wanted))) < len(names):
        return position % len(names)
    known = f"one of {listing([quoted(name) for name in names], 40)}, or " if table.header else ""
    notes = "".join(f"\n{note}" for note in table.notes)  # a wrong encoding can be the cause
    raise ValueError(
        f"{table.name} has no column {wanted!r}. "
        f"Give {known}a position from 0 to {len(names) - 1}.{notes}"
    )


def distinct(column: "pd.Series[Any]") -> tuple[np.ndarray, list[object]]:
    """Return each row's index into a list of the column's values, and that list.

    A gap has the index -1. Looking at each value once keeps long columns quick.
    """
    try:
        codes, values = pd.factorize(column)
    except TypeError:  # cells that are lists, or the like
        codes, values = pd.factorize(column.astype(str))
    return codes, values.tolist()


def holds_plain_numbers(column: "pd.Series[Any]") -> bool:
    return column.dtype.kind in "iuf"


def why_not_numbers(column: "pd.Series[Any]") -> str:
    """Return '' for a column that holds mostly numbers, and otherwise what it holds."""
    if holds_plain_numbers(column) and column.notna().any():
        return ""
    cells = column.dropna()
    # An even sample settles "mostly". Every cell of a column that is used is checked later.
    sample = [cell for cell in cells.iloc[:: len(cells) // 500 + 1] if not is_missing(cell)]
    if not sample:
        return "empty"
    if 2 * sum(map(is_number, sample)) >= len(sample):
        return ""
    if all(key(cell) in ANSWERS for cell in sample):
        return "yes or no; name it in features= to use it"
    return "not numbers"


def read_numbers(table: Table, position: int) -> tuple[Floats, str]:
    """Return a column as floats, with nan in its gaps, and the unit sign that its cells carry."""
    column, name = table.cells[position], quoted(table.column_name(position))

    def refuse(rows: np.ndarray, fault: str) -> ValueError:
        row = rows.argmax()
        place = table.place(column.index[row : row + 1])
        return ValueError(f"Column {name} has {quoted(column.iloc[row])} in {place}, {fault}")

    sign = ""
    if holds_plain_numbers(column):
        numbers = column.to_numpy(float, na_value=np.nan)
    else:
        codes, values = distinct(column)
        marks = decimal_marks(value for value in values if isinstance(value, str))
        is_decimal = {mark: mark in marks for mark in ".,"} if len(marks) == 1 else table.is_decimal
        present = {code: value for code, value in enumerate(values) if not is_missing(value)}
        answers = all(key(value) in ANSWERS for value in present.values())
        sign = unit(next(iter(present.values()), ""))
        lookup = np.full(len(values) + 1, np.nan)  # the extra nan is what a gap's -1 finds
        for code, value in present.items():
            try:
                lookup[code] = ANSWERS[key(value)] if answers else to_float(value, is_decimal, sign)
            except ValueError as fault:
                raise refuse(codes == code, str(fault)) from None
        numbers = lookup[codes]
    if np.isinf(numbers).any():
        raise refuse(np.isinf(numbers), "which is infinite. Correct it, or write NA.")
    return numbers, sign


def to_float(cell: object, is_decimal: dict[str, bool], sign: str) -> float:
    """Return the one number that a cell can mean, or raise the end of a sentence on why not."""
    found = readings(cell)
    if not found:
        raise ValueError(
            "which is not a number. Correct it, write NA if it is missing, "
            "or choose other columns with features=[...]."
        )
    if unit(cell) != sign:
        raise ValueError(
            f"but its first number has {repr(sign) if sign else 'no unit'}. "
            "Write the whole column in one unit."
        )
    if isinstance(cell, Real):
        return float(cell)
    if len(set(found.values())) == 1:
        return found.popitem()[1]
    mark, other = (".", ",") if "." in str(cell) else (",", ".")
    if mark not in is_decimal:
        raise ValueError(
            f"which could mean {found[mark]:g} or {found[other]:.0f}. Save the file without "
            "separators between thousands and with another number of decimals, or pass "
            "pandas.read_csv(path, sep=..., decimal=..., thousands=...)."
        )
    return found[mark if is_decimal[mark] else other]
