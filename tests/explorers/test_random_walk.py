import random
import re

import numpy as np
import pytest

from labutils.live.picture import Room
from labutils.live.view import View
from tests.explorers.page import ROOM, Page, every_explorer


def make_a_gesture(page, rng):
    ax = page.explorer.figure.axes[0]

    def anywhere():
        shares = rng.uniform(-0.05, 1.05), rng.uniform(-0.05, 1.05)
        return (ax.transAxes - ax.transData).transform(shares)

    def on_a_point():
        state = page.explorer.state
        if not hasattr(page.explorer, "X") or not len(state.points):
            return anywhere()
        return rng.choice(np.c_[state.points.X, state.points.y][:, :2].tolist())

    def use_a_control():
        part, most = rng.choice(
            re.findall(r'data-part="(\d[^"]*)"(?: max="(\d+))?', page.view.html)
        )
        page.begin()
        if most or "value" not in page.parts[part]:
            page.send("act", part=part, value=str(rng.randint(0, int(most or 0))))

    gestures = {
        lambda: page.click(*anywhere()): 3,
        lambda: page.double_click(*anywhere()): 1,
        lambda: page.click(*on_a_point(), "remove"): 5,
        lambda: page.drag(on_a_point(), anywhere()): 2,
        lambda: page.keys(rng.choice([" ", "0", "1", "ArrowUp", "ArrowLeft", "Delete", "q"])): 3,
        use_a_control: 6,
        lambda: page.press("Undo"): 1.5,
        lambda: page.press("Redo"): 1,
        lambda: page.press("Reset"): 0.3,
    }
    rng.choices(list(gestures), list(gestures.values()))[0]()


def walk(page, seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        make_a_gesture(page, rng)
        assert (
            re.findall('notice">(?!These are your)(.*?)<', page.parts["readout"]["innerHTML"]) == []
        )


def values(page):
    return {name: part["value"] for name, part in page.parts.items() if "value" in part}


@every_explorer
@pytest.mark.parametrize(("seed", "ratio"), [(0, 1), (10, 2)])
@pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")
def test_after_any_gestures_an_explorer_shows_what_a_fresh_one_would(make, seed, ratio):
    page = Page(make(), ratio=ratio)
    page.press("Table")
    for turn in range(4):
        walk(page, seed + turn, 12)
        View.last_room = Room(**ROOM)
        fresh = Page(make(), ratio=ratio)
        fresh.press("Table")
        fresh.explorer.state = page.explorer.state
        assert page.readout == fresh.readout
        assert page.strokes == fresh.strokes
        assert values(page) == values(fresh)
        assert page.parts["rows"] == fresh.parts["rows"]
        fresh.explorer.close()
