"""`read_table`, the way in for a learner's own table."""

from os import PathLike
from typing import TYPE_CHECKING

from labutils.datasets.choices import Columns, Values
from labutils.datasets.wording import untraced

if TYPE_CHECKING:
    from pandas import DataFrame

    from labutils.tables.table import Table


def read_table(
    source: "str | PathLike[str] | DataFrame",
    label: str | int | None = None,
    positive: Values | None = None,
    features: Columns | None = None,
    encoding: str | None = None,
    *,
    negative: Values | None = None,
    leave_out: Columns | None = None,
    categories: Columns | None = None,
    decimal: str | None = None,
) -> "Table":
    """Return the examples in a text table, an .xlsx workbook or a DataFrame.

    Columns are given by name, or by position from 0. By default the label is the last column,
    and the features are the other numbers and categories, without IDs, dates and free text.
    `features` chooses them, `leave_out` takes some away, and `categories` names numbers that
    stand for categories. `positive` is the label value of class 1; it is needed unless the labels
    are 0/1, -1/1, false/true or no/yes. A label with more values needs `negative` too.
    `decimal` is "." or ",", for numbers such as 1.250 that can be read in two ways.
    Display the result to see what was read, and what was left out.
    """
    # pandas is slow to import, so the modules that need it wait for the first table.
    from labutils.tables.sources import open_grid
    from labutils.tables.table import read_examples

    asked = {"features": features, "leave_out": leave_out, "categories": categories}
    try:
        if decimal not in (None, ".", ","):
            raise ValueError(f"decimal must be '.' or ',', not {decimal!r}.")
        grid = open_grid(source, encoding, decimal or "")
        return read_examples(grid, label, (positive, negative), asked | {"decimal": decimal})
    except (OSError, ValueError) as error:
        raise untraced(error) from None
