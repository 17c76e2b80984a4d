"""One learner's work on the site, from the front page to the teacher's report."""

import csv
import json
import shutil
import subprocess
import sys

import nbformat
import openpyxl
import pytest

from tests.browser.lab import SESSION, disagreements, eventually, wait_until
from tests.notebooks.lessons import LESSONS, read
from tests.site.visit import add, build, index_of, lesson_url, serve, wait_for_text, write_in

FIRST = LESSONS[0]
ROWS = [["größe", "ill"], *([size, "yes" if size > 6 else "no"] for size in range(1, 11))]
MY_POINTS = [0, 1, 2, 3, 4, 9, 7]  # the sixth was dragged, and the seventh added


def wait(condition, what):
    return wait_until(condition, what, 120)


def sizes(notebook):
    return [round(x) for x in notebook.value("line_explorer.X.ravel()")]


def assert_has_the_work(notebook):
    notebook.wait_for_kernel()
    notebook.run_all()
    assert notebook.complaints() == []
    assert sizes(notebook) == MY_POINTS
    assert notebook.value("prediction('far_tumor').first") == 2


@pytest.fixture(scope="module")
def school(site, tmp_path_factory):
    """A server of this file's own, since a new edition is put on it."""
    with serve(shutil.copytree(site, tmp_path_factory.mktemp("school") / "site")) as server:
        yield server


@pytest.fixture(scope="module")
def learner(school, new_computer):
    """Lesson 1, with a point dragged, a point added, a prediction made and an exercise solved."""
    page = new_computer()
    page.goto(school.url)
    page.get_by_role("link", name="Begin").click()
    notebook = wait_for_text(page, "1. Classification")
    notebook.first_notice = notebook.notice()
    notebook.wait_for_kernel()
    write_in(notebook, "answer = ...", "answer = 6")
    notebook.run_all()
    assert notebook.complaints() == []

    notebook.scroll_to(index_of(notebook, 'prediction("far_tumor")'))
    page.locator(".labutils-prediction button").nth(2).tap()
    page.get_by_text("You chose").last.wait_for()
    notebook.scroll_to(index_of(notebook, "line_explorer = "))
    explorer = notebook.explorer("line_explorer")
    explorer.touch(explorer.spot(5, 1), explorer.spot(9, 1))
    wait(lambda: sizes(notebook) == MY_POINTS[:6], "the dragged point")
    explorer.click(7, 1)
    wait(lambda: sizes(notebook) == MY_POINTS, "the new point")
    yield notebook
    page.context.close()


@pytest.fixture(scope="module")
def downloaded(learner, tmp_path_factory):
    with learner.page.expect_download() as download:
        learner.page.get_by_role("button", name="Download", exact=True).click()
    path = tmp_path_factory.mktemp("handed_in") / download.value.suggested_filename
    download.value.save_as(path)
    return path


def test_a_lesson_is_read_while_python_loads_and_then_says_where_work_lives(learner):
    assert "Python is loading" in learner.first_notice
    assert "in this browser only" in learner.notice()
    assert learner.page.locator(".jp-Dialog").count() == 0


def test_the_picture_shows_what_the_finger_and_the_mouse_did(learner):
    learner.printed("plt.rc('figure', autolayout=False)")  # or the reference gets a new layout
    explorer = learner.explorer("line_explorer")
    left, bottom, right, top = map(int, learner.value("line_explorer.figure.axes[0].bbox.extents"))
    axes = slice(-top, -bottom), slice(left, right)  # matplotlib 3.10 sets labels a pixel aside
    eventually(lambda: disagreements(explorer.pixels()[axes], explorer.fresh_pixels()[axes]), [])


def test_the_first_lesson_fetches_nothing_that_only_tables_need(learner, school):
    fetched = " ".join(path for path, _ in school.sent)
    assert "anywidget" in fetched
    assert [name for name in ("pandas", "openpyxl", "charset") if name in fetched] == []


