"""Exercises of lesson 2: the sigmoid."""

import math
from typing import Any

import numpy as np

from labutils.exercises.base import Mistake
from labutils.exercises.explorer_exercise import ExplorerExercise, Fault
from labutils.exercises.function_exercise import FunctionExercise, Symptom
from labutils.exercises.number_exercise import NumberExercise
from labutils.model.logistic import sigmoid


def curve_not_placed(explorer: Any) -> Fault | None:
    """Say why the curve does not yet fall through 0.5 at x = 2."""
    w, b = explorer.w, explorer.b
    if w == 0:
        return Fault("With w = 0 the curve is flat. It must fall as x grows.")
    if w > 0:
        return Fault("Your curve rises. The sign of w decides whether it rises or falls.")
    crossing = round(-b / w, 2) + 0  # as the readout shows it
    if crossing == 2:
        return None
    facts = f"Your curve falls, but it crosses 0.5 at x = {crossing:g}."
    if math.isclose(b, 2):
        return Fault("The bias b is not the position of the crossing: −b / w is.", facts)
    return Fault("Change b until the score w·x + b is 0 at x = 2.", facts)


EXERCISES = [
    FunctionExercise(
        name="sigmoid",
        task="Write `my_sigmoid(z)`. It takes an array of scores and returns their probabilities.",
        solution_code="""
            def my_sigmoid(z):
                return 1 / (1 + np.exp(-z))
        """,
        reason="`np.exp(-z)` is tiny for a high score and huge for a low one. So the result runs "
        "from 0 to 1, and is 0.5 at z = 0.",
        hints=[
            "The formula is 1 divided by (1 + e to the power −z).",
            "`np.exp` works on a whole array. Put brackets around all that you divide by.",
        ],
        inputs=[([-2.0, 0.0, 1.0],), ([3.5, -0.25, 0.6, -4.0],)],
        # math.exp overflows beyond 709, and a loop with it is a right answer.
        edges=[([-10.0, 10.0],), ([-20.0, 20.0],), ([-700.0, 700.0],), ([0.001],)],
        mistakes=[
            Mistake(
                "Your curve falls as z grows. Check the sign in the exponent.",
                lambda z: sigmoid(-z),
            ),
            Mistake(
                "Python divides before it adds, so `1 / 1 + ...` is `1 + ...`. "
                "Put brackets around all that you divide by.",
                lambda z: 1 + np.exp(-z),
            ),
            Mistake(
                "Your values leave the range from 0 to 1. Add the exponential to 1; do not "
                "subtract it.",
                lambda z: 1 / (1 - np.exp(-z)),
                lambda z: 1 / (1 - np.exp(z)),
            ),
        ],
        symptoms=[
            Symptom(
                "Your curve is right in the middle, but not far from 0. Do not clip or round.",
                lambda got, expected: np.isfinite(got).all(),
            )
        ],
    ),
    ExplorerExercise(
        name="place_the_curve",
        task="Set w and b so that the curve falls as x grows, and crosses 0.5 at x = 2.",
        answer_name="curve_explorer",
        solution_code="""
            curve_explorer.w = -2
            curve_explorer.b = 4
        """,
        reason="A negative w makes the curve fall. It crosses 0.5 where the score is 0, so "
        "w·2 + b = 0. Any negative w works, with b = −2·w.",
        hints=["Choose w first. Then find the b that makes the score w·x + b equal to 0 at x = 2."],
        reads=["w", "b"],
        starts_at={"w": 1, "b": 0, "x": 2},
        fault=curve_not_placed,
    ),
    NumberExercise(
        name="score_for_probability",
        task="Which score z gives the probability p = 0.2? Give a formula or two decimals.",
        solution_code="answer = np.log(0.2 / 0.8)",
        reason="The score is the natural logarithm of the odds. The odds are 0.2 / 0.8 = 0.25, so "
        "z = −1.39. A probability under 0.5 always has a negative score.",
        hints=["First find the odds, p / (1 − p).", "The score is `np.log` of the odds."],
        tolerance=0.005,
        mistakes=[
            Mistake("That score gives p = 0.8. Below 0.5, the score is negative.", math.log(4)),
            Mistake("Those are the odds. The score is their logarithm.", 0.25),
            Mistake("That is the logarithm of p. Take the logarithm of the odds.", math.log(0.2)),
            Mistake("That is `sigmoid(0.2)`. Go the other way, from p to z.", sigmoid(0.2)),
            Mistake("Use the natural logarithm, `np.log`.", math.log10(0.25), math.log2(0.25)),
        ],
    ),
    FunctionExercise(
        name="score_bug",
        task="`my_probability(x, w, b)` should return the probability for each value in the array "
        "`x`. Find the bug and fix it.",
        starter="""
            def my_probability(x, w, b):
                return sigmoid(w * x) + b
        """,
        solution_code="""
            def my_probability(x, w, b):
                return sigmoid(w * x + b)
        """,
        reason="The bias is part of the score, so it goes inside the sigmoid. There it slides the "
        "curve sideways. Outside, it would lift the curve out of the range from 0 to 1.",
        hints=[
            "Try x = 0 and b = 3. Can the result be a probability?",
            "There are two steps: first the whole score, and then the sigmoid.",
        ],
        inputs=[([0.0, 1.0, 3.0], 2.0, -3.0), ([-2.0, 0.5, 4.0], -0.7, 1.5)],
        edges=[([-1.0, 2.0], 0.0, 2.0), ([-1.0, 0.0], 1.5, 0.0), ([-20.0, 50.0], 1.0, -1.0)],
        mistakes=[
            Mistake(
                "The bias is still outside the sigmoid. It belongs to the score.",
                lambda x, w, b: sigmoid(w * x) + b,
                lambda x, w, b: sigmoid(w * x) - b,
                lambda x, w, b: w * sigmoid(x) + b,
            ),
            Mistake("The bias has the wrong sign. Add it.", lambda x, w, b: sigmoid(w * x - b)),
            Mistake(
                "The weight now multiplies the bias too. It should multiply only x.",
                lambda x, w, b: sigmoid(w * (x + b)),
            ),
            Mistake("The bias is missing from the score.", lambda x, w, b: sigmoid(w * x)),
            Mistake("That is the score. Turn it into a probability.", lambda x, w, b: w * x + b),
        ],
    ),
]
