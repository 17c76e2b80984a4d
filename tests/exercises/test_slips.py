"""Beginners' slips with numpy get the same words in every exercise, and only when they are made."""

import math

import numpy as np
import pytest

from labutils import exercise, sigmoid
from labutils.exercises import slips

E, TINY = 2.718, 1e-9


def sigmoid_with_short_e(z):
    return 1 / (1 + E**-z)


def predict_with_if(X, w, b, threshold):
    if sigmoid(X @ w + b) >= threshold:
        return 1
    return 0


def counts_with_if(y, predicted):
    return (1, 0, 0, 0) if y == predicted else (0, 1, 0, 0)


def price_with_and_in_if(y, p, threshold, price_fp, price_fn):
    if p >= threshold and y == 0:
        return price_fp
    return price_fn


def gradient_with_whole_w(X, y, w, b):
    dw, db = np.zeros(len(w)), 0
    for i in range(len(y)):
        z = b
        for j in range(len(w)):
            z += w * X[i, j]
        for j in range(len(w)):
            dw[j] += (sigmoid(z) - y[i]) * X[i, j] / len(y)
        db += (sigmoid(z) - y[i]) / len(y)
    return dw, db


def gradient_in_integers(X, y, w, b):
    errors, dw = sigmoid(X @ w + b) - y, np.array([0] * len(w))
    for i, j in np.ndindex(X.shape):
        dw[j] += errors[i] * X[i, j]
    return dw / len(y), errors.mean()


def gradient_added_to_integers(X, y, w, b):
    errors, dw = sigmoid(X @ w + b) - y, np.array([0] * len(w))
    dw += errors @ X
    return dw / len(y), errors.mean()


def losses_in_integers(z, y):
    losses = np.zeros_like(y)
    losses[:] = [math.log(1 + math.exp(a)) - a * b for a, b in zip(z, y, strict=True)]
    return losses


def all_in_one_place(z):
    p = np.zeros(len(z))
    p[0] = sigmoid(z)
    return p


def cost(p, y, tiny=0.0):
    return np.mean(-y * np.log(p + tiny) - (1 - y) * np.log(1 - p + tiny))


def price_with_integer_decisions(y, p, threshold, price_fp, price_fn):
    decisions = np.zeros_like(y)
    for i in range(len(y)):
        decisions[i] = int(p[i] >= threshold)
    return np.sum(decisions > y) * price_fp + np.sum(decisions < y) * round(price_fn + 1e-3)


