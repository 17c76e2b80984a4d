"""Gradient descent with one feature, where w and b can be drawn as a point on a map."""

import numpy as np

from labutils.model.inputs import Floats, Labels
from labutils.model.logistic import sigmoid, unchecked_loss


def mean_loss(x: Floats, y: Labels, w: Floats, b: Floats) -> Floats:
    """Return the cost of each pair of `w` and `b`."""
    return np.mean(unchecked_loss(np.outer(w, x) + b[:, None], y), axis=1)


def gradient(x: Floats, y: Floats, w: float, b: float) -> tuple[float, float]:
    """Return the slopes of the cost: dw is the mean of (p − y)·x, and db is the mean of p − y."""
    slopes = sigmoid(w * x + b) - y  # one for each example
    dw = slopes.dot(x) / len(x)
    db = slopes.sum() / len(x)
    return dw, db


def descend(x: Floats, y: Labels, start: tuple[float, float], rate: float, steps: int) -> Floats:
    """Return the path: a row (w, b) for the start, and one more for each step."""
    labels = y.astype(float)  # once, and not in every step
    w, b = start
    path = [start]
    for _ in range(steps):
        dw, db = gradient(x, labels, w, b)
        w, b = w - rate * dw, b - rate * db
        path.append((w, b))
    return np.array(path, dtype=float)
