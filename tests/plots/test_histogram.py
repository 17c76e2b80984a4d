import numpy as np
import pytest

from labutils.plots.histogram import SplitHistogram, bar_heights
from labutils.plots.style import CLASS_COLORS, WRONG
from tests.plots.looking import colors_at

P = np.repeat([0.11, 0.51, 0.91], [4, 9, 16])


def test_the_bars_count_as_numpy_counts_with_both_ends_included():
    p = np.append(np.random.default_rng(0).random(500), [0, 1])
    assert bar_heights(p).tolist() == np.histogram(p, 50, (0, 1))[0].tolist()


@pytest.mark.parametrize("label", [0, 1])
@pytest.mark.parametrize(("threshold", "decisions"), [(0.3, [0, 1, 1]), (0.7, [0, 0, 1])])
def test_the_wrong_side_of_the_threshold_is_yellow(ax, label, threshold, decisions):
    SplitHistogram(ax, label, 16).move(P, threshold)
    expected = [CLASS_COLORS[label] if decision == label else WRONG for decision in decisions]
    assert colors_at(ax, (0.11, 1.5), (0.51, 1.5), (0.91, 1.5)) == expected


def test_a_threshold_inside_a_bar_cuts_it_in_two(ax):
    histogram = SplitHistogram(ax, 1, 16)
    histogram.move(P, 0.51)
    ax.set_xlim(0.45, 0.55)
    assert colors_at(ax, (0.505, 1.5), (0.515, 1.5)) == [WRONG, CLASS_COLORS[1]]


def test_a_bar_ends_at_the_tick_that_names_its_count(ax):
    histogram = SplitHistogram(ax, 1, 100)
    ticks = {int(tick.get_text()): tick.get_position()[1] for tick in ax.get_yticklabels()}
    assert len(ticks) >= 2
    for count, height in ticks.items():
        histogram.move(np.full(count, 0.61), 0.5)
        below, above = colors_at(ax, (0.61, height - 0.2), (0.61, height + 0.2))
        assert (below, above) == (CLASS_COLORS[1], "#ffffff")


@pytest.mark.parametrize(
    ("label", "names"),
    [(0, ["true negatives", "false positives"]), (1, ["false negatives", "true positives"])],
)
def test_each_side_bears_the_name_of_its_cell(ax, label, names):
    SplitHistogram(ax, label, 16)
    assert [text.get_text() for text in sorted(ax.texts, key=lambda t: t.get_position())] == names
