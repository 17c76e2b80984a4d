"""Exercises of lesson 11: more than two classes."""

import numpy as np

from labutils.exercises.base import Mistake
from labutils.exercises.function_exercise import FunctionExercise, Symptom
from labutils.exercises.number_exercise import NumberExercise
from labutils.model.logistic import sigmoid
from labutils.model.softmax import softmax

EXERCISES = [
    FunctionExercise(
        name="softmax",
        task="Write `my_softmax(z)`. The table `z` has a row of scores for each example. Return "
        "the probabilities, in the same shape. It must also work for scores such as 1000, where "
        "`np.exp` overflows.",
        solution_code="""
            def my_softmax(z):
                powers = np.exp(z - z.max(axis=1, keepdims=True))
                return powers / powers.sum(axis=1, keepdims=True)
        """,
        reason="Subtracting a row's largest score changes none of its probabilities, and then no "
        "power is above 1. `keepdims=True` keeps each row's result beside its own row.",
        hints=[
            "`table.sum(axis=1, keepdims=True)` gives a column with the sum of each row. "
            "`table.max` takes the same arguments.",
            "Adding the same number to all scores of a row changes nothing. So first subtract the "
            "row's largest score.",
        ],
        # Square tables, so that a sum along the wrong axis gives numbers that can be recognized.
        inputs=[
            ([[2.0, 0.0, -1.0], [0.5, 1.0, 3.0], [1.0, 1.0, 0.2]],),
            ([[1.0, 3.0], [0.5, -2.0]],),
        ],
        edges=[
            ([[0.0, 1.0, 2.0, -3.0], [4.0, 4.0, 1.0, 0.0]],),
            ([[1000.0, 999.0, 0.0], [-1000.0, -1001.0, -1002.0], [1.0, 2.0, 3.0]],),
        ],
        mistakes=[
            Mistake(
                "Take `np.exp` of the scores first. Without it, a negative score gives a negative "
                "probability.",
                lambda z: z / z.sum(axis=1, keepdims=True),
                lambda z: z / z.sum(axis=1),
                lambda z: z / z.sum(),
            ),
            Mistake(
                "You divide by the sum of the whole table. Each row must add up to 1: use "
                "`axis=1`.",
                lambda z: softmax(z.ravel()).reshape(z.shape),
            ),
            Mistake(
                "Your columns add up to 1, but the rows must. Sum with `axis=1`, not `axis=0`.",
                lambda z: softmax(z.T).T,
            ),
            Mistake(
                "A flat array of row sums is matched with the columns, not the rows. Add "
                "`keepdims=True` to every `sum` and `max`.",
                lambda z: np.exp(z) / np.exp(z).sum(axis=1),
                lambda z: (e := np.exp(z - z.max(axis=1, keepdims=True))) / e.sum(axis=1),
                lambda z: (e := np.exp(z - z.max(axis=1))) / e.sum(axis=1),
                lambda z: softmax(z - z.max(axis=1)),
            ),
            Mistake(
                "That uses a sigmoid for each class, as one against the rest does. Softmax "
                "divides `np.exp(z)` by its sum.",
                sigmoid,
                lambda z: sigmoid(z) / sigmoid(z).sum(axis=1, keepdims=True),
            ),
            Mistake(
                "The highest score must get the highest probability. Use `np.exp(z)`, with no "
                "minus sign.",
                lambda z: softmax(-z),
            ),
            Mistake(
                "The powers do not add up to 1 yet. Divide each row by its sum.",
                np.exp,
                lambda z: np.exp(z - z.max(axis=1, keepdims=True)),
            ),
        ],
        symptoms=[
            Symptom(
                "Your formula is right, but `np.exp` gives inf or 0 for scores far from 0. First "
                "subtract from each row its own largest score.",
                lambda got, expected: not np.isfinite(got).all(),
            )
        ],
    ),
    NumberExercise(
        name="chinstrap_recall",
        task="Read the table above. What is the recall for Chinstrap: the share of the actual "
        "Chinstraps that the model finds? Give a number from 0 to 1, with two decimals or more.",
        solution_code="answer = 58 / (5 + 58 + 5)",
        tolerance=0.005,
        reason="The row of the actual Chinstraps holds 68 penguins, and 58 of them are on the "
        "diagonal. The high accuracy hides that the smallest class is found least often.",
        hints=["Use only the row `actual Chinstrap`. Which of its numbers are right decisions?"],
        mistakes=[
            Mistake(
                "That is the precision: you divided by the column. Recall divides by the row, "
                "which holds the actual Chinstraps.",
                58 / 62,
            ),
            Mistake("That is the accuracy over all species. Use only one row.", 328 / 342),
            Mistake("That is the share that the model misses. Give the share it finds.", 10 / 68),
            Mistake("A Chinstrap can be mistaken for either of two species. Count both.", 58 / 63),
            Mistake("Divide by the actual Chinstraps, not by all penguins.", 58 / 342),
        ],
    ),
    FunctionExercise(
        name="most_probable_class",
        task="Write `my_decisions(X, w, b)`. `X` has a row for each example, `w` a row of weights "
        "for each class, and `b` a bias for each class. Return the number of each example's most "
        "probable class.",
        solution_code="""
            def my_decisions(X, w, b):
                return (X @ w.T + b).argmax(axis=1)
        """,
        reason="The highest score always gets the highest probability, so a decision needs no "
        "softmax. `argmax` gives the position of the largest number, which is the class.",
        hints=[
            "`X @ w.T` has a row for each example, and a column for each class.",
            "`table.argmax(axis=1)` gives the position of the largest number in each row.",
        ],
        inputs=[
            (
                [[3.0, 0.0], [0.0, 2.0], [0.5, 0.2], [-2.0, -1.0], [1.0, 4.0]],
                [[1.0, -1.0], [-0.5, 2.0], [-1.0, -0.5]],
                [0.0, -1.0, 1.5],
            ),
        ],
        edges=[
            ([[1.0, 0.0], [0.0, 1.0]], [[1.0, 5.0], [2.0, 0.0]], [0.0, 0.5]),
            ([[2.0]], [[-1.0], [0.0], [1.0], [3.0]], [-9.0, -8.0, -7.0, -10.0]),
        ],
        mistakes=[
            Mistake(
                "The biases are missing. Add `b` to the scores.",
                lambda X, w, b: (X @ w.T).argmax(axis=1),
            ),
            Mistake(
                "You need one class for each row: use `argmax(axis=1)`.",
                lambda X, w, b: (X @ w.T + b).argmax(axis=0),
                lambda X, w, b: (X @ w.T + b).argmax(),
            ),
            Mistake(
                "`max` gives the largest number. The class is its position: use `argmax`.",
                lambda X, w, b: (X @ w.T + b).max(axis=1),
                lambda X, w, b: softmax(X @ w.T + b).max(axis=1),
            ),
            Mistake(
                "You return a number for every class. Choose the highest in each row.",
                lambda X, w, b: X @ w.T + b,
                lambda X, w, b: softmax(X @ w.T + b),
            ),
            Mistake(
                "There is no threshold here: even the best class may have less than 0.5. Choose "
                "the class with the highest score.",
                lambda X, w, b: softmax(X @ w.T + b) >= 0.5,
                lambda X, w, b: X @ w.T + b >= 0,
            ),
        ],
    ),
]
