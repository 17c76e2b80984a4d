"""A pad on which the learner draws a digit, and the ten probabilities that a model gives it."""

from dataclasses import dataclass, field
from functools import cached_property
from math import dist
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from labutils.explorers.base import Explorer
from labutils.explorers.settings import Range, Setting
from labutils.explorers.wording import Columns
from labutils.live.controls import Button, Control
from labutils.live.gestures import ARROWS, Drag, Gestures, Hints, Remark, Spot, arrow_steps
from labutils.live.readout import Block
from labutils.model.ink import ink_counts
from labutils.model.inputs import Floats, as_finite
from labutils.model.softmax import SoftmaxModel
from labutils.plots.style import FAINT, INK, dlc

Place = tuple[float, float]
Drawing = tuple[tuple[Place, ...], ...]

SIDE, KEY_STEP = 100, 10
MOST_PLACES = 800  # a digit has about 100
TREMOR = 2  # a shorter move adds no place to a line
GAP = (np.nan, np.nan)
# What the number keys draw. Each pair of figures is a place (across, up), in tens.
EXAMPLES = {
    "0": "59 38 25 32 51 72 85 78 59",
    "1": "59 51",
    "2": "37 48 68 77 66 31 81",
    "3": "38 59 78 76 55 74 72 51 32",
    "4": "58 51 55 85 25 49",
    "5": "79 39 36 56 74 72 51 32",
    "6": "69 47 34 32 51 72 74 55 34",
    "7": "29 79 41",
    "8": "59 38 37 55 73 72 51 32 33 55 77 78 59",
    "9": "76 55 36 38 59 78 75 72 51 32",
}


@dataclass(frozen=True)
class DigitState:
    """`pen` is where the keys have put the pen. Moving it is no step for Undo."""

    strokes: Drawing = ()
    turn: int = 0
    pen: Place | None = field(default=None, compare=False)

    @cached_property
    def pixels(self) -> Floats:
        cos, sin = np.cos(np.radians(self.turn)), np.sin(np.radians(self.turn))
        return ink_counts([np.dot(stroke, [[cos, -sin], [sin, cos]]) for stroke in self.strokes])


class Strokes(Setting[Drawing]):
    """Lines, each a list of places (across, up) on the pad."""

    def check(self, value: Any, state: Any) -> Drawing:
        form = f"strokes must be lists of places from 0 to {SIDE}, as in [[(50, 90), (50, 10)]]."
        if not isinstance(value, list | tuple | np.ndarray):
            raise ValueError(form)
        lines = [as_finite(stroke, "strokes") for stroke in value]
        if any(a.shape[1:] != (2,) or not a.size or a.min() < 0 or a.max() > SIDE for a in lines):
            raise ValueError(form)
        if sum(map(len, lines)) > MOST_PLACES:
            raise ValueError("The pad is full. Press Clear, and draw one digit.")
        return tuple(tuple(map(tuple, line.round(1).tolist())) for line in lines)


