"""Exercises of lesson 12: your own data."""

import math
from typing import Any

from labutils.exercises.base import Mistake
from labutils.exercises.function_exercise import FunctionExercise
from labutils.exercises.number_exercise import NumberExercise
from labutils.model.logistic import sigmoid
from labutils.model.metrics import confusion_matrix


def bill(y: Any, predicted: Any, price_fp: float, price_fn: float) -> float:
    """Return the total price of these decisions."""
    counts = confusion_matrix(y, predicted)
    return counts.fp * price_fp + counts.fn * price_fn


EXERCISES = [
    FunctionExercise(
        name="threshold_from_prices",
        task="Write `my_threshold(price_fp, price_fn)`. From the prices of a false positive and a "
        "false negative, it returns the threshold with the lowest expected price.",
        solution_code="""
            def my_threshold(price_fp, price_fn):
                return price_fp / (price_fp + price_fn)
        """,
        reason="Deciding 1 has the expected price (1 − p)·price_fp. Deciding 0 has p·price_fn. "
        "The threshold is the p at which the two are equal.",
        hints=[
            "Equal prices must give 0.5. A high price for a false negative must give less.",
            "Solve (1 − p)·price_fp = p·price_fn for p.",
        ],
        inputs=[(1.0, 9.0), (6.0, 2.0), (0.5, 1.2)],
        edges=[(3.0, 3.0), (1.0, 100_000.0), (5000.0, 1.0)],
        mistakes=[
            Mistake(
                "The prices are swapped. When a false negative has the higher price, the "
                "threshold must be low.",
                lambda fp, fn: fn / (fp + fn),
            ),
            Mistake(
                "The ratio of the prices is odds, and can be above 1. Divide by their sum.",
                lambda fp, fn: fp / fn,
                lambda fp, fn: fn / fp,
            ),
            Mistake(
                "Python divides before it adds. Put brackets around the sum.",
                lambda fp, fn: 1 + fn,
            ),
        ],
    ),
    FunctionExercise(
        name="total_price",
        task="Write `my_total_price(y, p, threshold, price_fp, price_fn)`. From arrays of labels "
        "and probabilities, it returns the total price of the wrong decisions at this threshold.",
        solution_code="""
            def my_total_price(y, p, threshold, price_fp, price_fn):
                fp = np.sum((p >= threshold) & (y == 0))
                fn = np.sum((p < threshold) & (y == 1))
                return fp * price_fp + fn * price_fn
        """,
        reason="Only wrong decisions have a price. Count each kind at this threshold, and "
        "multiply each count by its own price.",
        hints=["Make the decisions first. Then count the false positives and false negatives."],
        inputs=[
            ([0, 0, 1, 1, 0], [0.4, 0.7, 0.2, 0.9, 0.1], 0.3, 2.0, 9.0),
            ([1, 1, 1, 0, 0, 1], [0.6, 0.75, 0.3, 0.85, 0.55, 0.95], 0.8, 7.5, 0.25),
        ],
        edges=[
            ([0, 1, 1], [0.5, 0.5, 0.5], 0.5, 2.0, 9.0),
            ([0, 1], [0.1, 0.9], 0.5, 2.0, 9.0),
            ([0, 0], [0.0, 1.0], 0.01, 3.0, 4.0),
            ([1], [0.6999], 0.7, 3.0, 4.0),
        ],
        mistakes=[
            Mistake(
                "The prices are swapped. A false positive has the decision 1 and the label 0.",
                lambda y, p, threshold, fp, fn: bill(y, p >= threshold, fn, fp),
            ),
            Mistake(
                "A probability equal to the threshold gives class 1. Check `>=` and `<`.",
                lambda y, p, threshold, fp, fn: bill(y, p > threshold, fp, fn),
                lambda y, p, t, fp, fn: bill(y, p > t, fp, 0) + bill(y, p >= t, 0, fn),
                lambda y, p, t, fp, fn: bill(y, p >= t, fp, 0) + bill(y, p > t, 0, fn),
            ),
            Mistake(
                "Your decisions always use 0.5. Use the argument `threshold`.",
                lambda y, p, threshold, fp, fn: bill(y, p >= 0.5, fp, fn),
                lambda y, p, threshold, fp, fn: bill(y, p > 0.5, fp, fn),
            ),
            Mistake(
                "You return the mean price for one example. Return the total.",
                lambda y, p, threshold, fp, fn: bill(y, p >= threshold, fp, fn) / len(y),
            ),
            Mistake(
                "You count the errors. Multiply each kind by its price.",
                lambda y, p, threshold, fp, fn: bill(y, p >= threshold, 1, 1),
            ),
        ],
    ),
    NumberExercise(
        name="odds_ratio",
        task="A feature has the weight 1.2. By what factor are the odds of class 1 multiplied when "
        "this feature grows by 1? Give a formula or two decimals.",
        starter="answer = ...  # the odds ratio of the weight 1.2",
        solution_code="answer = np.exp(1.2)",
        reason="The score is the logarithm of the odds. Adding 1.2 to the score multiplies the "
        "odds by e to the power 1.2, which is 3.32, wherever they started.",
        hints=["The odds are `np.exp(z)`. What happens to them when z grows by 1.2?"],
        tolerance=0.005,
        mistakes=[
            Mistake("The weight is added to the score. The odds are `np.exp(z)`.", 1.2, 2.2),
            Mistake("That is a probability. The question asks about the odds.", sigmoid(1.2)),
            Mistake("That is the factor for class 0. A positive weight raises the odds.", 0.3012),
            Mistake("That is the growth alone. The factor is 1 larger.", math.exp(1.2) - 1),
            Mistake("You took a logarithm. Go the other way, from score to odds.", math.log(1.2)),
        ],
    ),
]
