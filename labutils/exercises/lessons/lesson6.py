"""Exercises of lesson 6: log loss."""

import math

import numpy as np

from labutils.exercises.base import Mistake
from labutils.exercises.function_exercise import FunctionExercise, Symptom
from labutils.exercises.number_exercise import NumberExercise
from labutils.model.logistic import logistic_loss, logit

EXERCISES = [
    FunctionExercise(
        name="logistic_loss",
        task="Write `my_logistic_loss(z, y)`. It takes arrays of scores and labels, and returns "
        "each example's loss, which must stay right even at z = ±1000.",
        solution_code="""
            def my_logistic_loss(z, y):
                return np.maximum(z, 0) - y * z + np.log1p(np.exp(-np.abs(z)))
        """,
        reason="The exponent −|z| is never positive, so nothing overflows. The formula never "
        "computes p, so a probability that rounds to 0 or 1 does no harm.",
        hints=[
            "Work from the score. At z = 1000, `sigmoid(z)` is exactly 1, and ln(1 − 1) is −inf.",
            "The loss is max(z, 0) − y·z + ln(1 + exp(−|z|)). Use `np.maximum` for the max.",
        ],
        inputs=[([2.0, -1.0, 0.5], [1, 1, 0]), ([0.0, -3.0, 2.5, 0.25, -0.5], [1, 0, 0, 1, 0])],
        edges=[
            ([1000.0, -1000.0], [0, 1]),
            ([1000.0, -1000.0], [1, 0]),
            ([40.0, -40.0, 40.0, -40.0], [0, 1, 1, 0]),
            ([12.0, -12.0, 8.0, -8.0], [1, 0, 0, 1]),
            ([1e6, -1e6], [0, 1]),
            ([0.0], [0]),
        ],
        mistakes=[
            Mistake(
                "Your losses are negative. The loss is minus the logarithm.",
                lambda z, y: -logistic_loss(z, y),
            ),
            Mistake(
                "You have only the term for y = 1. An example with y = 0 has its own loss.",
                lambda z, y: y * logistic_loss(z, 1),
                lambda z, y: logistic_loss(z, 1),
            ),
            Mistake(
                "Use the natural logarithm, `np.log`, not `np.log10` or `np.log2`.",
                lambda z, y: logistic_loss(z, y) / np.log(10),
                lambda z, y: logistic_loss(z, y) / np.log(2),
                lambda z, y: np.maximum(z, 0) - y * z + np.log10(1 + np.exp(-np.abs(z))),
                lambda z, y: np.maximum(z, 0) - y * z + np.log2(1 + np.exp(-np.abs(z))),
            ),
            Mistake(
                "You use z as if it were a probability. It is a score, and can be any number.",
                lambda z, y: -y * np.log(z) - (1 - y) * np.log(1 - z),
                lambda z, y: -np.log(np.where(y == 1, z, 1 - z)),
            ),
            Mistake(
                "You return one number for all examples. Return the loss of each.",
                lambda z, y: logistic_loss(z, y).mean(),
                lambda z, y: logistic_loss(z, y).sum(),
            ),
            Mistake(
                "`np.max` finds the largest score of all. `np.maximum` compares each score with 0.",
                lambda z, y: np.max(z) - y * z + np.log1p(np.exp(-np.abs(z))),
            ),
            Mistake(
                "ln(1 + exp(−y·z)) is the loss for the labels −1 and 1. Here they are 0 and 1, so "
                "every example with y = 0 gets the same loss.",
                lambda z, y: logistic_loss(y * z, 1),
            ),
            Mistake(
                "The labels are reversed. The loss is small when y = 1 and the score is high.",
                lambda z, y: logistic_loss(z, 1 - y),
            ),
        ],
        symptoms=[
            Symptom(
                "Your formula is right for ordinary scores, but gives inf or nan for extreme "
                "ones: p rounds to 0 or 1, or `np.exp` overflows. Use the form with max(z, 0).",
                lambda got, expected: not np.isfinite(got).all(),
            ),
            Symptom(
                "Your loss stops growing at extreme scores. Clipping, or adding a tiny number, "
                "hides how wrong the model is. Use the form with max(z, 0).",
                lambda got, expected: (got < expected - 1).any(),
            ),
        ],
    ),
    NumberExercise(
        name="loss_by_hand",
        task="A model gives p = 0.9 to an example whose label is y = 0. What is the loss? Give a "
        "formula or two decimals.",
        solution_code="answer = -np.log(1 - 0.9)",
        reason="The loss is −ln of the probability given to the true class. Class 0 gets "
        "1 − 0.9 = 0.1, so the loss is 2.30. To be sure and wrong gives a large loss.",
        hints=["p is the probability of class 1. Which probability does the true class get?"],
        tolerance=0.005,
        mistakes=[
            Mistake("That is the loss for y = 1. Class 0 gets 1 − p.", -math.log(0.9)),
            Mistake("A loss is never negative. The minus sign is lost.", math.log(0.1)),
            Mistake("Use the natural logarithm, `np.log`.", 1, -math.log2(0.1)),
            Mistake("That is the squared error. The log loss takes a logarithm.", 0.81),
            Mistake("You took 0.9 as the score. It is the probability.", logistic_loss(0.9, 0)),
        ],
    ),
    FunctionExercise(
        name="mean_loss_bug",
        task="`my_cost(p, y)` should return the cost: the mean loss, from arrays of probabilities "
        "and labels. Find the bug and fix it.",
        starter="""
            def my_cost(p, y):
                given = np.where(y == 1, p, 1 - p)  # the probability given to each true class
                return -np.log(np.mean(given))
        """,
        solution_code="""
            def my_cost(p, y):
                given = np.where(y == 1, p, 1 - p)  # the probability given to each true class
                return np.mean(-np.log(given))
        """,
        reason="Each example gets its own loss first, and the mean comes last. In the other order, "
        "one sure and wrong example would hardly raise the cost.",
        hints=["Let one of two examples give its true class almost 0. Is the result large?"],
        inputs=[([0.9, 0.2, 0.6], [1, 0, 0]), ([0.3, 0.75, 0.5, 0.05, 0.99], [1, 1, 0, 1, 0])],
        edges=[([0.9], [0]), ([0.4, 0.8], [1, 1]), ([1e-9, 0.999999], [1, 0])],
        mistakes=[
            Mistake(
                "You still take the mean before the logarithm. Find each example's loss first.",
                lambda p, y: -np.log(np.where(y, p, 1 - p).mean()),
            ),
            Mistake(
                "Your cost is negative. The loss is minus the logarithm.",
                lambda p, y: -logistic_loss(logit(p), y).mean(),
            ),
            Mistake(
                "You add up the losses. The cost is their mean.",
                lambda p, y: logistic_loss(logit(p), y).sum(),
            ),
            Mistake(
                "You use the probability of the wrong class. The first line was right.",
                lambda p, y: logistic_loss(logit(p), 1 - y).mean(),
            ),
        ],
    ),
]
