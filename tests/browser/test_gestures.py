import numpy as np
import pytest

from tests.browser.examples import EXPLORERS, FIT, PLANE
from tests.browser.lab import eventually, wait_until

SIZES = [0, 1, 2, 3, 4, 5]


def test_a_click_adds_a_point_where_the_mouse_is(notebook):
    explorer = notebook.show(FIT)
    explorer.click(18, 0.9)
    explorer.expect("y", [0, 0, 0, 1, 1, 1, 1])
    assert notebook.value("e.x[-1]") == pytest.approx(18, abs=0.1)
    explorer.expect_words("1 of 7")
    box, (across, down) = explorer.canvas.bounding_box(), explorer.spot(18, 1)
    row, column = round(down - box["y"]), round(across - box["x"])
    around = explorer.wait_for_picture()[row - 4 : row + 5, column - 4 : column + 5]
    assert (around == [0xB2, 0x18, 0x2B, 255]).all(axis=-1).any()


def test_the_toggle_chooses_the_class_of_a_new_point(notebook):
    explorer = notebook.show(PLANE)
    explorer.button("○ class 0").click()
    explorer.click(3, 3)
    explorer.expect("y", [0, 0, 0, 1, 1, 1, 0])


def test_a_drag_moves_a_point_and_one_undo_puts_it_back(notebook):
    explorer = notebook.show(PLANE)
    before = explorer.wait_for_picture()
    explorer.drag((2, 2), (3, 3.5))
    explorer.expect("X[4].round(1)", [3, 3.5])
    assert not np.array_equal(explorer.wait_for_picture(), before)
    explorer.button("Undo").click()
    explorer.expect("X[4]", [2, 2])
    explorer.wait_for_picture()


def test_right_click_and_shift_click_remove_and_reset_restores(notebook):
    explorer = notebook.show(FIT)
    before = explorer.wait_for_picture()
    explorer.click(1, 0, button="right")
    notebook.page.keyboard.down("Shift")
    explorer.click(4, 1)
    notebook.page.keyboard.up("Shift")
    explorer.expect("x", [0, 2, 3, 5])
    assert notebook.page.locator(".lm-Menu").count() == 0
    explorer.button("Reset").click()
    explorer.expect("x", SIZES)
    assert np.array_equal(explorer.wait_for_picture(), before)


def test_a_slider_changes_the_state_and_follows_an_undo(notebook):
    explorer = notebook.show("SigmoidExplorer()")
    handle = explorer.slider("weight w")
    box, mouse = handle.bounding_box(), notebook.page.mouse
    mouse.move(box["x"] + 0.6 * box["width"], box["y"] + 10)
    mouse.down()
    mouse.move(0, box["y"], steps=10)
    mouse.up()
    explorer.expect("w", -5)
    explorer.expect_words("The curve falls")
    explorer.wait_for_picture()
    explorer.button("Undo").click()
    eventually(lambda: (handle.get_attribute("aria-valuetext"), handle.input_value()), ("1", "60"))
    explorer.expect("w", 1)


def test_a_slider_takes_a_typed_number_and_puts_back_one_that_will_not_do(notebook):
    explorer = notebook.show("SigmoidExplorer()")
    field = explorer.root.get_by_label("bias b, typed")
    for text in ("−3.5", "far"):
        field.fill(text)
        field.press("Enter")
    explorer.expect_words("takes a number")
    explorer.expect("b", -3.5)
    eventually(field.input_value, "−3.5")


def test_pointing_gives_the_numbers_of_a_place_and_shows_what_can_be_grabbed(notebook):
    explorer = notebook.show("WeightsExplorer(X, y)")
    notebook.page.mouse.move(*explorer.spot(2, 2))
    eventually(explorer.root.locator(".labutils-remark").inner_text, "z = 1.00, p = 0.731")
    assert (
        explorer.root.locator("[data-zone]").evaluate("z => getComputedStyle(z).cursor") == "grab"
    )


