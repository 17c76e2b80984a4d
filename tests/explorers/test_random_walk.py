import random

import ipywidgets as widgets
import numpy as np
import pytest

from tests.explorers.page import Page, every_explorer, full_draw

SLIDERS = (widgets.FloatSlider, widgets.IntSlider)
CHOICES = (widgets.SelectionSlider, widgets.ToggleButtons)


def control_values(page):
    """The toggle "add" is left out: it picks the class of the next click, and is no state."""
    return [each.value for each in page.widgets(SLIDERS + CHOICES) if each.description != "add"]


def make_a_gesture(page, rng):
    ax = page.canvas.figure.axes[0]

    def anywhere():
        shares = rng.uniform(-0.05, 1.05), rng.uniform(-0.05, 1.05)
        return (ax.transAxes - ax.transData).transform(shares)

    def on_a_point():
        state = page.explorer.state
        if not hasattr(page.explorer, "X") or not len(state.points):
            return anywhere()
        return rng.choice(np.c_[state.points.X, state.points.y][:, :2].tolist())

    def move_a_control():
        control = rng.choice(page.widgets(SLIDERS + CHOICES))
        if isinstance(control, CHOICES):
            control.index = rng.randrange(len(control.options))
        else:
            steps = round((control.max - control.min) / control.step)
            control.value = control.min + control.step * rng.randint(0, steps)

    gestures = {
        lambda: page.click(*anywhere()): 3,
        lambda: page.double_click(*anywhere()): 1,
        lambda: page.click(*on_a_point(), button=2): 6,
        lambda: page.drag(on_a_point(), anywhere()): 2,
        move_a_control: 4,
        lambda: page.press("Undo"): 1,
        lambda: page.press("Reset"): 0.3,
    }
    rng.choices(list(gestures), list(gestures.values()))[0]()


@every_explorer
@pytest.mark.parametrize(("seed", "ratio"), [(0, 1), (1, 2)])
@pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")
def test_after_any_gestures_an_explorer_shows_what_a_fresh_one_would(make, seed, ratio):
    rng, page = random.Random(seed), Page(make(), ratio)
    page.control("Table").value = True
    for _ in range(4):
        for _ in range(12):
            make_a_gesture(page, rng)
            assert "Error" not in page.readout
        fresh = Page(make(), ratio)
        fresh.explorer.state = page.explorer.state
        assert page.readout == fresh.readout
        assert np.array_equal(page.picture, full_draw(fresh.explorer))
        assert control_values(page) == pytest.approx(control_values(fresh))
        fresh.explorer.close()
