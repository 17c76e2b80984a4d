"""Exercises of lesson 7: gradient descent."""

from typing import Any

import numpy as np

from labutils.exercises.base import Mistake
from labutils.exercises.explorer_exercise import ExplorerExercise, Fault
from labutils.exercises.function_exercise import FunctionExercise
from labutils.model.descent import descend, gradient, mean_loss
from labutils.model.inputs import Floats
from labutils.model.logistic import logistic_loss, sigmoid

MOST_STEPS, NEAR = 10, 0.001
RATES = np.geomspace(0.001, 100, 21)

# Unbalanced labels and weights other than 0, which would hide mistakes.
EXAMPLES = [
    ([[1.0, 2.0], [-1.0, 0.5], [3.0, -1.0]], [1, 1, 0], [0.5, -1.0], 0.25),
    ([[0.5], [2.0], [-1.5], [4.0]], [0, 0, 0, 1], [0.8], -0.5),
    ([[1.0, 0.0, 2.0], [0.5, -3.0, 1.0], [2.0, 1.0, -1.0]], [0, 1, 0], [0.3, 0.2, -0.6], 1.0),
]
EDGES = [
    ([[2.0, -1.0]], [1], [0.0, 0.0], 0.0),
    ([[50.0], [-60.0], [1.0]], [0, 1, 0], [1.0], 0.5),
]


def slopes(X: Floats, errors: Floats) -> tuple[Floats, float]:
    """Return (dw, db) from each example's error, which should be p − y."""
    return X.T @ errors / len(X), float(errors.mean())


def walk(x: Floats, y: Floats, steps: int, rates: tuple[float, float]) -> tuple[float, float]:
    """Return (w, b) after steps from (0, 0) that give each its own learning rate."""
    w = b = 0.0
    for _ in range(steps):
        dw, db = gradient(x, y, w, b)
        w, b = w - rates[0] * dw, b - rates[1] * db
    return w, b


def walk_in_turns(x: Floats, y: Floats, rate: float, steps: int) -> tuple[float, float]:
    """Return the (w, b) of a loop that finds the slope for b after it has moved w."""
    w = b = 0.0
    for _ in range(steps):
        w -= rate * gradient(x, y, w, b)[0]
        b -= rate * gradient(x, y, w, b)[1]
    return w, b


def last_row_only(X: Floats, errors: Floats, divisor: int) -> tuple[Floats, float]:
    """Return the (dw, db) of a loop that overwrites its sums."""
    return X[-1] * errors[-1] / divisor, errors[-1] / divisor


def rate_not_tuned(explorer: Any) -> Fault | None:
    """Say why this run does not come near the lowest cost soon enough."""
    if not np.allclose(explorer.start, 0):
        return Fault("Start from w = 0 and b = 0, and change only the learning rate.")
    x, y = explorer.x, explorer.y
    lowest = logistic_loss(explorer.best.linear_score(x), y).mean()
    gaps = explorer.costs[: MOST_STEPS + 1] - lowest
    if gaps.min() <= NEAR:
        return None
    facts = f"After {MOST_STEPS} steps the cost is still {gaps[-1]:.4f} above the lowest."
    # One run's costs do not always tell which way to go, so try other rates.
    best = min(RATES, key=lambda r: mean_loss(x, y, *descend(x, y, (0, 0), r, MOST_STEPS).T).min())
    if explorer.rate > best:
        return Fault("The steps jump too far. Try a lower learning rate.", facts)
    return Fault("The steps are too short. Try a higher learning rate.", facts)


