"""Find the exercises of the course by name."""

from labutils.exercises.base import Exercise
from labutils.exercises.lessons import (
    lesson1,
    lesson2,
    lesson3,
    lesson4,
    lesson5,
    lesson6,
    lesson7,
    lesson8,
    lesson9,
)

LESSONS = (lesson1, lesson2, lesson3, lesson4, lesson5, lesson6, lesson7, lesson8, lesson9)
EXERCISES: dict[str, Exercise] = {
    declared.name: declared for lesson in LESSONS for declared in lesson.EXERCISES
}


def exercise(name: str) -> Exercise:
    """Return the exercise with this name. It has `.check(answer)`, `.hint()` and `.solution()`."""
    if name not in EXERCISES:
        raise ValueError(f"There is no exercise {name!r}. Choose from: {', '.join(EXERCISES)}.")
    return EXERCISES[name]
