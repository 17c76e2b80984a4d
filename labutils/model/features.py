"""New columns from old ones."""

from collections.abc import Mapping
from itertools import combinations_with_replacement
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
    features = np.ascontiguousarray(X.T)
    columns = np.empty((count, len(X)))
    made: dict[tuple[int, ...], Floats | float] = {(): 1.0}
    for power in range(1, degree + 1):
        for factors in combinations_with_replacement(range(len(features)), power):
            # Each column is an earlier one times one more feature.
            earlier, column = made[factors[:-1]], columns[len(made) - 1]
            made[factors] = np.multiply(earlier, features[factors[-1]], out=column)
    return columns.T


def mean_and_spread(X: Floats) -> tuple[Floats, Floats]:
    """Return each column's mean and standard deviation. A constant column gets the spread 1."""
    if not len(X):
        raise ValueError("There are no rows to take a mean and a spread from. Give at least one.")
    shifted = X - X[0]  # makes a constant column exactly 0, with no rounding noise to scale up
    reach = np.abs(shifted).max(axis=0)
    shifted /= np.where(reach > 0, reach, 1.0)  # so that no square overflows or vanishes
    center = shifted.mean(axis=0)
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
