"""Hold rows out of a fit, by chance, so that each class keeps its share: stratified sampling."""

from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from labutils.model.inputs import Labels, Table, as_vector, as_whole_number

Rows = NDArray[np.intp]


def split(
    X: Table, y: ArrayLike, train_size: float = 0.75, seed: int = 0
) -> tuple[Any, Any, Any, Any]:
    """Return X_train, X_held, y_train and y_held. `train_size` is a share or a number of rows."""
    classes = class_numbers(y)
    order = shuffled(len(classes), seed)
    # Space each class evenly along a line from 0 to 1. Then any cut of the line is fair to all.
    place = np.empty(len(classes))
    for label, size in enumerate(np.bincount(classes)):
        place[classes[order] == label] = (np.arange(size) + 0.5) / size
    order = order[np.argsort(place, kind="stable")]
    parts = np.split(order, [training_count(train_size, len(classes))])
    X_train, X_held = take(X, parts)
    y_train, y_held = take(y, parts)
    return X_train, X_held, y_train, y_held


def folds(y: ArrayLike, k: int = 5, seed: int = 0) -> list[tuple[Rows, Rows]]:
    """Return k pairs of row numbers, (train, held). Each row is held out exactly once."""
    classes, k = class_numbers(y), as_whole_number(k, "k", 2)
    if k > len(classes):
        raise ValueError(f"{k} folds need {k} rows or more, but y has {len(classes)}. Lower k.")
    order = shuffled(len(classes), seed)
    order = order[np.argsort(classes[order], kind="stable")]
    fold = np.empty_like(order)
    fold[order] = np.arange(len(order)) % k  # deal the rows out like cards, one class after another
    return [(np.flatnonzero(fold != i), np.flatnonzero(fold == i)) for i in range(k)]


def class_numbers(y: Any) -> Labels:
    """Number the classes from 0. There may be any number of them, and they may be words."""
    labels = as_vector(np.asarray(y), "y")
    gaps = y.isna() if hasattr(y, "isna") else (labels != labels) | np.equal(labels, np.array(None))
    if np.any(gaps):
        raise ValueError(f"y has a missing value in row {np.argmax(gaps)}. Remove that row.")
    return np.unique(labels, return_inverse=True)[1].astype(np.int64)


def shuffled(m: int, seed: int) -> Rows:
    """Return the numbers of m rows, in the random order that belongs to this seed."""
    return np.random.default_rng(as_whole_number(seed, "seed", 0)).permutation(m)


def training_count(train_size: float, m: int) -> int:
    """Return the number of training rows. A share is rounded down."""
    count = 0
    if isinstance(train_size, Integral):
        count = int(train_size)
    elif isinstance(train_size, Real) and 0 < train_size < 1:
        count = int(train_size * m + 1e-9)  # in floats, 0.29 · 100 is a little under 29
    if 0 < count < m:
        return count
    raise ValueError(
        f"train_size={train_size!r:.60} does not split {m} rows into two parts. Give a share "
        "such as 0.75, or a whole number of rows, that leaves a row or more on each side."
    )


def take(table: Any, parts: list[Rows]) -> list[Any]:
    """Return each part's rows. A DataFrame, a Series or a dict of columns stays what it is."""
    if isinstance(table, Mapping):
        columns = {name: take(column, parts) for name, column in table.items()}
        return [{name: columns[name][i] for name in columns} for i in range(len(parts))]
    rows = table.iloc if hasattr(table, "iloc") else np.asanyarray(table)
    found, m = len(table) if np.ndim(table) else 1, sum(map(len, parts))
    if found != m:
        raise ValueError(
            f"The numbers of rows differ: X has {found} but y has {m}. Give one for each example."
        )
    return [rows[part] for part in parts]
