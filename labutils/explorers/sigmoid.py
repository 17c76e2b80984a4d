"""From x to a score, and from the score to a probability."""

from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes

from labutils.explorers.base import Explorer
from labutils.explorers.settings import Range
from labutils.explorers.wording import (
    Columns,
    formula,
    number,
)
from labutils.live.gestures import Gestures, Handle
from labutils.live.readout import Block
from labutils.model.logistic import LogisticModel, sigmoid
from labutils.plots.style import BACKDROP, FAINT, INK, dlc

REACH = 8  # x runs from -REACH to REACH
TOP = 12  # and z from -TOP to TOP
PROBE = Range("probe x", -REACH, REACH, 0.1)


@dataclass(frozen=True)
class SigmoidState:
    """The weight, the bias and the probe."""

    w: float = 1.0
    b: float = 0.0
    x: float = 2.0

    @property
    def model(self) -> LogisticModel:
        return LogisticModel(self.w, self.b)


class SigmoidExplorer(Explorer[SigmoidState]):
    """Move w, b and a probe x, and follow x to its score and on to its probability."""

    description = (
        "Above, the score as a straight line over x. Below, the probability as an S-shaped curve. "
        "A probe marks one x on both."
    )
    panels = "A;B"

    w = Range("weight w", -5, 5, 0.1)
    b = Range("bias b", -10, 10, 0.1)
    x = PROBE

    def __init__(self) -> None:
        super().__init__(SigmoidState())

    @property
    def model(self) -> LogisticModel:
        """The model with the present w and b."""
        return self.state.model

    def gestures(self) -> Gestures:
        return Handle(
            "the probe",
            self.figure.axes,
            move=lambda spot: self.change(x=PROBE.nearest(spot.x)),
            nudge=lambda across, up: self.change(x=PROBE.nearest(self.x, across + up)),
        )

    def draw(self, above: Axes, below: Axes) -> None:
        above.set(title="1. Score z = w·x + b", ylabel="z", ylim=(-TOP, TOP), xticklabels=[])
        below.set(title="2. Probability p = sigmoid(z)", ylabel="p", ylim=(-0.08, 1.08))
        below.set(xlabel="feature x", yticks=[0, 0.5, 1])
        self._curves, self._probes = [], []
        for ax, middle, color in ((above, 0, "dlorange"), (below, 0.5, "dlpurple")):
            ax.set_xlim(-REACH, REACH)
            ax.axhline(middle, color=FAINT, linewidth=1, linestyle=":", zorder=BACKDROP)
            self._curves += ax.plot([], [], color=dlc[color])
            self._probes += ax.plot([], [], "o-", color=INK, linewidth=1, markevery=[1])

    def update(self, state: SigmoidState) -> None:
        x = np.append(np.linspace(-REACH, REACH, 300), state.x)
        z = state.model.linear_score(x)
        for curve, probe, values in zip(self._curves, self._probes, (z, sigmoid(z)), strict=True):
            curve.set_data(x[:-1], values[:-1])
            # Up from the x axis to the curve, then across to the other axis.
            probe.set_data([state.x, state.x, -REACH], [-100, values[-1], values[-1]])
        if abs(z[-1]) > TOP:  # beyond the graph, the dot becomes an arrow at its edge
            self._probes[0].set_data([state.x] * 2, [-100, 0.9 * TOP * np.sign(z[-1])])
        self._probes[0].set_marker("^" if z[-1] > TOP else "v" if z[-1] < -TOP else "o")

    def readout(self, state: SigmoidState) -> list[Block]:
        (z,) = state.model.linear_score(state.x)
        p = sigmoid(z)
        steps = [["probe", "value"], ["x", number(state.x)], ["score z", number(z)]]
        if state.w:
            way, middle = "rises" if state.w > 0 else "falls", number(-state.b / state.w)
            shape = f"The curve {way}, and crosses 0.5 at x = {middle}."
        else:
            shape = "With w = 0 the curve is flat: x has no effect on the probability."
        return [
            f"z = {formula([state.w], ['x'], state.b)}",
            [*steps, ["probability p", f"{p:.3f}"]],
            shape,
        ]

    def columns(self, state: SigmoidState) -> Columns:
        x = np.arange(-REACH, REACH + 1.0)
        z = state.model.linear_score(x)
        return {"x": x, "score z": z, "probability p": sigmoid(z)}
