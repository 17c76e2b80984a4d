import numpy as np
import pytest

from labutils import BoundaryExplorer, FitExplorer, WeightsExplorer
from tests.explorers.page import LABELS, MAKERS, PLANE, SIZES, Page


def test_keys_choose_move_add_and_remove_a_point_and_say_its_numbers():
    page = Page(WeightsExplorer(PLANE, LABELS, limits=(0, 4, 0, 4)))
    page.keys(" ", " ")
    assert page.remark == "class 0 at 1.00, 1.00: z = −1.00, p = 0.269"
    page.keys("ArrowRight", "ArrowRight", "ArrowDown")
    page.keys("ArrowUp", shift=True)
    assert page.explorer.X[1].tolist() == [1.1, 1.2]
    page.keys("1")
    assert (page.explorer.X[6].tolist(), page.explorer.y[6]) == ([1.25, 1.2], 1)
    page.keys(" ", shift=True)
    page.keys("Delete")
    assert page.remark == "Removed. Points left: 6"
    assert [1, 2.5] not in page.explorer.X.tolist()


def test_keys_add_to_an_empty_figure_and_stop_at_its_edge():
    page = Page(BoundaryExplorer([], [], limits=(0, 4, 0, 4)))
    page.keys(" ", "ArrowUp", "Delete", "0")
    assert page.explorer.X.tolist() == [[2, 2]]
    page.keys(*["ArrowLeft"] * 10, shift=True)
    assert page.explorer.X.tolist() == [[0, 2]]


def test_with_one_feature_a_point_keeps_its_class():
    page = Page(FitExplorer(SIZES, LABELS))
    page.keys(" ", "ArrowUp")
    assert not page.explorer.touched
    page.keys("ArrowRight")
    assert page.explorer.x[0] == 0.1


@pytest.mark.parametrize(
    ("name", "setting", "expected"), [("sigmoid", "x", 2.1), ("threshold", "threshold", 0.51)]
)
def test_an_arrow_moves_a_handle_by_one_stop_of_its_slider(name, setting, expected):
    page = Page(MAKERS[name]())
    page.keys("ArrowRight")
    assert getattr(page.explorer, setting) == expected


def test_arrows_move_the_start_of_the_descent():
    page = Page(MAKERS["descent"]())
    page.keys("ArrowLeft", "ArrowUp")
    assert np.sign(page.explorer.start).tolist() == [-1, 1]


def test_pointing_at_a_place_gives_its_score_and_probability_in_either_panel():
    page = Page(MAKERS["held_out"]())
    (z,) = page.explorer.model.linear_score([[2.5, 1.5]])
    for axes in (0, 1):
        page.pointer("hover", 2.5, 1.5, axes)
        assert page.remark == f"z = {z:.2f}, p = {1 / (1 + np.exp(-z)):.3f}"


def test_the_mouse_shows_what_can_be_grabbed():
    page = Page(MAKERS["boundary"]())
    for place, cursor in (((2, 2), "grab"), ((2.5, 2), "crosshair")):
        page.pointer("hover", *place)
        assert page.parts["zones"]["style"] == f"cursor: {cursor}"
