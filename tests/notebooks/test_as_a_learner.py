"""The lessons after a learner has changed them: solutions filled in, and files of their own."""

import re

import numpy as np
import pandas as pd
import pytest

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


def made_up_table(rows, names, share_of_yes, gap):
    rng = np.random.default_rng(0)
    sick = np.arange(rows) < share_of_yes * rows
    table = pd.DataFrame(rng.normal(size=(rows, len(names))) + gap * sick[:, None], columns=names)
    return table.assign(sick=np.where(sick, "yes", "no"))


@pytest.mark.parametrize(
    "table",
    [
        made_up_table(12, ["cost ($) in $"], 0.45, gap=1),
        made_up_table(200, ["<b>", "_x", "$a^{$"], 0.5, gap=9).assign(constant=7),
        made_up_table(3000, [f"column {i}" for i in range(40)], 0.01, gap=0),
    ],
    ids=["one feature and few rows", "separable with odd names", "wide with a rare class"],
)
def test_lesson_9_runs_on_another_file_after_one_cell_is_changed(table, tmp_path):
    path = tmp_path / "mine.csv"
    table.to_csv(path, sep=";", decimal=",", index=False)
    notebook = read(LESSONS[8])
    (cell,) = [
        cell for cell in cells(notebook, "code") if 'dataset_path("penguins")' in cell.source
    ]
    for old, new in (
        ('dataset_path("penguins")', str(path)),
        ('"sex"', "sick"),
        ('"female"', "yes"),
    ):
        cell.source = cell.source.replace(old, repr(new))
    execute(notebook)
    assert f"{len(table):,} rows kept" in text_output(notebook)
    assert "largest difference in a weight: 0.000" in text_output(notebook)
    assert "decisions that differ: 0" in text_output(notebook)
    assert [output.text for output in outputs(notebook) if output.get("name") == "stderr"] == []
