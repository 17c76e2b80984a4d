import shutil

import numpy as np

from tests.browser.lab import serve_lab, wait_until
from tests.engines.window import SiteWindow, Window
from tests.notebooks.lessons import ROOT
from tests.site.visit import lesson_url

LESSON = ROOT / "notebooks" / "03_decision_boundary.ipynb"


def test_in_jupyterlab_the_lesson_runs_and_answers_a_click_and_a_drag(driver, tmp_path):
    shutil.copy(LESSON, tmp_path)
    with serve_lab(tmp_path) as (port, token):
        window = Window(driver, f"http://127.0.0.1:{port}/lab/tree/{LESSON.name}?token={token}")
        assert_runs_and_answers(window)
        assert_outlives_a_change_of_tab(next(window.explorers()))


def test_on_the_site_the_lesson_runs_and_answers_a_click_and_a_drag(engine, server, driver):
    assert_runs_and_answers(SiteWindow(driver, lesson_url(server, LESSON.name)))


def assert_runs_and_answers(window):
    window.command("notebook:clear-all-cell-outputs")
    window.run_all()
    cells = [cell for cell in window.cells() if cell["cell_type"] == "code"]
    outputs = [output for cell in cells for output in cell["outputs"]]
    assert [each for each in outputs if "traceback" in each or each.get("name") == "stderr"] == []
    assert all(cell["execution_count"] for cell in cells)
    answered = 0
    for explorer in window.explorers():
        assert_answers_a_click_and_a_drag(explorer)
        answered += 1
    assert answered == sum("Explorer(" in cell["source"] for cell in cells) > 0


def assert_answers_a_click_and_a_drag(explorer):
    def attribute(name):
        return np.array(explorer.notebook.value(f"{explorer.name}.{name}"))

    before, (low, high) = attribute("X"), attribute("limits").T
    start, end = (low + (high - low) * share for share in (0.9, 0.1))

    def expect_one_more_point_at(place):
        def is_there():
            X = attribute("X")
            return len(X) == len(before) + 1 and all(abs(X[-1] - place) < 0.01 * (high - low))

        wait_until(is_there, f"one new point, at {place}")
        assert np.array_equal(attribute("X")[:-1], before)
        explorer.expect_words(f"of {len(before) + 1}")
        wait_until(lambda: explorer.shows_a_cross_at(*place), "its cross")

    wait_until(explorer.is_shaded_on_screen, "the shading")
    explorer.click(*start)
    expect_one_more_point_at(start)
    explorer.drag(start, end)
    expect_one_more_point_at(end)
    wait_until(lambda: not explorer.shows_a_cross_at(*start), "the cross to leave its old place")


def assert_outlives_a_change_of_tab(explorer):
    window = explorer.notebook
    window.command("launcher:create")
    wait_until(lambda: not explorer.canvas.is_displayed(), "the other tab")
    window.command("docmanager:open", path=LESSON.name)
    wait_until(explorer.is_shaded_on_screen, "the shading to come back")
