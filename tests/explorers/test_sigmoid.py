import pytest

from labutils import SigmoidExplorer
from tests.explorers.page import Page


def test_the_probe_goes_from_x_to_score_to_probability():
    page = Page(SigmoidExplorer())
    page.type("weight w", -2)
    page.type("bias b", 1)
    page.click(1.5, 0)
    assert page.value("probe x") == 1.5
    assert page.readout == (
        "z = −2·x + 1 probe value x 1.50 score z −2.00 probability p 0.119 "
        "The curve falls, and crosses 0.5 at x = 0.50."
    )
    assert page.explorer.model.probability(1.5) == pytest.approx(0.119203)


def test_a_finger_that_rests_before_it_moves_still_drags_the_probe():
    page = Page(SigmoidExplorer())
    page.pointer("press", 0, 0, device="touch")
    page.send("hold")
    page.pointer("move", 3, 0, device="touch")
    assert page.explorer.x == 3


def test_a_drag_past_the_edge_leaves_the_probe_at_the_edge():
    page = Page(SigmoidExplorer())
    page.drag((0, 0), (-9, 0))
    assert page.explorer.x == -8


def test_a_score_beyond_the_graph_shows_as_an_arrow_at_its_edge():
    explorer = SigmoidExplorer()
    explorer.change(w=2, b=4, x=6)
    ax = explorer.figure.axes[0]
    assert ax.lines[-1].get_marker() == "^"
    assert 10 < ax.lines[-1].get_ydata()[1] < ax.get_ylim()[1]


def test_a_weight_of_0_is_explained():
    page = Page(SigmoidExplorer())
    page.explorer.w = 0
    assert "0.500 With w = 0 the curve is flat" in page.readout
