import numpy as np
import pytest

from labutils import FitExplorer
from labutils.explorers.png import encode_png
from tests.explorers.page import (
    LABELS,
    SIZES,
    Page,
    decode,
    every_explorer,
    full_draw,
    within_a_pixel,
)


@pytest.fixture
def page():
    return Page(FitExplorer(SIZES, LABELS))


@pytest.mark.parametrize("shape", [(1, 1), (7, 3), (370, 640)])
def test_pillow_reads_back_the_pixels_of_a_png(shape):
    pixels = np.random.default_rng(0).integers(0, 256, (*shape, 4), np.uint8)
    assert np.array_equal(decode(encode_png(pixels)), pixels)
    assert np.array_equal(decode(encode_png(pixels[::-1, ::2])), pixels[::-1, ::2])


def test_no_frame_is_sent_before_the_browser_is_ready():
    explorer, sent = FitExplorer(SIZES, LABELS), []
    canvas = explorer.figure.canvas
    canvas.send = lambda *message, **_: sent.append(message)
    explorer.add_point(9, 1)
    canvas.draw()
    canvas.draw_idle()
    canvas._handle_custom_msg({"type": "refresh"}, [])
    assert sent == []


def test_a_click_costs_one_frame_and_hovering_and_receipts_none(page):
    page.frames.clear()
    page.click(12, 1)
    page.send("draw")
    page.mouse("motion_notify", 8, 0.5)
    assert len(page.frames) == 1
    assert page.canvas._message == ""


def test_a_reload_takes_the_new_pixel_ratio_even_an_unannounced_1(page):
    for ratio, size in ((2, 10), (1, 14)):
        page.load(ratio)
        page.click(size, 1)
        assert page.picture.shape == (370 * ratio, 640 * ratio, 4)
        assert np.array_equal(page.picture, full_draw(page.explorer))
    assert page.explorer.x[6:].tolist() == within_a_pixel([10, 14])


def test_a_learners_own_changes_to_the_figure_appear(page):
    before = page.picture
    page.explorer.figure.axes[0].set_title("Mine")
    page.canvas.draw_idle()
    assert not np.array_equal(page.picture, before)
    assert np.array_equal(page.picture, full_draw(page.explorer))


def test_saving_the_figure_at_another_size_does_not_disturb_the_frames(page, tmp_path):
    page.explorer.figure.savefig(tmp_path / "large.png", dpi=300, bbox_inches="tight")
    page.explorer.figure.savefig(tmp_path / "sharp.pdf")
    page.click(12, 1)
    assert np.array_equal(page.picture, full_draw(page.explorer))


@pytest.mark.parametrize("method", ["_label_at", "_move_artists", "_readout"])
def test_an_error_shows_in_the_readout_and_the_next_click_works(page, monkeypatch, method):
    with monkeypatch.context() as patch:
        patch.setattr(page.explorer, method, lambda _: 1 / 0)
        page.click(12, 1)
    assert "Error (ZeroDivisionError)" in page.readout
    page.click(16, 1)
    assert "Error" not in page.readout
    assert page.explorer.x[-1] == within_a_pixel(16)
    assert np.array_equal(page.picture, full_draw(page.explorer))


@every_explorer
def test_closing_leaves_no_widget_open_and_the_state_readable(make):
    from ipywidgets.widgets.widget import _instances

    before = set(_instances)
    page = Page(make())
    table = page.explorer.table()
    page.explorer.close()
    page.explorer.close()
    assert [_instances[key] for key in set(_instances) - before] == []
    assert page.explorer.table().equals(table)
    assert "closed" in page.explorer._repr_mimebundle_()["text/plain"]
