"""The browser's picture against the one that Agg draws from the same artists."""

import pytest

from tests.browser.examples import EXPLORERS, FIT, SETUP, every_explorer
from tests.browser.lab import SESSION, disagreements, wait_until
from tests.notebooks.lessons import ROOT

COUNT_MESSAGES = (
    f"() => {{ window.count = 0; {SESSION}.session.kernel.anyMessage.connect(() => count++) }}"
)
WALK = f"""
import sys
sys.path.append({str(ROOT)!r})
from tests.explorers.page import Page
from tests.explorers.test_random_walk import walk
from dataclasses import asdict
from labutils.live.view import View

def stir(explorer, seed):
    walk(Page(explorer, **asdict(View.last_room)), seed, 15)
"""
EVERYTHING = """
from dataclasses import dataclass
from labutils.explorers import Explorer

@dataclass(frozen=True)
class Nothing:
    pass

class Everything(Explorer):
    panels = "AB;CD"

    def draw(self, a, b, c, d):
        a.imshow(np.arange(12).reshape(3, 4), interpolation="nearest")
        a.text(1, 1, r"$\\sum x^2$ and text", rotation=20, bbox={"fc": "w", "boxstyle": "round"})
        b.scatter(x, x % 3, c=x, s=40 + 30 * x, alpha=0.6)
        b.annotate("arrow", (1, 1), (3, 1.6), arrowprops={"arrowstyle": "->"})
        c.bar([0, 1], [1, 2], hatch="//", fc="pink")
        c.plot([-1, 2], [0, 2], "-.", lw=3)[0].set_clip_path(c.patches[1])
        d.pcolormesh(np.eye(3), shading="gouraud")
        d.imshow(np.eye(5), extent=(0, 1, 0, 1), interpolation="bicubic", zorder=3, cmap="Reds")
        d.axis((0, 2, 0, 2))
"""


@pytest.fixture(scope="module", params=[1, 2, 1.25])
def screen(lab, request):
    with lab.open(lab.write(SETUP, WALK, EVERYTHING), ratio=request.param) as notebook:
        notebook.run_all()
        yield notebook


@every_explorer
def test_in_random_states_the_canvas_is_sharp_and_agrees_with_agg(screen, code):
    explorer, ratio = screen.show(code), screen.page.evaluate("devicePixelRatio")
    pictures = [explorer.wait_for_picture()]
    assert pictures[0].shape[1] == pytest.approx(
        explorer.canvas.bounding_box()["width"] * ratio, abs=0.1
    )
    for seed in range(2):
        screen.value(f"stir(e, {seed + round(10 * ratio)})")
        pictures.append(explorer.wait_for_picture())
    assert any(disagreements(pictures[0], other) for other in pictures[1:])


def test_text_images_hatches_and_many_colors_agree_with_agg(screen):
    screen.show("Everything(Nothing())").wait_for_picture()


@pytest.mark.parametrize(
    ("name", "artist"),
    [
        ("fit", "lines[0]"),
        ("fit", "patches[0]"),
        ("fit", "collections[0]"),
        ("fit", "xaxis.label"),
        ("weights", "images[0]"),
        ("weights", "collections[2]"),
    ],
)
@pytest.mark.parametrize("screen", [2], indirect=True)  # where a faint dotted line shows too
def test_the_comparison_fails_when_one_artist_is_left_out(screen, name, artist):
    explorer = screen.show(EXPLORERS[name])
    shown = explorer.wait_for_picture()
    screen.value(f"e.figure.axes[0].{artist}.set_visible(False)")
    assert disagreements(shown, explorer.fresh_pixels())


def test_a_click_lands_on_the_same_value_at_any_pixel_ratio(screen):
    explorer = screen.show(FIT)
    explorer.click(18, 1)
    explorer.expect("x[-1].round()", 18)


def test_at_rest_nothing_is_sent(notebook):
    notebook.replace_cells(*(f"{name} = {code}\n{name}" for name, code in EXPLORERS.items()))
    for index, name in enumerate(EXPLORERS):
        explorer = notebook.explorer(name, index)
        explorer.click_somewhere()
        explorer.expect("touched", True)
    old = " or ".join(f"{name}.widget.reply['stillIsOld']" for name in EXPLORERS)
    wait_until(lambda: not notebook.value(old), "the stills to be renewed")
    notebook.page.wait_for_timeout(300)
    notebook.page.evaluate(COUNT_MESSAGES)
    notebook.page.wait_for_timeout(2500)  # longer than any timer of an explorer
    assert notebook.page.evaluate("count") == 0
    explorer.click_somewhere()
    assert notebook.page.evaluate("count") > 0
