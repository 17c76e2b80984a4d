"""Exercises of lesson 5: curved boundaries."""

from typing import Any

import numpy as np

from labutils.exercises.base import Mistake
from labutils.exercises.explorer_exercise import ExplorerExercise, Fault
from labutils.exercises.function_exercise import FunctionExercise
from labutils.exercises.number_exercise import NumberExercise
from labutils.model.metrics import confusion_matrix
from labutils.model.polynomial import fit_polynomial


def line_not_beaten(explorer: Any) -> Fault | str | None:
    """Say why these points do not yet defeat a line and suit degree 2."""
    X, y, threshold = explorer.X, explorer.y, explorer.threshold
    zeros, ones = np.count_nonzero(y == 0), np.count_nonzero(y == 1)
    if min(zeros, ones) < 4:
        facts = f"Class 0 has {zeros}, and class 1 has {ones}."
        return Fault("Add at least 4 points of each class.", facts)
    line = fit_polynomial(X, y, 1, explorer.lambda_)  # what the figure shows at degree 1
    errors = confusion_matrix(y, line.predict(X, threshold)).errors
    if errors < 2:
        return Fault(
            "The line must make at least 2 errors. Try one class on both sides of the other.",
            f"A line gets {len(y) - errors} of your {len(y)} points right.",
        )
    if explorer.degree != 2:
        facts = f"A line makes {errors} errors here, which is enough."
        return Fault("Now set the degree to 2.", facts)
    errors = confusion_matrix(y, explorer.model.predict(X, threshold)).errors
    if not errors:
        return None
    facts = f"Degree 2 still gets {errors} wrong."
    if explorer.lambda_ or threshold != 0.5:
        return f"{facts} Set the penalty λ back to 0, and the threshold to 0.5."
    return Fault("Move points until one curve splits the classes.", facts)


EXERCISES = [
    ExplorerExercise(
        name="beat_the_line",
        task="Add at least 4 points of each class, so that a fitted line makes at least 2 errors "
        "and degree 2 makes none. Leave the degree at 2.",
        answer_name="shape_explorer",
        solution_code="""
            while len(shape_explorer.y):  # start with no points
                shape_explorer.remove_point(0)
            for my_point in [(-0.5, 0), (0.5, 0), (0, -0.5), (0, 1)]:
                shape_explorer.add_point(my_point, 1)
            for my_point in [(-2, -2), (-2, 2), (2, -2), (2, 2)]:
                shape_explorer.add_point(my_point, 0)
            shape_explorer.change(degree=2, lambda_=0, threshold=0.5)
        """,
        reason="A line has only two sides, so it fails when one class lies around or on both "
        "sides of the other. With the features of degree 2, the boundary can bend around it.",
        hints=["Put one class in the middle, and the other class around it."],
        reads=["X", "model"],
        starts_at={"y": [], "degree": 1, "lambda_": 0, "threshold": 0.5},
        fault=line_not_beaten,
    ),
    NumberExercise(
        name="circle_bias",
        task="The score is x0² + x1² + b. Which bias b makes the boundary a circle of radius 3?",
        solution_code="answer = -(3**2)",
        reason="On the circle, x0² + x1² = 3² = 9. The score must be 0 there, so b = −9. Inside "
        "the circle the score is negative, which gives class 0.",
        hints=["The point (3, 0) lies on the circle. Its score must be 0."],
        mistakes=[
            Mistake("That circle has the radius √3. x0² + x1² is the radius squared.", -3),
            Mistake("With a positive bias, every score is positive: there is no boundary.", 9, 3),
            Mistake("On the boundary the probability is 0.5, but the score is 0.", -8.5),
            Mistake("The radius must be squared, not doubled.", -6),
        ],
    ),
    FunctionExercise(
        name="circle_features",
        task="Write `my_circle_features(X)`. `X` has the columns x0 and x1; return a table with "
        "the columns x0² and x1².",
        solution_code="""
            def my_circle_features(X):
                return X**2
        """,
        reason="`**` squares each value and keeps the table's shape. A circle around (0, 0) is a "
        "straight line in these two new features.",
        hints=["The result has the same shape as `X`. Python's power operator is `**`."],
        inputs=[
            ([[1.0, 3.0], [-2.0, 0.5], [4.0, -1.0]],),
            ([[0.0, -1.5], [2.5, 2.0], [-3.0, -5.0], [0.1, 0.0]],),
        ],
        edges=[([[1.0, 2.0], [3.0, 4.0]],), ([[-300.0, 0.001]],)],
        mistakes=[
            Mistake("`X * 2` doubles each value. To square it, use `**`.", lambda X: X * 2),
            Mistake(
                "You add the features and then square. Square each one, in its own column.",
                lambda X: X.sum(axis=1) ** 2,
            ),
            Mistake(
                "You add the two squares. Keep them as two columns, so that each gets a weight.",
                lambda X: (X**2).sum(axis=1),
            ),
            Mistake(
                "Rows and columns are swapped. Keep one row for each point, as `np.column_stack` "
                "does.",
                lambda X: X.T**2,
            ),
            Mistake(
                "`X[0]` is the first row. The first column is `X[:, 0]`.",
                lambda X: X[:2] ** 2,
                lambda X: X[:2].T ** 2,
            ),
        ],
    ),
]
