"""How sure a fit is of its weights: the more sharply the cost curves, the less they can move."""

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.inputs import (
    Floats,
    Table,
    as_features,
    as_finite,
    as_vector,
    check_same_length,
)

Z_95 = 1.959963984540054  # 95% of a bell curve lies within this many standard deviations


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
