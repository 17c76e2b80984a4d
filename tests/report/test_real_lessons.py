"""The report reads what the lessons and a kernel really write."""

import json

import nbformat
from nbclient import NotebookClient

from labutils.commands.editions import fresh_copy
from labutils.exercises.catalog import LESSONS as CATALOG
from tests.notebooks.lessons import LESSONS, ROOT, cells, read

WORK = [
    "from labutils import exercise, prediction, progress",
    'prediction("far_tumor").choose(2)\nprediction("far_tumor").choose(1)',
    'exercise("line_crossing").check(2)',
    'exercise("line_crossing").check(6)',
    'exercise("pick_class").check(lambda x, y: x[y == 0])',
    "progress()",
]
HALF_RUN = 'exercise("pick_the_degree").check(...)'


def test_each_stored_lesson_scores_zero_and_each_fresh_copy_was_never_run(report):
    stored = {path.name: path.read_bytes() for path in LESSONS}
    fresh = {f"new/{name}": json.dumps(fresh_copy(stored[name])).encode() for name in stored}
    results = report(stored | fresh)
    assert [(row["lesson"], row["correct"], int(row["out_of"])) for row in results.rows] == [
        (title, "0", len(lesson.exercises)) for title, lesson in CATALOG.items()
    ]
    assert all("Never run" in results.reasons[name] for name in fresh)


def test_work_done_in_a_kernel_reaches_the_marks_and_the_charts(report, tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code) for code in WORK])
    NotebookClient(notebook).execute(cwd=str(tmp_path))
    results = report({"learner_017.ipynb": nbformat.writes(notebook).encode()})
    [row] = results.rows
    assert (row["lesson"], row["correct"]) == ("01 Classification", "1")
    assert (row["line_crossing"], row["pick_class"]) == ("correct", "not correct yet")
    assert len(results.texts(".mistakes li")) == 2
    assert results.texts(".option b")[:3] == ["0", "0", "1"]


def test_a_released_lesson_9_is_marked_as_the_lesson_that_it_became(report, tmp_path):
    notebook = read(ROOT / "tests" / "notebooks" / "released" / "09_your_own_data.ipynb")
    for cell in cells(notebook, "code"):
        cell.source = cell.source.replace("answer = ...", "answer = 3.32")
    NotebookClient(notebook).execute(cwd=str(tmp_path))
    [row] = report({"09_your_own_data.ipynb": nbformat.writes(notebook).encode()}).rows
    assert (row["lesson"], row["correct"], row["out_of"]) == ("12 Your own data", "1", "3")


def test_a_released_lesson_8_is_not_marked_on_an_exercise_that_it_lacks(report, tmp_path):
    notebook = read(ROOT / "tests" / "notebooks" / "released" / "08_overfitting.ipynb")
    notebook.cells = [*notebook.cells[:2], nbformat.v4.new_code_cell(HALF_RUN)]
    NotebookClient(notebook).execute(cwd=str(tmp_path))
    today = (ROOT / "notebooks" / "08_overfitting.ipynb").read_bytes()
    rows = report({"earlier.ipynb": nbformat.writes(notebook).encode(), "today.ipynb": today}).rows
    assert [(row["out_of"], row["penalized_cost"]) for row in rows] == [
        ("3", ""),
        ("4", "not attempted yet"),
    ]
