"""Logistic regression on polynomial features, for curved boundaries."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.features import mean_and_spread, polynomial_features
from labutils.model.fitting import fit_logistic
from labutils.model.inputs import Floats, as_features, as_points
from labutils.model.logistic import Classifier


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

    def linear_score(self, X: ArrayLike) -> Floats:
        """Return the score z of each row of raw features."""
        mean, spread = self.raw_scale
        scaled = (as_features(X, columns=len(mean)) - mean) / spread
        mean, spread = self.expanded_scale
        w = self.w / spread  # scaling the few weights is quicker than scaling the many rows
        return polynomial_features(scaled, self.degree) @ w + (self.b - mean @ w)


def fit_polynomial(X: ArrayLike, y: ArrayLike, degree: int, lambda_: float = 0) -> PolynomialModel:
    """Fit on every product of up to `degree` features, scaled so that λ treats them alike."""
    X, y = as_points(X, y)
    mean, spread = raw_scale = mean_and_spread(X)
    expanded = polynomial_features((X - mean) / spread, degree)
    mean, spread = expanded_scale = mean_and_spread(expanded)
    spread[spread < 1e-9] = np.inf  # a product that varies only by rounding gets no say
    fit = fit_logistic((expanded - mean) / spread, y, lambda_)
    return PolynomialModel(
        degree, raw_scale, expanded_scale, fit.w, fit.b, fit.converged, fit.separable
    )
