import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from labutils import ResampleExplorer, fit_logistic, load_dataset, sigmoid
from tests.explorers.page import LABELS, MIXED, SIZES, Page

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
LAUNCHES = load_dataset("challenger")


def launches(resamples=200):
    return ResampleExplorer(LAUNCHES.X, LAUNCHES.y, resamples, mark=31)


def drawn_curves(line):
    corners = line.get_xydata()
    return [part[:-1] for part in np.split(corners, np.flatnonzero(np.isnan(corners[:, 1])) + 1)][
        :-1
    ]


def test_the_readout_gives_the_formula_beside_the_resamples_and_owns_up_to_separable_ones():
    page = Page(launches())
    w = page.explorer.weights
    assert f"spread of w {np.std(w[np.isfinite(w)], ddof=1):.3f} 0.108" in page.readout
    assert "95% from −∞ −0.444" in page.readout
    assert f"Separable resamples: {np.isinf(w).sum()} of 200." in page.readout
    assert "With only 7 in one class" in page.readout


def test_each_of_the_last_50_resamples_is_drawn_close_to_its_curve():
    explorer = launches()
    explorer.figure  # noqa: B018
    fits, grid = explorer.state.fits.last(50), np.linspace(*explorer.limits[0], 500)
    finite = np.flatnonzero(np.isfinite(fits.w))
    for index, layer in enumerate(explorer._fan):
        for row, curve in zip(
            finite[index :: len(explorer._fan)], drawn_curves(layer), strict=True
        ):
            exact = sigmoid(fits.w[row] * grid + fits.b[row])
            assert_allclose(np.interp(grid, *curve.T), exact, atol=0.004)
    steps = {step[0, 0] for step in drawn_curves(explorer._steps)}
    assert steps == set(np.delete(fits.step_at, finite)) != set()


def test_the_panels_get_the_same_room_before_the_first_resample():
    none, many = (Page(launches(count)).explorer.figure.axes for count in (0, 200))
    assert [ax.bbox.bounds for ax in none] == [ax.bbox.bounds for ax in many]


def test_the_dots_the_table_and_the_last_weight_show_the_same_resample():
    page = Page(launches(0))
    for _ in range(3):
        page.press("Resample once")
        x, heights = page.explorer._dots.get_data()
        assert len(set(zip(x, heights, strict=True))) == 23
        table = page.explorer.table()
        assert sorted(x) == sorted(table["x"].repeat(table["times in the last resample"]))
        assert f"Last resample: w = −{-fit_logistic(x, heights > 0.5).w[0]:.3f}" in page.readout


def test_the_histogram_holds_every_weight_also_those_beyond_its_ends():
    explorer = launches()
    explorer.figure  # noqa: B018

    def area(polygon):
        x, y = polygon.get_xy().T
        return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1))

    endless = np.isinf(explorer.weights).sum()
    assert area(explorer._endless) / area(explorer._bars) == pytest.approx(
        endless / (200 - endless)
    )


def test_resample_all_draws_other_resamples_and_undo_brings_back_the_first():
    page = Page(launches(0))
    page.press("Resample all")
    first = page.explorer.weights
    page.press("Resample all")
    assert len(first) == 200
    assert not np.array_equal(page.explorer.weights, first)
    page.press("Undo")
    assert_array_equal(page.explorer.weights, first)


def test_the_fan_does_not_depend_on_the_way_to_the_points():
    edited = launches()
    edited.add_point(40, 1)
    edited.move_point(23, 80)
    edited.remove_point(0)
    given = ResampleExplorer(edited.x[::-1], edited.y[::-1], 200)
    assert_allclose(edited.weights, given.weights, rtol=1e-3)


@pytest.mark.parametrize(
    ("x", "y", "words"),
    [
        ([], [], "no points"),
        ([1, 2], [1, 1], "one class"),
        ([2, 2], [0, 1], "same x"),
        (SIZES, LABELS, "do not overlap"),
        ([0, 1, 1, 2], [0, 0, 1, 1], "do not overlap"),
    ],
)
def test_where_no_interval_holds_a_sentence_stands_in_its_place(x, y, words):
    page = Page(ResampleExplorer(x, y, mark=1))
    page.press("Table")
    page.pointer("hover", 1.5, 0.5)
    assert words in page.readout
    assert "95%" not in page.readout + page.remark
    assert page.explorer.intervals is None
    assert not np.isfinite(page.explorer.weights).any()


def test_resamples_with_no_weight_are_counted():
    explorer = ResampleExplorer(SIZES, MIXED, 200)
    one_class = sum(np.ptp(MIXED[held > 0]) == 0 for held in explorer.state.counts)
    assert f"and so no weight: {one_class}." in repr(explorer)


def test_with_5000_points_the_resamples_agree_with_the_formula():
    rng = np.random.default_rng(0)
    x = rng.normal(size=5000)
    explorer = ResampleExplorer(x, rng.random(5000) < sigmoid(x), 200)
    assert explorer.weights.std() == pytest.approx(explorer.intervals.error[0], rel=0.2)
    assert "rough" not in Page(explorer).readout


@pytest.mark.parametrize(
    "arguments", [{"resamples": 201}, {"resamples": 1.5}, {"mark": "cold"}, {"limits": (3, 1)}]
)
def test_a_bad_argument_is_named(arguments):
    with pytest.raises(ValueError, match=next(iter(arguments))):
        ResampleExplorer(SIZES, MIXED, **arguments)