EXERCISES = [
    FunctionExercise(
        name="descent_loop",
        task="Write `my_descend(x, y, rate, steps)`. It starts from w = 0 and b = 0, takes `steps` "
        "steps of gradient descent, and returns the last `(w, b)`.",
        solution_code="""
            def my_descend(x, y, rate, steps):
                w, b = 0, 0
                for _ in range(steps):
                    slopes = sigmoid(w * x + b) - y
                    dw, db = np.mean(slopes * x), np.mean(slopes)  # or call gradient(x, y, w, b)
                    w, b = w - rate * dw, b - rate * db
                return w, b
        """,
        reason="Each step finds both slopes at the present w and b, and then moves both against "
        "their slopes. The slopes change as you move, so they are found inside the loop.",
        hints=[
            "Set `w` and `b` to 0. Then write a loop with `for _ in range(steps):`.",
            "In the loop, call `gradient(x, y, w, b)`. Subtract `rate` times each slope.",
        ],
        inputs=[
            ([-1.0, 0.5, 2.0], [0, 1, 1], 0.5, 2),
            ([0.5, 2.0, -1.5, 4.0], [0, 0, 0, 1], 0.1, 5),
            ([1.0, -2.0, 3.0, 0.0, 1.5], [1, 1, 0, 1, 0], 2.0, 12),
        ],
        edges=[([2.0], [1], 3.0, 1), ([-1.0, 0.5, 2.0], [0, 1, 1], 0.0, 3)],
        mistakes=[
            Mistake(
                "Your steps go uphill. Subtract each slope to lower the cost.",
                lambda x, y, rate, steps: walk(x, y, steps, (-rate, -rate)),
                lambda x, y, rate, steps: walk(x, y, steps, (-rate, rate)),
                lambda x, y, rate, steps: walk(x, y, steps, (rate, -rate)),
            ),
            Mistake(
                "A slope is not multiplied by the learning rate. Both `dw` and `db` need it.",
                lambda x, y, rate, steps: walk(x, y, steps, (1, 1)),
                lambda x, y, rate, steps: walk(x, y, steps, (rate, 1)),
                lambda x, y, rate, steps: walk(x, y, steps, (1, rate)),
            ),
            Mistake(
                "The bias does not move. It takes a step too.",
                lambda x, y, rate, steps: walk(x, y, steps, (rate, 0)),
            ),
            Mistake(
                "Only one step counts. Set the start before the loop, move inside it, and put "
                "`return` after it.",
                lambda x, y, rate, steps: walk(x, y, 1, (rate, rate)),
            ),
            Mistake(
                "Every step uses the slopes of the start. Find them again inside the loop.",
                lambda x, y, rate, steps: walk(x, y, 1, (steps * rate, steps * rate)),
            ),
            Mistake(
                "You take one step too few or too many. `range(steps)` gives the right number.",
                lambda x, y, rate, steps: walk(x, y, steps - 1, (rate, rate)),
                lambda x, y, rate, steps: walk(x, y, steps + 1, (rate, rate)),
            ),
            Mistake(
                "You compute the slope for b from the new w. Compute both slopes first, then move.",
                walk_in_turns,
            ),
            Mistake(
                "The two results are swapped. Return `w` first, then `b`.",
                lambda x, y, rate, steps: walk(x, y, steps, (rate, rate))[::-1],
            ),
        ],
    ),
    ExplorerExercise(
        name="tune_the_rate",
        task="Start from w = 0 and b = 0. Find a learning rate that comes within "
        f"{NEAR} of the lowest cost in at most {MOST_STEPS} steps.",
        answer_name="descent_explorer",
        solution_code="descent_explorer.change(start=(0, 0), rate=10)",
        reason="Lower rates go the right way, but need many steps. Higher rates jump far past the "
        "lowest point. The best rate depends on the data, so try several and watch the cost.",
        hints=["Try each learning rate on the slider, and read from which step the cost is near."],
        reads=["x", "y", "costs", "best"],
        starts_at={"start": (0, 0), "rate": 1, "step": 0},
        fault=rate_not_tuned,
    ),
    FunctionExercise(
        name="gradient",
        task="Write `my_gradient(X, y, w, b)` for `X` with m rows and n features, and a flat `y`. "
        "It returns the slopes of the cost as `(dw, db)`: n numbers in `dw`, and one in `db`.",
        solution_code="""
            def my_gradient(X, y, w, b):
                slopes = sigmoid(X @ w + b) - y
                return slopes @ X / len(y), np.mean(slopes)
        """,
        reason="The slope of each loss, for its score, is p − y. A weight changes the score by its "
        "feature, and the bias changes it by 1. The cost is a mean, so its slopes are means too.",
        hints=[
            "Start with p − y for every row. `db` is the mean of those.",
            "`dw[j]` is the mean of `(p - y) * X[:, j]`. Use a loop over j, or `(p - y) @ X`.",
        ],
        inputs=EXAMPLES,
        edges=EDGES,
        mistakes=[
            Mistake(
                "Your slopes have the wrong sign. Use p − y, not y − p.",
                lambda X, y, w, b: slopes(X, y - sigmoid(X @ w + b)),
            ),
            Mistake(
                "You add over the examples. The cost is a mean, so divide both slopes by m.",
                lambda X, y, w, b: slopes(X, len(y) * (sigmoid(X @ w + b) - y)),
                lambda X, y, w, b: (X.T @ (e := sigmoid(X @ w + b) - y), e.mean()),
                lambda X, y, w, b: (X.T @ (e := sigmoid(X @ w + b) - y) / len(y), e.sum()),
            ),
            Mistake(
                "You subtract y from the score. Turn the score into a probability first.",
                lambda X, y, w, b: slopes(X, X @ w + b - y),
            ),
            Mistake(
                "You subtract y from the decision. Use the probability, with no threshold.",
                lambda X, y, w, b: slopes(X, (X @ w + b >= 0) - y),
                lambda X, y, w, b: slopes(X, (X @ w + b > 0) - y),
            ),
            Mistake(
                "The factor p·(1 − p) belongs to the squared error. With the log loss it cancels.",
                lambda X, y, w, b: slopes(X, ((p := sigmoid(X @ w + b)) - y) * p * (1 - p)),
            ),
            Mistake(
                "The factor x is missing from `dw`. Multiply each p − y by the weight's feature.",
                lambda X, y, w, b: slopes(np.ones_like(X), sigmoid(X @ w + b) - y),
                lambda X, y, w, b: (np.mean(sigmoid(X @ w + b) - y),) * 2,
            ),
            Mistake(
                "Only the last row counts in a slope. In a loop, add each row with `+=`, not `=`.",
                lambda X, y, w, b: last_row_only(X, sigmoid(X @ w + b) - y, len(y)),
                lambda X, y, w, b: last_row_only(X, sigmoid(X @ w + b) - y, 1),
                lambda X, y, w, b: (X[-1] * (e := sigmoid(X @ w + b) - y)[-1] / len(y), e.mean()),
                lambda X, y, w, b: (X.T @ (e := sigmoid(X @ w + b) - y) / len(y), e[-1] / len(y)),
            ),
            Mistake(
                "The bias is missing from the score.",
                lambda X, y, w, b: slopes(X, sigmoid(X @ w) - y),
            ),
            Mistake(
                "The two slopes are swapped. Return `dw` first, then `db`.",
                lambda X, y, w, b: slopes(X, sigmoid(X @ w + b) - y)[::-1],
            ),
        ],
    ),
]