class DigitExplorer(Explorer[DigitState]):
    """Draw a digit for `model`, which was fitted to the bundled digits: 64 counts from 0 to 16."""

    description = "A drawing pad, the drawing as 8 by 8 pixels, and a bar for each digit."
    panels, narrow_panels = "AB;AC", "AAA;BCC"

    strokes = Strokes()
    turn = Range("turn (°)", -180, 180, 15)  # clockwise, before the model sees the drawing

    def __init__(self, model: SoftmaxModel, strokes: Any = ()) -> None:
        if not isinstance(model, SoftmaxModel) or model.w.shape != (10, 64):
            raise ValueError(
                "The pad needs a model of 10 classes and 64 features, such as "
                'fit_softmax(digits.X, digits.y, 300) for digits = load_classes("digits").'
            )
        self.model = model
        super().__init__(DigitState(strokes))

    @property
    def pixels(self) -> Floats:
        """The drawing as the model sees it: one row of 64 features."""
        return self.state.pixels.reshape(1, -1).copy()

    def clear(self) -> None:
        """Wipe the pad. Undo takes this back."""
        self.strokes = ()

    def controls(self) -> list[Control]:
        return [*super().controls(), Button("Clear", self.clear, lambda: bool(self.strokes))]

    def gestures(self) -> Gestures:
        return Pen(self, self.figure.axes[0])

    def draw(self, pad: Axes, seen: Axes, bars: Axes) -> None:
        pad.set(xlim=(0, SIDE), ylim=(0, SIDE), aspect="equal", title="Draw a digit")
        (self._ink,) = pad.plot([], [], color=INK, lw=7, solid_capstyle="round", snap=False)
        (self._dots,) = pad.plot([], [], "o", color=INK, markersize=7, markeredgewidth=0)
        (self._pen,) = pad.plot([], [], "+", color=dlc["dlorange"], ms=16, mew=2)
        self._image = seen.imshow(np.zeros((8, 8)), "Greys", vmin=0, vmax=16, interpolation="none")
        seen.set_title("As 8 × 8")
        for ax in (pad, seen):
            ax.set(xticks=[], yticks=[])
            ax.xaxis.labelpad = ax.yaxis.labelpad = 0  # they have no labels
            ax.spines[:].set(visible=True, color=FAINT)
        self._bars = bars.bar(range(10), 0, color=dlc["dlpurple"])
        bars.set(xticks=range(10), xlim=(-0.6, 9.6), ylim=(0, 1), yticks=[0, 0.5, 1])
        bars.set(title="Probability", xlabel="digit")

    def update(self, state: DigitState) -> None:
        places = [place for stroke in state.strokes for place in (*stroke, GAP)]
        self._ink.set_data(*np.reshape(places, (-1, 2)).T)
        self._dots.set_data(*np.reshape([stroke[0] for stroke in state.strokes], (-1, 2)).T)
        self._pen.set_data(*np.reshape(state.pen or [], (-1, 2)).T)
        self._image.set_data(state.pixels)
        p = self.columns(state)["probability p"] if state.strokes else np.zeros(10)
        for bar, height in zip(self._bars, p, strict=True):
            bar.set_height(height)

    def readout(self, state: DigitState) -> list[Block]:
        if not state.strokes:
            return ["The pad is empty. Draw one digit, of any size."]
        p = self.columns(state)["probability p"]
        best = np.argsort(-p, kind="stable")[:3]
        table = [["digit", *map(str, best)], ["probability", *(f"{p[k]:.2f}" for k in best)]]
        turned = [f"It sees your drawing turned by {abs(state.turn)}°."] if state.turn else []
        return [f"The model's decision: {best[0]}.", table, *turned]

    def columns(self, state: DigitState) -> Columns:
        row = state.pixels.reshape(1, -1)
        (z,), (p,) = self.model.linear_score(row), self.model.probability(row)
        return {"digit": np.arange(10), "score z": z, "probability p": p}


class Pen(Gestures):
    """A drag draws. With the keys, the pen is moved first, and then a straight line is drawn."""

    hints = Hints(
        "Click and drag to draw · Clear wipes the pad",
        "Tap and drag to draw · Clear wipes the pad",
        "Arrows move · Space draws to here · N new line · 0 to 9 examples · Del clears",
    )

    def __init__(self, explorer: DigitExplorer, ax: Axes) -> None:
        self._explorer, self.axes = explorer, [ax]

    def press(self, spot: Spot) -> Drag:
        self._explorer.change(pen=None)
        self._begin((spot.x, spot.y))
        return lambda to: self._go_on((to.x, to.y))

    def key(self, key: str, shift: bool) -> Remark | None:
        explorer = self._explorer
        pen = explorer.state.pen or (SIDE // 2, SIDE // 2)
        if key in ARROWS:
            moved = np.add(pen, np.multiply(arrow_steps(key, shift), KEY_STEP))
            pen = tuple(moved.clip(0, SIDE).tolist())
        elif key == " ":
            self._go_on(pen)
        elif key in ("n", "N"):
            self._begin(pen)
        elif key in EXAMPLES:
            explorer.strokes = [10 * np.array([divmod(int(n), 10) for n in EXAMPLES[key].split()])]
        elif key in ("Delete", "Backspace"):
            explorer.clear()
        explorer.change(pen=pen)
        return Remark(Spot(self.axes[0], *pen), f"{pen[0]} across, {pen[1]} up")

    def _begin(self, place: Place) -> None:
        self._explorer.strokes = (*self._explorer.strokes, (place,))

    def _go_on(self, place: Place) -> None:
        *earlier, last = self._explorer.strokes or [()]
        if len(last) == 1 and dist(place, last[0]) < TREMOR:
            return  # it is still a dot
        if len(last) > 1 and (dist(last[-1], last[-2]) < TREMOR or last[-1] == place):
            last = last[:-1]  # the end of a line follows the pen, until it is far enough to stay
        self._explorer.strokes = (*earlier, (*last, place))
