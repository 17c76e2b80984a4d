"""`read_table`, the way in for a learner's own table."""

from collections.abc import Iterable
from os import PathLike
from typing import TYPE_CHECKING

from labutils.datasets.dataset import Dataset

# pandas is slow to import, so the modules that need it wait for the first table.
if TYPE_CHECKING:
    from pandas import DataFrame

Column = str | int
Value = str | float


def read_table(
    source: "str | PathLike[str] | DataFrame",
    label: Column | None = None,
    positive: Value | None = None,
    features: Column | Iterable[Column] | None = None,
    encoding: str | None = None,
) -> Dataset:
    """Return the examples in a text table, an .xlsx workbook or a DataFrame.

    Columns are given by name, or by position from 0. By default the label is the last column,
    and the features are the others that hold mostly numbers. `positive` is the label value of
    class 1; it is needed unless the labels are 0/1, -1/1, false/true or no/yes.
    Display the result to see what was read, and what was left out.
    """
    from labutils.datasets.examples import own_examples
    from labutils.datasets.sources import open_table

    return own_examples(open_table(source, encoding), label, positive, features)
