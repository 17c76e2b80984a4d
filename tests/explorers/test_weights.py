import numpy as np
import pytest
from matplotlib.colors import to_rgb

from labutils import WeightsExplorer
from labutils.plots.style import SURE_COLORS
from tests.explorers.page import LABELS, PLANE, Page, full_draw


def color_at(page, x0, x1):
    across, up = page.explorer.figure.axes[0].transData.transform((x0, x1))
    return full_draw(page.explorer)[-round(up), round(across), :3] / 255


def boundary(page):
    return page.explorer.figure.axes[0].lines[0].get_xydata()


def test_the_shade_follows_the_probability():
    page = Page(WeightsExplorer([], [], w=(2, 0), b=0))
    for x0 in (-2.5, -0.4, 0.2, 0.8, 2.5):
        p = 1 / (1 + np.exp(-2 * x0))
        sure, share = np.array(to_rgb(SURE_COLORS[int(p > 0.5)])), abs(2 * p - 1)
        assert color_at(page, x0, 1) == pytest.approx(1 - share + share * sure, abs=0.01)


@pytest.mark.parametrize(
    ("point", "words"),
    [
        ((2.4, 2.2), "z = 0.00 and p = 0.500, so the decision is 1"),
        ((2.4, 2.2001), "z = −0.0002 and p = 0.49995, so the decision is 0"),
    ],
)
def test_the_numbers_of_a_point_at_the_boundary_bear_out_its_decision(point, words):
    page = Page(WeightsExplorer(PLANE, LABELS, w=(1, -2), b=2))
    page.explorer.add_point(point, 0)
    assert words in page.readout


def test_a_point_on_the_boundary_is_class_1():
    page = Page(WeightsExplorer(PLANE, LABELS))
    assert page.readout == "z = 1·x0 + 1·x1 − 3 Wrong decisions: 0 of 6."
    page.explorer.add_point([1.5, 1.5], 0)
    assert "1 of 7" in page.readout
    assert "has z = 0.00 and p = 0.500, so the decision is 1" in page.readout


def test_a_weight_of_0_for_x1_gives_an_upright_boundary():
    page = Page(WeightsExplorer(PLANE, LABELS, limits=(0, 4, 0, 4)))
    page.type("w of x1", 0)
    assert page.explorer.w == (1, 0)
    assert boundary(page)[:, 0] == pytest.approx(3)
    assert np.ptp(boundary(page)[:, 1]) == 4


def test_the_squared_terms_give_a_circle_that_grows_with_the_threshold():
    page = Page(WeightsExplorer([], [], squares=True, controls=["threshold"]))
    assert np.hypot(*boundary(page).T) == pytest.approx(1, abs=1e-3)
    page.type("threshold τ", 0.8)
    radius = np.sqrt(1 + np.log(4))
    assert np.hypot(*boundary(page).T) == pytest.approx(radius, abs=1e-3)


def test_a_weight_between_two_steps_is_kept_while_its_slider_shows_the_nearest():
    page = Page(WeightsExplorer(PLANE, LABELS, w=(0.3, 1)))
    assert page.value("w of x0") == 0.3
    assert page.parts["0 handle"] == {"value": "21", "ariaValueText": "0.3"}
    page.slide("w of x1", 28)
    assert page.explorer.w == (0.3, 2)


def test_weights_that_give_no_boundary_are_explained():
    page = Page(WeightsExplorer(PLANE, LABELS, w=(0, 0), b=0))
    assert "there is no boundary: all are class 1" in page.readout
    page.explorer.w, page.explorer.b = (0.25, 0), -10
    assert "No boundary crosses the figure: all of it is class 0" in page.readout


def test_the_readout_gives_the_cost_and_the_framed_points_loss_on_request():
    explorer = WeightsExplorer([[0, 0], [3, 3]], [0, 1], w=(1, 1), b=-3, cost=True)
    explorer.add_point((1, 2), 0)  # on the boundary
    cost = (2 * np.log(1 + np.exp(-3)) + np.log(2)) / 3
    assert f"Cost: {cost:.3f}." in repr(explorer)
    assert "Its loss is 0.693." in repr(explorer)
    assert "Cost" not in repr(WeightsExplorer([[0, 0], [3, 3]], [0, 1]))


def test_change_refuses_the_wrong_number_of_weights():
    with pytest.raises(ValueError, match="a weight for each of x0, x1"):
        WeightsExplorer([[0, 0], [3, 3]], [0, 1]).change(w=(1, 2, 3))
