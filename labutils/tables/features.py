"""Decide which columns are features, and read each as numbers or as categories."""

from collections import Counter

import numpy as np
import pandas as pd

from labutils.datasets.choices import find_column, find_columns, folded
from labutils.datasets.wording import listing, quoted
from labutils.model.inputs import Floats
from labutils.tables.column import Column
from labutils.tables.decimals import proofs, read_numbers
from labutils.tables.grid import Grid
from labutils.tables.kinds import Kind, holds_answers, holds_numbers, kind_of
from labutils.tables.spelling import ANSWERS
from labutils.tables.table import Report


def read_features(
    grid: Grid,
    label: int,
    features: object,
    leave_out: object,
    categories: object,
    decimal: str | None,
) -> tuple[pd.DataFrame, dict[str, Floats], list[Report]]:
    """Return all the features, those that are numbers, and a report on each column."""
    names = grid.names
    columns = {i: Column(grid, i) for i in range(len(names)) if i != label}
    kinds = {i: kind_of(column) for i, column in columns.items()}
    if features is None:
        kept = [i for i in columns if kinds[i] in ("number", "category")]
    else:
        kept = find_columns(names, features, label, "features")
        kinds |= {i: kind_when_named(columns[i], kinds[i]) for i in kept}
    for i in find_columns(names, categories, label, "categories"):
        kinds[i], kept = "category", kept if i in kept else sorted([*kept, i])
    unwanted = find_columns(names, leave_out, label, "leave_out")
    kept = [i for i in kept if i not in unwanted]
    marks = {mark for i in kept if kinds[i] == "number" for mark in proofs(columns[i])}
    if not grid.separator and not any("," in column.marks for column in columns.values()):
        marks.add(".")  # a workbook or DataFrame with no sign of a decimal comma
    times = Counter(names[i] for i in [label, *kept])

    frame: dict[str, Floats | pd.Categorical] = {}
    numbers, done = {}, {i: "left out; features= brings it back" for i in kinds if kinds[i] == "ID"}
    done |= dict.fromkeys(unwanted if features is None else columns, "left out, as asked")
    for i in kept:
        column, name = columns[i], names[i] + f" (column {i})" * (times[names[i]] > 1)
        if kinds[i] == "number":
            if features is None and times[names[i]] > 1:
                find_column(names, names[i])  # refuses a name that stands for several columns
            numbers[name], remarks = read_numbers(column, marks, decimal)
            frame[name] = numbers[name]
        else:
            frame[name] = with_whole_numbers(column.category)
            remarks = [listing([*map(quoted, column.category.categories)], 3) or "no values"]
            if features is not None and holds_answers(column):
                answers = [ANSWERS.get(folded(entry), np.nan) for entry in column.entries]
                numbers[name], remarks = np.array(answers)[column.codes], ["1 and 0 in .X"]
        done[i] = "; ".join(["kept", *remarks])
    listed = [i for i, column in columns.items() if column.has_name or column.filled or i in kept]
    if not kept:
        found = listing([f"{names[i]} ({kinds[i]})" for i in listed]) or "nothing"
        remedy = "Name the columns to use with features=[...]."
        raise ValueError(f"There are no features. Besides the label, there is: {found}. {remedy}")
    gaps = {i: len(grid.cells) - columns[i].filled for i in listed}
    reports = [(names[i], str(kinds[i]), gaps[i], done.get(i, "left out")) for i in listed]
    return pd.DataFrame(frame), numbers, reports


def kind_when_named(column: Column, kind: Kind) -> Kind:
    """Return how to read a column that `features` names, whatever it was judged to be."""
    if kind == "category":
        return "category" if column.words else "number"
    return "number" if kind == "date" or holds_numbers(column) else "category"


def with_whole_numbers(category: pd.Categorical) -> pd.Categorical:
    """Keep whole numbers as numbers, so that `frame["floor"] == 3` finds its rows."""
    if all(name.removeprefix("-").isdecimal() for name in category.categories):
        category = category.rename_categories(int)
    return category.reorder_categories(sorted(category.categories))
