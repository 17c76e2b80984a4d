"""An explorer's cell runs again, in the same kernel or in a new one."""

import json
from itertools import count

import numpy as np
import pytest

from labutils import BoundaryExplorer, FitExplorer, SigmoidExplorer, WeightsExplorer
from labutils.explorers import edits, page
from labutils.work import reruns
from tests.explorers.page import LABELS, PLANE, SIZES, Page, every_explorer
from tests.explorers.test_random_walk import walk

SECRET = PLANE + 0.0123457


class Notebook:
    """One cell, and a file that holds JSON."""

    def __init__(self, monkeypatch):
        self.file, self.writes, self.runs = {}, 0, count()
        monkeypatch.setattr(reruns, "cell_id", lambda: "cell")
        monkeypatch.setattr(reruns, "run_id", lambda: self.run_id)
        monkeypatch.setattr(reruns, "_made_by_cell", {})
        monkeypatch.setattr(edits, "keep", self.keep)
        monkeypatch.setattr(edits, "recall", lambda key: json.loads(self.file.get(key, "null")))

    def keep(self, key, value):
        self.file[key], self.writes = json.dumps(value), self.writes + 1

    def run(self, make, restart=False):
        self.run_id = next(self.runs)
        if restart:
            reruns._made_by_cell.clear()
        return Page(make())


@pytest.fixture
def notebook(monkeypatch):
    return Notebook(monkeypatch)


def plane(X=SECRET, **options):
    return lambda: BoundaryExplorer(X, LABELS, **{"limits": (0, 4, 0, 4)} | options)


@every_explorer
@pytest.mark.parametrize("restart", [False, True])
def test_whatever_gestures_have_made_comes_back(notebook, make, restart):
    shown = notebook.run(make)
    for seed in range(3):
        walk(shown, seed, 10)
        before, shown = shown.explorer, notebook.run(make, restart)
        assert shown.explorer.state == before.state
        assert ("These are your changes" in shown.readout) == before.touched


def test_reset_starts_afresh_also_on_the_next_day(notebook):
    notebook.run(plane()).click(3, 3)
    notebook.run(plane(), restart=True).press("Reset")
    shown = notebook.run(plane(), restart=True)
    assert not shown.explorer.touched
    assert "your changes" not in shown.readout
    assert set(notebook.file.values()) == {"null"}


def test_nothing_is_written_during_a_drag_or_for_a_mere_look(notebook):
    shown = notebook.run(plane())
    shown.click(*SECRET[0])
    shown.pointer("hover", 1, 3)
    shown.pointer("press", 3, 3)
    shown.pointer("move", 3.5, 3)
    shown.send("slide", part="0 handle", value="2")
    assert notebook.writes == 0
    shown.send("release")
    assert notebook.writes == 1


def test_no_value_of_a_given_row_is_written(notebook):
    shown = notebook.run(plane())
    shown.explorer.add_point([3.7654321, 3], 1)  # code may add a patient too
    shown.keys("ArrowUp", " ", "ArrowUp", " ", "Delete")
    for _ in range(3):
        shown.press("Undo")
    shown.press("Redo")
    shown.press("Redo")
    (written,) = notebook.file.values()
    kept = json.loads(written)["points"]
    assert (kept["added"], kept["removed"]) == ([], [])
    ((row, across, up),) = kept["moved"]
    assert (row, across, up) == (0, 0, pytest.approx(0.05, abs=0.01))


def test_a_new_argument_wins_the_points_stay_and_undo_reaches_the_old_setting(notebook):
    shown = notebook.run(plane())
    shown.click(3, 3)
    shown.type("degree", 5)
    shown.type("penalty λ", 10)
    shown = notebook.run(plane(degree=2), restart=True)
    assert (shown.explorer.degree, shown.explorer.lambda_, len(shown.explorer.y)) == (2, 10, 7)
    assert "Undo brings back" in shown.readout
    shown.press("Undo")
    assert (shown.explorer.degree, len(shown.explorer.y)) == (5, 7)


