import numpy as np
import pytest
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from numpy.testing import assert_allclose

from labutils.plots.cost import plot_cost_contours, plot_cost_curves, plot_cost_surface
from tests.plots.looking import colors_at, words

W, B = np.linspace(-1, 5, 61), np.linspace(-4, 4, 41)


def bowl(w, b):
    return (w - 3) ** 2 + (b + 2) ** 2


def test_the_map_is_palest_at_the_lowest_cost_and_darkens_outward(ax):
    plot_cost_contours(W, B, bowl(W, B[:, None]), ax)
    ax.grid(False)
    colors = colors_at(ax, (3, -2), (2.3, -1.3), (1, 0), (-0.8, 3.8))
    assert (np.diff([sum(to_rgb(color)) for color in colors]) < 0).all()
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("weight w", "bias b")


def test_the_surface_gives_w_and_b_to_the_cost_in_that_order():
    ax = Figure().add_subplot(projection="3d")
    plot_cost_surface(lambda w, b: 10 * w + b, W, B, ax)
    assert ax.xy_dataLim.extents.tolist() == [-1, -4, 5, 4]
    assert ax.zz_dataLim.intervalx == pytest.approx([-14, 54])


def test_the_curves_are_medians_inside_the_middle_half_of_the_splits(ax):
    costs = np.multiply.outer([1, 2, 3, 4, 100], [(0.2, 0.3), (0.1, 0.5)])
    training, held_out = plot_cost_curves({1: costs[:, 0], 6: costs[:, 1]}, ax)
    assert_allclose(training.get_xydata(), [[1, 0.6], [6, 0.3]])
    assert_allclose(held_out.get_xydata(), [[1, 0.9], [6, 1.5]])
    band = np.unique(ax.collections[1].get_paths()[0].vertices, axis=0)
    assert_allclose(band, [[1, 0.6], [1, 1.2], [6, 1], [6, 2]])
    assert words(ax.get_legend()) == [training.get_label(), held_out.get_label()]
