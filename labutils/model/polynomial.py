"""Logistic regression on polynomial features, for curved boundaries."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.features import mean_and_spread, polynomial_features
from labutils.model.fitting import fit_logistic
from labutils.model.inputs import Floats, Names, Table, as_features, as_points, column_names
from labutils.model.logistic import Classifier
from labutils.model.rounding import score


@dataclass(frozen=True, eq=False)
class PolynomialModel(Classifier):
    """Takes raw columns, then standardizes, expands and standardizes them as its fit did.

    `w` and `b` belong to the columns that come out of those three steps.
    """

    degree: int
    raw_scale: tuple[Floats, Floats]
    expanded_scale: tuple[Floats, Floats]
    w: Floats
    b: float
    converged: bool
    separable: bool
    feature_names: Names | None = field(default=None, repr=False)

    def linear_score(self, X: Table) -> Floats:
        """Return the score z of each row of raw features."""
        mean, spread = self.raw_scale
        scaled = (as_features(X, columns=len(mean), names=self.feature_names) - mean) / spread
        mean, spread = self.expanded_scale
        w = self.w / spread  # scaling the few weights is quicker than scaling the many rows
        return score(polynomial_features(scaled, self.degree), w, self.b - mean.dot(w))


def fit_polynomial(X: Table, y: ArrayLike, degree: int, lambda_: float = 0) -> PolynomialModel:
    """Fit on every product of up to `degree` features, scaled so that λ treats them alike."""
    names = column_names(X)
    X, y = as_points(X, y)
    mean, spread = raw_scale = mean_and_spread(X)
    expanded = polynomial_features((X - mean) / spread, degree)
    mean, spread = expanded_scale = mean_and_spread(expanded)
    spread[spread < 1e-9] = np.inf  # a product that varies only by rounding gets no say
    expanded -= mean
    expanded /= spread
    fit = fit_logistic(expanded, y, lambda_)
    return PolynomialModel(
        degree, raw_scale, expanded_scale, fit.w, fit.b, fit.converged, fit.separable, names
    )
