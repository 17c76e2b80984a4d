"""Exercises of lesson 10: how sure the model is."""

from typing import Any

import numpy as np

from labutils.datasets.bundled import load_dataset
from labutils.exercises.base import Mistake
from labutils.exercises.explorer_exercise import ExplorerExercise, Fault
from labutils.exercises.function_exercise import FunctionExercise
from labutils.exercises.number_exercise import NumberExercise
from labutils.model.fitting import fit_logistic


def zero_not_in_doubt(explorer: Any) -> Fault | None:
    """Say why the screen does not show the real launches and one more, with 0 in the interval."""
    real = load_dataset("challenger")
    added = list(zip(explorer.x.tolist(), explorer.y.tolist(), strict=True))
    for launch in zip(real.X[:, 0].tolist(), real.y.tolist(), strict=True):
        if launch not in added:
            return Fault("A real launch was moved or removed. Press Reset, then add one launch.")
        added.remove(launch)
    if len(added) != 1:
        return Fault("Press Reset, then add exactly one launch.", f"You added {len(added)}.")
    low, high = explorer.intervals.low[0], explorer.intervals.high[0]
    if low <= 0 <= high:
        return None
    facts = f"The interval runs from {low:.3g} to {high:.3g}.".replace("-", "−")
    [(temperature, label)] = added
    if fit_logistic(real.X, real.y).predict(temperature)[0] == label:
        return Fault("Your launch agrees with the curve. Add one that it does not expect.", facts)
    return Fault("Your launch surprises the model, but not enough. Drag it farther out.", facts)


