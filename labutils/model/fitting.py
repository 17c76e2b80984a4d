"""Find the weights with the lowest cost, by Newton's method."""

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.curvature import Curvature
from labutils.model.inputs import Table
from labutils.model.logistic import FittedModel, sigmoid
from labutils.model.safeguards import LogisticSafeguards
from labutils.model.softmax import SoftmaxModel, softmax
from labutils.model.softmax_safeguards import SoftmaxSafeguards


def fit_logistic(X: Table, y: ArrayLike, lambda_: float = 0) -> FittedModel:
    """Return the model with the lowest cost: the mean loss plus λ/(2m)·|w|².

    Gradient descent multiplies the gradient by a learning rate. Newton's method divides it by the
    curvature of the cost, so it needs no learning rate and arrives in about ten steps.
    """
    guard = LogisticSafeguards(X, y, lambda_)
    features, y, penalty = guard.features, guard.y, guard.penalty
    w = np.zeros(features.shape[1])  # the last feature is always 1, so the last weight is b
    while not guard.finished:
        p = sigmoid(features @ w)
        gradient = (p - y) @ features + penalty @ w
        curvature = (p * (1 - p) * features.T) @ features + penalty
        w = guard.step(w, gradient, curvature)  # w − gradient / curvature, or a part of that step
    return guard.model(w, fit_again=fit_logistic)


def fit_softmax(X: Table, y: ArrayLike, lambda_: float = 0) -> SoftmaxModel:
    """Return the model with the lowest cost, for labels from 0 to k − 1.

    The steps are those of `fit_logistic`, with a row of weights for each class. With two classes,
    both give the same probabilities.
    """
    guard = SoftmaxSafeguards(X, y, lambda_)
    features, y, penalty = guard.features, guard.y, guard.penalty  # y has a column for each class
    w = np.zeros((y.shape[1], features.shape[1]))
    while not guard.finished:
        p = softmax((w @ features.T).T)
        gradient = (p - y).T @ features + w @ penalty
        w = guard.step(w, gradient, Curvature(features, p, penalty))
    return guard.model(w, fit_again=fit_softmax)
