"""A phone: 360 pixels wide, and only a finger."""

import pytest

from tests.browser.examples import PLANE, SETUP, every_explorer
from tests.browser.lab import wait_until

SCROLLED = "document.querySelector('.jp-WindowedPanel-outer').scrollTop"
STICKS_OUT = """root => [...root.querySelectorAll('canvas, input, button, td')]
  .filter(e => e.getBoundingClientRect().right > root.getBoundingClientRect().right + 1).length"""


@pytest.fixture(scope="module")
def phone(lab):
    with lab.open(lab.write(SETUP), ratio=3, size=(360, 740), touch=True) as notebook:
        notebook.close_file_browser()
        notebook.run_all()
        yield notebook


@every_explorer
def test_every_explorer_fits_a_phone_and_answers_a_finger(phone, code):
    explorer = phone.show(code)
    assert explorer.root.evaluate(STICKS_OUT) == 0
    assert explorer.root.get_by_text("Tap ").is_visible()
    assert not explorer.root.get_by_text("Click ").is_visible()
    assert explorer.button("Reset").bounding_box()["height"] >= 36
    explorer.touch(explorer.somewhere())
    explorer.expect("touched", True)
    explorer.wait_for_picture()


def test_a_tap_adds_a_drag_moves_and_a_long_press_removes(phone):
    explorer = phone.show(PLANE)
    explorer.touch(explorer.spot(3.3, 3.3))
    explorer.expect("X[6:].round(1)", [[3.3, 3.3]])

    scrolled, (across, down) = phone.page.evaluate(SCROLLED), explorer.spot(3.3, 3.3)
    explorer.touch((across + 10, down - 10), explorer.spot(3.3, 1.5))  # a finger is not exact
    explorer.expect("X[6:].round(1)", [[3.3, 1.5]])
    assert phone.page.evaluate(SCROLLED) == scrolled

    explorer.touch(explorer.spot(2, 2), hold_ms=900)
    explorer.expect("X[3:].round(1)", [[3, 0.5], [1, 2.5], [3.3, 1.5]])
    assert phone.page.locator(".lm-Menu").count() == 0


def test_outside_the_axes_a_finger_scrolls_the_page(phone):
    explorer = phone.show(PLANE)
    box, scrolled = explorer.canvas.bounding_box(), phone.page.evaluate(SCROLLED)
    across, down = box["x"] + box["width"] / 2, box["y"] + box["height"] - 10
    explorer.touch((across, down), (across, down + (-120 if scrolled < 20 else 120)))
    wait_until(lambda: phone.page.evaluate(SCROLLED) != scrolled, "the page to scroll")
    assert not phone.value("e.touched")


def test_a_wide_still_picture_keeps_readable_text_and_scrolls_sideways(phone):
    phone.replace_cells("plt.subplots(1, 2, figsize=(9, 3))\nshow('Two panels')")
    picture = phone.page.get_by_alt_text("Two panels")
    assert picture.bounding_box()["width"] >= 0.7 * 900
    assert picture.evaluate("i => i.parentElement.scrollWidth > i.parentElement.clientWidth")