SLIPS = [
    ("logistic_loss", lambda z, y: max(z, 0) - y * z + np.log1p(np.exp(-abs(z))), slips.MAX),
    ("sigmoid", lambda z: 1 / (1 + np.exp(-min(z, 500))), slips.MAX),
    ("predict", lambda X, w, b, t: max(sigmoid(X @ w + b), t), slips.MAX),
    ("confusion_counts", lambda y, p: np.sum(y == 1 and p == 1), slips.AND),
    ("confusion_counts", lambda y, p: np.sum(y * (not p)), slips.AND),
    ("total_price", price_with_and_in_if, slips.AND),
    ("predict", predict_with_if, slips.IF),
    ("confusion_counts", counts_with_if, slips.IF),
    ("pick_class", lambda x, y: x[0 < y < 2], slips.CHAIN),
    ("pick_class", lambda x, y: x[bool(y)], slips.ONE_TRUTH),
    ("sigmoid", eval("lambda z: max(z, 0)"), slips.ONE_TRUTH),
    ("confusion_counts", lambda y, p: np.sum(y == 1 & p == 1), slips.BRACKETS),
    ("total_price", lambda y, p, t, fp, fn: fp * np.sum(p >= t & y == 0), slips.BRACKETS),
    ("total_price", lambda y, p, t, fp, fn: fp * np.sum((p >= t) & y == 0), slips.BRACKETS),
    ("sigmoid", lambda z: 1 / (1 + math.exp(-z)), slips.ONE_NUMBER),
    ("predict", lambda X, w, b, t: int(sigmoid(X @ w + b) >= t), slips.ONE_NUMBER),
    ("circle_features", lambda X: X[:, 0] ^ 2, slips.POWER),
    ("sigmoid", lambda z: 1 / (1 + np.e ^ -z), slips.POWER),
    ("gradient", lambda X, y, w, b: ((sigmoid(X @ w + b) - y) * X, 0), slips.SHAPES),
    ("predict", lambda X, w, b, t: sigmoid(w @ X + b) >= t, slips.SHAPES),
    ("predict", lambda X, w, b, t: sigmoid(np.dot(w, X) + b) >= t, slips.SHAPES),
    ("cost_bug", lambda p, y: cost(p, y.reshape(-1, 1)), slips.SQUARE),
    ("logistic_loss", lambda z, y: np.logaddexp(0, z) - y[:, None] * z, slips.SQUARE),
    ("gradient", lambda X, y, w, b: (X.T @ (sigmoid(X @ w + b)[:, None] - y), 0), slips.SQUARE),
    ("gradient", lambda X, y, w, b: (sigmoid(X @ w + b) - y) @ X / len(y), slips.ONE_RESULT),
    ("descent_step", lambda X, y, w, b, rate: w - rate, slips.ONE_RESULT),
    ("boundary_line", lambda x0, w, b: -(w * x0 + b) / w[1], slips.INDEX),
    ("boundary_line", lambda x0, w, b: -(w[0] * x0 + b) / w, slips.INDEX),
    ("gradient", gradient_with_whole_w, slips.INDEX),
    ("sigmoid", all_in_one_place, slips.ELEMENT),
    ("gradient", gradient_in_integers, slips.INTEGERS),
    ("gradient", gradient_added_to_integers, slips.INTEGERS),
    ("logistic_loss", losses_in_integers, slips.INTEGERS),
    ("sigmoid", lambda z: 1 / (1 + 2.718**-z), slips.SHORT_E),
    ("sigmoid", lambda z: 1 / (1 + 2.7183**-z), slips.SHORT_E),
    ("probability_bug", lambda x, w, b: sigmoid_with_short_e(w * x + b), slips.SHORT_E),
    ("sigmoid", lambda z: sigmoid(z).round(6), slips.ROUNDED),
    ("threshold_from_prices", lambda fp, fn: round(fp / (fp + fn), 2), slips.ROUNDED),
    ("cost_bug", lambda p, y: -np.log(np.where(y, p, 1 - p) + TINY).mean(), slips.SMALL_NUMBER),
    ("cost_bug", lambda p, y: cost(p, y, 1e-7), slips.SMALL_NUMBER),
]


@pytest.mark.parametrize(("name", "answer", "slip"), SLIPS)
def test_a_slip_is_named_without_numpys_wrong_cure(name, answer, slip):
    result = exercise(name).check(answer)
    assert result.mistake == slip
    assert result.text.startswith(slip)
    assert "a.any()" not in result.message


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("sigmoid", lambda z: (z >= 0).astype(int)),
        ("sigmoid", lambda z: 1 / (2 + 2.718**-z)),
        ("sigmoid", lambda z: (z / 4).round(2)),
        ("pick_class", lambda x, y: x[((y == 1) & (x > 3)) == 1]),
        ("cost_bug", lambda p, y: np.log(p + 1e-9).mean()),
        ("cost_bug", lambda p, y: cost(p, y) * (len(y) > 2) * -1.0),
        ("total_price", price_with_integer_decisions),
        ("gradient", lambda X, y, w, b: ((X * y[:, None]).mean(axis=0), 0)),
        ("confusion_counts", lambda y, p: np.array([1, 2, 3])),
        ("boundary_line", lambda x0, w, b: x0 * w[0] * w[1]),
    ],
)
def test_no_mistake_is_named_that_does_not_explain_the_result(name, answer):
    result = exercise(name).check(answer)
    assert (result.status, result.mistake) == ("not correct yet", "")
