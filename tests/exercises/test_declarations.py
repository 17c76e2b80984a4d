"""What must hold for every exercise of the course."""

import subprocess
import sys

import numpy as np
import pytest

from labutils import exercise, logistic_loss, sigmoid
from labutils.exercises import EXERCISES, ExplorerExercise
from labutils.exercises.lessons.released import REPLACED_BY

WRITTEN = [name for name, task in EXERCISES.items() if not isinstance(task, ExplorerExercise)]
WRITTEN += REPLACED_BY


def answer_from(code, name):
    given = {"sigmoid": sigmoid, "logistic_loss": logistic_loss}
    names = {"np": np} | ({} if name in ("pick_class", *given) else given)
    exec(code, names)
    return names[exercise(name).answer_name]


@pytest.mark.parametrize("name", WRITTEN)
def test_the_shown_solution_passes(name):
    assert exercise(name).check(answer_from(exercise(name).solution().details, name)).passed


@pytest.mark.parametrize("name", WRITTEN)
def test_the_starter_is_not_attempted_yet(name):
    result = exercise(name).check(answer_from(exercise(name).starter, name))
    assert not result.passed
    assert "not attempted yet" in result.message


@pytest.mark.parametrize("name", WRITTEN)
def test_no_declared_mistake_passes_or_hides_behind_another(name):
    for mistake in exercise(name).mistakes:
        for wrong in mistake.wrong:
            assert exercise(name).check(wrong).text == mistake.message


def test_starters_and_solutions_are_formatted_as_the_lessons_are(tmp_path):
    for name, task in EXERCISES.items():
        cell = f'{task.starter}\n\n\nexercise("{name}").check({task.answer_name})\n'
        (tmp_path / f"{name}_starter.py").write_text(cell, encoding="utf-8")
        (tmp_path / f"{name}_solution.py").write_text(task.solution_code + "\n", encoding="utf-8")
    ruff = [sys.executable, "-m", "ruff", "format", "--isolated", "--line-length=100", "--diff"]
    run = subprocess.run(ruff, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ValueError, match=r"no exercise 'sigmod'.*sigmoid"):
        exercise("sigmod")
