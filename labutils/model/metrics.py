"""Count how decisions compare with the labels."""

from dataclasses import dataclass
from math import isnan, nan, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.inputs import Floats, as_labels, as_scores_and_labels, check_same_length


def ratio(part: int, whole: int) -> float:
    """Return part / whole, or nan when there is nothing to count."""
    return part / whole if whole else nan


def percent(share: float) -> str:
    """Return a share as text, with "undefined" for nan."""
    return "undefined" if isnan(share) else f"{share:.1%}"


@dataclass(frozen=True, repr=False)
class ConfusionMatrix:
    """The numbers of true positives, false positives, false negatives and true negatives."""

    tp: int
    fp: int
    fn: int
    tn: int

    @property
    def errors(self) -> int:
        """The number of wrong decisions."""
        return self.fp + self.fn

    @property
    def accuracy(self) -> float:
        """The share of all decisions that are right."""
        return ratio(self.tp + self.tn, self.tp + self.tn + self.errors)

    @property
    def accuracy_range(self) -> tuple[float, float]:
        """A range that holds the true accuracy about 95 times in 100: Wilson's interval."""
        right, wrong, z = self.tp + self.tn, self.errors, 1.96
        margin = z * sqrt(ratio(right * wrong, right + wrong) + z**2 / 4)
        middle, total = right + z**2 / 2, right + wrong + z**2
        return max((middle - margin) / total, 0), min((middle + margin) / total, 1)

    @property
    def precision(self) -> float:
        """The share of predicted positives that are actual positives."""
        return ratio(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> float:
        """The share of actual positives that are found."""
        return ratio(self.tp, self.tp + self.fn)

    def cells(self) -> list[list[str]]:
        """Return the table as text, in scikit-learn's layout: a row for each actual class."""
        return [
            ["", "predicted 0", "predicted 1"],
            ["actual 0", f"TN {self.tn}", f"FP {self.fp}"],
            ["actual 1", f"FN {self.fn}", f"TP {self.tp}"],
        ]

    def rates(self) -> list[str]:
        """Return accuracy, precision and recall as text."""
        names = ("accuracy", "precision", "recall")
        return [f"{name} {percent(getattr(self, name))}" for name in names]

    def __repr__(self) -> str:
        rows = [f"{name:8}{left:>13}{right:>13}" for name, left, right in self.cells()]
        return "\n".join([*rows, ", ".join(self.rates())])


def confusion_matrix(y: ArrayLike, predicted: ArrayLike) -> ConfusionMatrix:
    """Count the four ways in which a label and a decision can pair up."""
    y, predicted = as_labels(y), as_labels(predicted, "predicted")
    check_same_length(y=y, predicted=predicted)
    tn, fp, fn, tp = np.bincount(2 * y + predicted, minlength=4).tolist()
    return ConfusionMatrix(tp, fp, fn, tn)


class RocCurve(NamedTuple):
    """The false and true positive rates at each threshold, from the highest down."""

    fpr: Floats
    tpr: Floats
    thresholds: Floats

    @property
    def auc(self) -> float:
        """The area under the curve: how often a positive example outscores a negative one."""
        return float(np.trapezoid(self.tpr, self.fpr)) if len(self.fpr) > 1 else nan


def roc_curve(y: ArrayLike, scores: ArrayLike) -> RocCurve:
    """Return the rates for every distinct score as threshold. A missing class gives nan rates."""
    scores, y = as_scores_and_labels(scores, y)
    order = np.argsort(-scores)
    scores, y = scores[order], y[order]
    last_of_ties = np.flatnonzero(scores > np.append(scores[1:], -np.inf))
    tp = np.append(0, np.cumsum(y)[last_of_ties])
    fp = np.append(0, last_of_ties + 1) - tp
    with np.errstate(invalid="ignore"):
        return RocCurve(fp / fp[-1], tp / tp[-1], np.append(np.inf, scores[last_of_ties]))
