"""Wrong answers as a learner might write them, each with words from the message it must get."""

import math

import numpy as np
import pytest

from labutils import exercise
from labutils.exercises import EXERCISES
from labutils.exercises.lessons.released import REPLACED_BY


def s(z):
    return 1 / (1 + np.exp(-z))


def textbook_loss(p, y, log=np.log):
    return -(y * log(p) + (1 - y) * log(1 - p))


def pairs(y, predicted, *wanted):
    return [list(zip(y, predicted, strict=True)).count(pair) for pair in wanted]


def gradient_from(error, mean=np.mean):
    def gradient(X, y, w, b):
        errors = error(X.dot(w) + b, y)
        return [mean(errors * column) for column in X.T], mean(errors)

    return gradient


right_gradient = gradient_from(lambda z, y: s(z) - y)


def step_from(move):
    return lambda X, y, w, b, rate: move(w, b, *map(np.array, right_gradient(X, y, w, b)), rate)


def loop_from(move, count=lambda steps: steps):
    def descend(x, y, rate, steps):
        w = b = 0
        for _ in range(count(steps)):
            [dw], db = right_gradient(x[:, None], y, np.array([w]), b)
            w, b = move(w, b, dw, db, rate)
        return w, b

    return descend


def downhill(w, b, dw, db, rate):
    return w - rate * dw, b - rate * db


def loop_with_late_bias(x, y, rate, steps):
    w, b = np.zeros(1), 0
    for _ in range(steps):
        w, b = step_with_late_bias(x[:, None], y, w, b, rate)
    return w[0], b


def penalized_from(on_cost, on_dw, on_db=lambda b, lambda_, m: 0):
    def penalized(X, y, w, b, lambda_):
        cost, (dw, db) = np.logaddexp(0, (1 - 2 * y) * (X @ w + b)), right_gradient(X, y, w, b)
        given = lambda_, len(y)
        return cost.mean() + on_cost(w, *given), dw + on_dw(w, *given), db + on_db(b, *given)

    return penalized


def penalty(w, lambda_, m):
    return lambda_ * sum(w**2) / (2 * m)


def pull(w, lambda_, m):
    return lambda_ * w / m


def step_with_late_bias(X, y, w, b, rate):
    w = w - rate * np.array(right_gradient(X, y, w, b)[0])
    return w, b - rate * right_gradient(X, y, w, b)[1]


def gradient_of_last_row(X, y, w, b):
    for row, label in zip(X, y, strict=True):
        db = s(row @ w + b) - label
        dw = db * row
    return dw / len(y), db / len(y)


def price(y, decisions, price_fp, price_fn):
    return sum(price_fp * (decisions > y) + price_fn * (decisions < y))


def scaled(rows, mean_of, spread_of, **options):
    return (rows - np.mean(mean_of, 0)) / np.std(spread_of, 0, **options)


TP, FP, FN, TN = (1, 1), (0, 1), (1, 0), (0, 0)

