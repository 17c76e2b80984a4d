"""From features to a score, a probability, a decision and a loss."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.inputs import (
    Floats,
    Labels,
    Names,
    Table,
    as_features,
    as_finite,
    as_floats,
    as_labels,
    as_number,
    as_scores_and_labels,
    as_vector,
)
from labutils.model.rounding import score


# Far below zero exp(-z) becomes inf, and 1 / inf is 0, which is the right answer.
@np.errstate(over="ignore", under="ignore")
def sigmoid(z: ArrayLike) -> Floats:
    """Return 1 / (1 + exp(-z)): the probability for each score."""
    z = as_floats(z, "z")
    return 1 / (1 + np.exp(-z))


def logit(p: ArrayLike) -> Floats:
    """Return ln(p / (1 - p)): the score for each probability. 0 and 1 give -inf and inf."""
    p = as_floats(p, "p")
    outside = (p < 0) | (p > 1)
    if outside.any():
        raise ValueError(f"p must hold probabilities from 0 to 1, but holds {p[outside][0]:g}.")
    with np.errstate(divide="ignore", under="ignore"):
        return np.log(p / (1 - p))


def logistic_loss(z: ArrayLike, y: ArrayLike) -> Floats:
    """Return each example's loss, computed from its score so that nothing overflows.

    A single label stands for every score, as in `logistic_loss(z, 1)`.
    """
    labels = as_labels(y)
    if np.ndim(y) == 0:
        return unchecked_loss(as_finite(z, "z"), labels[0])
    return unchecked_loss(*as_scores_and_labels(z, labels))


def unchecked_loss(z: Floats, y: Floats | Labels) -> Floats:
    """The formula of `logistic_loss`, for loops that have checked their arrays once."""
    return np.maximum(z, 0) - y * z + np.log1p(np.exp(-np.abs(z)))


class Classifier:
    """Anything that gives a score also gives a probability and a decision."""

    def linear_score(self, X: Table) -> Floats:
        """Return the score z of each row."""
        raise NotImplementedError

    def probability(self, X: Table) -> Floats:
        """Return each row's probability of class 1."""
        return sigmoid(self.linear_score(X))

    def predict(self, X: Table, threshold: float = 0.5) -> Labels:
        """Return class 1 where the probability reaches the threshold, and class 0 elsewhere."""
        return (self.probability(X) >= as_number(threshold, "threshold", 0, 1)).astype(np.int64)


@dataclass(frozen=True, eq=False)
class LogisticModel(Classifier):
    """A weight for each feature in `w`, and the bias `b`.

    With `feature_names`, columns that have names are matched by name, in any order.
    """

    w: Floats
    b: float
    feature_names: Names | None = field(repr=False)

    def __init__(self, w: ArrayLike, b: float, feature_names: Names | None = None) -> None:
        object.__setattr__(self, "w", as_vector(as_finite(w, "w"), "w").copy())
        object.__setattr__(self, "b", as_number(b, "b"))
        object.__setattr__(self, "feature_names", feature_names)

    def linear_score(self, X: Table) -> Floats:
        """Return the score z = w·x + b of each row."""
        return score(as_features(X, columns=len(self.w), names=self.feature_names), self.w, self.b)


@dataclass(frozen=True, eq=False)
class FittedModel(LogisticModel):
    """A model, and how its fit ended.

    `converged`: the weights have the lowest cost there is.
    `separable`: the fit stopped because every point is right, and the weights would grow forever.
    """

    converged: bool
    separable: bool

    def __init__(
        self,
        w: ArrayLike,
        b: float,
        converged: bool,
        separable: bool,
        feature_names: Names | None = None,
    ) -> None:
        super().__init__(w, b, feature_names)
        object.__setattr__(self, "converged", converged)
        object.__setattr__(self, "separable", separable)
