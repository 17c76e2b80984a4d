import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.markers import MarkerStyle
from numpy.testing import assert_array_equal

from labutils import dlc, legend_beside, plot_data
from tests.plots.looking import colors_at, pixels, words

X, Y = [[0, 5], [1, 6], [2, 7]], [1, 0, 1]


@pytest.mark.parametrize("y", [Y, [[1], [0], [1]], [True, False, True]])
def test_each_point_is_drawn_with_its_class(ax, y):
    markers = plot_data(X, y, ax)
    assert markers.positive.get_offsets().tolist() == [[0, 5], [2, 7]]
    assert markers.negative.get_offsets().tolist() == [[1, 6]]


def test_with_one_feature_the_label_is_the_height(ax):
    markers = plot_data([3, 4, 5], Y, ax)
    assert markers.positive.get_offsets().tolist() == [[3, 1], [5, 1]]
    assert markers.negative.get_offsets().tolist() == [[4, 0]]


def test_class_1_is_a_red_cross_and_class_0_a_hollow_blue_circle(ax):
    ax.figure.dpi = 288  # four pixels to a point, so that the rim has a solid middle
    markers = plot_data(X, Y, ax, s=900, loc=None)
    ax.grid(False)
    assert_array_equal(markers.positive.get_paths()[0].codes, MarkerStyle("x").get_path().codes)
    assert colors_at(ax, (0, 5), (1, 6)) == [dlc["dldarkred"], "#ffffff"]
    turns = np.linspace(0, 2 * np.pi, 16)
    rim = ax.transData.transform((1, 6)) + 15 * 4 * np.c_[np.cos(turns), np.sin(turns)]
    assert set(colors_at(ax, *ax.transData.inverted().transform(rim))) == {dlc["dlblue"]}


def test_held_out_points_differ_in_shape(ax):
    markers = [*plot_data(X, Y, ax), *plot_data(X, Y, ax, held_out=True)]
    assert len({each.get_paths()[0].vertices.tobytes() for each in markers}) == 4


def test_points_keep_the_limits_that_were_set(ax):
    ax.axis((0, 1, 0, 1))
    plot_data(X, Y, ax)
    assert ax.axis() == (0, 1, 0, 1)


@pytest.mark.parametrize("y", [[], [0], [1]])
def test_the_legend_names_both_classes_even_if_one_is_absent(ax, y):
    plot_data(np.ones((len(y), 2)), y, ax, "malignant", "benign")
    assert words(ax.get_legend()) == ["malignant", "benign"]


@pytest.mark.parametrize("name", ["cost ($) in $", r"$\nonsense$", "<b>", "50% & x^2"])
def test_a_class_name_is_drawn_as_plain_text(ax, name):
    plot_data(X, Y, ax, name)
    label = ax.get_legend().get_texts()[0]
    drawn = pixels(ax)
    label.set(text=name, parse_math=False)
    assert_array_equal(drawn, pixels(ax))


def test_a_name_with_a_leading_underscore_stays_in_the_legend(ax):
    plot_data(X, Y, ax, "_yes", "_no")
    assert [word.strip() for word in words(ax.get_legend())] == ["_yes", "_no"]


def test_a_legend_beside_the_axes_covers_none_of_them(ax):
    plot_data(X, Y, ax, loc=None)
    assert ax.get_legend() is None
    assert legend_beside(ax).get_window_extent().x0 >= ax.get_window_extent().x1


def test_pyplot_is_used_only_when_no_axes_are_given(ax):
    plot_data(X, Y, ax)
    assert not plt.get_fignums()
    assert plot_data(X, Y).positive.axes is plt.gca()


def test_three_features_are_refused_with_a_remedy(ax):
    with pytest.raises(ValueError, match=r"3 features.*X\[:, :2\]"):
        plot_data(np.ones((3, 3)), Y, ax)
