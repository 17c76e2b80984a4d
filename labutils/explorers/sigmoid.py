"""From x to a score, and from the score to a probability."""

from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from labutils.explorers.base import Explorer, Rows
from labutils.explorers.controls import Setting, between, slider
from labutils.explorers.mouse import Drag, Spot
from labutils.explorers.readout import Block, Columns, formula, number
from labutils.model.logistic import LogisticModel, sigmoid
from labutils.plots.style import BACKDROP, FAINT, INK, dlc

REACH = 8  # x runs from -REACH to REACH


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
    hint = "Click or drag in the figure to move the probe"

    w = Setting(between(-5, 5))
    b = Setting(between(-10, 10))
    x = Setting(between(-REACH, REACH))

    def __init__(self) -> None:
        super().__init__(SigmoidState())

    @property
    def model(self) -> LogisticModel:
        """The model with the present w and b."""
        return self.state.model

    def _controls(self) -> Rows:
        w, b = slider("weight w", -5, 5, 0.1), slider("bias b", -10, 10, 0.1)
        probe = self._bind("x", slider("probe x", -REACH, REACH, 0.1))
        return [[self._bind("w", w), self._bind("b", b)], [probe]]

    def _press(self, spot: Spot, remove: bool) -> Drag:
        def drag(to: Spot) -> None:
            self.x = round(to[0], 1)

        drag(spot)
        return drag

    def _set_up(self, figure: Figure) -> list[Axes]:
        above = figure.add_axes((0.11, 0.61, 0.86, 0.3))
        below = figure.add_axes((0.11, 0.14, 0.86, 0.35))
        above.set(title="Step 1: the score z = w·x + b", ylabel="z", ylim=(-12, 12), xticklabels=[])
        below.set(title="Step 2: the probability p = sigmoid(z)", ylabel="p", ylim=(-0.08, 1.08))
        below.set(xlabel="feature x", yticks=[0, 0.5, 1])
        self._curves, self._probes = [], []
        for ax, middle, color in ((above, 0, "dlorange"), (below, 0.5, "dlpurple")):
            ax.set_xlim(-REACH, REACH)
            ax.axhline(middle, color=FAINT, linewidth=1, linestyle=":", zorder=BACKDROP)
            self._curves += ax.plot([], [], color=dlc[color])
            self._probes += ax.plot([], [], "o-", color=INK, linewidth=1, markevery=[1])
        return [above, below]

    def _move_artists(self, state: SigmoidState) -> None:
        x = np.append(np.linspace(-REACH, REACH, 300), state.x)
        z = state.model.linear_score(x)
        for curve, probe, values in zip(self._curves, self._probes, (z, sigmoid(z)), strict=True):
            curve.set_data(x[:-1], values[:-1])
            # Up from the x axis to the curve, then across to the other axis.
            probe.set_data([state.x, state.x, -REACH], [-100, values[-1], values[-1]])

    def _readout(self, state: SigmoidState) -> list[Block]:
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

    def _columns(self, state: SigmoidState) -> Columns:
        x = np.arange(-REACH, REACH + 1.0)
        z = state.model.linear_score(x)
        return {"x": x, "score z": z, "probability p": sigmoid(z)}
