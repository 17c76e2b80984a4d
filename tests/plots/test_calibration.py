import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.calibration import calibration_curve

from labutils import plot_calibration


@pytest.mark.parametrize("bins", [1, 5, 10])
def test_the_groups_are_those_of_scikit_learn(ax, bins):
    random = np.random.default_rng(0)
    p = random.random(300)
    y = random.random(300) < p**2
    found, promised = calibration_curve(y, p, n_bins=bins, strategy="uniform")
    assert_allclose(plot_calibration(y, p, ax, bins).get_data(), [promised, found])


def test_the_ends_join_the_outer_groups_and_empty_groups_are_left_out(ax):
    line = plot_calibration([0, 1, 1, 1, 0], [0, 0.1, 0.85, 1, 1], ax)
    assert_allclose(line.get_xydata(), [[0.05, 1 / 2], [0.95, 2 / 3]])
    assert [text.get_text() for text in ax.texts] == ["2", "3"]


def test_scores_in_place_of_probabilities_are_refused_with_a_remedy(ax):
    with pytest.raises(ValueError, match=r"sigmoid\(z\)"):
        plot_calibration([0, 1], [-2, 3], ax)
