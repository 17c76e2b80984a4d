"""Exercises of lesson 9: words and gaps."""

from typing import Any

import numpy as np

from labutils.exercises.base import Mistake
from labutils.exercises.function_exercise import FunctionExercise
from labutils.exercises.number_exercise import NumberExercise

GAP = np.nan


def filled(x: Any, value: Any) -> Any:
    """Return x with this value in each gap."""
    return np.where(np.isnan(x), value, x)


EXERCISES = [
    FunctionExercise(
        name="one_hot",
        task="Write `my_one_hot(words, categories)`. Both are flat arrays of words. It returns a "
        "table of 0 and 1, with a row for each word and a column for each category, in the given "
        "order. A word that is not among the categories gets only zeros.",
        solution_code="""
            def my_one_hot(words, categories):
                return np.column_stack([words == category for category in categories]) * 1
        """,
        reason="Each comparison makes one column. The categories are an argument because they "
        "come from the training rows: new rows must get the same columns, in the same order.",
        hints=[
            '`words == "red"` makes the column of one category.',
            "Make a list with one such column for each category, and give it to `np.column_stack`.",
        ],
        inputs=[
            (["red", "blue", "red", "green"], ["red", "green", "blue"]),
            (["tea", "milk", "milk"], ["tea", "milk"]),
        ],
        edges=[(["bus", "boat", "bus"], ["car", "bus", "tram", "bike"]), (["no"], ["yes", "no"])],
        mistakes=[
            Mistake(
                "Your table has a row for each category. It needs a row for each word.",
                lambda words, categories: categories[:, None] == words,
            ),
            Mistake(
                "You take the categories from `words`, so new rows would get other columns. Use "
                "`categories`.",
                lambda words, categories: words[:, None] == np.unique(words),
            ),
            Mistake(
                "You sort the categories. Keep them in the given order.",
                lambda words, categories: words[:, None] == np.sort(categories),
            ),
            Mistake(
                "You leave out the first category. Here, each category gets a column.",
                lambda words, categories: words[:, None] == categories[1:],
            ),
            Mistake(
                "You number the categories. Give each one a column of 0 and 1.",
                lambda words, categories: (words[:, None] == categories).argmax(axis=1),
            ),
        ],
    ),
    FunctionExercise(
        name="fill_gaps",
        task="Write `my_fill(x, x_train)` with numpy. Both are flat arrays in which `np.nan` marks "
        "a gap. It returns a copy of `x` with each gap filled by the training values' median.",
        solution_code="""
            def my_fill(x, x_train):
                return np.where(np.isnan(x), np.nanmedian(x_train), x)
        """,
        reason="The value for the gaps is a part of the model, so it comes from the training rows. "
        "That also works for a single new case, which has no median of its own.",
        hints=[
            "`np.isnan(x)` finds the gaps, and `np.nanmedian` skips them.",
            "`np.where(condition, a, b)` takes `a` where the condition holds, and `b` elsewhere.",
        ],
        inputs=[
            ([50.0, GAP, 64.0, 70.0], [20.0, GAP, 30.0, 61.0]),
            ([GAP, 2.5, GAP, 0.0], [1.0, 9.0, GAP, 4.0, 3.0]),
        ],
        edges=[([GAP], [5.0, 7.0, 12.0]), ([1.5, 2.0], [GAP, 8.0])],
        mistakes=[
            Mistake(
                "Your median comes from `x`. It must come from the training rows.",
                lambda x, x_train: filled(x, np.nanmedian(x)),
            ),
            Mistake(
                "Your median comes from both arrays. It must come from the training rows alone.",
                lambda x, x_train: filled(x, np.nanmedian([*x, *x_train])),
            ),
            Mistake(
                "The gaps are still there. `x == np.nan` is never true, and `np.median` of an "
                "array with a gap is nan. Use `np.isnan` and `np.nanmedian`.",
                lambda x, x_train: x,
                lambda x, x_train: filled(x, np.median(x_train)),
            ),
            Mistake(
                "You fill with 0, which is a value like any other. Fill with the training median.",
                lambda x, x_train: filled(x, 0),
            ),
            Mistake(
                "You fill with the mean. Use the median, which a few extreme values cannot move.",
                lambda x, x_train: filled(x, np.nanmean(x_train)),
            ),
        ],
    ),
    NumberExercise(
        name="product_weight",
        task="A model has the score z = 4·female − 2·third − 3·female·third − 1, where "
        "`female` and `third` are 0 or 1. In third class, how much higher is a woman's score than "
        "a man's?",
        starter="answer = ...  # her score minus his",
        solution_code="answer = 4 - 3",
        reason="Both get the weight of `third` and the bias, so those cancel. Only she gets the "
        "weights of `female` and of the product.",
        hints=["Find her score, with female = 1 and third = 1. Then find his, with female = 0."],
        mistakes=[
            Mistake("That is the difference in the other classes. Here the product is 1 too.", 4),
            Mistake("That is the product's weight alone. Add the weight of `female`.", -3, 3),
            Mistake("That is her score. Subtract the score of a man in third class.", -2),
            Mistake("The man is in third class too, so he also gets the weight of `third`.", -1),
        ],
    ),
    NumberExercise(
        name="auc_by_hand",
        task="Two survivors have the scores 3 and 1. Four passengers who died have the scores "
        "2, 1, 0 and −2. What is the AUC? Give a fraction or two decimals.",
        starter="answer = ...  # the share of pairs that the survivor wins",
        solution_code="answer = (4 + 2.5) / 8",
        reason="There are 2 · 4 = 8 pairs. The score 3 wins four of them. The score 1 wins two, "
        "and its tie counts as half.",
        hints=["Pair each survivor with each of the four others. A tie counts as half a win."],
        tolerance=0.005,
        mistakes=[
            Mistake("A tie counts as half a win.", 6 / 8, 7 / 8),
            Mistake("You count the pairs that the survivor loses. Count the wins.", 1.5 / 8),
            Mistake("That is the number of wins. Divide it by the number of pairs.", 6.5),
            Mistake("That is an accuracy. The AUC counts pairs, not rows.", 3 / 6, 4 / 6, 5 / 6),
        ],
    ),
]
