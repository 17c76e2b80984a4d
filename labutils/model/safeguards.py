"""What Newton's method needs to work on any data.

Columns may have wild units or repeat each other, a step may overshoot, one point may lie very far
from the rest, and there may be no best fit at all.
"""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.features import standardize
from labutils.model.inputs import Floats, Labels, Table, as_number, as_points, column_names
from labutils.model.logistic import FittedModel, unchecked_loss
from labutils.model.rounding import FIT_NOISE, zero_below

MOST_STEPS = 200
SEPARATED_LOSS = 0.1  # on separable data, stop here: the curve is still a visible S
NO_GAIN = 1e-9  # a step that promises to lower the summed loss by less is the last
CERTAIN = 18  # a point this far on its own side has next to no loss

Fit = Callable[[Floats, Labels, float], FittedModel]


class Safeguards:
    """Watches over one fit: prepares its features, shortens its steps, and says when it ends.

    `features` are mixes of the columns of X, then a column of ones. For their weights w, the cost
    is the sum of the losses plus w·`penalty`·w / 2: m times the usual cost, with the same best w.
    """

    def __init__(self, X: Table, y: ArrayLike, lambda_: float) -> None:
        self._names = column_names(X)
        self._X, self._labels = X, y = as_points(X, y)
        self._lambda = as_number(lambda_, "lambda_", 0)
        if X.size == 0:
            raise ValueError(
                f"X has the shape {X.shape}. A fit needs at least one row and one column."
            )
        m = len(X)
        centered = X - X[0]  # makes a constant column exactly 0
        offset = np.ones(m) @ centered / m
        centered -= offset
        self._mean = X[0] + offset
        self._basis = basis = _even_basis(centered, self._mean, self._lambda)

        n = basis.shape[1] + 1
        self.features = np.ones((n, m)).T  # each column in one piece, which is quicker
        np.matmul(basis.T, centered.T, out=self.features.T[:-1])
        self.y = y.astype(float)
        self.penalty = np.zeros((n, n))
        self.penalty[:-1, :-1] = self._lambda * basis.T @ basis

        self._signs = 2 * self.y - 1
        self._margins = np.zeros(m)  # the scores, signed so that a right decision is positive
        self._cost = m * np.log(2)
        self._steps = 0
        self._one_class = np.count_nonzero(y) in (0, m)
        self._converged, self._separable = False, self._one_class
        self.finished = self._one_class

    def step(self, w: Floats, gradient: Floats, curvature: Floats) -> Floats:
        """Return the weights after Newton's step, halved until it does not raise the cost."""
        curvature.flat[:: len(w) + 1] = curvature.diagonal() * (1 + 1e-13) + 1e-30  # invertible
        step = np.linalg.solve(curvature, gradient)
        if step.dot(gradient) < NO_GAIN:  # a.dot(b) is a @ b, and quicker on small arrays
            self.finished, self._converged = True, self._pinned_down()
            if self._converged:  # if not, the curvature is nearly 0 and even this step may be wild
                return w - step

        for _ in range(60):
            trial = w - step
            margins = self.features.dot(trial) * self._signs
            cost = _summed_loss(margins)
            if self._lambda:
                cost += trial.dot(self.penalty).dot(trial) / 2
            if cost <= self._cost * (1 + 1e-12):
                break
            step /= 2
        self._margins, self._cost = margins, cost
        self._steps += 1
        if not self._lambda and cost < SEPARATED_LOSS * len(margins):
            self._separable = bool(margins.min() > 1e-6)
        self.finished |= self._separable or self._steps == MOST_STEPS
        return trial

    def model(self, weights: Floats, fit_again: Fit) -> FittedModel:
        """Return the model of the columns of X that has these weights for `features`."""
        basis = self._basis
        w = zero_below(FIT_NOISE * np.abs(basis).sum(axis=1), basis @ weights[:-1])
        b = zero_below(FIT_NOISE, weights[-1] - w @ self._mean).item()
        if self._one_class:  # b alone gets every point right
            b = 3 * self._signs[0]
        fit = FittedModel(w, b, self._converged, self._separable, self._names)
        if fit.converged or fit.separable:
            return fit
        fit = _look_closer(fit, self._X, self._labels, self._lambda, fit_again)
        return FittedModel(fit.w, fit.b, fit.converged, fit.separable, self._names)

    def _pinned_down(self) -> bool:
        """Whether the penalty and the points still in doubt fix every weight.

        Where the classes only touch they do not: the cost has stopped falling, yet some weights
        could grow forever, and make the other points ever more certain.
        """
        in_doubt = self._margins < CERTAIN
        if in_doubt.all():
            return True
        holds = (self.features.T * in_doubt) @ self.features + self.penalty
        grips = np.linalg.eigvalsh(holds)  # how firmly each direction is held, the weakest first
        return bool(grips[0] > grips[-1] * len(grips) * np.finfo(float).eps)


