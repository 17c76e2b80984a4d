"""What Newton's method needs to work on any data.

Columns may have wild units or repeat each other, a step may overshoot, one point may lie very far
from the rest, and there may be no best fit at all.
"""

from collections.abc import Callable
from contextlib import suppress
from math import log
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.curvature import invertible
from labutils.model.features import standardize
from labutils.model.inputs import (
    Floats,
    Labels,
    Mask,
    Table,
    as_number,
    as_points,
    column_names,
)
from labutils.model.logistic import FittedModel, unchecked_loss
from labutils.model.rounding import FIT_NOISE, zero_below
from labutils.model.softmax import SoftmaxModel

MOST_STEPS = 200
SEPARATED_LOSS = 0.1  # on separable data, stop here: the curve is still a visible S
NO_GAIN = 1e-9  # a step that promises to lower the summed loss by less is the last
CERTAIN = 18  # a point this far on its own side has next to no loss

Model = TypeVar("Model", FittedModel, SoftmaxModel)


class Safeguards(Generic[Model]):
    """Watches over one fit: prepares its features, shortens its steps, and says when it ends.

    `features` are mixes of the columns of X, then a column of ones. For their weights w, the cost
    is the sum of the losses plus w·`penalty`·w / 2: m times the usual cost, with the same best w.
    A *margin* is the amount by which a point's own class outscores another.
    """

    def __init__(self, X: Floats, y: Labels, lambda_: float, classes: int) -> None:
        self._X, self._labels, self._lambda = X, y, lambda_
        if X.size == 0:
            raise ValueError(
                f"X has the shape {X.shape}. A fit needs at least one row and one column."
            )
        m = len(X)
        centered = X - X[0]  # makes a constant column exactly 0
        offset = np.ones(m) @ centered / m
        centered -= offset
        self._mean = X[0] + offset
        self._basis = basis = _even_basis(centered, self._mean, lambda_)

        n = basis.shape[1] + 1
        self.features = np.empty((n, m)).T  # each column in one piece, which is quicker
        self.features[:, -1] = 1
        np.matmul(basis.T, centered.T, out=self.features.T[:-1])
        self.penalty = np.zeros((n, n))
        self.penalty[:-1, :-1] = lambda_ * basis.T @ basis

        self._cost = m * log(classes)
        self._steps = 0
        self._converged = False
        self.finished = self._separable = self._one_class = classes == 1

    def step(self, w: Floats, gradient: Floats, curvature: Any) -> Floats:
        """Return the weights after Newton's step, halved until it does not raise the cost."""
        step = self._divide(gradient, curvature)
        if np.vdot(step, gradient) < NO_GAIN:
            self.finished, self._converged = True, self._pinned_down()
            if self._converged:  # if not, the curvature is nearly 0 and even this step may be wild
                return w - step

        for _ in range(60):
            trial = w - step
            margins = self._margins_from(trial.dot(self.features.T))
            cost = self._summed_loss(margins)
            if self._lambda:  # a.dot(b) is a @ b, and quicker on small arrays
                cost += np.vdot(trial.dot(self.penalty), trial) / 2
            if cost <= self._cost * (1 + 1e-12):
                break
            step /= 2
        self._margins, self._cost = margins, cost
        self._steps += 1
        if not self._lambda and cost < SEPARATED_LOSS * len(self._labels):
            self._separable = bool(margins.min() > 1e-6)
        self.finished |= self._separable or self._steps == MOST_STEPS
        return trial

    def _pinned_down(self) -> bool:
        """Whether the penalty and the points still in doubt fix every weight.

        Where the classes only touch they do not: the cost has stopped falling, yet some weights
        could grow forever, and make the other points ever more certain.
        """
        holds = self._holds() if self._steps else None
        if holds is None:
            return True
        grips = np.linalg.eigvalsh(holds)  # how firmly each direction is held, the weakest first
        return bool(grips[0] > grips[-1] * len(grips) * np.finfo(float).eps)

    def _for_columns(self, weights: Floats) -> tuple[Floats, Floats]:
        """Return w and b for the columns of X, from the weights for `features`."""
        basis = self._basis
        w = zero_below(FIT_NOISE * np.add.reduce(np.abs(basis), axis=1), (basis @ weights.T[:-1]).T)
        return w, zero_below(FIT_NOISE, weights.T[-1] - w @ self._mean)

    def _look_closer(self, model: Model, fit: Callable[[Floats, Labels], Model]) -> Model:
        """Fit again without the points that are certain, and keep the better model.

        Beside one very far point the others look like a single spot, and the first fit stalls.
        """
        X, y, lambda_ = self._X, self._labels, self._lambda

        def margins(model: Model) -> Floats:
            return self._margins_from(model.linear_score(X).T)

        def cost(model: Model) -> float:
            return self._summed_loss(margins(model)) + lambda_ * np.vdot(model.w, model.w) / 2

        def rank(table: Floats) -> int:
            return int(np.linalg.matrix_rank(standardize(table), rtol=1e-11))

        in_doubt = self._rows_in_doubt(margins(model))
        if in_doubt.all() or not in_doubt.any():
            return model
        closer = fit(X[in_doubt], y[in_doubt])
        gain = cost(model) - cost(closer)
        if abs(gain) >= 1e-6:
            return closer if gain > 0 else model
        # The costs are equal. The second fit may say that it converged, but it saw only some
        # points. Believe it only if those, or the penalty, fix every weight that all points fix.
        return closer if lambda_ > 0 or rank(X[in_doubt]) == rank(X) else model

    # What differs between two classes and more.

    def _divide(self, gradient: Floats, curvature: Any) -> Floats:
        raise NotImplementedError

    def _margins_from(self, z: Floats) -> Floats:
        raise NotImplementedError

    def _summed_loss(self, margins: Floats) -> float:
        raise NotImplementedError

    def _rows_in_doubt(self, margins: Floats) -> Mask:
        raise NotImplementedError

    def _holds(self) -> Floats | None:
        """Return a curvature of only what is in doubt, or None if that plainly holds all."""
        raise NotImplementedError


