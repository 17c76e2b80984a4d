"""Find the weights with the lowest cost, by Newton's method.

Gradient descent follows the slope of the cost. Newton's method also uses its curvature, so it
needs no learning rate and arrives in about ten steps.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.inputs import Floats, as_number, as_points
from labutils.model.logistic import LogisticModel

MOST_STEPS = 200
SEPARATED_LOSS = 0.1  # on separable data, stop here: the curve is still a visible S
NO_GAIN = 1e-9  # a step that promises to lower the summed loss by less is the last


@dataclass(frozen=True, eq=False)
class FittedModel(LogisticModel):
    """A model, and how its fit ended.

    `converged`: the weights have the lowest cost there is.
    `separable`: the fit stopped because every point is right, and the weights would grow forever.
    """

    converged: bool
    separable: bool

    def __init__(self, w: ArrayLike, b: float, converged: bool, separable: bool) -> None:
        super().__init__(w, b)
        object.__setattr__(self, "converged", converged)
        object.__setattr__(self, "separable", separable)


def fit_logistic(X: ArrayLike, y: ArrayLike, lambda_: float = 0) -> FittedModel:
    """Return the model with the lowest cost: the mean loss plus λ/(2m)·|w|²."""
    X, y = as_points(X, y)
    lambda_ = as_number(lambda_, "lambda_", 0)
    m, n = X.shape
    if m == 0 or n == 0:
        raise ValueError(f"X has the shape {X.shape}. A fit needs at least one row and one column.")
    if np.count_nonzero(y) in (0, m):  # one class: b alone gets every point right
        return FittedModel(np.zeros(n), 3.0 if y[0] else -3.0, converged=False, separable=True)

    centered = X - X[0]  # makes a constant column exactly 0
    mean = np.ones(m) @ centered / m
    centered -= mean
    basis = _even_basis(centered, lambda_)

    # A row for each new feature and one for the bias. With the signs of class 0 turned over,
    # weights @ rows gives margins: scores that are positive where the decision is right.
    rows = np.ones((basis.shape[1] + 1, m))
    np.matmul(basis.T, centered.T, out=rows[:-1])
    rows *= 2.0 * y - 1
    penalty = np.zeros((len(rows), len(rows)))
    penalty[:-1, :-1] = lambda_ * basis.T @ basis
    theta, converged, separable = _newton(rows, penalty, penalized=lambda_ > 0)

    w = basis @ theta[:-1]
    return FittedModel(w, theta[-1] - w @ (X[0] + mean), converged, separable)


def _even_basis(centered: Floats, lambda_: float) -> Floats:
    """Return mixes of the columns that are uncorrelated and equally spread.

    Then units do not matter, and a column that repeats others drops out.
    """
    identity = np.eye(centered.shape[1])
    products = centered.T @ centered + lambda_ * identity
    lengths = np.sqrt(products.diagonal())
    if not np.isfinite(lengths).all():
        raise ValueError("X has values too large to square. Divide such columns by a constant.")
    lengths[lengths == 0] = 1
    squares, directions = np.linalg.eigh(products / lengths / lengths[:, None])
    if squares[0] < 1e-9:  # products lose half the digits; the slower SVD keeps them all
        scaled = np.vstack([centered, np.sqrt(lambda_) * identity]) / lengths
        _, sizes, mixes = np.linalg.svd(np.linalg.qr(scaled, mode="r"))
        squares, directions = sizes[sizes > 1e-11] ** 2, mixes[sizes > 1e-11].T
    return directions / np.sqrt(squares) / lengths[:, None]


def _newton(rows: Floats, penalty: Floats, penalized: bool) -> tuple[Floats, bool, bool]:
    """Return the weights for `rows`, whether they converged, and whether the classes separated."""
    n, m = rows.shape
    theta, margins, losses = np.zeros(n), np.zeros(m), np.full(m, np.log(2))
    cost = losses.sum()  # summed over the examples, not averaged
    damping = 1 + 1e-13 * np.eye(n)  # keeps the curvature invertible
    for _ in range(MOST_STEPS):
        right = np.exp(-losses)  # the probability given to the true class
        wrong = 1 - right
        downhill = rows @ wrong - penalty @ theta
        curvature = (rows * (right * wrong + 1e-30)) @ rows.T + penalty
        step = np.linalg.solve(curvature * damping, downhill)
        if step @ downhill < NO_GAIN:
            return theta + step, penalized or _pinned_down(rows, margins), False

        for _ in range(60):  # halve a step that overshoots
            trial = theta + step
            margins = trial @ rows
            losses = np.logaddexp(0, -margins)
            trial_cost = losses.sum() + (trial @ penalty @ trial / 2 if penalized else 0)
            if trial_cost <= cost * (1 + 1e-12):
                break
            step /= 2
        theta, cost = trial, trial_cost

        if not penalized and cost < SEPARATED_LOSS * m and margins.min() > 1e-6:
            return theta, False, True
    return theta, False, False


def _pinned_down(rows: Floats, margins: Floats) -> bool:
    """Whether the points still in doubt fix every weight.

    Where the classes only touch they do not: the cost has stopped falling, yet some weights could
    grow forever, and make the other points ever more certain.
    """
    in_doubt = margins < 18
    if in_doubt.all():
        return True
    return bool(np.linalg.matrix_rank((rows * in_doubt) @ rows.T, hermitian=True) == len(rows))
