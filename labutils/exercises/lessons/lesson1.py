"""Exercises of lesson 1: classification."""

from collections import Counter
from typing import Any

import numpy as np

from labutils.exercises.base import Mistake
from labutils.exercises.explorer_exercise import ExplorerExercise, Fault
from labutils.exercises.function_exercise import FunctionExercise
from labutils.exercises.number_exercise import NumberExercise

SIZES, LABELS = [0, 1, 2, 3, 4, 5], [0, 0, 0, 1, 1, 1]
SIX_TUMORS = Counter(zip(SIZES, LABELS, strict=True))


def line_not_broken(explorer: Any) -> Fault | str | None:
    """Say why one added tumor does not yet make the line miss the tumor at x = 3."""
    if explorer.logistic is True:
        return "The figure does not show the line. Set `line_explorer.logistic = False`."
    tumors = Counter(zip(explorer.x, explorer.y, strict=True))
    if SIX_TUMORS - tumors:
        return Fault(
            "One of the first six tumors was moved or removed. Press Reset and keep all six."
        )
    added = list((tumors - SIX_TUMORS).elements())
    if len(added) != 1:
        return Fault("Add exactly one tumor to the first six.", f"You have added {len(added)}.")
    [(x, label)] = added
    if label != 1:
        return Fault(
            "The tumor that you added is benign. Remove it, and add a malignant one at y = 1."
        )
    if x <= 5:
        return Fault(
            "The new tumor must be larger than the first six. Drag it to the right of x = 5."
        )
    if x > 12:
        return Fault(
            "A smaller tumor is enough: drag yours to 12 or less.", f"Your tumor is at x = {x:g}."
        )
    if not explorer.line.predict([3, 4, 5], explorer.threshold).all():
        return None
    if explorer.threshold != 0.5:
        return "The line still finds all three malignant tumors. Set the threshold back to 0.5."
    return Fault(
        "The line still finds all three malignant tumors. Drag yours farther to the right."
    )


EXERCISES = [
    ExplorerExercise(
        name="break_the_line",
        task="Keep the six tumors, and add one malignant tumor with x above 5 and at most 12. "
        "Place it so that the line misses one of the three malignant tumors that were there first.",
        answer_name="line_explorer",
        solution_code="""
            line_explorer.reset()
            line_explorer.change(logistic=False, threshold=0.5)
            while len(line_explorer.x) > 6:  # keep only the first six tumors
                line_explorer.remove_point(6)
            line_explorer.add_point(11.5, 1)
        """,
        reason="The line is far above 1 at the new tumor, and least squares counts that as an "
        "error. So the line gets flatter. With the new tumor beyond x = 10.67, it reaches 0.5 "
        "only after x = 3.",
        hints=[
            "Add a tumor at the height y = 1. Drag it to the right, and watch the one at x = 3."
        ],
        reads=["line"],
        starts_at={"x": SIZES, "y": LABELS, "logistic": False, "threshold": 0.5},
        fault=line_not_broken,
    ),
    FunctionExercise(
        name="pick_class",
        task="Write `my_pick_class(x, y)`. It returns the values of the array `x` whose label in "
        "`y` is 1, in the same order.",
        solution_code="""
            def my_pick_class(x, y):
                return x[y == 1]
        """,
        reason="`y == 1` is a mask: True where the label is 1. `x[mask]` keeps those positions.",
        hints=["Look at `y == 1`. What happens when you put it in square brackets after `x`?"],
        inputs=[
            ([2.5, 7.0, 4.0, 1.5, 9.0], [1, 0, 1, 1, 0]),
            ([6.0, 0.0, -3.0, 6.0, 8.0, 6.0], [0, 1, 1, 1, 0, 1]),
        ],
        edges=[([3.0, 5.0], [0, 0]), ([5.0, 3.0], [1, 1]), ([4.0], [1])],
        mistakes=[
            Mistake("You pick class 0. Pick the values whose label is 1.", lambda x, y: x[y == 0]),
            Mistake(
                "`x[y]` reads the labels as positions, so it picks only `x[0]` and `x[1]`. "
                "Make a mask of True and False with a comparison.",
                lambda x, y: x[y],
            ),
            Mistake(
                "Multiplying by `y` turns class 0 into zeros, but keeps them. Leave them out.",
                lambda x, y: x * y,
            ),
            Mistake(
                "You return the mask or its positions. Use it to pick values from `x`.",
                lambda x, y: y == 1,
                lambda x, y: np.flatnonzero(y),
            ),
            Mistake("You return labels. Pick from `x`, not from `y`.", lambda x, y: y[y == 1]),
            Mistake(
                "That fits the lesson's six tumors only. Let `y` decide which values to pick.",
                lambda x, y: x[3:],
                lambda x, y: x[x >= 3],
                lambda x, y: x[x > 2],
            ),
        ],
    ),
    NumberExercise(
        name="line_crossing",
        task="A fitted line is 0.125·x − 0.25. At which x does it reach the threshold 0.5?",
        starter="answer = ...  # the x at which 0.125 * x - 0.25 is 0.5",
        solution_code="answer = (0.5 + 0.25) / 0.125",
        reason="0.125·x − 0.25 = 0.5 gives 0.125·x = 0.75, so x = 6. From there on, the decision "
        "is class 1.",
        hints=["Write 0.125·x − 0.25 = 0.5, and solve it for x."],
        mistakes=[
            Mistake(
                "At x = 2 the line reaches 0. Set it equal to 0.5, and add 0.25 to both sides.", 2
            ),
            Mistake("You left out the −0.25. Add 0.25 to both sides before you divide.", 4),
            Mistake("That is the line's height at x = 0.5. Find the x at the height 0.5.", -0.1875),
            Mistake("You multiplied by 0.125. Divide by it to get x alone.", 0.09375),
        ],
    ),
]