def _summed_loss(margins: Floats) -> float:
    """Return the sum of ln(1 + exp(−margin)), in the way that is quicker for this many rows."""
    if len(margins) < 300:
        return np.logaddexp(0, -margins).sum()
    return unchecked_loss(margins, np.ones(1)).sum()


def _look_closer(model: FittedModel, X: Floats, y: Labels, lambda_: float, fit: Fit) -> FittedModel:
    """Fit again without the points that are certain, and keep the better model.

    Beside one very far point the others look like a single spot, and the first fit stalls.
    """

    def margins(model: FittedModel) -> Floats:
        return model.linear_score(X) * (2 * y - 1)

    def cost(model: FittedModel) -> float:
        return _summed_loss(margins(model)) + lambda_ * model.w.dot(model.w) / 2

    def rank(table: Floats) -> int:
        return int(np.linalg.matrix_rank(standardize(table), rtol=1e-11))

    in_doubt = margins(model) < CERTAIN
    if in_doubt.all() or not in_doubt.any():
        return model
    closer = fit(X[in_doubt], y[in_doubt], lambda_)
    gain = cost(model) - cost(closer)
    if abs(gain) >= 1e-6:
        return closer if gain > 0 else model
    # The costs are equal. The second fit may say that it converged, but it saw only some points.
    # Believe it only if those points, or the penalty, fix every weight that all the points fix.
    return closer if lambda_ > 0 or rank(X[in_doubt]) == rank(X) else model


def _even_basis(centered: Floats, mean: Floats, lambda_: float) -> Floats:
    """Return mixes of the columns that are uncorrelated and equally spread.

    Then units do not matter, and a column that repeats others drops out.
    """
    identity = np.eye(centered.shape[1])
    with np.errstate(over="ignore", invalid="ignore"):
        products = centered.T @ centered + lambda_ * identity
    lengths = np.sqrt(products.diagonal())
    if lengths.min() > 1e-100 and lengths.max() < 1e100:
        with suppress(np.linalg.LinAlgError):
            basis = np.linalg.inv(np.linalg.cholesky(products / lengths / lengths[:, None])).T
            if np.vdot(basis, basis) < 1e9:  # it is larger when a column nearly repeats others
                return basis / lengths[:, None]

    # Products lose half the digits and half the range. The slower SVD keeps them all.
    triangle = np.linalg.qr(np.vstack([centered, np.sqrt(lambda_) * identity]), mode="r")
    lengths = np.hypot.reduce(triangle, initial=0)
    constant = lengths == 0
    lengths[constant] = 1
    _, sizes, mixes = np.linalg.svd(triangle / lengths)
    # A column far from zero has coarse last digits, which must not pass for a new feature.
    rounding = np.spacing(np.abs(mean)) * np.sqrt(len(centered)) * centered.any(axis=0) / lengths
    real = sizes > 1e-11 + np.abs(mixes) @ rounding
    mixes[:, constant] = 0
    return mixes[real].T / sizes[real] / lengths[:, None]
