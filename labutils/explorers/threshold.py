"""Fixed scores, and the threshold that turns them into decisions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from labutils.explorers.base import Explorer
from labutils.explorers.points import Points
from labutils.explorers.settings import THRESHOLD, Range
from labutils.explorers.wording import (
    Columns,
    decision_columns,
    names_of_classes,
    number,
)
from labutils.live.gestures import Gestures, Handle
from labutils.live.readout import Block
from labutils.model.inputs import (
    Floats,
    Labels,
    as_scores_and_labels,
)
from labutils.model.logistic import LogisticModel, logit
from labutils.model.metrics import ConfusionMatrix, confusion_matrix, ratio, roc_curve
from labutils.plots.histogram import SplitHistogram, bar_heights
from labutils.plots.style import FAINT, INK, dlc, label_text


@dataclass(frozen=True)
class ThresholdState:
    """`shift` is added to the bias, and so to every score."""

    scores: Points = field(repr=False)
    threshold: float = 0.5
    shift: float = 0.0

    @property
    def model(self) -> LogisticModel:
        return LogisticModel(1, self.shift)

    @cached_property
    def p(self) -> Floats:
        return self.model.probability(self.scores.X)

    @cached_property
    def confusion(self) -> ConfusionMatrix:
        return confusion_matrix(self.scores.y, self.p >= self.threshold)


class ThresholdExplorer(Explorer[ThresholdState]):
    """Move the threshold across the probabilities of the scores `z`, and count the errors.

    `roc=True` adds the ROC curve. `shift=True` adds a slider that shifts the bias b.
    """

    description = (
        "Two histograms of probabilities, class 0 above class 1. The threshold cuts both, "
        "and the four parts are the four cells of the confusion matrix."
    )
    panels = "A;B"

    threshold = THRESHOLD
    shift = Range("add to b", -5, 5, 0.1)

    def __init__(
        self,
        z: ArrayLike,
        y: ArrayLike,
        *,
        roc: bool = False,
        shift: bool = False,
        class_names: Sequence[str] | None = None,
    ) -> None:
        self._with_shift, self.shown_settings = shift, ["threshold", "shift"][: 1 + bool(shift)]
        self.class_names = names_of_classes(class_names)
        if roc:
            self.panels, self.narrow_panels = "AAACC;BBBCC", "A;B;C"
            self.description += " Beside them, the ROC curve with a dot for this threshold."
        super().__init__(ThresholdState(Points.of(*as_scores_and_labels(z, y), columns=1)))

    @property
    def z(self) -> Floats:
        """The scores as given, without the shift."""
        return self.state.scores.X[:, 0].copy()

    @property
    def y(self) -> Labels:
        """The labels."""
        return self.state.scores.y.copy()

    @property
    def model(self) -> LogisticModel:
        """The model that takes the given scores, and adds the shift."""
        return self.state.model

    @property
    def confusion(self) -> ConfusionMatrix:
        """The confusion matrix at the present threshold and shift."""
        return self.state.confusion

    def gestures(self) -> Gestures:
        return Handle(
            "the threshold",
            self.figure.axes[:2],
            move=lambda spot: self.change(threshold=THRESHOLD.nearest(spot.x)),
            nudge=lambda across, up: self.change(
                threshold=THRESHOLD.nearest(self.threshold, across + up)
            ),
        )

    def draw(self, upper: Axes, lower: Axes, roc: Axes | None = None) -> None:
        axes = upper, lower
        sizes = np.bincount(self.y, minlength=2)
        # A shift can gather a whole class into one bar.
        tallest = (
            sizes
            if self._with_shift
            else [max(bar_heights(p)) for p in _by_class(self.history.start)]
        )
        self._histograms = [
            SplitHistogram(axes[label], label, int(tallest[label])) for label in (0, 1)
        ]
        for ax, name, size in zip(axes, self.class_names, sizes, strict=True):
            ax.set(title=label_text(f"Actual {name}: {size:,}"), ylabel="count (√ scale)")
        upper.set_xticklabels([])
        lower.set_xlabel("probability p")
        self._dot = None if roc is None else self._draw_roc(roc)

    def _draw_roc(self, ax: Axes) -> Line2D:
        curve = roc_curve(self.y, self.z)
        area = "undefined" if np.isnan(curve.auc) else f"{curve.auc:.3f}"
        ax.plot([0, 1], [0, 1], ":", color=FAINT, linewidth=1)
        ax.plot(curve.fpr, curve.tpr, color=dlc["dlpurple"])
        ax.set_aspect("equal", anchor="N")
        ax.set(title=f"ROC: area {area}", xlabel="false positive rate", ylabel="recall")
        ax.set(xlim=(-0.05, 1.05), ylim=(-0.05, 1.05), xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
        return ax.plot([], [], "o", color=INK, markersize=8)[0]

    def update(self, state: ThresholdState) -> None:
        for histogram, p in zip(self._histograms, _by_class(state), strict=True):
            histogram.move(p, state.threshold)
        if self._dot:
            counts = state.confusion
            self._dot.set_data([ratio(counts.fp, counts.fp + counts.tn)], [counts.recall])

    def readout(self, state: ThresholdState) -> list[Block]:
        if not len(state.p):
            return ["There are no scores, so there is nothing to count."]
        return [
            f"Class 1 when p ≥ {state.threshold:g}, "
            f"which is when z ≥ {number(float(logit(state.threshold)))}.",
            state.confusion.cells(),
            ", ".join(state.confusion.rates()).capitalize() + ".",
            f"Mean probability: {state.p.mean():.3f}.",
        ]

    def columns(self, state: ThresholdState) -> Columns:
        return {
            "label y": state.scores.y,
            **decision_columns(state.model, state.scores.X, state.threshold),
        }


def _by_class(state: ThresholdState) -> list[Floats]:
    return [state.p[state.scores.y == label] for label in (0, 1)]
