"""Decide which columns are features, and read each as numbers or as categories."""

from collections import Counter
from typing import Any

import pandas as pd

from labutils.datasets.choices import find_column, find_columns, folded
from labutils.datasets.wording import listing, quoted
from labutils.tables.decimals import may_have_comma, proofs, read_numbers
from labutils.tables.grid import Column
from labutils.tables.kinds import holds_numbers, kind_of
from labutils.tables.spelling import ANSWERS

Asked = dict[str, Any]  # the arguments of `read_table`, by name


def choose_features(columns: list[Column], label: int, asked: Asked) -> list[Column]:
    """Give every column its kind, and return those to keep."""
    names, by_default = [column.name for column in columns], asked["features"] is None
    named = find_columns(names, asked["features"], label, "features")
    categories = find_columns(names, asked["categories"], label, "categories")
    unwanted = find_columns(names, asked["leave_out"], label, "leave_out")
    for i, column in enumerate(columns):
        column.kind = "category" if i in categories else kind_of(column)
        if i in named and i not in categories and not (column.kind == "category" and column.words):
            column.kind = "number" if column.kind == "date" or holds_numbers(column) else "category"
        if i in unwanted or not by_default:
            column.fate = "left out, as asked"
        elif column.kind == "ID":
            column.fate = "left out; features= brings it back"
    usable = [each.position for each in columns if each.kind in ("number", "category")]
    wanted = dict.fromkeys(usable if by_default else named + categories)
    if not (kept := [columns[i] for i in wanted if i != label and i not in unwanted]):
        found = listing([f"{c.name} ({c.kind})" for c in columns if c.position != label])
        fault = f"There are no features. Besides the label, there is: {found or 'nothing'}."
        raise ValueError(f"{fault} Name the columns to use with features=[...].")
    return kept


def read_features(columns: list[Column], label: int, asked: Asked) -> tuple[pd.DataFrame, ...]:
    """Return all the features, and those for `X`. Each column's `fate` says what was done."""
    kept, frame, numbers = choose_features(columns, label, asked), dict[str, Any](), {}
    marks = {mark for column in kept if column.kind == "number" for mark in proofs(column)}
    if not columns[0].grid.separator and not any(map(may_have_comma, columns)):
        marks.add(".")  # a workbook or DataFrame with no sign of a decimal comma
    uses = Counter(column.name for column in [columns[label], *kept])
    for column in kept:
        name = f"{column.name} (column {column.position})" if uses[column.name] > 1 else column.name
        if column.kind == "number":
            if name != column.name and asked["features"] is None:
                find_column(column.grid.names, column.name)  # refuses a name that is there twice
            frame[name], remarks = read_numbers(column, marks, asked["decimal"])
            numbers[name] = frame[name]
        else:
            frame[name], values = column.category, column.category.categories
            if all(value.removeprefix("-").isdecimal() for value in values):  # so that == 3 works
                frame[name] = pd.Categorical(column.category.rename_categories(int).tolist())
            remarks = [listing([*map(quoted, values)], 3) or "no values"]
            if asked["features"] is not None and column.holds_answers:
                numbers[name] = [ANSWERS.get(folded(cell)) for cell in column.cells]
                remarks = ["1 and 0 in .X"]
        column.fate = "; ".join(["kept", *remarks])
    return (table := pd.DataFrame(frame)), pd.DataFrame(numbers, table.index, dtype=float)