WRONG = {
    "pick_class": [
        (lambda x, y: x[y != 1], "class 0"),
        (lambda x, y: [x[label] for label in y], "labels as positions"),
        (lambda x, y: np.where(y, x, 0), "into zeros"),
        (lambda x, y: np.where(y == 1)[0], "mask or its positions"),
        (lambda x, y: y[y > 0], "return labels"),
        (lambda x, y: [size for size in x if size >= 3], "six tumors only"),
    ],
    "line_crossing": [(2, "reaches 0"), (4, "left out"), (-0.1875, "height"), (0.75 / 8, "Divide")],
    "sigmoid": [
        (lambda z: 1 / (1 + np.exp(z)), "falls as z grows"),
        (lambda z: [1 / (1 + math.exp(score)) for score in z], "falls as z grows"),
        (lambda z: 1 / 1 + np.exp(-z), "brackets"),
        (lambda z: 1 / (1 - np.e**-z), "do not subtract"),
        (lambda z: np.clip(s(z), 1e-12, 1 - 1e-12), "Do not clip"),
        (lambda z: s(np.clip(z, -20, 20)), "Do not clip"),
    ],
    "score_for_probability": [
        (1.39, "p = 0.8"),
        (1 / 4, "are the odds"),
        (-1.61, "logarithm of p"),
        (0.55, "other way"),
        (-0.6, "natural"),
    ],
    "probability_bug": [
        (lambda x, w, b: 1 / (1 + np.exp(-(w * x) + b)), "still outside the minus"),
        (lambda x, w, b: 1 / (1 + np.exp(w * x + b)), "falls"),
        (lambda x, w, b: 1 / (1 + np.exp(-w * (x + b))), "multiplies the bias"),
        (lambda x, w, b: 1 / (1 + np.exp(-w * x)), "bias is missing"),
    ],
    "which_side": [
        ([False, True, False], "on the boundary"),
        ((1, 0, 1), "not always above"),
        (np.array([-3, 1, 0]), "are the scores"),
        ([0, 0, 0], "bias"),
        ([1, 1, 1], "weight of x1"),
    ],
    "boundary_line": [
        (lambda x0, w, b: w[0] / w[1] * x0 + b / w[1], "minus sign"),
        (lambda x0, w, b: (-b - w[1] * x0) / w[0], "swapped"),
        (lambda x0, w, b: -b - w[0] / w[1] * x0, "bias must be divided"),
        (lambda x0, w, b: -(b - 0.5 + w[0] * x0) / w[1], "score 0.5"),
        (lambda x0, w, b: -(x0 + b), "weight is 1"),
        (lambda x0, w, b: -x0 * w[0] - b / w[1], "brackets"),
        (lambda x0, w, b: b + x0 * w[0], "not solved for x1"),
        (lambda x0, w, b: -b - x0 * w[0], "not solved for x1"),
    ],
    "predict": [
        (lambda X, w, b, t: np.where(s(X @ w + b) > t, 1, 0), "`>=`, not `>`"),
        (lambda X, w, b, t: [row @ w + b > t for row in X], "compare the score"),
        (lambda X, w, b, t: s(X @ w + b) >= 0.5, "always use 0.5"),
        (lambda X, w, b, t: np.round(s(X @ w + b)), "always use 0.5"),
        (lambda X, w, b, t: s(X @ w + b), "return probabilities"),
        (lambda X, w, b, t: X @ w + b >= 0.5, "score with 0.5"),
        (lambda X, w, b, t: s(X @ w + b) <= t, "reversed"),
        (lambda X, w, b, t: s(X.dot(w)) >= t, "bias is missing"),
    ],
    "confusion_counts": [
        (lambda y, p: pairs(y, p, TP, FN, FP, TN), "FP and FN are swapped"),
        (lambda y, p: pairs(1 - y, 1 - p, TP, FP, FN, TN), "class 0 as positive"),
        (lambda y, p: np.bincount(2 * y + p, minlength=4), "order"),
        (lambda y, p: (sum(y == p), *pairs(y, p, FP, FN, TN)), "every right decision"),
        (lambda y, p: (sum(y & p), sum(p & ~y), sum(y & ~p), sum(~(y | p))), "`~`"),
    ],
    "precision_by_hand": [
        (0.6, "recall"),
        (0.85, "accuracy"),
        (0.15, "all emails"),
        (0.25, "wrong"),
        (3, "TP by FP"),
        (75, "percentage"),
    ],
    "circle_features": [
        (lambda X: X + X, "doubles"),
        (lambda X: (X[:, 0] + X[:, 1]) ** 2, "add the features"),
        (lambda X: X[:, 0] ** 2 + X[:, 1] ** 2, "add the two squares"),
        (lambda X: [X[:, 0] ** 2, X[:, 1] ** 2], "Rows and columns"),
        (lambda X: np.column_stack([X[0] ** 2, X[1] ** 2]), "first row"),
    ],
    "circle_bias": [(-3, "radius squared"), (9, "no boundary"), (-8.5, "0.5"), (-6, "doubled")],
    "loss_by_hand": [
        (0.105, "for y = 1"),
        (-2.3, "never negative"),
        (3.32, "natural"),
        (0.9**2, "squared error"),
        (1.24, "as the score"),
    ],
    "logistic_loss": [
        (lambda z, y: -textbook_loss(s(z), y), "negative"),
        (lambda z, y: -y * np.log(s(z)), "only the term"),
        (lambda z, y: textbook_loss(s(z), y, np.log10), "natural"),
        (lambda z, y: textbook_loss(s(z), y, np.log2), "natural"),
        (lambda z, y: textbook_loss(z, y), "as if it were a probability"),
        (lambda z, y: textbook_loss(s(z), y).mean(), "one number for all"),
        (lambda z, y: np.max(z, 0) - y * z + np.log(1 + np.exp(-abs(z))), "`np.maximum`"),
        (lambda z, y: textbook_loss(s(-z), y), "reversed"),
        (lambda z, y: np.log(1 + np.exp(-y * z)), "labels −1 and 1"),
        (lambda z, y: textbook_loss(s(z), y), "inf or nan"),
        (lambda z, y: np.log(1 + np.exp(z)) - y * z, "inf or nan"),
        (lambda z, y: textbook_loss(s(z).clip(1e-15, 1 - 1e-15), y), "stops growing"),
        (lambda z, y: textbook_loss(s(z), y, lambda p: np.log(p + 1e-7)), "stops growing"),
        (lambda z, y: textbook_loss(s(z.clip(-30, 30)), y), "stops growing"),
    ],
    "cost_bug": [
        (lambda p, y: np.where(y, -np.log(p), np.log(1 - p)).mean(), "y = 0 still"),
        (lambda p, y: np.where(y, np.log(p), -np.log(1 - p)).mean(), "y = 1 get"),
        (lambda p, y: -textbook_loss(p, y).mean(), "cost is negative"),
        (lambda p, y: abs(np.where(y, -np.log(p), np.log(1 - p)).mean()), "absolute value"),
        (lambda p, y: textbook_loss(p, y).sum(), "add up"),
        (lambda p, y: -y @ np.log(p) / len(y), "only the term"),
    ],
    "gradient": [
        (gradient_from(lambda z, y: y - s(z)), "wrong sign"),
        (gradient_from(lambda z, y: s(z) - y, np.sum), "divide both slopes by m"),
        (gradient_from(lambda z, y: z - y), "from the score"),
        (gradient_from(lambda z, y: (s(z) >= 0.5) - y), "from the decision"),
        (gradient_from(lambda z, y: (s(z) - y) * s(z) * s(-z)), "squared error"),
        (
            lambda X, y, w, b: (
                [np.mean(s(X @ w + b) - y)] * len(w),
                right_gradient(X, y, w, b)[1],
            ),
            "factor x",
        ),
        (gradient_of_last_row, "last row"),
        (lambda X, y, w, b: right_gradient(X, y, w, 0), "bias is missing"),
        (lambda X, y, w, b: right_gradient(X, y, w, b)[::-1], "swapped"),
    ],
    "descent_step": [
        (step_from(lambda w, b, dw, db, r: (w + r * dw, b + r * db)), "uphill"),
        (step_from(lambda w, b, dw, db, r: (w - dw, b - db)), "does not use the learning rate"),
        (step_from(lambda w, b, dw, db, r: (w - r * dw, b - db)), "only the weights"),
        (step_from(lambda w, b, dw, db, r: (w - r * dw, b)), "bias does not move"),
        (step_with_late_bias, "from the new w"),
    ],
    "score_bug": [
        (lambda x, w, b: b + s(w * x), "still outside"),
        (lambda x, w, b: 1 / (1 + np.exp(-w * x + b)), "wrong sign"),
        (lambda x, w, b: s(w * (x + b)), "multiplies the bias"),
        (lambda x, w, b: s(w * x), "bias is missing"),
        (lambda x, w, b: b + x * w, "That is the score"),
    ],
    "mean_loss_bug": [
        (lambda p, y: -np.log(np.mean(y * p + (1 - y) * (1 - p))), "mean before"),
        (lambda p, y: -textbook_loss(p, y).mean(), "cost is negative"),
        (lambda p, y: textbook_loss(p, y).sum(), "add up"),
        (lambda p, y: textbook_loss(1 - p, y).mean(), "wrong class"),
    ],
    "descent_loop": [
        (loop_from(lambda w, b, dw, db, r: (w + r * dw, b + r * db)), "uphill"),
        (loop_from(lambda w, b, dw, db, r: (w - r * dw, b - db)), "learning rate"),
        (loop_from(lambda w, b, dw, db, r: (w - r * dw, b)), "bias does not move"),
        (loop_from(downhill, lambda steps: 1), "Only one step"),
        (lambda x, y, r, n: (n * r * np.mean((y - 0.5) * x), n * r * np.mean(y - 0.5)), "start"),
        (loop_from(downhill, lambda steps: steps - 1), "too few"),
        (loop_with_late_bias, "from the new w"),
        (lambda *given: loop_from(downhill)(*given)[::-1], "swapped"),
    ],
    "penalized_cost": [
        (penalized_from(lambda w, k, m: 0, pull), "missing from the cost"),
        (penalized_from(penalty, lambda w, k, m: 0 * w), "missing from `dw`"),
        (penalized_from(penalty, pull, pull), "on the bias"),
        (penalized_from(penalty, lambda w, k, m: k / (2 * m) * w), "factor of 2"),
        (penalized_from(lambda w, k, m: k / 2 * w @ w, lambda w, k, m: k * w), "divided by m"),
        (penalized_from(lambda w, k, m: k * sum(w) ** 2 / (2 * m), pull), "Square each"),
        (penalized_from(penalty, lambda w, k, m: k * sum(w) / m + 0 * w), "own weight"),
        (penalized_from(penalty, lambda w, k, m: -k * w / m), "wrong sign"),
    ],
    "softmax": [
        (lambda z: (z.T / z.sum(1)).T, "`np.exp` of the scores"),
        (lambda z: np.exp(z) / np.sum(np.exp(z)), "whole table"),
        (lambda z: np.exp(z) / sum(np.exp(z)), "columns add up"),
        (lambda z: np.exp(z) / np.sum(np.exp(z), axis=-1), "keepdims"),
        (s, "sigmoid for each class"),
        (lambda z: [np.exp(-row) / np.exp(-row).sum() for row in z], "minus sign"),
        (lambda z: np.e**z, "do not add up"),
        (lambda z: [np.exp(row) / np.exp(row).sum() for row in z], "own largest score"),
        (lambda z: (e := np.exp(z - z.max())) / e.sum(1)[:, None], "own largest score"),
    ],
    "chinstrap_recall": [
        (0.935, "precision"),
        (0.96, "accuracy"),
        (0.15, "misses"),
        (0.92, "Count both"),
        (0.17, "not by all"),
    ],
    "most_probable_class": [
        (lambda X, w, b: [np.argmax(w @ x) for x in X], "biases"),
        (lambda X, w, b: np.argmax(X.dot(w.T) + b), "each row"),
        (lambda X, w, b: [max(w @ x + b) for x in X], "its position"),
        (lambda X, w, b: [w @ x + b for x in X], "every class"),
        (lambda X, w, b: s(X @ w.T + b) >= 0.5, "no threshold"),
    ],
    "examples_needed": [
        (150, "only √3"),
        (87, "square root"),
        (300, "doubled"),
        (400, "how many more"),
        (9, "the factor"),
        (17, "not fewer"),
    ],
    "likelihood_of_labels": [
        (lambda p, y: math.prod(p), "every p"),
        (lambda p, y: np.prod(p**y), "left out"),
        (lambda p, y: np.prod(np.where(y, 1 - p, p)), "swapped"),
        (lambda p, y: y @ p + (1 - y) @ (1 - p), "Multiply them."),
        (lambda p, y: p**y * (1 - p) ** (1 - y), "for each example"),
        (lambda p, y: -textbook_loss(p, y).sum(), "logarithms"),
        (lambda p, y: np.exp(-textbook_loss(p, y).mean()), "summed loss"),
    ],
    "odds_interval_bug": [
        (lambda w, e: np.exp(w) + np.array([-1, 1]) * np.exp(1.96 * e), "still added"),
        (lambda w, e: np.maximum(np.exp(w) + np.array([-1.96, 1.96]) * e, 0), "hides the bug"),
        (lambda w, e: [w - e * 1.96, w + e * 1.96], "interval of the weight"),
        (lambda w, e: np.exp([w - e, w + e]), "1.96 standard errors"),
        (lambda w, e: np.exp([w + 1.96 * e, w - 1.96 * e]), "swapped"),
    ],
    "pick_the_degree": [(6, "overfits"), (1, "underfits"), (4, "lower"), (0.29, "its degree")],
    "scaling_bug": [
        (lambda a, h: scaled(h, h, h), "their own"),
        (lambda a, h: scaled(h, a, h), "spread still"),
        (lambda a, h: scaled(h, h, a), "mean still"),
        (lambda a, h: scaled(h, [*a, *h], [*a, *h]), "all rows"),
        (lambda a, h: scaled(a, a, a), "return the training rows"),
        (lambda a, h: scaled(h, a.ravel(), a.ravel()), "axis=0"),
        (lambda a, h: scaled(h, a, a, ddof=1), "m − 1"),
    ],
    "odds_ratio": [
        (1.2, "added to the score"),
        (0.77, "a probability"),
        (0.3, "class 0"),
        (2.32, "growth alone"),
        (0.18, "logarithm"),
    ],
    "one_hot": [
        (lambda words, names: [words == name for name in names], "a row for each word"),
        (lambda words, names: [[w == n for n in sorted(set(words))] for w in words], "new rows"),
        (lambda words, names: [[w == n for n in sorted(names)] for w in words], "given order"),
        (lambda words, names: [[w == n for n in names[1:]] for w in words], "first category"),
        (lambda words, names: [list(names).index(w) for w in words], "You number"),
    ],
    "fill_gaps": [
        (lambda x, train: np.nan_to_num(x, nan=np.nanmedian(x)), "comes from `x`"),
        (lambda x, train: np.nan_to_num(x, nan=np.nanmedian(np.append(x, train))), "both arrays"),
        (lambda x, train: np.where(x == np.nan, np.nanmedian(train), x), "still there"),
        (lambda x, train: np.where(np.isnan(x), np.median(train), x), "still there"),
        (lambda x, train: np.nan_to_num(x), "fill with 0"),
        (lambda x, train: np.nan_to_num(x, nan=np.nanmean(train)), "the mean"),
    ],
    "product_weight": [(4, "other classes"), (-3, "alone"), (-2, "her score"), (-1, "also")],
    "auc_by_hand": [(0.75, "A tie"), (0.19, "loses"), (6.5, "Divide"), (0.67, "an accuracy")],
    "threshold_from_prices": [
        (lambda fp, fn: 1 - fp / (fp + fn), "swapped"),
        (lambda fp, fn: fp / fn, "their sum"),
        (lambda fp, fn: fp / fp + fn, "brackets"),
    ],
    "total_price": [
        (lambda y, p, t, fp, fn: price(y, p >= t, fn, fp), "swapped"),
        (lambda y, p, t, fp, fn: price(y, p > t, fp, fn), "equal to the threshold"),
        (lambda y, p, t, fp, fn: price(y, p.round(), fp, fn), "always use 0.5"),
        (lambda y, p, t, fp, fn: price(y, p >= t, fp, fn) / y.size, "mean price"),
        (lambda y, p, t, fp, fn: sum((p >= t) != y), "count the errors"),
    ],
}


