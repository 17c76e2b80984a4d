"""Exercises of lesson 8: overfitting."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from labutils.exercises.base import Mistake
from labutils.exercises.explorer_exercise import ExplorerExercise, Fault
from labutils.exercises.function_exercise import FunctionExercise
from labutils.exercises.lessons.lesson7 import EDGES, EXAMPLES, slopes
from labutils.exercises.number_exercise import NumberExercise
from labutils.model.features import standardize
from labutils.model.inputs import Floats
from labutils.model.logistic import logistic_loss, sigmoid
from labutils.model.polynomial import fit_polynomial

TARGET_COST = 0.15
PENALTIES = (0.0001, 0.001, 0.01, 0.1, 1, 10, 100)


def curve_not_tamed(explorer: Any) -> Fault | str | None:
    """Say why degree 6 does not yet do well on the held-out points."""
    if explorer.held_out is None:
        return "This explorer has no held-out points. Use `penalty_explorer`."
    if explorer.points_edited:
        return Fault(
            "The training points were changed. Press Reset, then change only the penalty λ."
        )
    if explorer.degree != 6:
        return Fault("Keep the degree at 6, and change only the penalty λ.")
    X_held, y_held = explorer.held_out

    def held_out_cost(model: Any) -> float:
        return logistic_loss(model.linear_score(X_held), y_held).mean()

    cost = held_out_cost(explorer.model)
    if cost < TARGET_COST:
        return None
    facts = f"The held-out cost is {cost:.3f}, and the target is under {TARGET_COST}."
    # One fit's costs do not always tell which way to go, so try other penalties.
    best = min(PENALTIES, key=lambda p: held_out_cost(fit_polynomial(explorer.X, explorer.y, 6, p)))
    if explorer.lambda_ > best:
        return Fault("The penalty is too strong: the model underfits. Lower λ.", facts)
    return Fault("The penalty is too weak: the model overfits. Raise λ.", facts)


def with_penalty(*terms: Callable[[Floats, float, float], tuple[Any, Any, Any]]) -> list[Any]:
    """Return an answer for each `term(w, b, λ/m)`, which gives what to add to (cost, dw, db)."""

    def answer(term: Any, X: Floats, y: Floats, w: Floats, b: float, lambda_: float) -> Any:
        z = X @ w + b
        plain = logistic_loss(z, y).mean(), *slopes(X, sigmoid(z) - y)
        return tuple(map(np.add, plain, term(w, b, lambda_ / len(y))))

    return [partial(answer, term) for term in terms]


def times_m(answer: Any) -> Any:
    """Return the answer as it would be with λ in place of λ/m."""
    return lambda X, y, w, b, lambda_: answer(X, y, w, b, lambda_ * len(y))


EXERCISES = [
    ExplorerExercise(
        name="tame_degree_six",
        task="Keep the degree at 6, and the points as they are. Find a penalty λ that gives a "
        f"held-out cost under {TARGET_COST}.",
        starter=f"# Bring the held-out cost under {TARGET_COST} above, then run this cell.",
        answer_name="penalty_explorer",
        solution_code="""
            penalty_explorer.reset()  # back to the first points
            penalty_explorer.change(degree=6, lambda_=0.1)
        """,
        reason="A small penalty keeps the weights small, so the boundary stops bending around "
        "single points. A large one keeps it from following the classes at all.",
        hints=["Try each λ on the slider. Watch the held-out cost, not the training cost."],
        reads=["X", "y", "model", "held_out"],
        starts_at={"degree": 6, "lambda_": 0, "threshold": 0.5, "points_edited": False},
        fault=curve_not_tamed,
    ),
    FunctionExercise(
        name="penalized_cost",
        task="`my_penalized(X, y, w, b, lambda_)` returns the cost and its slopes, but has no "
        "penalty yet. Add the penalty to the cost, and its slopes to the gradient.",
        starter="""
            def my_penalized(X, y, w, b, lambda_):
                m, z = len(y), X @ w + b
                slopes = sigmoid(z) - y
                cost = np.mean(logistic_loss(z, y))
                dw = slopes @ X / m
                db = np.mean(slopes)
                return cost, dw, db
        """,
        solution_code="""
            def my_penalized(X, y, w, b, lambda_):
                m, z = len(y), X @ w + b
                slopes = sigmoid(z) - y
                cost = np.mean(logistic_loss(z, y)) + lambda_ / (2 * m) * np.sum(w**2)
                dw = slopes @ X / m + lambda_ / m * w
                db = np.mean(slopes)
                return cost, dw, db
        """,
        reason="The penalty adds (λ/m)·w to `dw`, so each step of gradient descent also pulls "
        "every weight toward 0. The bias is not in the penalty, so `db` stays as it was.",
        hints=[
            "Begin with the cost. `np.sum(w**2)` adds up the squares of the weights.",
            "The slope of w² is 2·w. That 2 cancels the 2 in λ/(2m). Does the penalty depend on b?",
        ],
        inputs=[(*example, each) for example, each in zip(EXAMPLES, [2.0, 0.5, 10.0], strict=True)],
        edges=[(*EXAMPLES[0], 0.0), (*EDGES[0], 3.0), (*EDGES[1], 1.0)],
        mistakes=[
            Mistake(
                "The penalty is missing from the cost. Add it to the mean loss.",
                *with_penalty(lambda w, b, k: (0, 0, 0), lambda w, b, k: (0, k * w, 0)),
            ),
            Mistake(
                "The cost is right, but the slope of the penalty is missing from `dw`.",
                *with_penalty(lambda w, b, k: (k / 2 * w @ w, 0, 0)),
            ),
            Mistake(
                "You put a penalty on the bias. Leave `b` out of it, in the cost and in `db`.",
                *with_penalty(
                    lambda w, b, k: (k / 2 * (w @ w + b**2), k * w, k * b),
                    lambda w, b, k: (k / 2 * (w @ w + b**2), k * w, 0),
                    lambda w, b, k: (k / 2 * w @ w, k * w, k * b),
                ),
            ),
            Mistake(
                "A factor of 2 is wrong. The cost has λ/(2m), and the slope of w² is 2·w.",
                *with_penalty(
                    lambda w, b, k: (k / 2 * w @ w, k / 2 * w, 0),
                    lambda w, b, k: (k / 2 * w @ w, 2 * k * w, 0),
                    lambda w, b, k: (k * w @ w, k * w, 0),
                    lambda w, b, k: (k * w @ w, 2 * k * w, 0),
                ),
            ),
            Mistake(
                "Your penalty is not divided by m, the number of examples.",
                *map(times_m, with_penalty(lambda w, b, k: (k / 2 * w @ w, k * w, 0))),
            ),
            Mistake(
                "Square each weight first, and then add the squares.",
                *with_penalty(
                    lambda w, b, k: (k / 2 * w.sum() ** 2, k * w, 0),
                    lambda w, b, k: (k / 2 * w.sum(), k * w, 0),
                ),
            ),
            Mistake(
                "Each slope in `dw` gets only its own weight's share. Do not add up the weights.",
                *with_penalty(lambda w, b, k: (k / 2 * w @ w, k * w.sum(), 0)),
            ),
            Mistake(
                "The slope of the penalty has the wrong sign. Add it to `dw`.",
                *with_penalty(lambda w, b, k: (k / 2 * w @ w, -k * w, 0)),
            ),
        ],
    ),
    NumberExercise(
        name="pick_the_degree",
        task="The table shows made-up costs for six degrees. Which degree should you choose?",
        starter="""
            # degree              1     2     3     4     5     6
            # training cost    0.55  0.31  0.22  0.17  0.12  0.04
            # validation cost  0.57  0.36  0.29  0.33  0.48  0.95
            answer = ...
        """,
        solution_code="answer = 3",
        reason="Degree 3 has the lowest validation cost. The training cost falls with every "
        "degree, so it cannot tell you when to stop.",
        hints=["Which row tells you how the model does on examples that it was not fitted to?"],
        mistakes=[
            Mistake("Degree 6 is best only on the training points. It overfits.", 6),
            Mistake("At degree 1 the two costs are close, but both are high. It underfits.", 1),
            Mistake("Another degree has a lower validation cost.", 2, 4, 5),
            Mistake("That is the lowest validation cost. Give its degree.", 0.29),
        ],
    ),
    FunctionExercise(
        name="scaling_bug",
        task="`my_scale(X_train, X_held_out)` should return the held-out rows, standardized for a "
        "model that was fitted on the training rows. Find the bug and fix it.",
        starter="""
            def my_scale(X_train, X_held_out):
                mean = X_held_out.mean(axis=0)
                spread = X_held_out.std(axis=0)
                return (X_held_out - mean) / spread
        """,
        solution_code="""
            def my_scale(X_train, X_held_out):
                mean = X_train.mean(axis=0)
                spread = X_train.std(axis=0)
                return (X_held_out - mean) / spread
        """,
        reason="The weights were fitted on the training scale, so every new row must be put on "
        "that scale. Held-out rows take no part in the fit, and none in the scaling.",
        hints=["What would this function do with a single held-out row? Which argument is unused?"],
        inputs=[
            ([[1.0, 10.0], [2.0, 30.0], [6.0, 20.0]], [[4.0, 50.0], [0.0, 25.0]]),
            ([[-1.0], [0.5], [4.0], [2.0]], [[3.0], [-2.0], [8.0]]),
        ],
        edges=[([[1.0, 0.1, 500.0], [3.0, 0.4, 900.0]], [[2.5, 0.2, 100.0]])],
        mistakes=[
            Mistake(
                "The held-out rows are still scaled by their own mean and spread.",
                lambda train, held: standardize(held),
            ),
            Mistake(
                "The mean is right now, but the spread still comes from the held-out rows.",
                lambda train, held: (held - train.mean(axis=0)) / held.std(axis=0),
            ),
            Mistake(
                "The spread is right now, but the mean still comes from the held-out rows.",
                lambda train, held: (held - held.mean(axis=0)) / train.std(axis=0),
            ),
            Mistake(
                "You take the mean and spread of all rows. Held-out rows must take no part.",
                lambda train, held: standardize(held, like=np.vstack([train, held])),
            ),
            Mistake(
                "You return the training rows. Return the held-out rows.",
                lambda train, held: standardize(train),
            ),
            Mistake(
                "Each column needs its own mean and spread. Keep `axis=0`.",
                lambda train, held: (held - train.mean()) / train.std(),
            ),
            Mistake(
                "Your spread divides by m − 1. This course divides by m, as `np.std` does.",
                lambda train, held: (held - train.mean(axis=0)) / train.std(axis=0, ddof=1),
            ),
        ],
    ),
]
