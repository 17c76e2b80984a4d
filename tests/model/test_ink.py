import numpy as np
import pytest
from sklearn.datasets import load_digits

from labutils.model.ink import ink_counts
from tests.model.handwriting import STYLES, drawn
from tests.model.oracles import scikit_learn_fit

SEVEN = np.array([[10, 90], [70, 90], [30, 10]])


def test_a_model_of_the_bundled_digits_reads_drawn_ones():
    model, random = scikit_learn_fit(*load_digits(return_X_y=True), 300), np.random.default_rng(1)
    shares = []
    for digit, styles in STYLES.items():
        rows = [ink_counts(drawn(style, random)).ravel() for style in styles * 15]
        shares.append(np.mean(model.predict(rows) == digit))
    assert min(shares) > 0.7
    assert np.mean(shares) > 0.9


def test_a_drawing_fills_the_height_with_as_much_ink_as_a_bundled_digit():
    counts = ink_counts([SEVEN])
    assert counts.sum() == pytest.approx(load_digits().data.sum(axis=1).mean(), rel=0.08)
    assert counts.any(axis=1).all()
    assert counts[0].sum() > counts[-1].sum()


def test_size_place_and_skipped_moves_hardly_matter():
    slow = np.vstack([np.linspace(*SEVEN[:2], 30), np.linspace(*SEVEN[1:], 30)])
    for other in (SEVEN / 4 + 60, slow):
        assert np.abs(ink_counts([other]) - ink_counts([SEVEN])).max() <= 2


def test_a_stray_click_is_left_out():
    assert (ink_counts([[(99, 99)], SEVEN]) == ink_counts([SEVEN])).all()


@pytest.mark.parametrize("stroke", [[(5, 5)], [(0, 5), (90, 5)], [(5, 0), (5, 90)]])
@pytest.mark.filterwarnings("error")
def test_a_dot_or_a_straight_line_lies_in_the_middle(stroke):
    counts = ink_counts([stroke])
    assert counts[3:5, 3:5].min() >= 12
    assert not counts[::7, ::7].any()
