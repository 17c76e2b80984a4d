"""What pointers and keys mean in a figure. The browser reports them, and `Gestures` answers."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from labutils.live.controls import Control

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowDown": (0, -1), "ArrowUp": (0, 1)}
REACH_PX = {"mouse": 8, "touch": 20}


class Spot(NamedTuple):
    """A place in the data of `ax`. What lies within `reach` figure pixels is under the pointer."""

    ax: Axes
    x: float
    y: float
    reach: float = 0


class Remark(NamedTuple):
    """A few words, shown at a spot and said by a screen reader."""

    spot: Spot
    words: str


class Hints(NamedTuple):
    """The caption under the figure, for each device."""

    mouse: str = ""
    touch: str = ""
    keys: str = ""


Drag = Callable[[Spot], None]


class Gestures:
    """Answers nothing. A subclass names the `axes` that take presses, and answers some."""

    axes: Sequence[Axes] = ()
    hints = Hints()

    def press(self, spot: Spot) -> Drag | None:
        """Answer a click or a tap, and return what should follow a drag."""
        return None

    def remove(self, spot: Spot) -> None:
        """Answer a right-click or a shift-click."""

    def hold(self) -> bool:
        """Answer a finger that has stayed where it pressed. Return whether that ends its drag."""
        return False

    def key(self, key: str, shift: bool) -> Remark | None:
        """Answer a key, named as in the browser."""
        return None

    def typed(self, row: Callable[[], int]) -> list[Control]:
        """Return controls that do the same with typed numbers. They stand above the table."""
        return []

    def cursor(self, spot: Spot) -> str:
        """Return the CSS cursor for a mouse that is over `axes`."""
        return "crosshair"

    def remark(self, spot: Spot) -> Remark | None:
        """Return what to say about a place that is pointed at, in any axes."""
        return None


class Handle(Gestures):
    """One thing that goes wherever the pointer presses, and that the arrow keys nudge.

    `move(spot)` puts it there. `nudge(across, up)` moves it by so many steps.
    """

    def __init__(
        self, name: str, axes: Sequence[Axes], move: Drag, nudge: Callable[[int, int], None]
    ) -> None:
        self.axes, self._move, self._nudge = axes, move, nudge
        self.hints = Hints(
            f"Click or drag to move {name}",
            f"Tap or drag to move {name}",
            f"Arrow keys move {name} · Escape leaves",
        )

    def press(self, spot: Spot) -> Drag:
        self._move(spot)
        return self._move

    def key(self, key: str, shift: bool) -> None:
        if key in ARROWS:
            self._nudge(*arrow_steps(key, shift))

    def cursor(self, spot: Spot) -> str:
        return "move"


def arrow_steps(key: str, shift: bool) -> tuple[int, int]:
    """Return the steps across and up for an arrow key. Shift makes five of each."""
    (across, up), count = ARROWS[key], 5 if shift else 1
    return across * count, up * count


class Pointer:
    """Turns the browser's events, placed by fractions of the figure, into calls of `gestures`."""

    def __init__(self, figure: Figure, gestures: Gestures) -> None:
        self._figure, self._gestures = figure, gestures
        self._pressed: Axes | None = None
        self._drag: Drag | None = None
        self.cursor = "crosshair"

    def answer(self, event: dict[str, Any]) -> Remark | None:
        """Pass on one event, and return what there is to say afterward."""
        gestures, kind = self._gestures, event["kind"]
        if kind == "key":
            return gestures.key(event["key"], event["shift"])
        if kind in ("press", "remove") and not event["again"]:  # a double-click counts once
            self._pressed, self._drag = gestures.axes[event["zone"]], None
            if kind == "press":
                self._drag = gestures.press(self._spot(event, self._pressed))
            else:
                gestures.remove(self._spot(event, self._pressed))
        elif kind == "move" and self._drag and self._pressed:
            self._drag(self._spot(event, self._pressed))
        elif kind == "hold" and self._drag and gestures.hold():
            self._drag = None
        elif kind == "hover":
            return self._hover(event)
        return None

    def _hover(self, event: dict[str, Any]) -> Remark | None:
        for ax in self._figure.axes:
            if ax.get_position().contains(*event["at"]):
                spot = self._spot(event, ax)
                if ax in self._gestures.axes:
                    self.cursor = self._gestures.cursor(spot)
                return self._gestures.remark(spot)
        return None

    def _spot(self, event: dict[str, Any], ax: Axes) -> Spot:
        x, y = ax.transData.inverted().transform(self._figure.transFigure.transform(event["at"]))
        reach = REACH_PX[event["device"]] * self._figure.bbox.width / event["width"]
        return spot_within(ax, x, y)._replace(reach=reach)


def spot_within(ax: Axes, x: float, y: float) -> Spot:
    """Return the nearest place inside the axes, without digits that a pixel cannot tell apart."""

    def plain(value: float, low: float, high: float) -> float:
        magnitude = int(f"{(high - low) / 300:e}".partition("e")[2])
        return float(min(max(round(float(value), -magnitude), low), high))

    return Spot(ax, plain(x, *ax.get_xbound()), plain(y, *ax.get_ybound()))
