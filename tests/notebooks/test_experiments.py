"""What the lessons say of experiments that the learner makes by hand, and that no output shows."""

import numpy as np
import pytest
from sklearn.model_selection import train_test_split

from labutils import DescentExplorer, fit_logistic, fit_polynomial, load_dataset, logistic_loss
from labutils.explorers.descent import RATES


@pytest.mark.parametrize(("size", "wrong"), [(18, 1), (7, 0)])
def test_a_seventh_tumor_spoils_a_decision_at_18_and_none_at_7(size, wrong):
    x, y = np.array([0, 1, 2, 3, 4, 5, size]), np.array([0, 0, 0, 1, 1, 1, 1])
    assert np.sum((np.polyval(np.polyfit(x, y, 1), x) >= 0.5) != y) == wrong


def test_a_cross_among_the_circles_moves_the_boundary_more_than_one_far_out():
    X = [[0.5, 1.5], [1, 1], [1.5, 0.5], [3, 0.5], [2, 2], [1, 2.5]]

    def crossing_of_the_diagonal(*crosses):
        model = fit_logistic([*X, *crosses], [0, 0, 0, 1, 1, 1] + [1] * len(crosses))
        return -model.b / model.w.sum()

    before = crossing_of_the_diagonal()
    far, among = (abs(crossing_of_the_diagonal(at) - before) for at in ([3.8, 3.3], [0.2, 0.2]))
    assert among > 5 * far


def final_cost(x, y, rate):
    return DescentExplorer(x, y, rate=rate).costs[-1]


def test_descent_arrives_only_at_a_middle_rate_and_never_on_the_raw_radius():
    tumors = load_dataset("breast_cancer", features=["mean radius"])
    radius, y = tumors.X[:, 0], tumors.y
    x = (radius - radius.mean()) / radius.std()
    assert [final_cost(x, y, rate) < 0.291 for rate in (0.01, 3, 100)] == [False, True, False]
    assert min(final_cost(radius, y, rate) for rate in RATES) > 0.5


@pytest.mark.parametrize(
    "settings",
    [[(1, 0), (2, 0), (6, 0)], [(6, 0), (6, 0.1), (6, 100)]],
    ids=["degree", "penalty"],
)
def test_the_held_out_cost_falls_and_then_rises(settings):
    thyroid = load_dataset("thyroid", features=["T3 uptake (%)", "thyroxine T4"])
    X, X_held, y, y_held = train_test_split(
        thyroid.X, thyroid.y, train_size=107, stratify=thyroid.y, random_state=0
    )
    scores = (fit_polynomial(X, y, *setting).linear_score(X_held) for setting in settings)
    first, middle, last = (logistic_loss(z, y_held).mean() for z in scores)
    assert first > middle < last
