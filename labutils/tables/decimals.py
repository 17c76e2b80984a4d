"""Read a column as numbers, and settle whether 1.250 is about one or about a thousand."""

import numpy as np

from labutils.datasets.wording import quoted
from labutils.model.inputs import Floats, Mask
from labutils.tables.grid import Column
from labutils.tables.spelling import OTHER_MARK, UNITS

MEND = "Correct it, write NA if it is missing, or name the column in leave_out= or categories=."
SETTLE = "Correct the cell, or say which mark is decimal, with decimal='.' or decimal=','."


def read_numbers(column: Column, marks: set[str], decimal: str | None) -> tuple[Floats, list[str]]:
    """Return a column's rows and remarks on them. `marks` are what the table proves."""
    column.refuse(column.is_word, f"which is not a number. {MEND}")
    column.refuse(np.isinf(column.numbers), f"which is infinite. {MEND}")
    numbers, remarks = column.numbers, []
    if column.cells.dtype.kind == "O":
        units = column.cells.astype(str).str.replace(f"[^{UNITS}]", "", regex=True).to_numpy()
        unit = "".join(units[column.is_number][:1])
        mixed = f"but its first number has {unit or 'no unit'}. Write them all in one unit."
        column.refuse(column.is_number & (units != unit), mixed)
        remarks += [f"read without its {unit} sign"] if unit else []
    if column.is_ambiguous.any():
        mark = decimal_mark(column, marks, decimal)
        numbers = np.where(column.is_ambiguous, column.under[mark], numbers)
        grouped = column.is_ambiguous & (abs(numbers) >= 1000)
        if grouped.any() or set(proofs(column)) != {mark}:
            row = int((grouped if grouped.any() else column.is_ambiguous).argmax())
            remarks.append(f"{quoted(column.cells.iloc[row])} read as {numbers[row]:.10g}")
    return numbers, remarks


def proofs(column: Column) -> dict[str, Mask]:
    """Return the decimal marks that a column proves, with the rows that fit no other."""
    only = {mark: column.is_number & np.isnan(column.under[OTHER_MARK[mark]]) for mark in ".,"}
    return {mark: rows for mark, rows in only.items() if rows.any()}


def may_have_comma(column: Column) -> bool:
    return "," in proofs(column) or bool(np.any(abs(column.under[","]) < abs(column.under["."])))


def decimal_mark(column: Column, marks: set[str], decimal: str | None) -> str:
    """Return the mark for a column's ambiguous cells: as told, or as it or the others prove."""
    own = proofs(column)
    if decimal:
        if own and decimal not in own:
            column.refuse(own[OTHER_MARK[decimal]], f"which does not fit {decimal=}. {SETTLE}")
        return decimal
    if column.grid.separator in (",", "|", " ") and not may_have_comma(column):
        marks = marks | {"."}  # a spreadsheet that writes 1.000 for a thousand uses ";" or tabs
    marks = set(own) or marks
    doubtful = slips(column, *marks) if len(marks) == 1 else column.is_ambiguous
    if not doubtful.any():
        return next(iter(marks))
    small, large = sorted((numbers[doubtful][0] for numbers in column.under.values()), key=abs)
    whys = ["No other number settles it", "It is unlike its column", "The table points both ways"]
    others = " and ".join(map(column.cell, own.values()))
    why = f"The column also has {others}" if own else whys[len(marks)]
    fault = f"which could mean {small:.10g} or {large:.0f}. {why}. {SETTLE}"
    raise ValueError(f"Column {quoted(column.name)} has {column.cell(doubtful)}, {fault}")


def slips(column: Column, mark: str) -> Mask:
    """Return the ambiguous rows that do not suit their column under this decimal mark."""
    sizes, proof = abs(column.under[mark]), proofs(column).get(mark)
    large, small = column.is_ambiguous & (sizes >= 1000), column.is_ambiguous & (sizes < 1000)
    rest = sizes[column.is_number & ~column.is_ambiguous]
    if proof is not None and sizes[proof].max() >= 1000:  # such as 1.234,5
        return np.zeros_like(large)
    if large.any():  # 1.513 beside 1,512, or far above 2,51
        return large & (small.any() or (proof is not None and sizes[large].min() > 10 * rest.max()))
    is_unproved = proof is None and mark == "," and len(rest) > 0  # 25,387 far below 26908
    return small & (is_unproved and 100 * sizes[small].max() < np.median(rest))
