import pytest

from tests.browser.examples import EXPLORERS, FIT, PLANE, every_explorer
from tests.browser.lab import eventually, wait_until

FOCUSED = "element => element === document.activeElement"
HOLDS_FOCUS = "element => element.contains(document.activeElement)"


def show_and_focus_its_cell(notebook, code):
    explorer = notebook.show(code)
    notebook.page.keyboard.press("Escape")
    notebook.page.keyboard.press("ArrowUp")
    return explorer


def tab_to(control, key="Tab"):
    for _ in range(40):
        if control.evaluate(FOCUSED):
            return
        control.page.keyboard.press(key)
    pytest.fail(f"{key} never reached {control}")


def press(control, *keys, by="Tab"):
    tab_to(control, by)
    for key in keys:
        control.page.keyboard.press(key)


@every_explorer
def test_arrow_keys_move_every_slider_and_undo_takes_it_back(notebook, code):
    explorer = show_and_focus_its_cell(notebook, code)
    handles = explorer.root.get_by_role("slider").all()
    assert handles
    for handle in handles:
        for key in ("ArrowRight", "ArrowUp"):
            before = notebook.value("repr(e.state)")
            press(handle, key)
            wait_until(lambda old=before: notebook.value("repr(e.state)") != old, key, 10)
            assert handle.evaluate(FOCUSED)
    press(explorer.button("Undo"), *["Space"] * 2 * len(handles))
    explorer.expect("touched", False)


@every_explorer
def test_the_table_opens_by_keyboard_and_tab_leaves_the_explorer(notebook, code):
    explorer = show_and_focus_its_cell(notebook, code)
    press(explorer.button("Table"), "Enter")
    rows = explorer.root.locator(".labutils-rows")
    eventually(
        rows.locator("tbody th[scope=row]").count, min(notebook.value("len(e.table())"), 100)
    )
    press(rows, "Tab")
    assert not explorer.root.evaluate(HOLDS_FOCUS)


@pytest.mark.parametrize("name", ["fit", "weights", "boundary"])
def test_points_are_added_moved_and_removed_by_keyboard(notebook, name):
    explorer = show_and_focus_its_cell(notebook, EXPLORERS[name])
    press(explorer.button("Table"), "Space")
    explorer.button("Add as 0").wait_for()
    row, *fields = explorer.root.locator(".labutils-drawer input").all()
    for field in fields:
        press(field, *"1.25")
    press(explorer.button("Add as 0"), "Enter")
    explorer.expect("y", [0, 0, 0, 1, 1, 1, 0])
    explorer.expect("X[-1]", [1.25] * len(fields))
    press(row, "3", by="Shift+Tab")
    press(explorer.button("Move row here"), "Space")
    explorer.expect("X[3]", [1.25] * len(fields))
    press(explorer.button("Remove row"), "Enter")
    explorer.expect("y", [0, 0, 0, 1, 1, 0])
    explorer.wait_for_picture()


def test_the_curve_is_chosen_by_keyboard(notebook):
    explorer = show_and_focus_its_cell(notebook, FIT)
    press(explorer.button("line"), "Enter")
    explorer.expect("logistic", False)


def test_the_descent_is_started_stepped_and_played_by_keyboard(notebook):
    explorer = show_and_focus_its_cell(notebook, EXPLORERS["descent"])
    press(explorer.root.get_by_label("start w"), *"-2", "Enter")
    press(explorer.button("Step"), "Enter", "Space", by="Shift+Tab")
    explorer.expect("start", [-2, 0])
    explorer.expect("step", 2)
    press(explorer.button("Play"), "Enter", by="Shift+Tab")
    wait_until(lambda: notebook.value("e.step") > 2, "the descent to play")


def test_after_a_click_the_keys_go_to_the_figure_and_not_to_another_cell(notebook):
    explorer = notebook.show(PLANE)
    explorer.click(3, 3)
    explorer.expect("y", [0, 0, 0, 1, 1, 1, 1])
    for key in ("x", "Delete"):
        notebook.page.keyboard.press(key)
    explorer.expect("y", [0, 0, 0, 1, 1, 1])
    assert notebook.page.locator(".jp-Cell").count() == 2


def test_shift_enter_works_after_a_click_and_loses_nothing(notebook):
    explorer = notebook.show(FIT)
    explorer.click(18, 1)
    explorer.expect_words("of 7")
    notebook.page.keyboard.press("Shift+Enter")
    explorer.expect_words("These are your changes")
    explorer.expect("X.shape", [7, 1])
    explorer.wait_for_picture()


def test_in_the_figure_keys_edit_points_leave_the_notebook_alone_and_escape_returns(notebook):
    explorer = show_and_focus_its_cell(notebook, PLANE)
    figure = explorer.root.get_by_role("application")
    press(figure, "Space", "Delete", "1", "Shift+ArrowUp", *"xddab")
    explorer.expect("X[-1]", [2, 2.25])
    explorer.expect("y", [0, 0, 1, 1, 1, 1])
    said = explorer.root.locator("[aria-live]")
    wait_until(lambda: said.inner_text().startswith("class 1 at 2.00, 2.25: z ="), "its numbers")
    assert explorer.root.get_by_text("Space chooses").is_visible()
    assert notebook.page.locator(".jp-Cell").count() == 2
    press(figure, "Control+z")
    explorer.expect("X[-1]", [2, 2])
    press(figure, "Escape", "ArrowDown")
    assert notebook.page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex") == 1
