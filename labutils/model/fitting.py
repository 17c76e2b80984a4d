"""Find the weights with the lowest cost, by Newton's method.

Gradient descent follows the slope of the cost. Newton's method also uses its curvature, so it
needs no learning rate and arrives in about ten steps.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.features import standardize
from labutils.model.inputs import Floats, Labels, as_number, as_points
from labutils.model.logistic import LogisticModel, logistic_loss

MOST_STEPS = 200
SEPARATED_LOSS = 0.1  # on separable data, stop here: the curve is still a visible S
NO_GAIN = 1e-9  # a step that promises to lower the summed loss by less is the last
CERTAIN = 18  # a point this far on its own side has next to no loss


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
    offset = np.ones(m) @ centered / m
    centered -= offset
    mean = X[0] + offset
    basis = _even_basis(centered, mean, lambda_)

    # A row for each new feature and one for the bias. With the signs of class 0 turned over,
    # weights @ rows gives margins: scores that are positive where the decision is right.
    rows = np.ones((basis.shape[1] + 1, m))
    np.matmul(basis.T, centered.T, out=rows[:-1])
    rows *= 2.0 * y - 1
    penalty = np.zeros((len(rows), len(rows)))
    penalty[:-1, :-1] = lambda_ * basis.T @ basis
    theta, converged, separable = _newton(rows, penalty, penalized=lambda_ > 0)

    w = basis @ theta[:-1]
    model = FittedModel(w, theta[-1] - w @ mean, converged, separable)
    return model if converged or separable else _look_closer(model, X, y, lambda_)


def _look_closer(model: FittedModel, X: Floats, y: Labels, lambda_: float) -> FittedModel:
    """Fit again without the points that are certain, and keep the better model.

    Beside one very far point the others look like a single spot, and the first fit stalls.
    """

    def cost(fit: FittedModel) -> float:
        return float(logistic_loss(fit.linear_score(X), y).sum() + lambda_ * fit.w @ fit.w / 2)

    def rank(table: Floats) -> int:
        return int(np.linalg.matrix_rank(standardize(table), rtol=1e-11))

    in_doubt = model.linear_score(X) * (2 * y - 1) < CERTAIN
    if in_doubt.all() or not in_doubt.any():
        return model
    closer = fit_logistic(X[in_doubt], y[in_doubt], lambda_)
    # If the certain points alone span some direction, the classes touch, and a tie proves nothing.
    tie_is_enough = lambda_ > 0 or rank(X[in_doubt]) == rank(X)
    return closer if cost(closer) < cost(model) + (1e-6 if tie_is_enough else -1e-6) else model


def _even_basis(centered: Floats, mean: Floats, lambda_: float) -> Floats:
    """Return mixes of the columns that are uncorrelated and equally spread.

    Then units do not matter, and a column that repeats others drops out.
    """
    identity = np.eye(centered.shape[1])
    with np.errstate(over="ignore", invalid="ignore"):
        products = centered.T @ centered + lambda_ * identity
    lengths = np.sqrt(products.diagonal())
    if lengths.min() > 1e-100 and lengths.max() < 1e100:
        squares, directions = np.linalg.eigh(products / lengths / lengths[:, None])
        if squares[0] > 1e-9:
            return directions / np.sqrt(squares) / lengths[:, None]

    # Products lose half the digits and half the range. The slower SVD keeps them all.
    triangle = np.linalg.qr(np.vstack([centered, np.sqrt(lambda_) * identity]), mode="r")
    lengths = np.hypot.reduce(triangle, initial=0)
    lengths[lengths == 0] = 1
    _, sizes, mixes = np.linalg.svd(triangle / lengths)
    # A column far from zero has coarse last digits, which must not pass for a new feature.
    rounding = np.spacing(np.abs(mean)) * np.sqrt(len(centered)) * centered.any(axis=0) / lengths
    real = sizes > 1e-11 + np.abs(mixes) @ rounding
    return mixes[real].T / sizes[real] / lengths[:, None]


def _newton(rows: Floats, penalty: Floats, penalized: bool) -> tuple[Floats, bool, bool]:
    """Return the weights for `rows`, whether they converged, and whether the classes separated."""
    n, m = rows.shape
    theta, margins, losses = np.zeros(n), np.zeros(m), np.full(m, np.log(2))
    cost = losses.sum()  # summed over the examples, not averaged
    damping = 1 + 1e-13 * np.eye(n)  # keeps the curvature invertible
    weighted = np.empty_like(rows)
    for _ in range(MOST_STEPS):  # a.dot(b) is a @ b, and quicker on small arrays
        right = np.exp(-losses)  # the probability given to the true class
        wrong = 1 - right
        downhill = rows.dot(wrong) - penalty.dot(theta)
        np.multiply(rows, np.sqrt(right * wrong + 1e-30), out=weighted)
        curvature = weighted.dot(weighted.T) + penalty  # numpy sees the symmetry: half the work
        step = np.linalg.solve(curvature * damping, downhill)
        if step.dot(downhill) < NO_GAIN:
            return theta + step, _pinned_down(rows, margins, penalty), False

        for _ in range(60):  # halve a step that overshoots
            trial = theta + step
            margins = trial.dot(rows)
            losses = np.logaddexp(0, -margins)
            trial_cost = losses.sum() + (trial.dot(penalty).dot(trial) / 2 if penalized else 0)
            if trial_cost <= cost * (1 + 1e-12):
                break
            step /= 2
        theta, cost = trial, trial_cost

        if not penalized and cost < SEPARATED_LOSS * m and margins.min() > 1e-6:
            return theta, False, True
    return theta, False, False


def _pinned_down(rows: Floats, margins: Floats, penalty: Floats) -> bool:
    """Whether the penalty and the points still in doubt fix every weight.

    Where the classes only touch they do not: the cost has stopped falling, yet some weights could
    grow forever, and make the other points ever more certain.
    """
    in_doubt = margins < CERTAIN
    if in_doubt.all():
        return True
    holds = (rows * in_doubt) @ rows.T + penalty
    return bool(np.linalg.matrix_rank(holds, hermitian=True) == len(rows))
