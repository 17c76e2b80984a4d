"""An exercise of a released lesson counts in place of today's, and never beside it."""

import pytest

from labutils import exercise, progress
from labutils.exercises.catalog import LESSONS
from labutils.exercises.lessons.released import REPLACED_BY
from tests.report import hand_ins

every_pair = pytest.mark.parametrize(("old", "new"), REPLACED_BY.items())


@every_pair
def test_progress_in_todays_lesson_leaves_out_the_released_exercise(old, new):
    title = exercise(new).lesson
    assert progress().exercises == LESSONS[title].exercises
    assert exercise(old).lesson == title


@every_pair
def test_released_and_new_copies_in_one_class_can_all_get_full_marks(old, new, tmp_path):
    title = exercise(new).lesson
    today = [task.name for task in LESSONS[title].exercises]
    released = [old if name == new else name for name in today]
    files = {
        file: hand_ins.notebook(hand_ins.record(*map(hand_ins.exercise, names), lesson=title))
        for file, names in {"a.ipynb": released, "b.ipynb": released, "c.ipynb": today}.items()
    }
    rows = hand_ins.Results(hand_ins.write(tmp_path / "in", files), tmp_path / "out").rows
    assert [(row["correct"], row["out_of"]) for row in rows] == [(str(len(today)),) * 2] * 3
