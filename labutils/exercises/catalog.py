"""The lessons of the course, and finding an exercise or a prediction by its name."""

from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from labutils.exercises import declared
from labutils.exercises.base import Exercise
from labutils.exercises.lessons import released  # noqa: F401  (it declares its exercises)
from labutils.exercises.predicting import Prediction

TITLES = [
    "01 Classification",
    "02 The sigmoid",
    "03 Decision boundary",
    "04 Thresholds",
    "05 Curved boundaries",
    "06 Log loss",
    "07 Gradient descent",
    "08 Overfitting",
    "09 Words and gaps",
    "10 How sure is the model?",
    "11 More than two classes",
    "12 Your own data",
]


class Lesson(NamedTuple):
    """A lesson's exercises and predictions, in the order in which the learner meets them."""

    exercises: Sequence[Exercise]
    predictions: Sequence[Prediction]


def _load(title: str) -> Lesson:
    number = int(title[:2])
    exercises = import_module(f"labutils.exercises.lessons.lesson{number}").EXERCISES
    predictions = import_module(f"labutils.exercises.lessons.predictions{number}").PREDICTIONS
    for item in (*exercises, *predictions):
        item.lesson = title
    return Lesson(exercises, predictions)


LESSONS = {title: _load(title) for title in TITLES}
EXERCISES = {item.name: item for lesson in LESSONS.values() for item in lesson.exercises}


def exercise(name: str) -> Exercise:
    """Return the exercise with this name. It has `.check(answer)`, `.hint()` and `.solution()`."""
    return _find(Exercise, name)


def prediction(name: str) -> Prediction:
    """Return the prediction with this name. As a cell's last line, it offers its options."""
    return _find(Prediction, name)


def _find(kind: type[declared.Kind], name: str) -> declared.Kind:
    items = declared.by_name(kind)
    if name not in items:
        word = kind.__name__.lower()
        raise ValueError(f"There is no {word} {name!r}. Choose from: {', '.join(items)}.")
    declared.meet(items[name])
    return items[name]
