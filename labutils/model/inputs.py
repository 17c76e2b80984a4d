"""The one place where arguments are checked and turned into arrays."""

from numbers import Integral, Real

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Labels = NDArray[np.int64]


def as_floats(
    values: ArrayLike, name: str, remedy: str = "Leave out text, or turn it into numbers first."
) -> Floats:
    """Return `values` as floats of the same shape, with nan where one is missing."""
    try:
        array = np.asarray(values)
        if values is None or array.dtype.kind in "cmM":  # numpy would convert these silently
            raise TypeError(f"got {values!r:.60}")
        if array.dtype == object and hasattr(values, "isna"):  # pandas' own mark for a gap
            array = np.where(values.isna(), np.nan, array)
        if isinstance(values, np.ma.MaskedArray):
            array = np.where(values.mask, np.nan, array)
        return array.astype(float, copy=False)
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(
            f"{name} must hold only real numbers, in rows of equal length ({error}). {remedy}"
        ) from None


def as_finite(values: ArrayLike, name: str) -> Floats:
    """Return `values` as floats, none of them missing or infinite."""
    array = as_floats(values, name)
    if not np.isfinite(array).all():
        row = np.argwhere(~np.isfinite(np.atleast_1d(array)))[0, 0]
        raise ValueError(
            f"{name} has a missing or infinite value in row {row}. Remove it or fill it in."
        )
    return array


def as_vector(array: Floats, name: str) -> Floats:
    """Return a number, a flat array or a single column with the shape (m,)."""
    if array.shape[1:] not in ((), (1,)):
        raise ValueError(
            f"{name} has the shape {array.shape}. Give one value a row: the shape (m,) or (m, 1)."
        )
    return array.reshape(-1)


def as_features(X: ArrayLike, name: str = "X", columns: int | None = None) -> Floats:
    """Return a table with one row for each example. A flat array is one feature."""
    given = as_finite(X, name)
    if given.ndim > 2:
        raise ValueError(f"{name} has the shape {given.shape}. Give it the shape (m,) or (m, n).")
    table = given if given.ndim == 2 else given.reshape(-1, 1 if given.size else columns or 1)
    if columns is not None and table.shape[1] != columns:
        raise ValueError(
            f"{name} has the shape {given.shape}, but needs the shape (m, {columns}): "
            "one row for each example, and one column for each feature."
        )
    return table


def as_labels(y: ArrayLike, name: str = "y") -> Labels:
    """Return the labels as a flat array of 0 and 1."""
    remedy = f"Make labels with a comparison, such as {name} == positive_value."
    labels = as_vector(as_floats(y, name, remedy), name)
    strange = (labels != 0) & (labels != 1)
    if strange.any():
        as_finite(labels, name)  # a comparison would turn a missing label into class 0
        raise ValueError(
            f"{name} must hold only 0 and 1, but holds {labels[strange][0]:g}. {remedy}"
        )
    return labels.astype(np.int64)


def check_same_length(**arrays: Floats | Labels) -> None:
    """Refuse arrays that cannot describe the same examples."""
    if len({len(array) for array in arrays.values()}) > 1:
        lengths = " but ".join(f"{name} has {len(array)}" for name, array in arrays.items())
        raise ValueError(f"The numbers of rows differ: {lengths}. Give one for each example.")


def as_points(X: ArrayLike, y: ArrayLike, columns: int | None = None) -> tuple[Floats, Labels]:
    """Return features with the shape (m, n) and labels with the shape (m,)."""
    features, labels = as_features(X, columns=columns), as_labels(y)
    check_same_length(X=features, y=labels)
    return features, labels


def as_scores_and_labels(z: ArrayLike, y: ArrayLike) -> tuple[Floats, Labels]:
    """Return scores and labels, both with the shape (m,)."""
    scores, labels = as_vector(as_finite(z, "scores"), "scores"), as_labels(y)
    check_same_length(scores=scores, y=labels)
    return scores, labels


def as_number(value: object, name: str, low: float = -np.inf, high: float = np.inf) -> float:
    """Return one finite number from `low` to `high`."""
    if isinstance(value, np.ndarray) and value.size == 1:
        value = value.item()
    if isinstance(value, Real) and low <= float(value) <= high and abs(float(value)) < np.inf:
        return float(value)
    limits = f" from {low:g} to {high:g}" if high < np.inf else f", {low:g} or more"
    raise ValueError(
        f"{name} must be one finite number{limits if low > -np.inf else ''}, not {value!r:.60}."
    )


def as_whole_number(value: object, name: str, low: int, high: float = np.inf) -> int:
    """Return one integer from `low` to `high`."""
    if not isinstance(value, Integral):
        raise ValueError(f"{name} must be a whole number, not {value!r:.60}.")
    return int(as_number(value, name, low, high))
