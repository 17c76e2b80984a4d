"""A learner works, stops the server, comes back the next day, and hands in."""

import csv
import shutil
from contextlib import contextmanager

import nbformat
import pytest

from labutils.commands.cli import main
from tests.browser.examples import FIT, SETUP
from tests.browser.lab import Lab, eventually, serve_lab, wait_until
from tests.browser.test_lessons import learners_copy
from tests.notebooks.lessons import LESSONS

STILLS = """() => JSON.stringify(jupyterapp.shell.currentWidget.model.toJSON().cells
  .flatMap(cell => cell.outputs ?? []).map(output => output.data?.['text/plain']))"""


@contextmanager
def a_new_server(lab, folder):
    with serve_lab(folder) as (port, token):
        yield Lab(folder, port, token, lab.browser)


def save_once_the_still_says(notebook, words):
    wait_until(lambda: words in notebook.page.evaluate(STILLS), "the still to be renewed")
    notebook.command("docmanager:save")


def assert_reads_well_with_no_kernel(notebook, words):
    page = notebook.page
    still = page.locator(".labutils-still:visible", has_text="This is a still picture").first
    assert words in still.inner_text()
    assert still.locator("img").evaluate("image => image.naturalWidth") > 500
    page.wait_for_timeout(1500)  # for JupyterLab to find that its widgets are gone
    assert "widget" not in page.locator(".jp-Notebook").inner_text().replace(
        "matplotlib widget", ""
    )


def test_work_outlives_the_server_and_reaches_the_teachers_report(lab, tmp_path):
    folder, hand_ins = tmp_path / "lessons", tmp_path / "hand-ins"
    folder.mkdir()
    with (
        a_new_server(lab, folder) as today,
        today.open(name := learners_copy(today, LESSONS[0])) as book,
    ):
        book.run_all()
        option = book.page.locator(".labutils-prediction button").first
        choice = option.inner_text().strip()
        option.click()
        explorer = book.explorer("line_explorer")
        explorer.click(11.8, 1)
        explorer.expect_words("1 of 7")
        book.run_all()
        save_once_the_still_says(book, "1 of 7")

    with a_new_server(lab, folder) as tomorrow, tomorrow.open(name) as book:
        assert_reads_well_with_no_kernel(book, "1 of 7")
        book.run_all()
        explorer = book.explorer("line_explorer")
        explorer.expect_words("These are your changes")
        explorer.expect("x[6:].round()", [12])
        assert book.value("exercise('break_the_line').status") == "correct"
        assert (
            f"You chose “{choice}”" in book.page.locator(".labutils-prediction").first.inner_text()
        )
        book.command("docmanager:save")

    hand_ins.mkdir()
    shutil.copy(folder / name, hand_ins / "learner_001.ipynb")
    assert main(["report", str(hand_ins), "--out", str(tmp_path)]) == 0
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as marks:
        (row,) = csv.DictReader(marks)
    assert (row["file"], row["correct"], row["out_of"]) == ("learner_001.ipynb", "1", "3")
    with lab.browser.new_page() as page:
        page.goto((tmp_path / "report.html").as_uri())
        assert "break_the_line" in page.inner_text("body")
        assert choice in page.inner_text("body")


@pytest.mark.parametrize("trusted", [True, False])
def test_reopened_with_no_kernel_an_explorer_shows_the_learners_picture(lab, trusted):
    name = lab.write(SETUP, f"e = {FIT}\ne")
    with lab.open(name) as notebook:
        notebook.run_all()
        notebook.explorer("e").click(18, 1)
        save_once_the_still_says(notebook, "0 of 7")
    if not trusted:  # as if it came from another computer
        saved = nbformat.read(lab.folder / name, as_version=4)
        saved.cells[0].source += "\n"
        nbformat.write(saved, lab.folder / name)
    with lab.open(name) as notebook:
        model = "jupyterapp.shell.currentWidget.model.cells.get(1).trusted"
        eventually(lambda: notebook.page.evaluate(model), trusted)
        assert_reads_well_with_no_kernel(notebook, "0 of 7")
