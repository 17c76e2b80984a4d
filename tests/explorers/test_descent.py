from math import exp, log

import pytest

from labutils import DescentExplorer
from tests.explorers.page import LABELS, MIXED, SIZES, Page, within_a_pixel

X = SIZES - 2.5


def test_the_path_is_textbook_gradient_descent_from_the_clicked_start():
    page = Page(DescentExplorer(X, MIXED))
    page.click(-1, 2)
    page.type("learning rate", 0.3)
    w, b = start = page.explorer.start
    assert start == within_a_pixel((-1, 2))
    for _ in range(3):
        page.press("Step")
        errors = [1 / (1 + exp(-w * x - b)) - y for x, y in zip(X, MIXED, strict=True)]
        w, b = w - 0.3 * (X @ errors) / 6, b - 0.3 * sum(errors) / 6
    cost = sum(log(1 + exp((1 - 2 * y) * (w * x + b))) for x, y in zip(X, MIXED, strict=True)) / 6
    explorer = page.explorer
    assert [*explorer.path[3], explorer.costs[3]] == pytest.approx([w, b, cost])
    assert [*explorer.model.w, explorer.model.b] == pytest.approx([w, b])
    assert f"cost {cost:.3f}" in page.readout
    assert (page.value("start w"), page.value("step")) == (start[0], 3)


@pytest.mark.parametrize(
    ("rate", "words"),
    [(0.001, "above the lowest cost"), (1, "within 0.001"), (100, "The cost goes up")],
)
def test_the_readout_tells_a_rate_that_crawls_works_or_overshoots(rate, words):
    assert words in Page(DescentExplorer(SIZES - 2, MIXED, rate)).readout


def test_play_goes_on_at_each_tick_as_one_step_for_undo_and_any_other_change_stops_it():
    page = Page(DescentExplorer(X, MIXED))
    play = page.part("Play")
    page.press("Play")
    for _ in range(4):
        page.send("act", part=f"{play} tick")
    assert (page.explorer.step, page.parts[play]["textContent"]) == (5, "Pause")
    page.press("Undo")
    page.send("act", part=f"{play} tick")
    assert (page.explorer.step, page.parts[play]) == (0, {"textContent": "Play", "tickMs": None})


def test_a_new_start_shows_its_first_step_and_a_path_that_leaves_the_map_is_mentioned():
    page = Page(DescentExplorer(X, MIXED))
    page.explorer.step = 100
    page.click(-1, 2)
    assert page.explorer.step == 0
    assert "leaves the map" not in page.readout
    page.type("learning rate", 100)
    assert "leaves the map" in page.readout


def test_stepping_stops_at_the_last_step():
    page = Page(DescentExplorer(X, MIXED))
    page.type("step", 100)
    page.press("Step")
    assert page.readout.startswith("step 100")


@pytest.mark.parametrize(
    ("x", "y", "words"),
    [
        (SIZES, LABELS, "No cost is lowest"),
        ([1, 2], [1, 1], "No cost is lowest"),
        ([0, 1, 1, 2], [0, 0, 1, 1], "No cost is lowest"),
        ([3, 3], [0, 1], "From step 0 on"),
        ([0, 0, 0], [0, 1, 1], "within 0.001"),
        (SIZES * 1e9, MIXED, "The cost goes up"),
    ],
)
def test_unusual_points_are_explained(x, y, words):
    assert words in Page(DescentExplorer(x, y)).readout
