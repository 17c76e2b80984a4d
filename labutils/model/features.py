"""New columns from old ones."""

from collections.abc import Mapping
from math import comb

import numpy as np

from labutils.model.inputs import Floats, Table, as_features, as_whole_number, column_names

MOST_COLUMNS = 10_000


def polynomial_features(X: Table, degree: int) -> Floats:
    """Return every product of up to `degree` columns: x0, x1, x0², x0·x1, x1², and so on."""
    X, degree = as_features(X), as_whole_number(degree, "degree", 1)
    count = comb(X.shape[1] + degree, degree) - 1
    if count > MOST_COLUMNS:
        raise ValueError(
            f"Degree {degree} on {X.shape[1]} features makes more than {MOST_COLUMNS:,} columns. "
            "Use a lower degree or fewer features."
        )
    n = X.shape[1]
    columns = np.empty((count, len(X)))
    columns[:n], end = X.T, n
    for power in range(1, degree):
        last = end
        for j in range(n):
            # Multiply feature j by the newest products that use no feature before it.
            size = comb(n - j + power - 1, power)
            np.multiply(columns[j], columns[last - size : last], out=columns[end : end + size])
            end += size
    return columns.T


def mean_and_spread(X: Floats) -> tuple[Floats, Floats]:
    """Return each column's mean and standard deviation. A constant column gets the spread 1."""
    if not len(X):
        raise ValueError("There are no rows to take a mean and a spread from. Give at least one.")
    # A constant column becomes exactly 0, with no rounding noise to scale up. "F" keeps each
    # column in one piece, which is quicker.
    shifted = np.subtract(X, X[0], order="F")
    reach = np.maximum(shifted.max(axis=0), -shifted.min(axis=0))
    shifted /= np.where(reach > 0, reach, 1.0)  # so that no square overflows or vanishes
    center = shifted.sum(axis=0) / len(X)
    shifted -= center
    mean, spread = reach * center, reach * np.sqrt(np.vecdot(shifted.T, shifted.T) / len(X))
    return X[0] + mean, np.where(spread > 0, spread, 1.0)


def standardize(X: Table, like: Table | None = None) -> Floats:
    """Center and scale each column, by the mean and spread of `like` if given, else its own.

    If both name their columns, the result has the columns of `like`, in the order of `like`.
    """
    table = as_features(X, names=column_names(like))
    reference = table if like is None else as_features(like, "like", columns=table.shape[1])
    mean, spread = mean_and_spread(reference)
    scaled = (table - mean) / spread
    if isinstance(X, Mapping) or np.ndim(X) == 2 or table.shape[1] > 1:
        return scaled
    return scaled.reshape(-1 if np.ndim(X) else ())  # a flat array stays flat