EXERCISES = [
    ExplorerExercise(
        name="doubt_the_cold",
        task="Keep the 23 launches as they are. Add one made-up launch, so that the 95% interval "
        "from the formula holds 0.",
        answer_name="launch_explorer",
        solution_code="""
            launch_explorer.reset()  # back to the real launches
            launch_explorer.add_point(85, 1)
        """,
        reason="Damage on a hot day speaks against the trend, and so does no damage on a very "
        "cold day. With so few launches, one such surprise is enough to put the sign in doubt.",
        hints=[
            "Which launch would the black curve expect least? Watch the bar under the histogram."
        ],
        reads=["x", "y", "intervals"],
        starts_at={"points_edited": False},
        fault=zero_not_in_doubt,
    ),
    NumberExercise(
        name="examples_needed",
        task="With 50 examples, a weight has the standard error 0.3. About how many examples do "
        "you need in all to bring it down to 0.1?",
        solution_code="answer = 50 * (0.3 / 0.1) ** 2",
        reason="The standard error must be 3 times smaller. It falls with the square root of the "
        "number of examples, so you need 9 times as many: 450.",
        hints=["Four times the examples divide it by 2. What factor divides it by 3?"],
        tolerance=1,
        mistakes=[
            Mistake("Three times the examples divide the standard error by only √3.", 150),
            Mistake("You took the square root of the factor 3. It must be squared.", 50 * 3**0.5),
            Mistake("You doubled the factor 3. It must be squared.", 300),
            Mistake("That is how many more you need. Give the number in all.", 400),
            Mistake("That is the factor. Multiply it by the 50 examples.", 9),
            Mistake("A smaller standard error needs more examples, not fewer.", 50 / 3, 50 / 9),
        ],
    ),
    FunctionExercise(
        name="likelihood_of_labels",
        task="Write `my_likelihood(p, y)`. The array `p` holds each example's probability of class "
        "1, and `y` holds the labels. Return the likelihood: one number.",
        solution_code="""
            def my_likelihood(p, y):
                return np.prod(np.where(y == 1, p, 1 - p))
        """,
        reason="Each example gives the probability of the class that it really has. The "
        "likelihood is the probability of all these labels together, so we multiply.",
        hints=[
            "What probability did the model give to what happened, if the label is 0?",
            "`np.where(y == 1, a, b)` chooses for each example, and `np.prod` multiplies.",
        ],
        inputs=[([0.9, 0.3, 0.6], [1, 0, 0]), ([0.2, 0.7, 0.5, 0.95], [1, 1, 0, 1])],
        edges=[([0.25], [0]), ([0.8, 0.4], [1, 1])],
        mistakes=[
            Mistake(
                "You multiply every p. An example of class 0 must give 1 − p.",
                lambda p, y: np.prod(p),
            ),
            Mistake(
                "The examples of class 0 are left out. Each of them gives 1 − p.",
                lambda p, y: np.prod(p[y == 1]),
            ),
            Mistake(
                "The classes are swapped. Class 1 gives p, and class 0 gives 1 − p.",
                lambda p, y: np.prod(np.abs(y - p)),
            ),
            Mistake(
                "You add the probabilities, or take their mean. Multiply them.",
                lambda p, y: np.sum(1 - np.abs(y - p)),
                lambda p, y: np.mean(1 - np.abs(y - p)),
            ),
            Mistake(
                "You return one number for each example. Multiply them into one.",
                lambda p, y: 1 - np.abs(y - p),
            ),
            Mistake(
                "That is a sum or a mean of logarithms. The likelihood is the product itself.",
                lambda p, y: np.log(1 - np.abs(y - p)).sum(),
                lambda p, y: -np.log(1 - np.abs(y - p)).sum(),
                lambda p, y: -np.log(1 - np.abs(y - p)).mean(),
            ),
            Mistake(
                "You undo the logarithm of the mean loss. The likelihood needs the summed loss.",
                lambda p, y: np.exp(np.log(1 - np.abs(y - p)).mean()),
            ),
        ],
    ),
    FunctionExercise(
        name="odds_interval_bug",
        task="`my_odds_interval(w, error)` should return the two ends of the 95% interval of the "
        "odds ratio, from a weight and its standard error. It can give a negative odds ratio, "
        "which is impossible. Find the bug and fix it.",
        starter="""
            def my_odds_interval(w, error):
                margin = 1.96 * error
                return np.exp(w) - margin, np.exp(w) + margin
        """,
        solution_code="""
            def my_odds_interval(w, error):
                margin = 1.96 * error
                return np.exp(w - margin), np.exp(w + margin)
        """,
        reason="The standard error belongs to the weight. So find the two ends for the weight "
        "first, and then turn each into an odds ratio. The odds ratio is then not in the middle "
        "of its interval.",
        hints=["Is `error` the spread of the weight, or the spread of the odds ratio?"],
        inputs=[(-1.0, 0.5), (0.7, 0.2)],
        edges=[(0.0, 1.5)],
        mistakes=[
            Mistake(
                "The margin is still added to the odds ratio. It belongs to the weight.",
                lambda w, e: (np.exp(w) - 1.96 * e, np.exp(w) + 1.96 * e),
                lambda w, e: (np.exp(w) - np.exp(1.96 * e), np.exp(w) + np.exp(1.96 * e)),
                lambda w, e: (np.exp(w) - 1.96 * np.exp(e), np.exp(w) + 1.96 * np.exp(e)),
            ),
            Mistake(
                "Cutting the interval off at 0 hides the bug. The margin belongs to the weight.",
                lambda w, e: (max(np.exp(w) - 1.96 * e, 0), np.exp(w) + 1.96 * e),
            ),
            Mistake(
                "That is the interval of the weight. Turn each end into an odds ratio.",
                lambda w, e: (w - 1.96 * e, w + 1.96 * e),
            ),
            Mistake(
                "The margin must be 1.96 standard errors.",
                lambda w, e: (np.exp(w - e), np.exp(w + e)),
                lambda w, e: (np.exp(w - 2 * e), np.exp(w + 2 * e)),
            ),
            Mistake(
                "The ends are swapped. Return the lower one first.",
                lambda w, e: (np.exp(w + 1.96 * e), np.exp(w - 1.96 * e)),
            ),
        ],
    ),
]
