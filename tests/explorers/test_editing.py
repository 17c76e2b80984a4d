from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from labutils import BoundaryExplorer, FitExplorer, read_table
from tests.explorers.page import LABELS, MAKERS, PLANE, SIZES, Page, within_a_pixel


@pytest.fixture
def page():
    return Page(BoundaryExplorer(PLANE, LABELS, limits=(0, 4, 0, 4)))


def test_each_gesture_is_one_step_for_undo(page):
    gestures = [
        lambda: page.click(3, 3),
        lambda: page.drag((3, 3), (3.5, 2)),
        lambda: page.drag((3.5, 2), (3.5, 3)),
        lambda: page.drag((0.5, 3.5), (2, 3.5)),  # adds a point, and goes on to move it
        lambda: page.slide("degree", 1, 2, 3),
        lambda: page.slide("degree", 4, 5),
        lambda: page.click(1, 1, "remove"),
        lambda: page.click(2, 2, "remove"),
        lambda: page.double_click(0.3, 0.3),
        lambda: page.press("Reset"),
    ]
    states = []
    for gesture in gestures:
        states.append(page.explorer.state)
        gesture()
        assert page.explorer.state != states[-1]
    for state in [*reversed(states), states[0]]:
        page.press("Undo")
        assert page.explorer.state == state
    for state in states[1:]:
        page.press("Redo")
        assert page.explorer.state == state


def test_a_new_change_ends_what_redo_could_bring_back(page):
    page.click(3, 3)
    page.press("Undo")
    page.click(0.3, 3)
    page.press("Redo")
    assert page.explorer.X[6:].tolist() == [[0.3, 3]]
    assert page.parts["redo"]["ariaDisabled"]


def test_each_press_of_a_toggle_is_its_own_step_for_undo():
    page = Page(FitExplorer(SIZES, LABELS))
    page.press("line")
    page.press("both")
    page.press("Undo")
    assert page.explorer.logistic is False
    assert page.parts[page.part("line")]["ariaPressed"]


@pytest.mark.parametrize("height", [0.7, 1])
def test_a_double_click_adds_one_point(height):
    page = Page(FitExplorer(SIZES, LABELS))
    page.double_click(12, height)
    assert page.explorer.x.tolist() == within_a_pixel([*SIZES, 12])


def test_a_double_click_removes_one_point_of_a_pile():
    page = Page(FitExplorer([1, 1, 1], [0, 0, 0]))
    page.double_click(1, 0, "remove")
    assert len(page.explorer.x) == 2


def test_a_long_press_removes_a_point_within_a_fingers_reach_and_adds_none(page):
    for place, undo_steps in (((3, 3), 0), ((2.12, 2.1), 1)):
        page.pointer("press", *place, device="touch")
        page.send("hold")
        page.pointer("move", 1, 1, device="touch")
        page.send("release")
        assert len(page.explorer.history.past) == undo_steps
    assert np.array_equal(page.explorer.X, np.delete(PLANE, 4, axis=0))


@pytest.mark.parametrize(("typed", "b"), [("−3.5", -3.5), (" -2 ", -2), ("0.123", 0.123)])
def test_a_slider_takes_a_typed_number(typed, b):
    page = Page(MAKERS["weights"]())
    page.type("bias b", typed)
    assert page.explorer.b == page.value("bias b") == b


@pytest.mark.parametrize(
    ("typed", "words"), [("11", "from -10 to 10"), ("3,5", "such as −3.5"), ("nan", "finite")]
)
def test_a_number_that_will_not_do_is_refused_with_the_reason(typed, words):
    page = Page(MAKERS["weights"]())
    page.type("bias b", typed)
    assert words in page.readout
    assert page.value("bias b") == -1


def test_a_drag_lets_go_of_a_point_that_a_cell_removes(page):
    page.pointer("press", 2, 2)
    page.explorer.remove_point(4)
    page.pointer("move", 3, 3)
    assert np.array_equal(page.explorer.X, np.delete(PLANE, 4, axis=0))


def test_no_point_is_lost_when_clicks_come_on_a_second_thread():
    page = Page(FitExplorer(SIZES, LABELS))
    with ThreadPoolExecutor(1) as thread:
        clicks = [thread.submit(page.click, 12, 0.6) for _ in range(25)]
        for _ in range(25):
            page.explorer.add_point(-0.5, 0)
    assert not any(click.exception() for click in clicks)
    assert np.bincount(page.explorer.y).tolist() == [28, 28]
    assert "0 of 56" in page.readout


def test_the_tables_controls_add_move_and_remove(page):
    page.press("Table")
    page.type("x0", 3.25)
    page.type("x1", 1)
    page.press("Add as 0")
    page.press("Move row here")
    page.type("row", 1)
    page.press("Remove row")
    assert page.explorer.X.tolist() == [[3.25, 1], *PLANE[2:].tolist(), [3.25, 1]]
    page.type("row", 6)
    page.press("Remove row")
    assert "row must be one finite number from 0 to 5" in page.readout


@pytest.mark.parametrize("name", ["fit", "weights", "held_out"])
def test_saved_points_are_read_back_the_same(name, tmp_path):
    explorer = MAKERS[name]()
    explorer.add_point(explorer.X.mean(axis=0) + 1 / 7, 0)
    table = read_table(explorer.save(tmp_path / "my points.csv"))
    assert np.array_equal(table.X, explorer.X)
    assert np.array_equal(table.y, explorer.y)


def test_save_replaces_no_file_unless_asked(page, tmp_path):
    path = tmp_path / "points.csv"
    path.write_text("mine")
    with pytest.raises(FileExistsError, match="overwrite=True"):
        page.explorer.save(path)
    assert path.read_text() == "mine"
    page.explorer.save(path, overwrite=True)
    assert len(path.read_text().splitlines()) == 7
