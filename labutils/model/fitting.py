"""Find the weights with the lowest cost, by Newton's method."""

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.inputs import Table
from labutils.model.logistic import FittedModel, sigmoid
from labutils.model.safeguards import Safeguards


def fit_logistic(X: Table, y: ArrayLike, lambda_: float = 0) -> FittedModel:
    """Return the model with the lowest cost: the mean loss plus λ/(2m)·|w|².

    Gradient descent multiplies the gradient by a learning rate. Newton's method divides it by the
    curvature of the cost, so it needs no learning rate and arrives in about ten steps.
    """
    guard = Safeguards(X, y, lambda_)
    features, y, penalty = guard.features, guard.y, guard.penalty
    w = np.zeros(features.shape[1])  # the last feature is always 1, so the last weight is b
    while not guard.finished:
        p = sigmoid(features @ w)
        gradient = (p - y) @ features + penalty @ w
        curvature = (p * (1 - p) * features.T) @ features + penalty
        w = guard.step(w, gradient, curvature)  # w − gradient / curvature, or a part of that step
    return guard.model(w, fit_again=fit_logistic)
