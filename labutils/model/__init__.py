"""The mathematics of the course, in plain numpy."""

from labutils.model.features import polynomial_features, standardize
from labutils.model.fitting import fit_logistic
from labutils.model.logistic import LogisticModel, logistic_loss, logit, sigmoid
from labutils.model.metrics import confusion_matrix, roc_curve
from labutils.model.polynomial import fit_polynomial

__all__ = [
    "LogisticModel",
    "confusion_matrix",
    "fit_logistic",
    "fit_polynomial",
    "logistic_loss",
    "logit",
    "polynomial_features",
    "roc_curve",
    "sigmoid",
    "standardize",
]