def test_a_download_is_a_valid_notebook_that_the_report_marks(downloaded, tmp_path):
    nbformat.validate(read(downloaded))
    command = [sys.executable, "-m", "labutils", "report", downloaded.parent, "--out", tmp_path]
    subprocess.run(command, check=True)
    [row] = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert (row["lesson"], row["line_crossing"]) == ("01 Classification", "correct")
    assert row["pick_class"] == "not attempted yet"


@pytest.mark.parametrize("loop", ["while True: pass", "while True: print(z)"])
def test_an_endless_loop_in_an_answer_is_stopped(learner, loop):
    code = f"def endless(z, y):\n    {loop}\nprint(exercise('pick_class').check(endless).text)"
    assert "did not finish" in learner.printed(code)


def test_a_learners_own_csv_and_workbook_are_read(learner, tmp_path):
    text = "\n".join(f"{size};{label}" for size, label in ROWS)
    (tmp_path / "my data.csv").write_text(text, encoding="cp1252")
    workbook = openpyxl.Workbook()
    for row in ROWS:
        workbook.active.append(row)
    workbook.save(tmp_path / "my data.xlsx")
    add(learner.page, tmp_path / "my data.csv", tmp_path / "my data.xlsx")
    for name in ("my data.csv", "my data.xlsx"):
        table = f"__import__('labutils').read_table({name!r}, label='ill', positive='yes')"
        found = learner.value(f"[(t.feature_names, t.X.sum(), t.y.sum()) for t in [{table}]]")
        assert found == [[["größe"], 55, 4]]


def test_a_file_that_is_no_notebook_is_refused_by_name(learner, tmp_path):
    (tmp_path / FIRST.name).write_text("half a file")
    learner.page.locator("#course-bar input").set_input_files(tmp_path / FIRST.name)
    wait(lambda: f"{FIRST.name} cannot be read" in learner.notice(), "a complaint")
    assert sizes(learner) == MY_POINTS


def test_one_file_carries_the_work_to_a_phone_and_replaces_nothing(
    downloaded, school, new_computer
):
    page = new_computer(390, 800)
    page.goto(lesson_url(school, FIRST.name))
    notebook = wait_for_text(page, "1. Classification")
    write_in(notebook, "answer = ...", "answer = 'from the phone'")
    add(page, downloaded)
    assert_has_the_work(notebook)
    assert page.locator(".jp-NotebookPanel").bounding_box()["width"] > 330
    assert "from the phone" in json.dumps(notebook.stored(f"{FIRST.stem} (earlier).ipynb"))
    page.context.close()


def test_work_outlives_a_restart_of_python(learner):
    learner.page.evaluate(f"{SESSION}.restartKernel()")
    learner.run_all()  # at once, as Restart and Run All does
    assert sizes(learner) == MY_POINTS


def test_work_outlives_a_reload_and_a_teachers_new_edition(learner, school, pyodide, tmp_path):
    page, renew = learner.page, learner.page.get_by_role("button", name="Open the new edition")
    assert not renew.is_visible()
    write_in(learner, "answer = 6", "answer = 6  # my note")
    wait(lambda: "my note" in json.dumps(learner.stored(FIRST.name)), "the lesson to save itself")
    edition = read(FIRST)
    edition.cells.append(nbformat.v4.new_code_cell("from ours import greeting"))
    nbformat.write(edition, tmp_path / FIRST.name)
    (tmp_path / "ours.py").write_text("greeting = open('data/hello.txt').read()")
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "hello.txt").write_text("Hello")
    build(school.folder, "--pyodide", pyodide, "--lessons", tmp_path)

    page.reload()
    assert_has_the_work(learner)
    assert "my note" in json.dumps(learner.cells())
    renew.click()
    page.get_by_text("This is the new edition").wait_for()
    assert_has_the_work(learner)
    assert learner.value("greeting") == "Hello"
    assert "my note" in json.dumps(learner.stored(f"{FIRST.stem} (earlier).ipynb"))
