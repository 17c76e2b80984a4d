"""Fixed scores, and the threshold that turns them into decisions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from labutils.explorers.base import Explorer, Rows
from labutils.explorers.controls import Setting, as_threshold, between, slider, threshold_slider
from labutils.explorers.mouse import Drag, Spot
from labutils.explorers.points import Points, names_of_classes
from labutils.explorers.readout import Block, Columns, decision_columns, number
from labutils.model.inputs import Floats, Labels, as_scores_and_labels
from labutils.model.logistic import LogisticModel, logit
from labutils.model.metrics import ConfusionMatrix, confusion_matrix, ratio, roc_curve
from labutils.plots.histogram import SplitHistogram, bar_heights
from labutils.plots.style import BACKDROP, FAINT, INK, dlc, label_text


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
    hint = "Click or drag in the histograms to move the threshold"

    threshold = Setting(as_threshold)
    shift = Setting(between(-5, 5))

    def __init__(
        self,
        z: ArrayLike,
        y: ArrayLike,
        *,
        roc: bool = False,
        shift: bool = False,
        class_names: Sequence[str] | None = None,
    ) -> None:
        self._with_roc, self._with_shift = roc, shift
        self.class_names = names_of_classes(class_names)
        if roc:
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

    def _controls(self) -> Rows:
        sliders = [self._bind("threshold", threshold_slider())]
        if not self._with_shift:
            return [sliders]
        return [[*sliders, self._bind("shift", slider("add to b", -5, 5, 0.1))], []]

    def _press(self, spot: Spot, remove: bool) -> Drag:
        def drag(to: Spot) -> None:
            self.threshold = min(max(round(to[0], 2), 0.01), 0.99)

        drag(spot)
        return drag

    def _set_up(self, figure: Figure) -> list[Axes]:
        width = 0.5 if self._with_roc else 0.865
        axes = [figure.add_axes((0.11, bottom, width, 0.33)) for bottom in (0.585, 0.14)]
        sizes = np.bincount(self.y, minlength=2)
        # A shift can gather a whole class into one bar.
        tallest = (
            sizes if self._with_shift else [max(bar_heights(p)) for p in _by_class(self.state)]
        )
        self._histograms = [
            SplitHistogram(axes[label], label, int(tallest[label])) for label in (0, 1)
        ]
        for ax, name, size in zip(axes, self.class_names, sizes, strict=True):
            ax.set_title(label_text(f"Actual {name}: {size:,}"))
        axes[0].set_xticklabels([])
        axes[1].set_xlabel("probability p")
        figure.supylabel("count (square-root scale)", x=0.005, fontsize="medium")
        if self._with_roc:
            ax = figure.add_axes((0.72, 0.14, 0.26, 0.775), aspect="equal")
            curve = roc_curve(self.y, self.z)
            area = "undefined" if np.isnan(curve.auc) else f"{curve.auc:.3f}"
            ax.plot([0, 1], [0, 1], ":", color=FAINT, linewidth=1, zorder=BACKDROP)
            ax.plot(curve.fpr, curve.tpr, color=dlc["dlpurple"], zorder=BACKDROP)
            ax.set(title=f"ROC: area {area}", xlabel="false positive rate", ylabel="recall")
            ax.set(xlim=(-0.05, 1.05), ylim=(-0.05, 1.05), xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
            (self._dot,) = ax.plot([], [], "o", color=INK, markersize=8)
        return axes

    def _move_artists(self, state: ThresholdState) -> None:
        for histogram, p in zip(self._histograms, _by_class(state), strict=True):
            histogram.move(p, state.threshold)
        if self._with_roc:
            counts = state.confusion
            self._dot.set_data([ratio(counts.fp, counts.fp + counts.tn)], [counts.recall])

    def _readout(self, state: ThresholdState) -> list[Block]:
        if not len(state.p):
            return ["There are no scores, so there is nothing to count."]
        return [
            f"Class 1 when p ≥ {state.threshold:g}, "
            f"which is when z ≥ {number(float(logit(state.threshold)))}.",
            state.confusion.cells(),
            ", ".join(state.confusion.rates()).capitalize() + ".",
            f"Mean probability: {state.p.mean():.3f}.",
        ]

    def _columns(self, state: ThresholdState) -> Columns:
        return {
            "label y": state.scores.y,
            **decision_columns(state.model, state.scores.X, state.threshold),
        }


def _by_class(state: ThresholdState) -> list[Floats]:
    return [state.p[state.scores.y == label] for label in (0, 1)]
