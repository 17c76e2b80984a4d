import numpy as np
import pytest

from labutils import plot_features
from tests.plots.looking import words

CLASSES = ("benign", "malignant")


def test_each_class_is_counted_in_the_same_bins_under_its_own_name():
    figure = plot_features([0, 0, 0, 15, 15], [0, 0, 1, 1, 1], ["size"], CLASSES)
    counts = {bars.get_label(): bars.get_data().values.tolist() for bars in figure.axes[0].patches}
    assert counts == {"benign": [2] + [0] * 14, "malignant": [1] + [0] * 13 + [2]}
    assert sorted(words(figure.legends[0])) == list(CLASSES)


@pytest.mark.parametrize(("count", "shown"), [(1, "a"), (5, "abcde"), (8, "abcdef")])
def test_at_most_six_features_are_shown_and_the_title_says_so(count, shown):
    figure = plot_features(np.ones((2, count)), [0, 1], list("abcdefgh"[:count]), CLASSES)
    assert "".join(ax.get_xlabel() for ax in figure.axes) == shown
    assert f"{len(shown)} of {count} features" in figure.get_suptitle()
