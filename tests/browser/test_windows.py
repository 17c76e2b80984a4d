import pytest

from tests.browser.examples import FIT, SETUP, every_explorer
from tests.browser.lab import wait_until


@pytest.fixture(scope="module")
def projector(lab):
    with lab.open(lab.write(SETUP), size=(1280, 720)) as notebook:
        notebook.run_all()
        yield notebook


@every_explorer
def test_on_a_projector_figure_controls_and_readout_are_in_view_together(projector, code):
    explorer = projector.show(code)
    assert projector.page.locator(".jp-FileBrowser").is_visible()
    explorer.click_somewhere()
    explorer.expect("touched", True)
    assert explorer.is_wholly_in_view()


def test_the_figure_follows_the_window_and_presentation_mode(projector):
    explorer, page = projector.show(FIT), projector.page
    widths = []
    for width, height in ((800, 900), (2200, 1300), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        widths.append(projector.explorer("e").wait_for_picture().shape[1])
    assert widths[0] < widths[2] < 700 < 1300 < widths[1]

    dpi = projector.value("e.figure.dpi")
    projector.command("application:toggle-presentation-mode")
    try:
        wait_until(lambda: projector.value("e.figure.dpi") > 1.05 * dpi, "larger text")
        explorer = projector.explorer("e")
        explorer.wait_for_picture()
        assert explorer.is_wholly_in_view()
    finally:
        projector.command("application:toggle-presentation-mode")
