"""Exercises that only released copies of the lessons ask for. Today's lessons have others."""

from typing import Any

import numpy as np

from labutils.exercises.base import Mistake
from labutils.exercises.function_exercise import FunctionExercise
from labutils.exercises.lessons.lesson7 import EDGES, EXAMPLES, slopes
from labutils.model.inputs import Floats
from labutils.model.logistic import logistic_loss, logit, sigmoid

REPLACED_BY = {
    "probability_bug": "score_bug",
    "cost_bug": "mean_loss_bug",
    "descent_step": "descent_loop",
}
ADDED_SINCE = {"penalized_cost"}  # in no released copy, and in place of nothing


def step(X: Floats, y: Floats, w: Floats, b: float, rates: tuple[float, float]) -> tuple[Any, Any]:
    """Return (w, b) after a step that gives each its own learning rate."""
    dw, db = slopes(X, sigmoid(X @ w + b) - y)
    return w - rates[0] * dw, b - rates[1] * db


EXERCISES = [
    FunctionExercise(
        name="probability_bug",
        lesson="02 The sigmoid",
        task="`my_probability(x, w, b)` should return the probability for each value in the array "
        "`x`. Find the bug and fix it.",
        starter="""
            def my_probability(x, w, b):
                return 1 / (1 + np.exp(-w * x + b))
        """,
        solution_code="""
            def my_probability(x, w, b):
                return 1 / (1 + np.exp(-(w * x + b)))
        """,
        reason="The exponent is minus the whole score. Without brackets the minus reaches only "
        "w·x, so the bias moves the curve the wrong way.",
        hints=[
            "With x = 0 and b = 3 the score is 3. Is the probability above 0.5?",
            "Which part of the score does the minus sign reach?",
        ],
        inputs=[([0.0, 1.0, 3.0], 2.0, -3.0), ([-2.0, 0.5, 4.0], -0.7, 1.5)],
        edges=[([-1.0, 2.0], 0.0, 2.0), ([-1.0, 0.0], 1.5, 0.0), ([-20.0, 50.0], 1.0, -1.0)],
        mistakes=[
            Mistake(
                "The bias is still outside the minus. The exponent must be minus the whole score.",
                lambda x, w, b: sigmoid(w * x - b),
            ),
            Mistake(
                "Your probability falls as the score grows. The exponent needs its minus sign.",
                lambda x, w, b: sigmoid(-(w * x + b)),
            ),
            Mistake(
                "The weight now multiplies the bias too. The score is w·x + b.",
                lambda x, w, b: sigmoid(w * (x + b)),
            ),
            Mistake("The bias is missing from the score.", lambda x, w, b: sigmoid(w * x)),
        ],
    ),
    FunctionExercise(
        name="cost_bug",
        lesson="06 Log loss",
        task="`my_cost(p, y)` should return the cost: the mean loss, from arrays of probabilities "
        "and labels. Find the bug and fix it.",
        starter="""
            def my_cost(p, y):
                losses = -y * np.log(p) + (1 - y) * np.log(1 - p)
                return np.mean(losses)
        """,
        solution_code="""
            def my_cost(p, y):
                losses = -y * np.log(p) - (1 - y) * np.log(1 - p)
                return np.mean(losses)
        """,
        reason="Both logarithms are negative, so both terms need a minus. With a plus, a wrong "
        "answer on class 0 would lower the cost.",
        hints=["Work out the loss for p = 0.9 and y = 0. Can a loss be negative?"],
        inputs=[([0.9, 0.2, 0.6], [1, 0, 0]), ([0.3, 0.75, 0.5, 0.05, 0.99], [1, 1, 0, 1, 0])],
        edges=[([0.9], [0]), ([0.4, 0.8], [1, 1]), ([1e-9, 0.999999], [1, 0])],
        mistakes=[
            Mistake(
                "Examples with y = 0 still get a negative loss. Look at the sign of their term.",
                lambda p, y: np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p)),
            ),
            Mistake(
                "Now examples with y = 1 get a negative loss. Both terms need a minus.",
                lambda p, y: np.mean(y * np.log(p) - (1 - y) * np.log(1 - p)),
            ),
            Mistake(
                "The absolute value of the mean only hides the bug: negative losses still cancel "
                "positive ones. Look at the sign of each term.",
                lambda p, y: abs(np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p))),
            ),
            Mistake(
                "Your cost is negative. The loss is minus the logarithm, for both labels.",
                lambda p, y: -logistic_loss(logit(p), y).mean(),
            ),
            Mistake(
                "You add up the losses. The cost is their mean.",
                lambda p, y: logistic_loss(logit(p), y).sum(),
            ),
            Mistake(
                "You have only the term for y = 1. An example with y = 0 has its own loss.",
                lambda p, y: np.mean(-y * np.log(p)),
            ),
        ],
    ),
    FunctionExercise(
        name="descent_step",
        lesson="07 Gradient descent",
        task="`my_descent_step(X, y, w, b, rate)` should take one step of gradient descent, and "
        "return the new `(w, b)`. Find the bug and fix it.",
        starter="""
            def my_descent_step(X, y, w, b, rate):
                slopes = sigmoid(X @ w + b) - y
                new_w = w - rate * slopes @ X / len(y)
                new_b = b - np.mean(slopes)
                return new_w, new_b
        """,
        solution_code="""
            def my_descent_step(X, y, w, b, rate):
                slopes = sigmoid(X @ w + b) - y
                new_w = w - rate * slopes @ X / len(y)
                new_b = b - rate * np.mean(slopes)
                return new_w, new_b
        """,
        reason="The weights and the bias follow one rule: subtract the learning rate times the "
        "slope. Both slopes come from the old w and b.",
        hints=["With a learning rate of 0, nothing should move. Does anything?"],
        inputs=[(*example, rate) for example, rate in zip(EXAMPLES, [0.1, 3.0, 0.5], strict=True)],
        edges=[(*EDGES[0], 1.0), (*EDGES[1], 0.01), (*EXAMPLES[0], 0.0)],
        mistakes=[
            Mistake(
                "Your step goes uphill. Subtract the slope to lower the cost.",
                lambda X, y, w, b, rate: step(X, y, w, b, (-rate, -rate)),
                lambda X, y, w, b, rate: step(X, y, w, b, (-rate, rate)),
                lambda X, y, w, b, rate: step(X, y, w, b, (rate, -rate)),
                lambda X, y, w, b, rate: step(X, y, w, b, (-rate, 1)),
                lambda X, y, w, b, rate: step(X, y, w, b, (-rate, -1)),
                lambda X, y, w, b, rate: step(X, y, w, b, (rate, -1)),
            ),
            Mistake(
                "Your step does not use the learning rate. Multiply both slopes by it.",
                lambda X, y, w, b, rate: step(X, y, w, b, (1, 1)),
            ),
            Mistake(
                "The learning rate reaches only the weights. The bias needs it too.",
                lambda X, y, w, b, rate: step(X, y, w, b, (rate, 1)),
            ),
            Mistake(
                "The bias does not move. It takes a step too.",
                lambda X, y, w, b, rate: step(X, y, w, b, (rate, 0)),
            ),
            Mistake(
                "You compute the slope for b from the new w. Compute both slopes first, then move.",
                lambda X, y, w, b, rate: step(X, y, *step(X, y, w, b, (rate, 0)), (0, rate)),
            ),
        ],
    ),
]
