"""The data sets that come with the course: plain CSV files, with the label last."""

import csv
from importlib.resources import files
from pathlib import Path

import numpy as np

from labutils.datasets.choices import Columns, Values, find_classes, find_columns
from labutils.datasets.dataset import Dataset
from labutils.datasets.wording import count, listing, rows_at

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
    label, *values = dict.fromkeys((cells := read_cells(name))[:, -1])
    positive = DEFAULT_POSITIVE[name] if positive is None else positive
    return examples(name, cells, [*find_classes(label, values, positive, negative)], features)


def load_classes(name: str, features: Columns | None = None) -> Dataset:
    """Return a bundled set such as "digits", with a class for each label value, by the alphabet."""
    cells = read_cells(name)
    return examples(name, cells, [[value] for value in sorted({*cells[1:, -1]})], features)


def read_cells(name: str) -> np.ndarray:
    return np.array([*csv.reader(dataset_path(name).read_text("utf-8").splitlines())], object)


def examples(name: str, cells: np.ndarray, classes: list[list[str]], features: object) -> Dataset:
    """Return the complete rows that are in a class. Each class is a list of label values."""
    header, rows, label = cells[0].tolist(), cells[1:], cells.shape[1] - 1
    numbers = [i for i in range(label) if header[i] not in WORD_COLUMNS]
    columns = numbers if features is None else find_columns(header, features, label, "features")
    if not columns or not set(columns) <= set(numbers):
        fault = f"features must name columns of numbers: {listing([header[i] for i in numbers])}."
        raise ValueError(f"{fault} For columns of words, use read_table(dataset_path(name)).")
    y = np.select([np.isin(rows[:, -1], values) for values in classes], range(len(classes)), -1)
    gaps, names = (rows[:, columns] == "NA") & (y >= 0)[:, None], [header[i] for i in columns]
    lines = (np.flatnonzero(gaps.any(axis=1)) + 2).tolist()  # the header is line 1
    notes = [f"In neither class: {count(int(np.sum(y < 0)), 'row')}"] if y.min() < 0 else []
    if lines:
        causes = [f"{n:,} in {each}" for each, n in zip(names, gaps.sum(axis=0), strict=True) if n]
        notes.append(f"Dropped for missing values: {rows_at('line', lines)}")
        notes.append(f"Missing values: {listing(causes)}")
    reason = " (not numbers)" if features is None else ""
    if left_out := [each + reason for each in header[:-1] if each not in names]:
        notes.append(f"Columns left out: {listing(left_out)}")
    kept, class_names = (y >= 0) & ~gaps.any(axis=1), tuple(map(" or ".join, classes))
    X, y = rows[kept][:, columns].astype(float, order="C"), y[kept].astype(np.int64)
    return Dataset(X, y, names, header[-1], class_names, len(lines), f"{name}.csv", notes)
