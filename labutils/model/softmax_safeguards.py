"""The safeguards of Newton's method, for any number of classes."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.curvature import Curvature
from labutils.model.inputs import (
    MOST_CLASSES,
    Floats,
    Mask,
    Table,
    as_number,
    as_points,
    column_names,
)
from labutils.model.safeguards import CERTAIN, Safeguards
from labutils.model.softmax import SoftmaxModel


class SoftmaxSafeguards(Safeguards[SoftmaxModel]):
    """The safeguards of `fit_softmax`. Only the classes that have examples take part.

    `y` has a column for each of them, with 1 for its examples. Margins have a row for each, and a
    point's margin over its own class is inf.
    """

    def __init__(self, X: Table, y: ArrayLike, lambda_: float) -> None:
        self._names, self._given_lambda = column_names(X), as_number(lambda_, "lambda_", 0)
        X, y = as_points(X, y, classes=MOST_CLASSES)
        self._present = np.bincount(y) > 0
        labels, k = (np.cumsum(self._present) - 1)[y], int(self._present.sum())
        # Two classes get half of the weight of `fit_logistic` each, which would halve the penalty.
        super().__init__(X, labels, self._given_lambda * (2 if k == 2 else 1), k)
        self._own = labels * len(y) + np.arange(len(y))  # places in a flat table of margins
        self.y = (labels == np.arange(k)[:, None]).astype(float).T

    def model(self, weights: Floats, fit_again: Callable[..., SoftmaxModel]) -> SoftmaxModel:
        """Return the model of the columns of X that has these weights for `features`."""
        fit = SoftmaxModel(*self._for_columns(weights), self._converged, self._separable)
        if not (fit.converged or fit.separable):
            fit = self._look_closer(fit, lambda X, y: fit_again(X, y, self._given_lambda))
        k = len(self._present)
        w, b = np.zeros((k, fit.w.shape[1])), np.full(k, -np.inf)
        w[self._present], b[self._present] = fit.w, fit.b
        return replace(fit, w=w, b=b, feature_names=self._names)

    def _divide(self, gradient: Floats, curvature: Curvature) -> Floats:
        return curvature.divide(gradient)

    def _margins_from(self, z: Floats) -> Floats:
        margins = z.take(self._own) - z
        margins.put(self._own, np.inf)
        return margins

    @np.errstate(under="ignore")
    def _summed_loss(self, margins: Floats) -> float:
        """Return the sum of ln(1 + Σ exp(−margin)), in a way that cannot overflow."""
        worst = margins.min(axis=0, initial=0)
        return (np.log1p(np.expm1(worst) + np.exp(worst - margins).sum(axis=0)) - worst).sum()

    def _rows_in_doubt(self, margins: Floats) -> Mask:
        in_doubt = margins.min(axis=0) < CERTAIN
        return in_doubt | ~np.isin(self._labels, self._labels[in_doubt])  # no class may drop out

    def _holds(self) -> Floats | None:
        in_doubt = (self._margins < CERTAIN).T + self.y
        if in_doubt.all() or np.linalg.eigvalsh(self.penalty[:-1, :-1]).min(initial=1) > 1e-9:
            return None
        even = in_doubt / in_doubt.sum(axis=1, keepdims=True)
        features = self.features.copy()
        features[:, -1] /= np.sqrt(len(features))  # or b's firm hold would hide a small penalty's
        return Curvature(features, even, self.penalty).matrix()
