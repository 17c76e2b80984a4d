import numpy as np
import pytest
from sklearn import metrics

from labutils import ThresholdExplorer
from tests.explorers.page import MIXED, SIZES, Page


def test_a_click_sets_the_threshold_and_the_counts_are_scikit_learns():
    rng = np.random.default_rng(0)
    y = rng.integers(0, 2, 3000)
    z = rng.normal(2 * y - 1)
    page = Page(ThresholdExplorer(z, y, roc=True))
    page.click(0.2, 1)
    decisions = z >= np.log(0.2 / 0.8)
    (tn, fp), (fn, tp) = metrics.confusion_matrix(y, decisions)
    assert page.value("threshold τ") == page.explorer.threshold == 0.2
    assert "when z ≥ −1.39" in page.readout
    assert f"TN {tn} FP {fp} actual 1 FN {fn} TP {tp}" in page.readout
    assert f"precision {metrics.precision_score(y, decisions):.1%}" in page.readout
    roc = page.explorer.figure.axes[2]
    assert roc.get_title("left") == f"ROC: area {metrics.roc_auc_score(y, z):.3f}"
    assert roc.lines[-1].get_xydata().tolist() == [[fp / (fp + tn), tp / (tp + fn)]]


def test_a_shift_can_give_a_thresholds_decisions_with_other_probabilities():
    by_threshold, by_shift = (ThresholdExplorer(SIZES - 2.5, MIXED, shift=True) for _ in "ab")
    by_threshold.threshold = 0.2
    Page(by_shift).type("add to b", 1.4)
    first, second = by_threshold.table(), by_shift.table()
    assert first["decision"].tolist() == second["decision"].tolist() == [0, 0, 1, 1, 1, 1]
    assert list(first["probability p"]) == pytest.approx(1 / (1 + np.exp(2.5 - SIZES)))
    assert list(second["probability p"]) == pytest.approx(1 / (1 + np.exp(1.1 - SIZES)))


@pytest.mark.parametrize(
    ("z", "y", "words"),
    [
        ([], [], "There are no scores"),
        ([-1, -2], [0, 0], "precision undefined, recall undefined"),
        ([-1e300, 1e300], [0, 1], "Accuracy 100.0%"),
        ([0, 0], [0, 1], "TN 0 FP 1 actual 1 FN 0 TP 1"),
    ],
)
def test_unusual_scores_are_counted_or_explained(z, y, words):
    assert words in Page(ThresholdExplorer(z, y, roc=True)).readout
