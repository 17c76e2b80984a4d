"""Exercises of lesson 4: thresholds."""

from typing import Any

import numpy as np

from labutils.exercises.base import Mistake
from labutils.exercises.explorer_exercise import ExplorerExercise, Fault
from labutils.exercises.function_exercise import FunctionExercise
from labutils.exercises.number_exercise import NumberExercise
from labutils.model.logistic import sigmoid
from labutils.model.metrics import confusion_matrix

SLIDER_THRESHOLDS = np.arange(1, 100) / 100


def threshold_not_found(explorer: Any) -> Fault | None:
    """Say why the threshold does not yet miss no tumor with the fewest false alarms."""
    if abs(explorer.shift) > 1e-9:
        return Fault("Set the shift of b back to 0. Move only the threshold.")
    now = explorer.confusion
    if now.fn:
        facts = f"Malignant tumors still missed: {now.fn}."
        if explorer.threshold > 0.5:
            return Fault("A higher threshold misses more. Lower the threshold.", facts)
        return Fault("The threshold is still too high. Lower it.", facts)
    p = sigmoid(explorer.z)
    others = [confusion_matrix(explorer.y, p >= threshold) for threshold in SLIDER_THRESHOLDS]
    if any(other.fn == 0 and other.fp < now.fp for other in others):
        return Fault(
            "A higher threshold also misses no tumor, and has fewer false alarms.",
            f"You miss no tumor, with {now.fp} false alarms.",
        )
    return None


def counts(y: Any, predicted: Any, order: str) -> list[int]:
    """Return the four counts in an order such as "tp fn fp tn"."""
    return [getattr(confusion_matrix(y, predicted), name) for name in order.split()]


