"""Read a column as numbers, and settle whether 1.250 is about one or about a thousand."""

import numpy as np

from labutils.datasets.wording import quoted
from labutils.model.inputs import Floats
from labutils.tables.column import Column, Mask
from labutils.tables.spelling import OTHER_MARK

MEND = "Correct it, write NA if it is missing, or name the column in leave_out= or categories=."
SETTLE = "Correct the cell, or say which mark is decimal, with decimal='.' or decimal=','."


def proofs(column: Column) -> dict[str, Mask]:
    """Return the decimal marks that a column proves, with the entries that fit no other."""
    only = {mark: (column.marks == mark) & ~column.is_ambiguous for mark in OTHER_MARK}
    return {mark: entries for mark, entries in only.items() if entries.any()}


def read_numbers(column: Column, marks: set[str], decimal: str | None) -> tuple[Floats, list[str]]:
    """Return a column's rows and remarks on them. `marks` are what the number columns prove."""
    sign = "".join(column.units[column.is_number][:1])
    column.refuse(column.is_word, f"which is not a number. {MEND}")
    column.refuse(np.isinf(column.numbers), f"which is infinite. {MEND}")
    mixed = f"but its first number has {sign or 'no unit'}. Write them all in one unit."
    column.refuse(column.is_number & (column.units != sign), mixed)
    numbers, remarks = column.numbers, [f"read without its {sign} sign"] if sign else []
    if column.is_ambiguous.any():
        mark = decimal_mark(column, marks, decimal)
        grouped = column.is_ambiguous & (column.marks != mark)
        numbers = column.in_thousands(grouped)
        if grouped.any() or set(proofs(column)) != {mark}:
            i = int((grouped if grouped.any() else column.is_ambiguous).argmax())
            remarks.append(f"{quoted(column.entries[i])} read as {numbers[i]:.10g}")
    return numbers[column.codes], remarks


def decimal_mark(column: Column, marks: set[str], decimal: str | None) -> str:
    """Return the mark for a column's ambiguous cells: as told, or as it or the others prove."""
    own, doubtful = proofs(column), column.is_ambiguous
    if decimal:
        if set(own) == {other := OTHER_MARK[decimal]}:
            column.refuse(own[other], f"which does not fit decimal={decimal!r}. {SETTLE}")
        return decimal
    if column.grid.separator in (",", "|", " ") and "," not in column.marks:
        marks = marks | {"."}  # a spreadsheet that writes 1.000 for a thousand uses ";" or tabs
    marks = set(own) or marks
    if len(marks) == 1 and not (doubtful := slips(column, *marks)).any():
        return min(marks)
    number, cells = column.numbers[doubtful.argmax()], " and ".join(map(column.cell, own.values()))
    whys = ["No other number settles it", "It is unlike its column", "The table points both ways"]
    why = f"The column also has {cells}" if own else whys[len(marks)]
    fault = f"which could mean {number:.10g} or {1000 * number:.0f}. {why}. {SETTLE}"
    raise ValueError(f"Column {quoted(column.name)} has {column.cell(doubtful)}, {fault}")


def slips(column: Column, mark: str) -> Mask:
    """Return the ambiguous entries that do not suit their column under this decimal mark."""
    grouped, proof = column.is_ambiguous & (column.marks != mark), proofs(column).get(mark)
    sizes, small = abs(column.in_thousands(grouped)), column.is_ambiguous & ~grouped
    rest = sizes[column.is_number & ~column.is_ambiguous]
    if proof is not None and sizes[proof].max() >= 1000:
        return np.zeros_like(grouped)
    if grouped.any():  # 1.513 beside 1,512, or far above 2,51
        far_above = proof is not None and sizes[grouped].min() > 10 * rest.max()
        return grouped & (small.any() or far_above)
    is_unproved = proof is None and mark == "," and len(rest) > 0  # 25,387 far below 26908
    return small & (is_unproved and 100 * sizes[small].max() < np.median(rest))
