"""The one place where arguments are checked and turned into arrays."""

from collections.abc import Mapping, Sequence
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Labels = NDArray[np.int64]
Mask = NDArray[np.bool_]
Names = tuple[str, ...]
Table = ArrayLike | Mapping[str, Any]  # rows of numbers, a DataFrame, or a dict of columns

MOST_CLASSES = 1000  # a larger label is a measurement or a code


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


def column_names(X: object) -> Names | None:
    """Return the names in a DataFrame, a Series or a dict, or None if the columns have none."""
    headings = _headings(X)
    if headings == list(range(len(headings))):  # pandas numbers the columns that have no names
        return None
    return tuple(map(str, headings))


def _headings(X: Any) -> list[Any]:
    """Return what stands above each column, which need not be text."""
    if isinstance(X, Mapping):
        return list(X)
    if _is_series(X):
        return [] if X.name is None else [X.name]
    return list(getattr(X, "columns", []))


def _is_series(X: Any) -> bool:
    return hasattr(X, "iloc") and X.ndim == 1


def _is_one_row(series: Any, names: Names) -> bool:
    """Tell a row, such as `frame.iloc[0]`, from a column: its index holds names of columns."""
    if column_names(series) == names or not all(isinstance(key, str) for key in series.index):
        return False
    return any(key in names for key in series.index) or not isinstance(series.name, str | None)


def _pick_columns(X: Any, name: str, names: Names) -> Table:
    """Return the columns `names` of X, in that order. An X with no names stays as it is."""
    if _is_series(X) and _is_one_row(X, names):
        X = X.to_frame().T
    headings = _headings(X)
    found = tuple(map(str, headings))
    missing = [wanted for wanted in names if wanted not in found]
    if found == names or (missing and column_names(X) is None):
        return X
    if missing:
        raise ValueError(
            f"{name} has no column named {' or '.join(map(repr, missing))}. "
            f"It has {', '.join(map(repr, found)):.200}. "
            "Add or rename the column, or give a plain array to match columns by position."
        )
    for wanted in names:
        if found.count(wanted) > 1 or names.count(wanted) > 1:
            raise ValueError(
                f"More than one column is named {wanted!r}, so {name} cannot be matched by name. "
                "Give each column a name of its own."
            )
    keys = [headings[found.index(wanted)] for wanted in names]
    return {key: X[key] for key in keys} if isinstance(X, Mapping) else X[keys]


def _side_by_side(X: Mapping[str, Any], name: str) -> Floats:
    """Return a dict of columns as a table. A dict of single numbers is one row."""
    places = {f"{name}[{key!r}]": values for key, values in X.items()}
    columns = {place: as_vector(as_finite(places[place], place), place) for place in places}
    check_same_length(**columns)
    return np.transpose(list(columns.values()))


def as_features(
    X: Table, name: str = "X", columns: int | None = None, names: Sequence[str] | None = None
) -> Floats:
    """Return a table with one row for each example. A flat array is one feature.

    If X names its columns, `names` picks and orders them. If not, they are taken as they come.
    """
    if names is not None:
        X, columns = _pick_columns(X, name, tuple(names)), columns or len(names)
    elif isinstance(X, Mapping) and (columns or 1) > 1:
        raise ValueError(
            f"{name} is a dict, but the features have no names to match it with. "
            "Give rows of numbers in the order of the features, such as [[1.5, 2.0]]."
        )
    given = _side_by_side(X, name) if isinstance(X, Mapping) else as_finite(X, name)
    if given.ndim > 2:
        raise ValueError(f"{name} has the shape {given.shape}. Give it the shape (m,) or (m, n).")
    table = given if given.ndim == 2 else given.reshape(-1, 1 if given.size else columns or 1)
    if columns is not None and table.shape[1] != columns:
        raise ValueError(
            f"{name} has the shape {given.shape}, but needs the shape (m, {columns}): "
            "one row for each example, and one column for each feature."
        )
    return table


def as_labels(y: ArrayLike, name: str = "y", classes: int = 2) -> Labels:
    """Return the labels as a flat array of 0 and 1, or of 0 to `classes` − 1."""
    if classes != 2:
        return _as_class_numbers(y, name, classes)
    remedy = f"Make labels with a comparison, such as {name} == positive_value."
    labels = as_vector(as_floats(y, name, remedy), name)
    strange = (labels != 0) & (labels != 1)
    if strange.any():
        as_finite(labels, name)  # a comparison would turn a missing label into class 0
        raise ValueError(
            f"{name} must hold only 0 and 1, but holds {labels[strange][0]:g}. {remedy}"
        )
    return labels.astype(np.int64)


def _as_class_numbers(y: ArrayLike, name: str, classes: int) -> Labels:
    remedy = f"To number the classes, use names, {name} = np.unique({name}, return_inverse=True)."
    labels = as_vector(as_finite(as_floats(y, name, remedy), name), name)
    strange = (labels < 0) | (labels >= classes) | (labels != labels.round())
    if strange.any():
        raise ValueError(
            f"{name} must hold only whole numbers from 0 to {classes - 1}, "
            f"but holds {labels[strange][0]:g}. {remedy}"
        )
    return labels.astype(np.int64)


def check_same_length(**arrays: Floats | Labels) -> None:
    """Refuse arrays that cannot describe the same examples."""
    if len({len(array) for array in arrays.values()}) > 1:
        lengths = " but ".join(f"{name} has {len(array)}" for name, array in arrays.items())
        raise ValueError(f"The numbers of rows differ: {lengths}. Give one for each example.")


def as_points(
    X: Table,
    y: ArrayLike,
    columns: int | None = None,
    names: Sequence[str] | None = None,
    classes: int = 2,
) -> tuple[Floats, Labels]:
    """Return features with the shape (m, n) and labels with the shape (m,)."""
    features, labels = as_features(X, columns=columns, names=names), as_labels(y, "y", classes)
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
