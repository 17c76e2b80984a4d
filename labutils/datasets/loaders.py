"""The data sets that come with the course."""

from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

from labutils.datasets.dataset import Dataset

Column = str | int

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
