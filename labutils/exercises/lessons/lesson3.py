"""Exercises of lesson 3: the decision boundary."""

from typing import Any

import numpy as np

from labutils.exercises.base import Mistake
from labutils.exercises.explorer_exercise import ExplorerExercise, Fault
from labutils.exercises.function_exercise import FunctionExercise
from labutils.exercises.number_exercise import NumberExercise

SIX_POINTS = np.array([[0.5, 1.5], [1, 1], [1.5, 0.5], [3, 0.5], [2, 2], [1, 2.5]])
SIX_LABELS = np.array([0, 0, 0, 1, 1, 1])


def sides_not_swapped(explorer: Any) -> Fault | None:
    """Say why the weights do not yet get every point in the figure wrong."""
    count = len(explorer.y)
    if count < len(SIX_LABELS):
        return Fault("Keep all six points. Press Reset to bring them back.")
    decisions = explorer.model.predict(explorer.X, explorer.threshold)
    wrong = np.count_nonzero(decisions != explorer.y)
    if wrong == count:
        return None
    if wrong == 0:
        return Fault("All points are still right. Every score must change its sign.")
    facts = f"Your weights get {wrong} of the {count} points wrong."
    if decisions.min() == decisions.max():
        return Fault(
            "The boundary must pass between the classes: look at b as well as w.",
            f"{facts} All points get class {decisions[0]}.",
        )
    if explorer.points_edited:
        return Fault("The target is all of them. Reset brings back the first six points.", facts)
    return Fault("The target is all of them: each class must lie on the other's side.", facts)


EXERCISES = [
    ExplorerExercise(
        name="swap_the_sides",
        task="Set the weights and the bias so that the model gets all six points wrong.",
        answer_name="weights_explorer",
        solution_code="""
            weights_explorer.reset()  # back to the first six points
            weights_explorer.change(w=(-1, -1), b=3, threshold=0.5)
        """,
        reason="Changing the sign of both weights and the bias changes the sign of every score. "
        "The line stays where it was, and the classes swap sides.",
        hints=["The line can stay where it is. What must happen to the sign of every score?"],
        reads=["model", "points_edited"],
        starts_at={"X": SIX_POINTS, "y": SIX_LABELS, "w": (1, 1), "b": -3, "threshold": 0.5},
        fault=sides_not_swapped,
    ),
    NumberExercise(
        name="which_side",
        task="A model has w = (1, −2) and b = 2. Give a list of its decisions, 0 or 1, for the "
        "points (1, 3), (1, 1) and (2, 2).",
        starter="answer = [..., ..., ...]",
        solution_code="answer = [0, 1, 1]",
        reason="The scores x0 − 2·x1 + 2 are −3, 1 and 0. A score of 0 or more gives class 1, so "
        "the point on the boundary is class 1. Here class 1 lies below the line.",
        hints=["Compute the score x0 − 2·x1 + 2 of each point, and look at its sign."],
        mistakes=[
            Mistake(
                "The third point is on the boundary. A score of 0 gives class 1: the threshold "
                "0.5 is for the probability, not for the score.",
                [0, 1, 0],
            ),
            Mistake(
                "Class 1 is not always above the line. It is where the score is 0 or more.",
                [1, 0, 1],
                [1, 0, 0],
            ),
            Mistake("Those are the scores. Turn each into a decision, 0 or 1.", [-3, 1, 0]),
            Mistake("Not every score is negative. Did you add the bias?", [0, 0, 0]),
            Mistake("Not every score is 0 or more. The weight of x1 is negative.", [1, 1, 1]),
        ],
    ),
    FunctionExercise(
        name="boundary_line",
        task="Write `my_boundary_line(x0, w, b)`. For each value in the array `x0`, it returns the "
        "x1 that lies on the boundary (`w[1]` is never 0).",
        solution_code="""
            def my_boundary_line(x0, w, b):
                return -(w[0] * x0 + b) / w[1]
        """,
        reason="On the boundary the score is 0: `w[0] * x0 + w[1] * x1 + b = 0`. Move the other "
        "two terms to the right side, then divide both by `w[1]`.",
        hints=["Set the score `w[0] * x0 + w[1] * x1 + b` to 0, and solve for x1."],
        inputs=[([0.0, 1.0, 4.0], [1.0, 2.0], -6.0), ([-2.0, 0.5], [2.2, -4.0], 1.5)],
        edges=[
            ([-1.0, 3.0], [0.0, 2.0], 5.0),
            ([-1.0, 3.0], [-3.0, 0.5], 0.0),
            ([100.0], [2.0, 0.0001], 1.0),
        ],
        mistakes=[
            Mistake(
                "A minus sign is lost. Each term changes its sign when it moves to the other side.",
                lambda x0, w, b: (w[0] * x0 + b) / w[1],
                lambda x0, w, b: (w[0] * x0 - b) / w[1],
                lambda x0, w, b: (-w[0] * x0 + b) / w[1],
            ),
            Mistake(
                "The weights are swapped. `w[0]` belongs to x0, and `w[1]` to x1.",
                lambda x0, w, b: -(w[1] * x0 + b) / w[0],
            ),
            Mistake(
                "The bias must be divided by `w[1]` too.",
                lambda x0, w, b: -w[0] * x0 / w[1] - b,
            ),
            Mistake(
                "Only the bias is divided by `w[1]`. Put brackets around all that you divide.",
                lambda x0, w, b: -w[0] * x0 - b / w[1],
                lambda x0, w, b: -w[0] * x0 + b / w[1],
            ),
            Mistake(
                "That is not solved for x1 yet. Move the other terms to the right side, then "
                "divide by `w[1]`.",
                lambda x0, w, b: w[0] * x0 + b,
                lambda x0, w, b: -(w[0] * x0 + b),
                lambda x0, w, b: w[0] * x0 + w[1] + b,
                lambda x0, w, b: w[0] * x0 + w[1] * x0 + b,
            ),
            Mistake(
                "You solved for the score 0.5. On the boundary the probability is 0.5, and the "
                "score is 0.",
                lambda x0, w, b: (0.5 - w[0] * x0 - b) / w[1],
            ),
            Mistake(
                "That works only when a weight is 1. Use both `w[0]` and `w[1]`.",
                lambda x0, w, b: -b - x0,
                lambda x0, w, b: 3 - x0,
            ),
        ],
    ),
]
