"""Learners hold copies of the released lessons. Those in released/ must never be edited."""

from pathlib import Path

import pytest

from tests.notebooks.lessons import outputs, read, text_output
from tools.refresh_notebooks import execute

RELEASED = sorted(Path(__file__).with_name("released").glob("*.ipynb"))


def test_all_nine_released_lessons_are_here():
    assert len(RELEASED) == 9


@pytest.mark.parametrize("lesson", RELEASED, ids=lambda path: path.stem)
def test_a_released_lesson_runs_unchanged_with_no_warning(lesson):
    notebook = read(lesson)
    execute(notebook)
    assert [output.text for output in outputs(notebook) if output.get("name") == "stderr"] == []
    checks = sum(").check(" in cell.source for cell in notebook.cells)
    assert text_output(notebook).count("not attempted yet") == checks
