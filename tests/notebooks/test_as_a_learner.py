"""The lessons after a learner has changed them: with the solutions filled in."""

import re

from labutils import exercise
from labutils.exercises import EXERCISES
from tests.notebooks.lessons import LESSONS, cells, every_lesson, outputs, read, source, text_output
from tools.refresh_notebooks import execute

CHECK = re.compile(r'exercise\("(\w+)"\)\.check')


def exercise_cells(notebook):
    found = ((CHECK.search(cell.source), cell) for cell in cells(notebook, "code"))
    return [(exercise(match[1]), cell) for match, cell in found if match]


def test_every_exercise_is_in_exactly_one_lesson():
    used = [task.name for lesson in LESSONS for task, _ in exercise_cells(read(lesson))]
    assert sorted(used) == sorted(EXERCISES)


@every_lesson
def test_a_lesson_has_two_to_four_exercises_that_start_as_not_attempted(lesson):
    notebook = read(lesson)
    assert 2 <= len(exercise_cells(notebook)) <= 4
    for task, cell in exercise_cells(notebook):
        assert task.task in source(notebook, "markdown")
        assert cell.source.startswith(task.starter)
        assert "not attempted yet" in cell.outputs[0].data["text/plain"].lower()


@every_lesson
def test_a_lesson_runs_with_its_solutions_filled_in_and_they_all_pass(lesson):
    notebook = read(lesson)
    for task, cell in exercise_cells(notebook):
        check = f"exercise({task.name!r}).check({task.answer_name})"
        cell.source = f"{task.solution_code}\nassert {check}.passed, {check}.message"
    execute(notebook)
    assert "not attempted" not in text_output(notebook).lower()


@every_lesson
def test_every_stored_picture_has_a_description(lesson):
    pictures = [o.data for o in outputs(read(lesson)) if "image/png" in o.get("data", {})]
    assert pictures
    assert all(re.search(r'<img alt="[^"]{20,}"', picture["text/html"]) for picture in pictures)
