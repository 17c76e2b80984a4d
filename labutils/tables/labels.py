"""Find the label column, and which of its values are class 0 and class 1."""

from labutils.datasets.choices import find_classes, find_column, folded
from labutils.datasets.wording import count, listing, place, quoted
from labutils.tables.grid import Column, Grid
from labutils.tables.spelling import same_value

KNOWN_PAIRS = [("0", "1"), ("-1", "1"), ("false", "true"), ("no", "yes")]  # class 0, class 1
TOTALS = {"total", "totals", "total:", "grand total", "sum"}


def find_label(grid: Grid, wanted: object) -> Column:
    """Return the column asked for, or else the last one that is a part of the table."""
    positions = range(len(grid.names)) if wanted is None else [find_column(grid.names, wanted)]
    columns = (Column(grid, position) for position in reversed(positions))
    label = next(each for each in columns if not each.is_margin or each.position == positions[0])
    # A last row of sums would pass for an example if its label did.
    for line, row in grid.cells[label.category.notna()].tail(1).iterrows():
        if words := [x for x in row if folded(x) in TOTALS and grid.cells.eq(x).sum().max() == 1]:
            fault = f"The table ends with {quoted(words[0])} in {grid.row_word} {line}"
            raise ValueError(f"{fault}, which looks like a row of totals. Delete or reword it.")
    return label


def two_classes(label: Column, positive: object, negative: object) -> tuple[list[str], list[str]]:
    """Return the label values of class 0 and of class 1."""
    values, name = list(label.category.dropna().unique()), f"The label column {quoted(label.name)}"
    if len(values) < 2:
        found = f"only one class, {quoted(values[0])}" if values else "no values"
        raise ValueError(f"{name} has {found}. Add examples of both classes.{other_labels(label)}")
    if len(values) > 2 and (positive is None or negative is None):
        sizes = label.category.value_counts().to_dict()
        first, second, *_, rarest = sorted(values, key=lambda value: -sizes[value])
        rows = place(label.grid.row_word, label.cells.index[label.category == rarest].tolist())
        raise ValueError(
            f"{name} has {count(len(values), 'value')}: {listing([*map(quoted, values)], 6)}. "
            f"It needs two. The rarest is {quoted(rarest)}, in {rows}{other_labels(label)}\n"
            "To keep this label, correct any slips, or give each class a value or a list, as in "
            f"positive={quoted(second)}, negative={quoted(first)}. Other rows are then dropped."
        )
    if positive is None and negative is None:
        positive = [one for zero, one in KNOWN_PAIRS if {zero, one} == set(map(same_value, values))]
        if not positive:
            choices = " or ".join(f"positive={quoted(value)}" for value in values)
            raise ValueError(f"{name} does not show which value is class 1. Give {choices}.")
    return find_classes(label.name, values, positive, negative, same_value)


def other_labels(label: Column) -> str:
    """Offer the columns that have two values, if there are any."""
    few = [i for i, n in enumerate(label.grid.cells[:1000].astype(str).nunique()) if n < 20]
    pairs = [c for c in (Column(label.grid, i) for i in few) if len(c.category.categories) == 2]
    offers = listing([f"label={c.name if c.has_name else c.position!r}" for c in pairs], 8)
    return offers and f"\nTo predict a column with two values, give one of: {offers}"
