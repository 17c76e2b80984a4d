"""Count how decisions compare with the labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isnan, nan, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from labutils.model.inputs import (
    MOST_CLASSES,
    Floats,
    Labels,
    Names,
    as_floats,
    as_labels,
    as_scores_and_labels,
    check_same_length,
)


def ratio(part: int, whole: int) -> float:
    """Return part / whole, or nan when there is nothing to count."""
    return part / whole if whole else nan


def percent(share: float) -> str:
    """Return a share as text, with "undefined" for nan."""
    return "undefined" if isnan(share) else f"{share:.1%}"


@dataclass(frozen=True, repr=False)
class ConfusionMatrix:
    """How often each actual class, a row, got each decision, a column."""

    rows: tuple[tuple[int, ...], ...]
    class_names: Names

    @property
    def counts(self) -> Labels:
        """The table as an array, in scikit-learn's layout."""
        return np.array(self.rows)

    @property
    def right(self) -> int:
        """The number of right decisions: those on the diagonal."""
        return sum(row[label] for label, row in enumerate(self.rows))

    @property
    def errors(self) -> int:
        """The number of wrong decisions."""
        return sum(map(sum, self.rows)) - self.right

    @property
    def accuracy(self) -> float:
        """The share of all decisions that are right."""
        return ratio(self.right, self.right + self.errors)

    @property
    def accuracy_range(self) -> tuple[float, float]:
        """A range that holds the true accuracy about 95 times in 100: Wilson's interval."""
        right, wrong, z = self.right, self.errors, 1.96
        margin = z * sqrt(ratio(right * wrong, right + wrong) + z**2 / 4)
        middle, total = right + z**2 / 2, right + wrong + z**2
        return max((middle - margin) / total, 0), min((middle + margin) / total, 1)

    @property
    def tp(self) -> int:
        """The number of true positives."""
        return self._two_by_two[1][1]

    @property
    def fp(self) -> int:
        """The number of false positives."""
        return self._two_by_two[0][1]

    @property
    def fn(self) -> int:
        """The number of false negatives."""
        return self._two_by_two[1][0]

    @property
    def tn(self) -> int:
        """The number of true negatives."""
        return self._two_by_two[0][0]

    @property
    def _two_by_two(self) -> tuple[tuple[int, ...], ...]:
        if len(self.rows) > 2:
            raise ValueError(
                f"There are {len(self.rows)} classes, so none is the positive one. Choose one, "
                "as in confusion_matrix(y == 2, predicted == 2), or read .counts."
            )
        return self.rows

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
        cells = [list(map(str, row)) for row in self.rows]
        if len(cells) == 2:
            cells = [[f"TN {self.tn}", f"FP {self.fp}"], [f"FN {self.fn}", f"TP {self.tp}"]]
        names = self.class_names
        heading = ["", *(f"predicted {name}" for name in names)]
        return [
            heading if len(cells) == 2 else ["predicted", *names],
            *([f"actual {name}", *row] for name, row in zip(names, cells, strict=True)),
        ]

    def rates(self) -> list[str]:
        """Return the accuracy as text, and for two classes also precision and recall."""
        names = ["accuracy", "precision", "recall"] if len(self.rows) == 2 else ["accuracy"]
        return [f"{name} {percent(getattr(self, name))}" for name in names]

    def __repr__(self) -> str:
        cells = self.cells()
        first = max(len(name) for name, *_ in cells)
        width = 2 + max(len(cell) for _, *row in cells for cell in row)
        rows = [name.ljust(first) + "".join(c.rjust(width) for c in row) for name, *row in cells]
        return "\n".join([*rows, ", ".join(self.rates())])


def confusion_matrix(
    y: ArrayLike, predicted: ArrayLike, class_names: Sequence[str] | None = None
) -> ConfusionMatrix:
    """Count the ways in which a label and a decision pair up. `class_names` begins with class 0."""
    if class_names is None:
        class_names = [str(label) for label in range(_count_classes(y, predicted))]
    if np.ndim(class_names) != 1 or len(class_names) < 2:
        raise ValueError(f"class_names must list two or more names, not {class_names!r:.60}.")
    k = len(class_names)
    y, predicted = as_labels(y, "y", k), as_labels(predicted, "predicted", k)
    check_same_length(y=y, predicted=predicted)
    counts = np.bincount(k * y + predicted, minlength=k * k).reshape(k, k)
    return ConfusionMatrix(tuple(map(tuple, counts.tolist())), tuple(map(str, class_names)))


def _count_classes(y: ArrayLike, predicted: ArrayLike) -> int:
    """Return 2, unless both go past class 1. In only one of them, that may be a stray label."""
    remedy = "Make labels with a comparison, such as y == positive_value, or number the classes."
    given = {"y": y, "predicted": predicted}
    tops = {name: as_floats(given[name], name, remedy).max(initial=0) for name in given}
    beyond = [name for name in given if tops[name] >= 2]
    if len(beyond) == 1:
        raise ValueError(
            f"{beyond[0]} must hold only 0 and 1, but holds {tops[beyond[0]]:g}. Correct that "
            "label, or if there are more than two classes, list them all in class_names."
        )
    if not beyond:
        return 2
    return 1 + int(max(as_labels(given[name], name, MOST_CLASSES).max() for name in given))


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
