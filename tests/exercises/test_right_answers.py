"""Right answers that look nothing like the shown solutions."""

import math
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from sklearn.preprocessing import StandardScaler

import labutils
from labutils import exercise, sigmoid


def sigmoid_in_a_loop(z):
    p = np.zeros_like(z)
    for i in range(len(z)):
        p[i] = 1 / (1 + math.exp(-z[i]))
    return p


def gradient_in_loops(X, y, w, b):
    m, n = X.shape
    dw, db = [0] * n, 0
    for i in range(m):
        error = 1 / (1 + math.exp(-sum(X[i] * w) - b)) - y[i]
        db += error / m
        for j in range(n):
            dw[j] += error * X[i, j] / m
    return [dw, db]


def gradient_with_columns(X, y, w, b):
    errors = sigmoid(X @ w[:, None] + b) - y[:, None]
    return X.T @ errors / len(X), errors.mean(axis=0)


def step_on_a_copy(X, y, w, b, rate):
    dw, db = gradient_in_loops(X, y, w, b)
    w = w.copy()
    w -= rate * np.array(dw)
    b -= rate * db
    return w, b


def descend_in_one_array(x, y, rate, steps):
    both, X = np.zeros(2), np.column_stack([x, np.ones(len(x))])
    for _ in range(steps):
        both -= rate * X.T @ (sigmoid(X @ both) - y) / len(y)
    return both


def penalized_by_nudges(X, y, w, b, lambda_):
    def cost(both):
        z = X @ both[:-1] + both[-1]
        return (sum(np.logaddexp(0, z) - y * z) + lambda_ / 2 * sum(both[:-1] ** 2)) / len(y)

    both = np.append(w, b)
    slopes = [
        (cost(both + nudge) - cost(both - nudge)) / 2e-5 for nudge in 1e-5 * np.eye(len(both))
    ]
    return cost(both), slopes[:-1], slopes[-1]


RIGHT = {
    "pick_class": [
        lambda x, y: [size for size, label in zip(x, y, strict=True) if label],
        lambda x, y: x[y.astype(bool)][:, None],
    ],
    "line_crossing": [6, 6.0, np.array([6]), Fraction(6)],
    "sigmoid": [
        sigmoid,
        sigmoid_in_a_loop,
        np.vectorize(lambda z: 1 / (1 + math.e**-z)),
        lambda z: np.exp(z) / (1 + np.exp(z)),
        lambda z: (1 + np.tanh(z / 2)) / 2,
        lambda z: np.exp(-np.logaddexp(0, -z)),
        lambda z: sigmoid(np.clip(z, -500, 500)),
        lambda z: pd.Series(sigmoid(z)),
        lambda z: tuple(sigmoid(z)),
    ],
    "score_for_probability": [-1.39, -1.386, labutils.logit(0.2)],
    "probability_bug": [lambda x, w, b: 1 / (1 + np.exp(-w * x - b))],
    "which_side": [(False, True, True), np.array([[0], [1], [1]])],
    "boundary_line": [lambda x0, w, b: [-b / w[1] - w[0] / w[1] * x for x in x0]],
    "predict": [
        lambda X, w, b, t: sigmoid(X @ w + b) >= t,
        lambda X, w, b, t: X @ w + b >= math.log(t / (1 - t)),
        lambda X, w, b, t: [1 if 1 / (1 + math.exp(-x @ w - b)) >= t else 0 for x in X],
        lambda X, w, b, t: labutils.LogisticModel(w, b).predict(X, t).reshape(-1, 1),
    ],
    "confusion_counts": [
        lambda y, p: [y @ p, (1 - y) @ p, y @ (1 - p), (1 - y) @ (1 - p)],
        lambda y, p: metrics.confusion_matrix(y, p, labels=[1, 0]).T.ravel(),
    ],
    "precision_by_hand": [0.75],
    "circle_features": [np.square, lambda X: [[a * a, b * b] for a, b in X]],
    "circle_bias": [-9],
    "loss_by_hand": [2.3, math.log(10)],
    "logistic_loss": [
        labutils.logistic_loss,
        lambda z, y: np.logaddexp(0, z) - y * z,
        lambda z, y: np.logaddexp(0, np.where(y == 1, -z, z)),
        lambda z, y: [
            max(a, 0) - a * b + math.log(1 + math.exp(-abs(a))) for a, b in zip(z, y, strict=True)
        ],
        lambda z, y: np.where(z > 30, z, np.log(1 + np.exp(z))) - y * z,
    ],
    "cost_bug": [
        lambda p, y: metrics.log_loss(y, p, labels=[0, 1]),
        lambda p, y: -np.log(np.where(y, p, 1 - p)).mean(),
    ],
    "gradient": [gradient_in_loops, gradient_with_columns],
    "descent_step": [step_on_a_copy],
    "score_bug": [lambda x, w, b: 1 / (1 + np.exp(-w * x - b))],
    "mean_loss_bug": [lambda p, y: metrics.log_loss(y, p, labels=[0, 1])],
    "descent_loop": [descend_in_one_array],
    "penalized_cost": [penalized_by_nudges],
    "softmax": [lambda z: np.exp(z - np.logaddexp.reduce(z, axis=1)[:, None])],
    "chinstrap_recall": [0.85, 0.853],
    "most_probable_class": [lambda X, w, b: [np.argmax(w @ x + b) for x in X]],
    "examples_needed": [450],
    "likelihood_of_labels": [
        lambda p, y: math.prod(p**y * (1 - p) ** (1 - y)),
        lambda p, y: np.exp(-metrics.log_loss(y, p, labels=[0, 1], normalize=False)),
    ],
    "odds_interval_bug": [lambda w, e: np.exp(w) * np.exp([-1.96 * e, 1.96 * e])],
    "pick_the_degree": [3],
    "scaling_bug": [lambda train, held: StandardScaler().fit(train).transform(held)],
    "odds_ratio": [3.32],
    "one_hot": [
        lambda words, names: words[:, None] == names,
        lambda words, names: [[int(word == name) for name in names] for word in words],
    ],
    "fill_gaps": [lambda x, train: pd.Series(x).fillna(pd.Series(train).median())],
    "product_weight": [1, (4 - 2 - 3 - 1) - (-2 - 1.0)],
    "auc_by_hand": [0.81, metrics.roc_auc_score([1, 1, 0, 0, 0, 0], [3, 1, 2, 1, 0, -2])],
    "threshold_from_prices": [
        lambda fp, fn: 1 / (1 + fn / fp),
        lambda fp, fn: sigmoid(math.log(fp / fn)),
    ],
    "total_price": [lambda y, p, t, fp, fn: np.where(y, fn, fp)[(p >= t) != y].sum()],
}


@pytest.mark.parametrize(
    ("name", "answer"), [(name, answer) for name in RIGHT for answer in RIGHT[name]]
)
def test_another_right_answer_passes(name, answer):
    result = exercise(name).check(answer)
    assert result.passed, result.message
