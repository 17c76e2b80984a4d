"""The straight line of best fit, which lesson 1 tries as a classifier."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.features import mean_and_spread
from labutils.model.inputs import Floats, Labels, Names, Table, as_features, as_points, column_names
from labutils.model.rounding import FIT_NOISE, score, zero_below


@dataclass(frozen=True, eq=False)
class Line:
    """The line w·x + b. As in a logistic model, `w` is an array with one weight."""

    w: Floats
    b: float
    feature_names: Names | None = field(default=None, repr=False)

    def height(self, x: Table) -> Floats:
        """Return the height of the line at each x."""
        return 0.5 + self._height_above(0.5, x)  # exactly 0.5 on the usual boundary

    def predict(self, x: Table, threshold: float = 0.5) -> Labels:
        """Return class 1 where the line reaches the threshold, and class 0 elsewhere."""
        return (self._height_above(threshold, x) >= 0).astype(np.int64)

    def _height_above(self, level: float, x: Table) -> Floats:
        features = as_features(x, "x", columns=1, names=self.feature_names)
        return score(features, self.w, self.b - level)


def fit_line(x: Table, y: ArrayLike) -> Line:
    """Return the line with the least squared error. It is flat if all x are equal."""
    X, y = as_points(x, y, columns=1)
    mean, spread = mean_and_spread(X)
    w = zero_below(FIT_NOISE, (y - y.mean()) @ ((X - mean) / spread) / len(y)) / spread
    b = zero_below(FIT_NOISE, y.mean() - w @ mean).item()
    return Line(w, b, column_names(x))
