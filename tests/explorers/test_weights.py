import numpy as np
import pytest
from matplotlib.colors import to_hex

from labutils import WeightsExplorer
from labutils.plots.style import REGION_COLORS
from tests.explorers.page import LABELS, PLANE, Page


def shaded_class(page, x0, x1):
    across, up = page.explorer.figure.axes[0].transData.transform((x0, x1))
    return REGION_COLORS.index(to_hex(page.picture[-round(up), round(across)] / 255))


def test_a_point_on_the_boundary_is_class_1():
    page = Page(WeightsExplorer(PLANE, LABELS))
    assert page.readout == "z = 1·x0 + 1·x1 − 3 Wrong decisions: 0 of 6."
    page.explorer.add_point([1.5, 1.5], 0)
    assert "1 of 7" in page.readout
    assert "has z = 0.00 and p = 0.500, so the decision is 1" in page.readout


def test_a_weight_of_0_for_x1_gives_an_upright_boundary():
    page = Page(WeightsExplorer(PLANE, LABELS, limits=(0, 4, 0, 4)))
    page.control("w of x1").value = 0
    assert page.explorer.w == (1, 0)
    assert [shaded_class(page, x0, x1) for x1 in (1, 3.8) for x0 in (2.9, 3.1)] == [0, 1, 0, 1]


def test_the_squared_terms_give_a_circle_that_grows_with_the_threshold():
    page = Page(WeightsExplorer([], [], squares=True, controls=["threshold"]))
    assert [shaded_class(page, 0, x1) for x1 in (0.9, 1.1)] == [0, 1]
    page.control("threshold τ").value = 0.8
    radius = np.sqrt(1 + np.log(4))
    assert [shaded_class(page, radius + step, 0) for step in (-0.1, 0.1)] == [0, 1]


def test_a_weight_between_two_steps_is_kept_while_its_slider_shows_the_nearest():
    page = Page(WeightsExplorer(PLANE, LABELS, w=(0.3, 1)))
    assert page.control("w of x0").value == 0.25
    page.control("w of x0").value += 1e-15  # the browser's arithmetic differs from Python's
    page.control("w of x1").value = 2 + 1e-15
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
