import numpy as np
import pytest

from tests.browser.examples import EXPLORERS, FIT, SETUP, every_explorer

# The browser makes an address for each frame that it gets.
COUNT_FRAMES = """{
  const create = URL.createObjectURL;
  window.frameCount = 0;
  URL.createObjectURL = blob => { window.frameCount++; return create(blob) };
}"""


@pytest.fixture(scope="module", params=[1, 2, 1.25])
def screen(lab, request):
    with lab.open(lab.write(SETUP), ratio=request.param, script=COUNT_FRAMES) as notebook:
        notebook.run_all()
        yield notebook


@every_explorer
def test_at_rest_the_canvas_equals_a_full_draw(screen, code):
    explorer = screen.show(code)
    before = explorer.wait_for_picture()
    assert before.shape[1] == 640 * screen.page.evaluate("devicePixelRatio")
    box, mouse = explorer.canvas.bounding_box(), screen.page.mouse
    mouse.move(box["x"] + 280, box["y"] + 70)
    mouse.down()
    mouse.move(box["x"] + 150, box["y"] + 110, steps=12)
    mouse.up()
    explorer.expect("touched", True)
    assert not np.array_equal(explorer.wait_for_picture(), before)


def test_a_click_lands_on_the_same_value_at_any_pixel_ratio(screen):
    explorer = screen.show(FIT)
    explorer.click(18, 1)
    explorer.expect("x[-1].round()", 18)


def test_no_frames_are_sent_at_rest_or_for_a_hovering_mouse(screen):
    screen.replace_cells(*(f"{name} = {code}\n{name}" for name, code in EXPLORERS.items()))
    for index, name in enumerate(EXPLORERS):
        explorer = screen.explorer(name, index)
        explorer.click_somewhere()
        explorer.expect("touched", True)
        explorer.wait_for_picture()
    frames = screen.page.evaluate("frameCount")
    assert frames >= 2 * len(EXPLORERS)
    screen.page.mouse.move(*explorer.spot(0, 0), steps=10)
    screen.page.wait_for_timeout(2000)  # longer than any timer of an explorer
    assert screen.page.evaluate("frameCount") == frames
