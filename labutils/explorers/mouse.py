"""Turn the browser's mouse events into presses and drags."""

from collections.abc import Callable
from math import dist

from matplotlib.axes import Axes
from matplotlib.backend_bases import MouseButton, MouseEvent

Spot = tuple[float, float]
Drag = Callable[[Spot], None]
TREMOR_PX = 3  # a hand that moves less than this meant to click


class Mouse:
    """Calls `press(spot, remove)` for a press inside `axes`. What that returns follows the drag."""

    def __init__(
        self,
        axes: list[Axes],
        press: Callable[[Spot, bool], Drag | None],
        double_click: Callable[[], None],
    ) -> None:
        self._axes, self._press, self._double_click = axes, press, double_click
        self._ax = axes[0]  # the one that was pressed last
        self._drag: Drag | None = None
        self._pressed_at: Spot | None = None  # None again once the mouse has really moved
        self._just_pressed = False

    def on_press(self, event: MouseEvent) -> None:
        """Start a gesture."""
        self._drag = None
        if (
            event.inaxes is None
            or event.inaxes not in self._axes
            or event.canvas.widgetlock.locked()
        ):
            return
        self._ax = event.inaxes
        if event.dblclick:  # comes after two ordinary presses
            self._double_click()
        elif event.button in (MouseButton.LEFT, MouseButton.RIGHT):
            remove = event.button == MouseButton.RIGHT or "shift" in event.modifiers
            self._pressed_at, self._just_pressed = (event.x, event.y), True
            self._drag = self._press(self._spot(event), remove)

    def on_move(self, event: MouseEvent) -> None:
        """Go on with a drag, or end one whose release happened outside the canvas."""
        # Moves are throttled, so the last hover can arrive just after the press.
        may_be_late, self._just_pressed = self._just_pressed, False
        if event.buttons:  # type: ignore[attr-defined]  # missing from matplotlib's stubs
            self._follow(event)
        elif not may_be_late:
            self._drag = None

    def on_release(self, event: MouseEvent) -> None:
        """End a drag exactly where the button came up."""
        self._follow(event)
        self._drag = None

    def _follow(self, event: MouseEvent) -> None:
        tremor = TREMOR_PX * event.canvas.device_pixel_ratio
        if self._pressed_at and dist(self._pressed_at, (event.x, event.y)) < tremor:
            return
        self._pressed_at = None
        if self._drag:
            self._drag(self._spot(event))

    def _spot(self, event: MouseEvent) -> Spot:
        """Return the mouse's place in data units, kept inside the axes."""
        x, y = self._ax.transData.inverted().transform((event.x, event.y))
        return _tidy(x, *self._ax.get_xbound()), _tidy(y, *self._ax.get_ybound())


def _tidy(value: float, low: float, high: float) -> float:
    """Round away the digits that a pixel cannot tell apart."""
    magnitude = int(f"{(high - low) / 300:e}".partition("e")[2])
    return float(min(max(round(float(value), -magnitude), low), high))
