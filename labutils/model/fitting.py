"""Find the weights with the lowest cost, by Newton's method.

Gradient descent follows the slope of the cost. Newton's method also uses its curvature, so it
needs no learning rate and arrives in about ten steps.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.inputs import Floats, as_number, as_points
from labutils.model.logistic import LogisticModel, unchecked_loss

MOST_STEPS = 200
SEPARATED_LOSS = 0.1  # on separable data, stop here: the curve is still a visible S
NO_GAIN = 1e-11  # a step that promises to lower the summed loss by less is the last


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

    rows = np.ones((basis.shape[1] + 1, m))  # one for each new feature, and ones for the bias
    np.matmul(basis.T, centered.T, out=rows[:-1])
    penalty = np.zeros((len(rows), len(rows)))
    penalty[:-1, :-1] = lambda_ * basis.T @ basis
    theta, converged, separable = _newton(rows, y.astype(float), penalty, penalized=lambda_ > 0)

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


def _newton(rows: Floats, y: Floats, penalty: Floats, penalized: bool) -> tuple[Floats, bool, bool]:
    """Return the weights for `rows`, whether they converged, and whether the classes separated."""
    theta, z = np.zeros(len(rows)), np.zeros(len(y))
    cost = len(y) * np.log(2)  # summed over the examples, not averaged
    damping = 1 + 1e-13 * np.eye(len(rows))  # keeps the curvature invertible
    for _ in range(MOST_STEPS):
        tanh = np.tanh(z / 2)
        p = (1 + tanh) / 2  # the sigmoid, in a form that cannot overflow
        slope = rows @ (p - y) + penalty @ theta
        curvature = (rows * (p * (1 - p) + 1e-30)) @ rows.T + penalty
        step = np.linalg.solve(curvature * damping, slope)
        z_step = step @ rows

        if step @ slope < NO_GAIN:
            # Where the classes only touch, the cost has stopped falling but scores still run away.
            running = (np.abs(z_step) > 0.1) & (np.abs(z) < 35)
            return theta - step, penalized or not running.any(), False

        for _ in range(60):  # halve a step that overshoots
            new_theta, new_z = theta - step, z - z_step
            new_cost = unchecked_loss(new_z, y).sum() + new_theta @ penalty @ new_theta / 2
            if new_cost <= cost * (1 + 1e-12):
                break
            step, z_step = step / 2, z_step / 2
        theta, z, cost = new_theta, new_z, new_cost

        if not penalized and cost < SEPARATED_LOSS * len(y) and (z * (y - 0.5)).min() > 1e-6:
            return theta, False, True
    return theta, False, False
