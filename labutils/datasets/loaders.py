"""The two ways to get a `Dataset`: by name, or from a table of one's own."""

from collections.abc import Iterable
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from labutils.datasets.dataset import Dataset

# The modules that need pandas are imported inside the loaders, because pandas is slow to import.
if TYPE_CHECKING:
    from pandas import DataFrame

Column = str | int
Value = str | float

DEFAULT_POSITIVE = {
    "breast_cancer": ["malignant"],
    "penguins": ["Chinstrap"],
    "spam": ["spam"],
    "thyroid": ["hyper", "hypo"],
}


def dataset_path(name: str) -> Path:
    """Return the path of a bundled CSV file."""
    if name not in DEFAULT_POSITIVE:
        raise ValueError(f"No data set is named {name!r}. Choose {', '.join(DEFAULT_POSITIVE)}.")
    return Path(str(files("labutils.data") / f"{name}.csv"))


def load_dataset(
    name: str,
    positive: str | Iterable[str] | None = None,
    features: Column | Iterable[Column] | None = None,
    negative: str | Iterable[str] | None = None,
) -> Dataset:
    """Return "breast_cancer", "spam", "thyroid" or "penguins", in two classes.

    `positive` is the label value, or the values, of class 1. Class 0 is all the rest, unless
    `negative` names its values. `features` chooses columns; by default, all that hold numbers.
    """
    from labutils.datasets.examples import bundled_examples
    from labutils.datasets.sources import open_table

    table = open_table(dataset_path(name), "utf-8")
    positive = DEFAULT_POSITIVE[name] if positive is None else positive
    return bundled_examples(table, positive, negative, features)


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