class LogisticSafeguards(Safeguards[FittedModel]):
    """The safeguards of `fit_logistic`. Each point has one margin."""

    def __init__(self, X: Table, y: ArrayLike, lambda_: float) -> None:
        self._names = column_names(X)
        X, y = as_points(X, y)
        classes = 1 if np.count_nonzero(y) in (0, len(y)) else 2
        super().__init__(X, y, as_number(lambda_, "lambda_", 0), classes)
        self.y = y.astype(float)
        self._signs = 2 * self.y - 1

    def model(self, weights: Floats, fit_again: Callable[..., FittedModel]) -> FittedModel:
        """Return the model of the columns of X that has these weights for `features`."""
        w, b = self._for_columns(weights)
        bias = 3 * self._signs[0] if self._one_class else b.item()  # b alone gets one class right
        fit = FittedModel(w, bias, self._converged, self._separable, self._names)
        if fit.converged or fit.separable:
            return fit
        fit = self._look_closer(fit, lambda X, y: fit_again(X, y, self._lambda))
        return FittedModel(fit.w, fit.b, fit.converged, fit.separable, self._names)

    def _divide(self, gradient: Floats, curvature: Any) -> Floats:
        return np.linalg.solve(invertible(curvature), gradient)  # type: ignore[return-value]

    def _margins_from(self, z: Floats) -> Floats:
        return z * self._signs

    def _summed_loss(self, margins: Floats) -> float:
        """Return the sum of ln(1 + exp(−margin)), in the way that is quicker for this many rows."""
        if len(margins) < 300:
            return np.add.reduce(np.logaddexp(0, -margins))
        return unchecked_loss(margins, np.ones(1)).sum()

    def _rows_in_doubt(self, margins: Floats) -> Mask:
        return margins < CERTAIN

    def _holds(self) -> Floats | None:
        in_doubt = self._rows_in_doubt(self._margins)
        if in_doubt.all():
            return None
        return (self.features.T * in_doubt) @ self.features + self.penalty


def _even_basis(centered: Floats, mean: Floats, lambda_: float) -> Floats:
    """Return mixes of the columns that are uncorrelated and equally spread.

    Then units do not matter, and a column that repeats others drops out.
    """
    identity = np.eye(centered.shape[1])
    with np.errstate(over="ignore", invalid="ignore"):
        products = centered.T @ centered + lambda_ * identity
    lengths = np.sqrt(products.diagonal())
    if all(1e-100 < length < 1e100 for length in lengths.tolist()):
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
