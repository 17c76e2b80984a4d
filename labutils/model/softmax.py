"""More than two classes: a score for each, and probabilities that add up to 1."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.inputs import Floats, Labels, Names, Table, as_features, as_floats


@np.errstate(over="ignore", under="ignore", invalid="ignore")
def softmax(z: ArrayLike) -> Floats:
    """Return exp(z) divided by its sum along the last axis: the probability for each score."""
    z = as_floats(z, "z")
    if z.shape[-1:] in ((), (0,)):
        raise ValueError("z must hold a score for each class, as in [2, 0, -1].")
    # Moving all scores by the same amount changes no probability, and exp(0) cannot overflow.
    top = z.max(axis=-1, keepdims=True)
    powers = np.exp(np.where(z == top, 0, z - top))  # inf − inf would be nan
    return powers / powers.sum(axis=-1, keepdims=True)


@dataclass(frozen=True, eq=False)
class SoftmaxModel:
    """A row of weights in `w` and a bias in `b` for each class, and how their fit ended.

    `converged` and `separable` mean what they do for two classes. A class that had no examples
    has the bias -inf, and so the probability 0.
    """

    w: Floats
    b: Floats
    converged: bool
    separable: bool
    feature_names: Names | None = field(default=None, repr=False)

    def linear_score(self, X: Table) -> Floats:
        """Return the scores z = w·x + b: a row for each example, and a column for each class."""
        features = as_features(X, columns=self.w.shape[1], names=self.feature_names)
        return (self.w @ features.T).T + self.b  # each column in one piece, which is quicker

    def probability(self, X: Table) -> Floats:
        """Return each row's probability of each class."""
        return softmax(self.linear_score(X))

    def predict(self, X: Table) -> Labels:
        """Return each row's most probable class. Of equally probable ones, the first."""
        return self.linear_score(X).argmax(axis=1).astype(np.int64)