EXERCISES = [
    ExplorerExercise(
        name="miss_no_tumor",
        task="Find the threshold that misses no malignant tumor, with the fewest false alarms.",
        answer_name="tumor_explorer",
        solution_code="""
            tumor_explorer.shift = 0
            my_lowest = sigmoid(tumor_explorer.z[tumor_explorer.y == 1]).min()
            tumor_explorer.threshold = np.floor(100 * my_lowest) / 100  # the slider's step below
        """,
        reason="The malignant tumor with the lowest probability sets the limit. A threshold above "
        "that probability misses it. A threshold farther below only adds false alarms.",
        hints=["A missed tumor is a false negative. Find the highest threshold at which FN is 0."],
        reads=["z", "y", "confusion"],
        starts_at={"threshold": 0.5, "shift": 0},
        fault=threshold_not_found,
    ),
    NumberExercise(
        name="precision_by_hand",
        task="A spam filter has TP = 30, FP = 10, FN = 20 and TN = 140. What is its precision, as "
        "a number from 0 to 1?",
        solution_code="answer = 30 / (30 + 10)",
        reason="Precision is the share of positive decisions that are right. The filter marks "
        "30 + 10 emails as spam, and 30 of them are spam.",
        hints=["How many emails does the filter mark as spam? How many of those are spam?"],
        mistakes=[
            Mistake("That is the recall. Precision divides by the positive decisions.", 30 / 50),
            Mistake("That is the accuracy. Precision looks only at positive decisions.", 170 / 200),
            Mistake("You divided by all emails. Divide by those marked as spam.", 30 / 200),
            Mistake("That is the share of positive decisions that are wrong.", 10 / 40),
            Mistake("You divided TP by FP. Divide by their sum.", 30 / 10),
            Mistake("That is a percentage. Give a number from 0 to 1.", 75),
        ],
    ),
    FunctionExercise(
        name="predict",
        task="Write `my_predict(X, w, b, threshold)`. It returns the decision, 0 or 1, for each "
        "row of `X`.",
        solution_code="""
            def my_predict(X, w, b, threshold):
                p = sigmoid(X @ w + b)
                return (p >= threshold).astype(int)
        """,
        reason="There are three steps: the score, the probability, the decision. The threshold is "
        "compared with the probability, and a tie gives class 1.",
        hints=[
            "`X @ w + b` gives the score of every row.",
            "Turn the scores into probabilities, then compare those with the threshold.",
        ],
        inputs=[
            ([[1.0, 0.0], [1.0, 0.5], [0.0, 1.0], [2.0, 3.0]], [2.0, -1.0], -0.5, 0.8),
            ([[-2.0], [-1.5], [-0.75], [-0.25], [0.5]], [2.0], 1.0, 0.2),
            ([[1.0, 0.0, 2.0], [0.0, 3.0, 1.0], [2.0, 1.0, 0.0]], [0.5, -1.0, 0.4], -1.0, 0.5),
            ([[3.0], [4.0], [4.5], [5.0], [6.0]], [-1.0], 5.2, 0.6),
        ],
        # The only tie is at 0.5. At other thresholds, rounding would decide it.
        edges=[
            ([[1.0, 1.0], [1.0, 2.0], [2.0, 2.0]], [1.0, 1.0], -3.0, 0.5),
            ([[-0.000001], [0.000001]], [1.0], 0.0, 0.5),
            ([[0.847], [0.848]], [1.0], 0.0, 0.7),
            ([[-50.0], [6.5], [7.0], [50.0]], [1.0], 0.0, 0.999),
            ([[-7.0], [-6.5]], [1.0], 0.0, 0.001),
            ([[4.0, 2.0]], [0.0, 0.0], -1.0, 0.25),
        ],
        mistakes=[
            Mistake(
                "A probability equal to the threshold gives class 1. Use `>=`, not `>`.",
                lambda X, w, b, threshold: sigmoid(X @ w + b) > threshold,
            ),
            Mistake(
                "You compare the score with the threshold. Turn it into a probability first.",
                lambda X, w, b, threshold: X @ w + b >= threshold,
            ),
            Mistake(
                "You compare the score with 0.5. Turn it into a probability first, and compare "
                "that with the argument `threshold`.",
                lambda X, w, b, threshold: X @ w + b >= 0.5,
                lambda X, w, b, threshold: X @ w + b > 0.5,
            ),
            Mistake(
                "Your decisions always use 0.5, as rounding does. Use the argument `threshold`.",
                lambda X, w, b, threshold: X @ w + b >= 0,
                lambda X, w, b, threshold: X @ w + b > 0,
            ),
            Mistake(
                "You return probabilities. Compare them with the threshold to get decisions.",
                lambda X, w, b, threshold: sigmoid(X @ w + b),
            ),
            Mistake(
                "Your classes are reversed. Class 1 is at or above the threshold.",
                lambda X, w, b, threshold: sigmoid(X @ w + b) < threshold,
                lambda X, w, b, threshold: sigmoid(X @ w + b) <= threshold,
            ),
            Mistake(
                "The bias is missing from the score.",
                lambda X, w, b, threshold: sigmoid(X @ w) >= threshold,
                lambda X, w, b, threshold: sigmoid(X @ w) > threshold,
            ),
        ],
    ),
    FunctionExercise(
        name="confusion_counts",
        task="Write `my_confusion_counts(y, predicted)`. It takes two arrays of 0 and 1, and "
        "returns the four counts `(tp, fp, fn, tn)`.",
        solution_code="""
            def my_confusion_counts(y, predicted):
                tp = np.sum((predicted == 1) & (y == 1))
                fp = np.sum((predicted == 1) & (y == 0))
                fn = np.sum((predicted == 0) & (y == 1))
                tn = np.sum((predicted == 0) & (y == 0))
                return tp, fp, fn, tn
        """,
        reason="Positive or negative names the decision. True or false says whether the label "
        "agrees with it. The sum of a mask counts its True values.",
        hints=[
            "A false positive has the decision 1 and the label 0.",
            "Join two masks with `&`, each in brackets, and count with `np.sum`.",
        ],
        inputs=[
            ([1, 0, 0, 1, 1, 1, 0, 0, 0, 0], [1, 1, 1, 0, 0, 0, 0, 0, 0, 0]),
            ([0, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1], [1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1]),
        ],
        edges=[([0, 0, 0], [0, 0, 0]), ([1, 1], [1, 1]), ([1, 0, 1], [0, 0, 0]), ([0], [1])],
        mistakes=[
            Mistake(
                "FP and FN are swapped. A false positive has the decision 1 and the label 0.",
                lambda y, predicted: counts(y, predicted, "tp fn fp tn"),
            ),
            Mistake(
                "You count class 0 as positive. The positive class is 1.",
                lambda y, predicted: counts(y, predicted, "tn fn fp tp"),
            ),
            Mistake(
                "The counts are right, but their order is not. Return `tp, fp, fn, tn`.",
                lambda y, predicted: counts(y, predicted, "tn fp fn tp"),
                lambda y, predicted: counts(y, predicted, "tp tn fp fn"),
            ),
            Mistake(
                "Your TP counts every right decision. Count only those where the label is 1.",
                lambda y, predicted: [np.sum(y == predicted), *counts(y, predicted, "fp fn tn")],
            ),
            Mistake(
                "On integers, `~` turns 0 into −1 and 1 into −2. Use `== 0` to find the zeros.",
                lambda y, p: [np.sum(a & b) for a, b in [(y, p), (~y, p), (y, ~p), (~y, ~p)]],
                lambda y, p: [np.sum(a * b) for a, b in [(y, p), (~y, p), (y, ~p), (~y, ~p)]],
            ),
        ],
    ),
]