def test_under_other_data_or_limits_the_clicked_points_stay_where_they_fit(notebook):
    shown = notebook.run(plane())
    shown.click(3, 3)
    shown.click(0.3, 0.3)
    shown.click(*SECRET[1], "remove")
    shown = notebook.run(plane(PLANE / 2, limits=(0, 2, 0, 2)))
    assert shown.explorer.X.tolist() == [*(PLANE / 2).tolist(), [0.3, 0.3]]
    shown.press("Undo")
    assert shown.explorer.X[5:].tolist() == [[3, 3], [0.3, 0.3]]


def test_running_a_changed_cell_loses_nothing_when_it_is_changed_back(notebook):
    first = notebook.run(plane())
    first.drag(SECRET[0], (3, 3))
    notebook.run(plane(PLANE), restart=True)
    assert notebook.run(plane(), restart=True).explorer.state == first.explorer.state


def test_what_code_adds_is_added_once_however_often_it_runs(notebook):
    def make():
        explorer = FitExplorer(SIZES, LABELS)
        explorer.add_point(18, 1)
        return explorer

    for size in (10, 12, 14):
        shown = notebook.run(make, restart=True)
        shown.explorer.add_point(8, 0)  # in a later cell
        shown.click(size, 1)
    assert shown.explorer.x[6:].tolist() == [18, 10, 12, 8, 14]


@pytest.mark.parametrize("clicks", [False, True])
def test_in_the_same_kernel_undo_reaches_what_a_later_cell_had_changed(notebook, clicks):
    shown = notebook.run(SigmoidExplorer)
    if clicks:
        shown.click(-3, 0)
    shown.explorer.w = 4
    shown = notebook.run(SigmoidExplorer)
    assert (shown.explorer.w, shown.explorer.x) == (1, -3 if clicks else 2)
    shown.press("Undo")
    assert shown.explorer.w == 4


def test_two_explorers_of_one_cell_keep_their_own_work(notebook):
    notebook.run(SigmoidExplorer).type("bias b", 3)
    Page(SigmoidExplorer()).type("bias b", -3)
    assert notebook.run(SigmoidExplorer, restart=True).explorer.b == 3
    assert Page(SigmoidExplorer()).explorer.b == -3


def test_weights_for_other_terms_are_not_forced_on_the_explorer(notebook):
    shown = notebook.run(lambda: WeightsExplorer(PLANE, LABELS))
    shown.type("w of x0", 2)
    shown.click(3, 2)
    shown = notebook.run(lambda: WeightsExplorer(PLANE, LABELS, squares=True))
    assert (shown.explorer.w, len(shown.explorer.y)) == ((0, 0, 1, 1), 7)
    assert "could not be brought back" in shown.readout


@pytest.mark.parametrize(
    "damage",
    [
        [1],
        {"settings": 3},
        {"settings": {"degree": {"given": 1, "chosen": 99}}},
        {"settings": {"points": {"given": 1, "chosen": 2}}},
        {"settings": {}, "points": {"of": "", "moved": [], "removed": [], "added": [[1, 1, 7]]}},
        {
            "settings": {},
            "points": {"of": "", "moved": [], "removed": [], "added": [[np.nan, 1, 1]]},
        },
    ],
)
def test_edits_that_make_no_sense_are_mentioned_and_stop_nothing(notebook, damage):
    notebook.file["explorer/cell/BoundaryExplorer/0"] = json.dumps(damage)
    shown = notebook.run(plane())
    assert "could not be brought back" in shown.readout
    shown.click(3, 3)
    assert "of 7" in shown.readout


def test_trouble_with_the_file_is_said_in_the_readout(notebook, monkeypatch):
    shown = notebook.run(plane())
    monkeypatch.setattr(page, "trouble", lambda: "The disk is full.")
    shown.click(3, 3)
    assert shown.readout.startswith("The disk is full.")
