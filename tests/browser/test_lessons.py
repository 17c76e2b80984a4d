import nbformat
import numpy as np

from tests.browser.lab import eventually, wait_until
from tests.notebooks.lessons import LESSONS, cells, every_lesson, read

UNRUN_CELLS = """() => jupyterapp.shell.currentWidget.model.toJSON().cells
  .filter(cell => cell.cell_type == 'code' && cell.source && !cell.execution_count).length"""


def learners_copy(lab, lesson):
    notebook = read(lesson)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    nbformat.write(notebook, lab.folder / lesson.name)
    return lesson.name


@every_lesson
def test_a_lesson_runs_cleanly_and_its_explorers_fit_the_window_and_answer(lab, lesson):
    with lab.open(learners_copy(lab, lesson), size=(1280, 720)) as notebook:
        page = notebook.page
        notebook.run_all()
        assert notebook.complaints() == [], "\n".join(notebook.complaints())
        assert page.evaluate(UNRUN_CELLS) == 0
        count = sum("Explorer(" in cell.source for cell in cells(read(lesson), "code"))
        eventually(page.locator(".labutils").count, count)
        for index in range(count):
            assert_fits_and_answers(notebook.explorer(None, index))
        assert page.locator(".jp-Notebook img:not([alt]), .jp-Notebook img[alt='']").count() == 0
        assert page.locator(".labutils-figure:not([aria-label=''])").count() == count
        assert notebook.complaints() == []


def assert_fits_and_answers(explorer):
    assert explorer.is_wholly_in_view()
    before = explorer.pixels()
    explorer.click_somewhere()
    wait_until(lambda: not np.array_equal(explorer.pixels(), before), "a new picture")
    assert "Error" not in explorer.readout()


def test_run_all_ten_times_gives_no_warning(lab):
    with lab.open(learners_copy(lab, LESSONS[0])) as notebook:
        for _ in range(10):
            notebook.run_all()
            assert notebook.complaints() == []
        assert_fits_and_answers(notebook.explorer(None))
