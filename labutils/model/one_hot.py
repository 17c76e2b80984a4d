"""Fit to rows with one-hot columns, even a thousand of them.

Such columns are nearly all 0, so only the place of each 1 is kept. A small table is written out
and goes to `fit_logistic`. A large one gets the same Newton's method, with no zeros to multiply.
"""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

import numpy as np

from labutils.model.fitting import fit_logistic
from labutils.model.inputs import Floats, Labels
from labutils.model.logistic import FittedModel, sigmoid, unchecked_loss
from labutils.model.safeguards import CERTAIN, MOST_STEPS, NO_GAIN

TRACE = 1e-12  # of curvature, so that nothing is divided by 0
QUICK = 2e6  # rows · columns²: up to here, writing out the zeros is the quicker way
NARROW = 200  # up to so many columns, `fit_logistic` also takes the data that has no best fit


@dataclass(frozen=True, eq=False)
class CodedRows:
    """A table X: first `numbers`, and then a group of one-hot columns for each column of words.

    `starts` says where each group begins, and then where the table ends: its `width`.
    `ones` has an array for each group: where each row's 1 is, or `width` for nowhere.
    In the methods, `w` has a weight for each column, and then the bias.
    """

    numbers: Floats
    ones: list[Labels]
    starts: list[int]

    @property
    def width(self) -> int:
        return self.starts[-1]

    def written_out(self) -> Floats:
        """Return X, with all its zeros."""
        m, n = self.numbers.shape
        X = np.zeros((m, self.width + 1), order="F")
        X[:, :n] = self.numbers
        for places in self.ones:
            X[np.arange(m), places] = 1
        return X[:, :-1]

    def against_references(self) -> Self:
        """Return these rows with only zeros in each group's first column, its reference."""
        pairs = zip(self.ones, self.starts, strict=False)
        return replace(self, ones=[np.where(at == first, self.width, at) for at, first in pairs])

    def scores(self, w: Floats) -> Floats:
        """Return X·w + b. A one-hot column adds the weight that stands at the place of its 1."""
        z = self.numbers @ w[: self.numbers.shape[1]] + w[-1]
        weights = np.append(w[:-1], 0)
        for places in self.ones:
            z += weights[places]
        return z

    def totals(self, values: Floats) -> Floats:
        """Return the sum of value · x for each column, and then the plain sum, for the bias."""
        totals = np.zeros(self.width + 1)
        for places in self.ones:
            totals += np.bincount(places, values, self.width + 1)
        totals[: self.numbers.shape[1]] = values @ self.numbers
        totals[-1] = values.sum()
        return totals

    def curvature_along(self, direction: Floats, doubt: Floats) -> Floats:
        """Return the curvature of the summed loss times a direction. `doubt` is p·(1 − p)."""
        return self.totals(doubt * self.scores(direction))

    def balanced(self, w: Floats) -> Floats:
        """Move each group's mean weight into the bias. The scores stay, and the penalty falls."""
        w = w.copy()
        for start, end in pairwise(self.starts):
            mean = w[start:end].sum() / (end - start)
            w[start:end] -= mean
            w[-1] += mean
        return w


def fit_coded(rows: CodedRows, y: Labels, lambda_: float) -> FittedModel:
    """Return the model with the lowest cost. Each row must have a 1 in each group."""
    if not lambda_:
        rows = rows.against_references()  # the bias does the work of those columns
    if len(y) * rows.width**2 > QUICK and y.min() < y.max():
        fit = fit_without_zeros(rows, y, lambda_)
        if fit.converged or rows.width > NARROW:
            return fit
    return fit_logistic(rows.written_out(), y, lambda_)


def fit_without_zeros(rows: CodedRows, y: Labels, lambda_: float) -> FittedModel:
    """Take Newton's steps, without ever writing out the table or its curvature."""
    penalty = np.append(np.full(rows.width, lambda_), 0)
    squares = replace(rows, numbers=rows.numbers**2)
    enough = NO_GAIN * (len(y) if lambda_ else 1)
    w, z, cost = np.zeros(rows.width + 1), np.zeros(len(y)), len(y) * np.log(2)
    for _ in range(MOST_STEPS):
        p = sigmoid(z)
        gradient, doubt = rows.totals(p - y) + penalty * w, p * (1 - p)
        step = newton_step(rows, doubt, penalty, gradient, squares.totals(doubt))
        arrived, before = bool(step @ gradient < enough), cost
        for share in 0.5 ** np.arange(60):  # halve the step until it does not raise the cost
            trial = w - share * step
            z = rows.scores(trial)
            cost = unchecked_loss(z, y).sum() + penalty @ trial**2 / 2
            if cost <= before * (1 + 1e-12):
                break
        w = trial
        if arrived:
            break
    margins = z * (2 * y - 1)
    separable = not lambda_ and bool(margins.min() > 0)
    still_growing = not lambda_ and bool(margins.max() > CERTAIN)
    return FittedModel(w[:-1], w[-1], arrived and not (separable or still_growing), separable)


def newton_step(
    rows: CodedRows, doubt: Floats, penalty: Floats, gradient: Floats, diagonal: Floats
) -> Floats:
    """Return about gradient / curvature, by the method of conjugate gradients.

    It improves a guess along one direction after another. No direction undoes the earlier ones.
    The `diagonal` of the loss's curvature puts rare and common columns on an equal footing.
    """
    step, direction = np.zeros((2, len(gradient)))
    left_over, errors = gradient, [np.inf]
    for _ in range(200):
        guess = left_over / (diagonal + penalty + TRACE)
        errors.append(float(left_over @ guess))
        if errors[-1] <= errors[1] / 1000:  # the next step mends what this one leaves
            break
        guess = rows.balanced(guess) if penalty.any() else guess
        direction = guess + errors[-1] / errors[-2] * direction
        change = rows.curvature_along(direction, doubt) + (penalty + TRACE) * direction
        length = errors[-1] / (direction @ change)
        step, left_over = step + length * direction, left_over - length * change
    return step
