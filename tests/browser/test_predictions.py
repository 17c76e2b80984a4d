"""A learner's choices and checks, from the click to the saved notebook and the next day."""

import csv
import json
import shutil
import subprocess
import sys

import nbformat
import pytest

from labutils.work.journal import RECORD_TYPE
from tests.browser.lab import SESSION, eventually, wait_until

CELLS = [
    "from labutils import exercise, prediction, progress",
    "prediction('far_tumor')",
    "exercise('line_crossing').check(4)",
    "progress()",
]


def option(notebook, text):
    return notebook.page.locator(".labutils-prediction").get_by_role("button", name=text)


def choose(notebook, text):
    option(notebook, text).click()
    wait_for_words(notebook, f"You chose “{text}”")


def words(notebook):
    return notebook.page.locator(".jp-Notebook").inner_text()


def wait_for_words(notebook, text):
    wait_until(lambda: text in words(notebook), repr(text))


def save(notebook, path):
    """Return the records in the saved file."""
    notebook.command("docmanager:save")
    cells = json.loads(path.read_bytes())["cells"]
    bundles = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    return [bundle[RECORD_TYPE] for bundle in bundles if RECORD_TYPE in bundle]


def first_choices(records):
    return [entry["first"] for record in records for entry in record["predictions"]]


def test_a_choice_gets_no_verdict_and_reaches_progress_and_the_saved_file(lab):
    name = lab.write(*CELLS)
    with lab.open(name) as notebook:
        notebook.run_all()
        box = notebook.page.locator(".labutils-prediction")
        choose(notebook, "It stays")
        choose(notebook, "It moves right")
        assert "flatter" not in box.inner_text()
        box.get_by_text("Answer").click()
        assert "flatter" in box.inner_text()
        wait_for_words(notebook, "A correct, easy example can still hurt")
        eventually(lambda: first_choices(save(notebook, lab.folder / name)), [2, 2])
        assert notebook.complaints() == []


def test_the_keyboard_makes_a_choice_and_passing_over_an_option_makes_none(lab):
    with lab.open(lab.write(*CELLS)) as notebook:
        notebook.run_all()
        option(notebook, "It moves left").focus()
        notebook.page.keyboard.press("Tab")
        notebook.page.keyboard.press("Enter")
        eventually(lambda: notebook.value("prediction('far_tumor').first"), 1)


@pytest.mark.parametrize("night", ["rest", "rename", "duplicate", "lose the work file"])
def test_the_first_choice_and_the_mistakes_are_there_on_a_new_day(lab, night):
    path = lab.folder / lab.write(*CELLS)
    with lab.open(path.name) as notebook:
        notebook.run_all()
        notebook.value("__import__('os').chdir('..')")
        choose(notebook, "It stays")
        if night == "lose the work file":
            eventually(lambda: first_choices(save(notebook, path)), [2, 2])
    saved = nbformat.read(path, as_version=4)
    saved.cells[2].source = "exercise('line_crossing').check(6)"
    nbformat.write(saved, path)
    if night == "rename":
        path = path.rename(path.with_stem(f"my-{path.stem}"))
    elif night == "duplicate":
        nbformat.write(saved, path := path.with_stem(f"{path.stem}-Copy1"))
    elif night == "lose the work file":
        path.with_name(f".{path.stem}.work.json").unlink()
    with lab.open(path.name) as notebook:
        notebook.run_all()
        wait_for_words(notebook, "You chose “It stays”")
        records = save(notebook, path)
    assert first_choices(records) == [2, 2]
    crossing = records[-1]["exercises"][-1]
    assert crossing["status"] == "correct"
    assert [words[:12] for words in crossing["mistakes"]] == ["You left out"]


def test_a_choice_outlives_renaming_in_jupyterlab_and_a_restart(lab):
    name = lab.write(*CELLS)
    with lab.open(name) as notebook:
        notebook.page.evaluate(f"jupyterapp.shell.currentWidget.context.rename('my-{name}')")
        notebook.run_all()
        choose(notebook, "It stays")
        notebook.page.evaluate(f"{SESSION}.restartKernel()")
        notebook.wait_for_kernel()
        notebook.run_all()
        assert notebook.value("prediction('far_tumor').first") == 2


def test_with_no_kernel_a_prediction_shows_the_choice_and_a_folded_answer_and_no_error(lab):
    name = lab.write(*CELLS[:2])
    with lab.open(name) as notebook:
        notebook.run_all()
        choose(notebook, "It stays")
        eventually(lambda: first_choices(save(notebook, lab.folder / name)), [2])
    saved = nbformat.read(lab.folder / name, as_version=4)
    saved.metadata.title = "changed, and so no longer trusted"
    nbformat.write(saved, lab.folder / f"untrusted-{name}")
    for copy in name, f"untrusted-{name}":
        with lab.open(copy) as notebook:
            wait_for_words(notebook, "You chose “It stays”")
            assert "Answer" in words(notebook)
            assert "flatter" not in words(notebook)
            assert "widget" not in words(notebook).lower()


def test_a_result_that_needs_no_click_is_blurred_until_the_learner_has_chosen(lab):
    with lab.open(lab.write(CELLS[0], "prediction('huge_score')", "1.0")) as notebook:
        notebook.run_all()
        result = notebook.page.locator(".jp-OutputArea-output").last

        def is_blurred():
            return "blur" in result.evaluate("output => getComputedStyle(output).filter")

        eventually(is_blurred, True)
        choose(notebook, "Exactly 1")
        eventually(is_blurred, False)


def test_a_saved_lesson_is_a_hand_in_that_the_report_reads(lab, tmp_path):
    name = lab.write(*CELLS, "exercise('pick_class').check(lambda x, y: x[y == 1])")
    with lab.open(name) as notebook:
        notebook.run_all()
        choose(notebook, "It stays")
        eventually(lambda: first_choices(save(notebook, lab.folder / name)), [2, 2])
    (class_folder := tmp_path / "class").mkdir()
    shutil.copy(lab.folder / name, class_folder)
    command = [sys.executable, "-m", "labutils", "report", class_folder, "--out", tmp_path]
    subprocess.run(command, check=True)
    [row] = csv.DictReader((tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (row["lesson"], row["correct"], row["out_of"]) == ("01 Classification", "1", "3")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "You left out" in page
    assert "It stays" in page
