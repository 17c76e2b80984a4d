"""Find the label column, and which of its values are class 0 and class 1."""

from labutils.datasets.choices import find_classes
from labutils.datasets.wording import count, listing, place, quoted
from labutils.tables.column import Column
from labutils.tables.grid import Grid
from labutils.tables.spelling import same_value

KNOWN_PAIRS = [("0", "1"), ("-1", "1"), ("false", "true"), ("no", "yes")]  # class 0, class 1


def last_column(grid: Grid) -> Column:
    """Return the last column that is a part of the table."""
    columns = (Column(grid, position) for position in reversed(range(grid.cells.shape[1])))
    return next(column for column in columns if not column.is_margin or not column.position)


def two_classes(label: Column, positive: object, negative: object) -> tuple[list[str], list[str]]:
    """Return the label values of class 0 and of class 1."""
    values, name = list(label.category.dropna().unique()), f"The label column {quoted(label.name)}"
    if len(values) < 2:
        found = f"only one class, {quoted(values[0])}" if values else "no values"
        raise ValueError(f"{name} has {found}. Add examples of both classes.{other_labels(label)}")
    if len(values) > 2 and (positive is None or negative is None):
        sizes = label.category.value_counts().to_dict()
        first, second, *_, rarest = sorted(values, key=lambda value: -sizes[value])
        rows = place(label.grid.row_word, label.grid.cells.index[label.category == rarest].tolist())
        raise ValueError(
            f"{name} has {count(len(values), 'value')}: {listing([*map(quoted, values)], 6)}. "
            f"It needs two. The rarest is {quoted(rarest)}, in {rows}{other_labels(label)}\n"
            "To keep this label, correct any slips, or give each class a value or a list, as in "
            f"positive={quoted(second)}, negative={quoted(first)}. Other rows are then dropped."
        )
    if positive is None and negative is None:
        positive = [one for zero, one in KNOWN_PAIRS if {zero, one} == set(map(same_value, values))]
        if not positive:
            a, b = map(quoted, values)
            remedy = f"Say which is class 1, with positive={a} or positive={b}."
            raise ValueError(f"{name} holds {a} and {b}. {remedy}")
    return find_classes(label.name, values, positive, negative, same_value)


def other_labels(label: Column) -> str:
    """Offer the columns that have two values, if there are any."""
    others = (Column(label.grid, i) for i in range(len(label.grid.names)) if i != label.position)
    pairs = [c for c in others if len(c.entries) < 50 and len(c.category.categories) == 2]
    offers = listing([f"label={c.name if c.has_name else c.position!r}" for c in pairs], 8)
    return offers and f"\nTo predict a column with two values, give one of: {offers}"
