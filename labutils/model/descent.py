"""Gradient descent with one feature, where w and b can be drawn as a point on a map."""

import numpy as np

from labutils.model.inputs import Floats, Labels
from labutils.model.logistic import sigmoid, unchecked_loss


def mean_loss(x: Floats, y: Labels, w: Floats, b: Floats) -> Floats:
    """Return the cost of each pair of `w` and `b`."""
    return np.mean(unchecked_loss(np.outer(w, x) + b[:, None], y), axis=1)


def descend(x: Floats, y: Labels, start: tuple[float, float], rate: float, steps: int) -> Floats:
    """Return the path: a row (w, b) for the start, and one more for each step."""
    features = np.array([x, np.ones(len(x))])  # b is the weight of a feature that is always 1
    stride, labels = features * (rate / len(x)), y.astype(float)
    path = np.empty((steps + 1, 2))
    path[0] = start
    for step in range(steps):
        path[step + 1] = path[step] - stride @ (sigmoid(path[step] @ features) - labels)
    return path
