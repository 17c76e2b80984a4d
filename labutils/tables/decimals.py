"""Read a column as numbers, and settle whether 1.250 is about one or about a thousand."""

import numpy as np

from labutils.datasets.wording import quoted
from labutils.model.inputs import Floats
from labutils.tables.column import Column
from labutils.tables.spelling import OTHER_MARK, Mask

MEND = "Correct it, write NA if it is missing, or name the column in leave_out= or categories=."
SETTLE = "Correct the cell, or say which mark is decimal, with decimal='.' or decimal=','."


def proofs(column: Column) -> dict[str, Mask]:
    """Return the decimal marks that a column proves, with the entries that fit no other."""
    only = {m: column.is_number & np.isnan(column.numbers[OTHER_MARK[m]]) for m in OTHER_MARK}
    return {mark: entries for mark, entries in only.items() if entries.any()}


def read_numbers(column: Column, marks: set[str], decimal: str | None) -> tuple[Floats, list[str]]:
    """Return a column's rows and remarks on them. `marks` are what the number columns prove."""
    sign = "".join(column.units[column.is_number][:1])
    other_unit = column.is_number & (column.units != sign)
    for entries, fault in [
        (column.is_word, f"which is not a number. {MEND}"),
        (np.isinf(column.either), f"which is infinite. {MEND}"),
        (other_unit, f"but its first number has {sign or 'no unit'}. Write them all in one unit."),
    ]:
        if entries.any():
            raise column.error(entries, fault)
    numbers, remarks = column.either, [f"read without its {sign} sign"] if sign else []
    if column.is_ambiguous.any():
        mark = decimal_mark(column, marks, decimal)
        numbers = np.where(column.is_ambiguous, column.numbers[mark], numbers)
        grouped = in_thousands(column, mark)
        if grouped.any() or set(proofs(column)) != {mark}:
            i = int((grouped if grouped.any() else column.is_ambiguous).argmax())
            remarks.append(f"{quoted(column.entries[i])} read as {numbers[i]:g}")
    return numbers[column.codes], remarks


def decimal_mark(column: Column, marks: set[str], decimal: str | None) -> str:
    """Return the mark for a column's ambiguous cells: as told, or as it or the others prove."""
    own = proofs(column)
    if decimal:
        if set(own) == {other := OTHER_MARK[decimal]}:
            raise column.error(own[other], f"which does not fit decimal={decimal!r}. {SETTLE}")
        return decimal
    if not column.grid.points_may_group and not in_thousands(column, ".").any():
        marks = marks | {"."}  # the file's separator is evidence too
    doubtful, marks = column.is_ambiguous, set(own) or marks
    if len(marks) == 1:
        (mark,) = marks
        if not (doubtful := slips(column, mark)).any():
            return mark
    small, large = sorted((each[doubtful.argmax()] for each in column.numbers.values()), key=abs)
    cells = " and ".join(map(column.cell, own.values()))
    why = "The table points both ways" if marks else "No other number settles it"
    why = f"The column also has {cells}" if own else why
    raise column.error(doubtful, f"which could mean {small:g} or {large:g}. {why}. {SETTLE}")


def in_thousands(column: Column, mark: str) -> Mask:
    """Return the ambiguous entries that this decimal mark makes 1,000 times larger."""
    return abs(column.numbers[mark]) > abs(column.numbers[OTHER_MARK[mark]])


def slips(column: Column, mark: str) -> Mask:
    """Return entries like 1.513 that may be slips for 1,513: beside 1,512, or far above 2,51."""
    grouped, sizes = in_thousands(column, mark), abs(column.numbers[mark])
    proof = proofs(column).get(mark)
    if not grouped.any() or (proof is not None and sizes[proof].max() >= 1000):
        return np.zeros_like(grouped)
    rest = sizes[column.is_number & ~grouped]
    far_above = proof is not None and sizes[grouped].min() > 10 * rest.max()
    return grouped & (far_above or np.any(column.is_ambiguous & ~grouped))