@pytest.mark.parametrize(
    ("name", "answer", "words"), [(name, *case) for name in WRONG for case in WRONG[name]]
)
def test_a_common_mistake_is_named(name, answer, words):
    result = exercise(name).check(answer)
    assert not result.passed
    assert words in result.text
    assert result.mistake == result.text


def test_the_answers_above_reach_every_declared_message():
    for name in [*EXERCISES, *REPLACED_BY]:
        task = exercise(name)
        declared = [*getattr(task, "mistakes", []), *getattr(task, "symptoms", [])]
        reached = {task.check(answer).text for answer, _ in WRONG.get(name, [])}
        assert reached == {mistake.message for mistake in declared}


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("pick_class", lambda x, y: np.sort(x[y == 1])),
        ("pick_class", lambda x, y: (x * y)[x * y != 0]),
        ("sigmoid", lambda z: np.full(len(z), 0.5)),
        ("sigmoid", lambda z: 1 / (1 + 2.718**-z)),
        ("sigmoid", lambda z: s(z).round(6)),
        ("predict", lambda X, w, b, t: s(X @ w + b).round(2) >= t),
        ("predict", lambda X, w, b, t: s(X @ w + b) >= t - 1e-4),
        ("predict", lambda X, w, b, t: s(X @ w + b) >= max(t, 0.01)),
        ("predict", lambda X, w, b, t: s(X[:, :2] @ w[:2] + b) >= t),
        (
            "confusion_counts",
            lambda y, p: np.unique(2 * p + y, return_counts=True)[1][[3, 2, 1, 0]],
        ),
        ("logistic_loss", lambda z, y: np.maximum(z, 0) - y * z),
        ("logistic_loss", lambda z, y: np.logaddexp(0, z - 2 * y * z).clip(0, 1000)),
        ("gradient", lambda X, y, w, b: (np.mean(right_gradient(X, y, w, b)[0]), 0)),
        ("score_for_probability", -1.4),
        ("precision_by_hand", 0.749),
        ("circle_bias", float("nan")),
    ],
)
def test_a_nearly_right_answer_does_not_pass(name, answer):
    assert exercise(name).check(answer).status == "not correct yet"
