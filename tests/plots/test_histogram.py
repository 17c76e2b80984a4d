import numpy as np
import pytest

from labutils.plots.histogram import SplitHistogram, bar_heights
from labutils.plots.style import CLASS_COLORS, WRONG
from tests.plots.looking import colors_at

P = np.repeat([0.115, 0.515, 0.915], [4, 9, 16])


def test_the_bars_count_as_numpy_counts_with_both_ends_included():
    p = np.append(np.random.default_rng(0).random(500), [0, 1])
    assert bar_heights(p).tolist() == np.histogram(p, 100, (0, 1))[0].tolist()


@pytest.mark.parametrize("label", [0, 1])
@pytest.mark.parametrize(("threshold", "decisions"), [(0.3, [0, 1, 1]), (0.7, [0, 0, 1])])
def test_the_wrong_side_of_the_threshold_is_yellow(ax, label, threshold, decisions):
    SplitHistogram(ax, label, 16).move(P, threshold)
    ax.figure.set_figwidth(15)  # so that a bar is wider than its edges
    expected = [CLASS_COLORS[label] if decision == label else WRONG for decision in decisions]
    assert colors_at(ax, (0.115, 1.5), (0.515, 1.5), (0.915, 1.5)) == expected


@pytest.mark.parametrize(
    ("p", "threshold", "colors"),
    [
        ([0.034, 0.038], 0.03, ["#ffffff", CLASS_COLORS[1], CLASS_COLORS[1]]),
        ([0.036, 0.038], 0.035, ["#ffffff", "#ffffff", CLASS_COLORS[1]]),
        ([0.031, 0.038], 0.035, ["#ffffff", WRONG, CLASS_COLORS[1]]),
    ],
)
def test_yellow_shows_only_for_a_miss_also_in_a_bar_that_is_cut(ax, p, threshold, colors):
    SplitHistogram(ax, 1, 16).move(np.array(p), threshold)
    ax.set_xlim(0, 0.06)
    assert colors_at(ax, (0.025, 0.5), (0.032, 0.5), (0.038, 0.5)) == colors


def test_a_bar_ends_at_the_tick_that_names_its_count(ax):
    histogram = SplitHistogram(ax, 1, 100)
    ticks = {int(tick.get_text()): tick.get_position()[1] for tick in ax.get_yticklabels()}
    assert len(ticks) >= 2
    for count, height in ticks.items():
        histogram.move(np.full(count, 0.615), 0.5)
        below, above = colors_at(ax, (0.615, height - 0.2), (0.615, height + 0.2))
        assert (below, above) == (CLASS_COLORS[1], "#ffffff")


@pytest.mark.parametrize(
    ("label", "names"),
    [(0, ["true negatives", "false positives"]), (1, ["false negatives", "true positives"])],
)
def test_each_side_bears_the_name_of_its_cell(ax, label, names):
    SplitHistogram(ax, label, 16)
    assert [text.get_text() for text in sorted(ax.texts, key=lambda t: t.get_position())] == names