def test_a_slider_does_not_round_a_value_that_python_gave(notebook):
    explorer = notebook.show("WeightsExplorer(X, y, (0.3, 1), -2.1)")
    notebook.value("e.change(w=(0.3, 1.9))")
    explorer.expect_words("z = 0.3·x0 + 1.9·x1 − 2.1")
    explorer.button("Table").click()  # its answer comes after whatever the sliders send
    explorer.root.locator(".labutils-rows").wait_for()
    assert notebook.value("[*e.w, e.b]") == [0.3, 1.9, -2.1]


def test_play_runs_the_descent_to_its_last_step(notebook):
    explorer = notebook.show(f"{EXPLORERS['descent']}\ne.step = 80")
    explorer.button("Play").click()
    explorer.expect("step", 100)
    explorer.expect_words("step 100")
    explorer.wait_for_picture()


def test_200_fast_clicks_are_all_kept(notebook):
    explorer = notebook.show("BoundaryExplorer(X + 9, y, 3, limits=(0, 4, 0, 4))")
    (left, bottom), (right, top) = explorer.spot(0.1, 0.1), explorer.spot(3.9, 3.9)
    for down in np.linspace(bottom, top, 10):
        for across in np.linspace(left, right, 20):
            notebook.page.mouse.click(across, down)
    explorer.expect("X.shape", [206, 2])
    explorer.wait_for_picture()


@pytest.mark.parametrize(
    ("code", "spot"),
    [(FIT, (12, 0.7)), (FIT, (12, 1)), (PLANE, (3, 3))],
    ids=["beside", "on", "plane"],
)
def test_a_double_click_adds_one_point(notebook, code, spot):
    explorer = notebook.show(code)
    notebook.page.mouse.dblclick(*explorer.spot(*spot))
    explorer.expect_words("of 7")
    explorer.expect("y", [0, 0, 0, 1, 1, 1, 1])


def test_a_drag_released_outside_the_figure_stops_at_its_edge_and_lets_go(notebook):
    explorer, mouse = notebook.show(PLANE), notebook.page.mouse
    mouse.move(*explorer.spot(2, 2))
    mouse.down()
    mouse.move(*explorer.spot(2, 3.5), steps=4)
    explorer.expect("X[4].round(1)", [2, 3.5])
    mouse.move(5, 5)
    mouse.up()
    mouse.move(*explorer.spot(3.5, 1.5), steps=6)
    explorer.click(3.5, 1.5)
    explorer.expect("X[[4, -1]].round(1)", [[0, 4], [3.5, 1.5]])


def test_every_point_can_be_removed_and_undo_stops_at_the_start(notebook):
    explorer = notebook.show(FIT)
    for size in SIZES:
        explorer.click(size, int(size > 2), button="right")
    explorer.expect_words("There are no points")
    explorer.wait_for_picture()
    explorer.button("Undo").click(click_count=9, force=True)
    explorer.expect("x", SIZES)
    explorer.expect_words("0 of 6")
    explorer.wait_for_picture()


def test_50_points_on_one_spot_are_kept_and_removed_one_by_one(notebook):
    explorer = notebook.show("BoundaryExplorer([], [], 6)")
    explorer.button("Table").click()
    for label in "01":
        explorer.button(f"Add as {label}").click(click_count=25)
    explorer.expect_words("25 of 50")
    explorer.canvas.scroll_into_view_if_needed()
    explorer.click(0, 0, button="right")
    explorer.expect_words("24 of 49")
    explorer.wait_for_picture()


def test_an_error_in_a_callback_shows_and_the_next_click_works(notebook):
    explorer = notebook.show(f"{FIT}\ne.label_at = lambda spot: 1 // int(spot.x < 15)")
    explorer.click(18, 1)
    wait_until(lambda: "ZeroDivisionError" in explorer.readout(), "the error")
    explorer.click(10, 1)
    explorer.expect_words("of 7")
    assert "Error" not in explorer.readout()
    explorer.wait_for_picture()
