import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.patches import PathPatch
from matplotlib.path import Path

from labutils import BoundaryExplorer, FitExplorer
from labutils.live.picture import course_style
from labutils.live.scene import Scene
from tests.explorers.page import LABELS, PLANE, SIZES, Page, every_explorer, unpack, within_a_pixel


@pytest.fixture
def page():
    return Page(FitExplorer(SIZES, LABELS))


def recorded_afresh(explorer):
    with course_style():
        layers = unpack(Scene(explorer.figure, (1, 1, 1)).backdrop())["layers"]
    return [stroke for layer in layers for stroke in layer]


def messages_of(page):
    sent = []
    page.view._send = lambda message, buffers=None: sent.append((message["state"], buffers))
    return sent


def test_a_click_sends_picture_and_numbers_in_one_small_message(page):
    sent = messages_of(page)
    page.pointer("press", 12, 1)
    ((state, buffers),) = sent
    assert state.keys() == {"frame", "reply"}
    assert "0 of 7" in state["reply"]["parts"]["readout"]["innerHTML"]
    assert len(repr(state)) + sum(map(len, buffers)) < 8000


def test_hovering_and_letting_go_send_no_picture(page):
    page.pointer("press", 12, 1)
    sent = messages_of(page)
    page.send("release")
    page.pointer("hover", 8, 0.5)
    assert [set(state) for state, _ in sent] == [{"reply"}] * 2


def test_each_change_in_a_python_loop_is_sent_at_once(page):
    sent = messages_of(page)
    for count, threshold in enumerate((0.2, 0.4, 0.6), 1):
        page.explorer.threshold = threshold
        assert sum("frame" in state for state, _ in sent) == count


def test_a_new_room_gives_a_picture_of_its_size_in_which_clicks_land(page):
    for ratio, width, size in ((2, 300, 10), (1.25, 1000, 14)):
        page.resize(ratio=ratio, width=width)
        page.click(size, 1)
        assert unpack(page.view.backdrop)["size"][0] == width * ratio
        assert page.strokes == recorded_afresh(page.explorer)
    assert page.explorer.x[6:].tolist() == within_a_pixel([10, 14])


def bend(ax):
    patch = ax.add_patch(PathPatch(Path([(0, 0), (5, 1)])))
    ax.figure.canvas.draw_idle()
    patch.set_path(Path([(0, 1), (9, 0)]))


CHANGES = {
    "title": lambda ax: ax.set_title("Mine"),
    "text": lambda ax: ax.text(9, 0.2, "here"),
    "label": lambda ax: ax.xaxis.label.set_color("red"),
    "legend": lambda ax: ax.figure.legends[0].get_texts()[0].set_text("other"),
    "limits": lambda ax: ax.set_xlim(-5, 30),
    "grid": lambda ax: ax.grid(True),
    "image": lambda ax: ax.imshow(np.eye(3), aspect="auto", zorder=5),
    "removal": lambda ax: ax.lines[0].remove(),
    "no axes": lambda ax: ax.set_axis_off(),
    "patch": bend,
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=list(CHANGES))
def test_whatever_code_changes_in_the_figure_is_sent(page, change):
    before, figure = page.strokes, page.explorer.figure
    with course_style():
        change(figure.axes[0])
        figure.canvas.draw_idle()
    assert before != page.strokes == recorded_afresh(page.explorer)


def test_saving_the_figure_hides_no_change_and_does_not_disturb_the_frames(page, tmp_path):
    page.explorer.figure.axes[0].set_title("Mine")
    place = page.explorer.figure.axes[0].get_position().bounds
    with plt.style.context("labutils.lab"):
        page.explorer.figure.savefig(tmp_path / "large.png", dpi=300, bbox_inches="tight")
        page.explorer.figure.savefig(tmp_path / "sharp.pdf")
    assert page.explorer.figure.axes[0].get_position().bounds == place
    with course_style():
        page.click(12, 1)
    assert page.strokes == recorded_afresh(page.explorer)


def test_on_dark_paper_white_is_the_paper_and_text_is_light():
    page = Page(BoundaryExplorer(PLANE, LABELS), paper=[0.2, 0.2, 0.2])
    fills = [stroke.get("fill") for stroke in page.strokes]
    assert fills[0] == "#333333ff"
    assert "#ffffffff" in fills
    assert "#000000ff" not in fills


@pytest.mark.parametrize("hook", ["label_at", "update", "readout"])
def test_an_error_shows_in_the_readout_and_the_next_click_works(page, monkeypatch, hook):
    with monkeypatch.context() as patch:
        patch.setattr(page.explorer, hook, lambda _: 1 / 0)
        page.click(12, 1)
    assert "Error (ZeroDivisionError)" in page.readout
    page.click(16, 1)
    assert "Error" not in page.readout
    assert page.explorer.x[-1] == within_a_pixel(16)
    assert page.strokes == recorded_afresh(page.explorer)


@every_explorer
@pytest.mark.parametrize(("width", "height"), [(243, 200), (400, 600), (610, 300), (1700, 1200)])
def test_in_any_room_no_text_is_cut_off_and_the_data_is_larger_than_the_legend(make, width, height):
    figure = Page(make(), width=width, height=height).explorer.figure
    with course_style():
        figure.draw_without_rendering()
        legends = [*figure.legends, *filter(None, (ax.get_legend() for ax in figure.axes))]
        words = [
            text for ax in figure.axes for text in (ax._left_title, ax.xaxis.label, ax.yaxis.label)
        ]
        boxes = [artist.get_window_extent() for artist in (*legends, *words)]
    assert all(figure.bbox.padded(1).count_contains(box.corners()) == 4 for box in boxes)
    data = sum(np.prod(ax.bbox.size) for ax in figure.axes)
    assert data > 1.3 * sum(np.prod(box.size) for box in boxes[: len(legends)])
    assert figure.dpi >= 80  # so that text of 10 points has 11 pixels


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
