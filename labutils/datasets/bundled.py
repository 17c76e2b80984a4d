"""The data sets that come with the course: plain CSV files, with the label last."""

import csv
from importlib.resources import files
from pathlib import Path

import numpy as np

from labutils.datasets.choices import Columns, Values, find_classes, find_columns
from labutils.datasets.dataset import Dataset
from labutils.datasets.wording import count, listing, rows_at
from labutils.model.inputs import Floats

DEFAULT_POSITIVE = {
    "breast_cancer": ["malignant"],
    "digits": ["8"],
    "penguins": ["Chinstrap"],
    "spam": ["spam"],
    "thyroid": ["hyper", "hypo"],
    "titanic": ["yes"],
    "challenger": ["damaged"],
    "berkeley": ["admitted"],
}
WORD_COLUMNS = ["class", "department", "island", "sex"]  # of titanic, berkeley and penguins
GAP = "NA"


def dataset_path(name: str) -> Path:
    """Return the path of a bundled CSV file."""
    if name not in DEFAULT_POSITIVE:
        raise ValueError(f"No data set is named {name!r}. Choose {', '.join(DEFAULT_POSITIVE)}.")
    return Path(str(files("labutils.data") / f"{name}.csv"))


def load_dataset(
    name: str,
    positive: Values | None = None,
    features: Columns | None = None,
    negative: Values | None = None,
) -> Dataset:
    """Return a bundled data set, such as "breast_cancer" or "penguins", in two classes.

    `positive` is the label value, or the values, of class 1. Class 0 is all the rest, unless
    `negative` names its values. `features` chooses columns; by default, all that hold numbers.
    """
    path = dataset_path(name)
    header, *rows = read_rows(path)
    labels = [row[-1] for row in rows]
    positive = DEFAULT_POSITIVE[name] if positive is None else positive
    zeros, ones = find_classes(header[-1], list(dict.fromkeys(labels)), positive, negative)
    columns = number_columns(header, features)
    names = [header[column] for column in columns]

    X = numbers_in(rows, columns)
    in_a_class = np.isin(labels, zeros + ones)
    gaps = np.isnan(X) & in_a_class[:, None]
    incomplete = gaps.any(axis=1)
    kept = in_a_class & ~incomplete

    notes = []
    if not in_a_class.all():
        notes.append(f"In neither class: {count(int(np.sum(~in_a_class)), 'row')}")
    if incomplete.any():
        lines = np.flatnonzero(incomplete) + 2  # the header is line 1
        causes = [f"{n:,} in {each}" for each, n in zip(names, gaps.sum(axis=0), strict=True) if n]
        notes.append(f"Dropped for missing values: {rows_at('line', lines.tolist())}")
        notes.append(f"Missing values: {listing(causes)}")
    reason = " (not numbers)" if features is None else ""
    if left_out := [each + reason for each in header[:-1] if each not in names]:
        notes.append(f"Columns left out: {listing(left_out)}")
    return Dataset(
        X=X[kept],
        y=np.isin(labels, ones)[kept].astype(np.int64),
        feature_names=names,
        label_name=header[-1],
        class_names=(" or ".join(zeros), " or ".join(ones)),
        dropped=int(incomplete.sum()),
        name=path.name,
        notes=tuple(notes),
    )


def read_rows(path: Path) -> list[list[str]]:
    """Return a bundled file as text, with its header first."""
    return list(csv.reader(path.read_text(encoding="utf-8").splitlines()))


def numbers_in(rows: list[list[str]], columns: list[int]) -> Floats:
    """Return some columns as numbers, with nan for a gap."""
    return np.array([[np.nan if row[i] == GAP else float(row[i]) for i in columns] for row in rows])


def number_columns(header: list[str], features: Columns | None) -> list[int]:
    """Return the positions of the features asked for, which must all hold numbers."""
    label = len(header) - 1
    numbers = [i for i in range(label) if header[i] not in WORD_COLUMNS]
    columns = numbers if features is None else find_columns(header, features, label, "features")
    if not columns or not set(columns) <= set(numbers):
        raise ValueError(
            f"features must name columns of numbers: {listing([header[i] for i in numbers])}. "
            "For columns of words, use read_table(dataset_path(name))."
        )
    return columns
