"""Lesson 10: each numbered step does what its text says, and each prediction comes true."""

import numpy as np
import pytest

from labutils import exercise
from labutils.model.resampling import middle_95
from tests.explorers.page import Page
from tests.notebooks.lessons import ROOT, cells, read, text_output

LESSON = read(ROOT / "notebooks" / "10_how_sure.ipynb")


def explorer_of(data):
    """Return the lesson's own explorer, made by the lesson's own cells."""
    names = {}
    exec("from labutils import *", names)
    for cell in cells(LESSON, "code"):
        if "launches = " in cell.source or (
            "ResampleExplorer(" in cell.source and data in cell.source
        ):
            *setup, last = cell.source.splitlines()
            exec("\n".join(setup), names)
            explorer = eval(last, names)
    return explorer


@pytest.fixture
def launches():
    return Page(explorer_of("temperature"))


def test_five_presses_give_five_different_curves(launches):
    for _ in range(5):
        launches.press("Resample once")
    assert len(set(launches.explorer.weights.round(3))) == 5


def test_nearly_all_of_200_weights_are_negative_but_their_sizes_differ(launches):
    launches.slide("resamples", 100, 200)
    w = launches.explorer.weights
    assert 0 < np.sum(w > 0) <= 5
    assert np.isinf(w).any()
    assert np.sort(w)[20] < 3 * np.sort(w)[-20] < 0
    assert launches.explorer.y[launches.explorer.x < 65].tolist() == [1] * 4


def test_four_cold_launches_narrow_the_fan_at_31_degrees_and_undo_removes_them(launches):
    def width():
        return np.ptp(middle_95(launches.explorer.state.fits.probabilities(31)))

    launches.slide("resamples", 200)
    before = width()
    for temperature in (35, 40, 45, 50):
        launches.click(temperature, 1)
    assert len(launches.explorer.y) == 27
    assert width() < before / 5
    for _ in range(4):
        launches.press("Undo")
    assert width() == before
    assert exercise("doubt_the_cold").check(launches.explorer).status == "not attempted yet"


@pytest.mark.parametrize(
    ("clicks", "words"),
    [
        ([(86, 1)], "correct"),
        ([(35, 0)], "correct"),
        ([(35, 1)], "agrees with the curve"),
        ([(87, 0)], "agrees with the curve"),
        ([(66.5, 1)], "farther out"),
        ([(58, 0)], "farther out"),
        ([(86, 1), (35, 0)], "You added 2"),
        ([(53, 1, "remove"), (86, 1)], "moved or removed"),
    ],
)
def test_the_first_exercise_judges_what_was_clicked(launches, clicks, words):
    for click in clicks:
        launches.click(*click)
    result = exercise("doubt_the_cold").check(launches.explorer)
    assert result.passed == (words == "correct")
    assert result.passed or words in result.text


def test_the_tumors_resamples_agree_with_the_formula_and_follow_the_square_root():
    page = Page(explorer_of("tumors"))
    error = page.explorer.intervals.error[0]
    for _ in range(4):
        for size, factor in [(1, 1), (4, 0.5), (0.25, 2)]:
            page.type("their size ×", size)
            assert page.explorer.weights.std() == pytest.approx(factor * error, rel=0.25)
            assert f"{error:.3}" in page.readout
        page.press("Resample all")


def test_the_stored_results_are_what_the_predictions_say():
    shown = " ".join(text_output(LESSON).split())
    assert "18 of 18 patients are ill their highest p: 0.0000" in shown
    assert "woman -0.610" in shown
    assert "woman 0.0999" in shown
