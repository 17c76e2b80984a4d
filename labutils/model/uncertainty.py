"""How sure a fit is of its weights: the more sharply the cost curves, the less they can move."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.fitting import fit_logistic
from labutils.model.inputs import (
    Floats,
    Names,
    Table,
    as_features,
    as_finite,
    as_vector,
    check_same_length,
)
from labutils.model.logistic import FittedModel

Z_95 = 1.959963984540054  # 95% of a bell curve lies within this many standard deviations


@dataclass(frozen=True, eq=False, repr=False)
class WeightIntervals:
    """The best weights `w` and bias `b`, with the standard errors `error` and `b_error`."""

    w: Floats
    error: Floats
    b: float
    b_error: float
    feature_names: Names

    @property
    def low(self) -> Floats:
        """The lower end of each weight's 95% interval."""
        return self.w - Z_95 * self.error

    @property
    def high(self) -> Floats:
        """The upper end of each weight's 95% interval."""
        return self.w + Z_95 * self.error

    def __repr__(self) -> str:
        width = max(map(len, self.feature_names))
        rows = [f"{'':{width}}{'weight':>11}{'standard error':>16}{'95% from':>11}{'to':>11}"]
        columns = zip(self.feature_names, self.w, self.error, self.low, self.high, strict=True)
        for name, w, error, low, high in columns:
            rows.append(f"{name:{width}}{w:#11.3g}{error:#16.3g}{low:#11.3g}{high:#11.3g}")
        return "\n".join(rows)


def fit_with_intervals(X: Table, y: ArrayLike) -> WeightIntervals:
    """Fit with no penalty, and return each weight with its standard error and 95% interval.

    There is no `lambda_`: a penalty pulls the weights toward 0, and these intervals would not hold.
    """
    return intervals_of(fit_logistic(X, y), X)


def intervals_of(fit: FittedModel, X: Table) -> WeightIntervals:
    """Return the intervals of a fit to X that had no penalty."""
    if not fit.converged:
        raise ValueError(
            "No weights are best, so there is no standard error and no interval: y holds one "
            "class, or the classes are separable or only touch. Get more rows, or leave out the "
            "column that separates them."
        )
    features = as_features(X, names=fit.feature_names)
    errors = np.sqrt(covariance(features, fit.probability(features)).diagonal())
    numbered = ("x",) if len(fit.w) == 1 else tuple(f"x{j}" for j in range(len(fit.w)))
    return WeightIntervals(fit.w, errors[:-1], fit.b, errors[-1], fit.feature_names or numbered)


def covariance(X: Table, p: ArrayLike) -> Floats:
    """Return the inverse of the curvature of the summed loss: the weights first, the bias last.

    `p` holds the probabilities that a converged fit with λ = 0 gives to the rows of X. The square
    roots of the diagonal are the standard errors, and w ± Z_95 · error is a 95% interval.
    """
    X, p = as_features(X), as_vector(as_finite(p, "p"), "p")
    check_same_length(X=X, p=p)
    doubt = p * (1 - p)  # a row that the model is certain of adds no curvature
    if np.any(doubt < 0) or not np.any(doubt):
        raise ValueError("p must hold probabilities from 0 to 1, and not only 0 and 1.")

    # Measured from this center, the weights and the bias do not affect each other, and a column
    # that lies far from 0, such as a year, loses no digits.
    shifted = X - X[doubt.argmax()]
    offset = doubt @ shifted / doubt.sum()
    centered, center = shifted - offset, X[doubt.argmax()] + offset
    of_w = inverse((doubt * centered.T) @ centered)

    # The bias is the score at the center, less w·center.
    of_w_and_b = -of_w @ center
    of_b = 1 / doubt.sum() + center @ of_w @ center
    return np.block([[of_w, of_w_and_b[:, None]], [of_w_and_b, of_b]])


def inverse(curvature: Floats) -> Floats:
    """Invert a curvature, whatever the units of its columns."""
    sizes = np.sqrt(curvature.diagonal())
    units = np.outer(sizes, sizes)
    if not sizes.all() or np.any(np.linalg.eigvalsh(curvature / units) < 1e-12):
        raise ValueError(
            "The data does not fix every weight, so there is no covariance: a column is constant "
            "or repeats others, or the classes are separable. Leave out such a column."
        )
    return np.linalg.inv(curvature / units) / units
