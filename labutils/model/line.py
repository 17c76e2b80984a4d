"""The straight line of best fit, which lesson 1 tries as a classifier."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.features import mean_and_spread
from labutils.model.inputs import Floats, Labels, as_features, as_points


@dataclass(frozen=True, eq=False)
class Line:
    """The line w·x + b. As in a logistic model, `w` is an array with one weight."""

    w: Floats
    b: float

    def height(self, x: ArrayLike) -> Floats:
        """Return the height of the line at each x."""
        return as_features(x, "x", columns=1) @ self.w + self.b

    def predict(self, x: ArrayLike, threshold: float = 0.5) -> Labels:
        """Return class 1 where the line reaches the threshold, and class 0 elsewhere."""
        return (self.height(x) >= threshold).astype(np.int64)


def fit_line(x: ArrayLike, y: ArrayLike) -> Line:
    """Return the line with the least squared error. It is flat if all x are equal."""
    X, y = as_points(x, y, columns=1)
    mean, spread = mean_and_spread(X)
    w = (y - y.mean()) @ ((X - mean) / spread) / len(y) / spread
    return Line(w, float(y.mean() - w @ mean))
