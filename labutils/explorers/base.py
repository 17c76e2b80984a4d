"""What every explorer shares: state and undo, the way to a frame, errors, showing and closing.

click, drag or slider → new state → artists follow → one frame, then one readout
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import ipywidgets as widgets
import matplotlib.style
from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import AutoLocator

from labutils.explorers import cells
from labutils.explorers.canvas import LiveCanvas
from labutils.explorers.controls import Setting, is_slider, set_value, tidy
from labutils.explorers.mouse import Drag, Mouse, Spot
from labutils.explorers.pacing import LOCK, Alarm
from labutils.explorers.panel import Panel
from labutils.explorers.pictures import data_url, picture_bundle
from labutils.explorers.readout import Block, Columns, as_html, as_text

if TYPE_CHECKING:
    import pandas as pd

State = TypeVar("State")  # a frozen dataclass
Rows = list[list[widgets.Widget]]

FIGURE_INCHES = (6.4, 3.7)
UNDO_STEPS = 500
READOUT_DELAY_S = 0.08  # words wait for the picture, which then has the browser to itself
READOUT_GAP_S = 0.25  # in a drag, nobody reads faster


class Explorer(Generic[State]):
    """A subclass says how its state looks and reads, and which controls change it."""

    description: str  # the figure in words, for a screen reader
    hint: str  # the gestures

    def _set_up(self, figure: Figure) -> list[Axes]:
        """Make the axes and all artists. Return the axes that answer the mouse."""
        raise NotImplementedError

    def _move_artists(self, state: State) -> None:
        """Make the artists show `state`."""
        raise NotImplementedError

    def _readout(self, state: State) -> list[Block]:
        """Return `state` in words and numbers."""
        raise NotImplementedError

    def _columns(self, state: State) -> Columns:
        """Return the points as a table."""
        raise NotImplementedError

    def _controls(self) -> Rows:
        """Return the controls, in rows. Undo and Reset join the last row."""
        raise NotImplementedError

    def _press(self, spot: Spot, remove: bool) -> Drag | None:
        """Answer a press, and return what should follow a drag."""
        raise NotImplementedError

    def _double_click(self) -> None:
        """Answer the end of a double-click."""

    def _table_controls(self) -> list[widgets.Widget]:
        """Return the controls that appear with the table."""
        return []

    def __init__(self, state: State) -> None:
        self._state = self._initial = state
        self._drawn: State | None = None
        self._history: deque[State] = deque(maxlen=UNDO_STEPS)
        self._gesture: object = None  # changes within one gesture are one step for Undo
        self._last_gesture: object = None
        self._last_press: object = None
        self._bound: list[tuple[widgets.Widget, Callable[[], Any]]] = []
        self._notice, self._syncing, self._closed = "", False, False
        self._shown_in_run: str | None = None
        self._readout_alarm, self._said_at = Alarm(self._update_panel), 0.0

        with LOCK, matplotlib.style.context("labutils.lab", after_reset=True):
            self._figure = Figure(figsize=FIGURE_INCHES)
            mouse = Mouse(self._set_up(self._figure), self._press, self._double_click)
            self._canvas = LiveCanvas(self._figure, self._before_frame, self._showing_errors)
            self._catch_up()
            _settle_ticks(self._figure)
            self._canvas.render()  # ticks take their style when first drawn
        for name, handler in (
            ("button_press_event", mouse.on_press),
            ("motion_notify_event", mouse.on_move),
            ("button_release_event", mouse.on_release),
        ):
            self._canvas.mpl_connect(name, partial(self._answer_mouse, handler))
        self._build_panel()
        self._offer_work_of(cells.take_over_cell(self))
        self._update_panel()

    @property
    def state(self) -> State:
        """Everything that the learner can change, as one frozen value."""
        return self._state

    @state.setter
    def state(self, state: State) -> None:
        if type(state) is not type(self._state):
            raise ValueError(f"Give the state of a {type(self).__name__}, not {state!r:.60}.")
        with LOCK:
            if state != self._state:
                if self._gesture is None or self._gesture is not self._last_gesture:
                    self._history.append(self._state)
                self._last_gesture = self._gesture
            self._show(state)

    @property
    def touched(self) -> bool:
        """Whether anything differs from the start."""
        return self._state != self._initial

    @property
    def figure(self) -> Figure:
        """The matplotlib figure, showing the present state."""
        self._catch_up()
        return self._figure

    @property
    def widget(self) -> widgets.Box:
        """The whole explorer as a widget, for a layout of your own."""
        return self._panel.root

    def change(self, **fields: Any) -> None:
        """Replace some fields of the state, as one step for Undo."""
        for name, value in fields.items():
            if isinstance(setting := getattr(type(self), name, None), Setting):
                fields[name] = setting.check(value, name)
        with LOCK:
            self.state = replace(self._state, **fields)  # type: ignore[type-var]

    def undo(self) -> None:
        """Take back the last gesture, if there is one."""
        with LOCK:
            self._last_gesture = None
            self._show(self._history.pop() if self._history else self._state)

    def reset(self) -> None:
        """Go back to the start. Undo takes this back too."""
        self.state = self._initial

    def table(self) -> "pd.DataFrame":
        """Return every row of the explorer's table."""
        import pandas as pd

        return pd.DataFrame(self._columns(self._state))

    def close(self) -> None:
        """Remove the explorer from the page and free its memory. Its state stays readable."""
        with LOCK:
            self._closed = True
            self._readout_alarm.cancel()
            self._panel.close()

    def show_once(self) -> None:
        """Show the explorer now, and not again if it is also the value of this cell."""
        display(self)
        self._shown_in_run = cells.current_run()

    def __repr__(self) -> str:
        return f"{type(self).__name__}\n{as_text(self._readout(self._state))}"

    def _ipython_display_(self) -> None:
        if self._shown_in_run is None or self._shown_in_run != cells.current_run():
            display(self._repr_mimebundle_(), raw=True)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """Return the live widget, and a picture for readers that have no kernel."""
        if self._closed:
            return {"text/plain": f"{self!r}\nThis explorer is closed. Run its cell for a new one."}
        with LOCK:
            self._catch_up()
            png = self._canvas.render()
        self._canvas.keep_for_export(data_url(png))
        still = picture_bundle(png, self.description, self._figure)
        still["text/html"] += as_html(self._readout(self._state))
        return {**self.widget._repr_mimebundle_(), **still, "text/plain": repr(self)}

    def _bind(self, name: str, control: widgets.Widget, index: int | None = None) -> widgets.Widget:
        """Tie a control to a setting, or to one entry of a setting that is a tuple."""

        def read() -> Any:
            return getattr(self, name) if index is None else getattr(self, name)[index]

        def write(change: Any) -> None:
            value = tidy(control, change.new)
            if self._syncing or value == tidy(control, change.old):
                return
            with self._showing_errors(gesture=control if is_slider(control) else None):
                if index is not None:
                    whole = getattr(self, name)
                    value = (*whole[:index], value, *whole[index + 1 :])
                setattr(self, name, value)

        set_value(control, read())
        control.observe(write, "value")
        self._bound.append((control, read))
        return control

    def _button(self, label: str, action: Callable[[], object]) -> widgets.Button:
        """Return a button whose errors appear in the readout."""
        button = widgets.Button(description=label)
        button.on_click(self._showing_errors()(lambda _: action()))
        return button

    def _build_panel(self) -> None:
        self._panel = panel = Panel()
        *rows, last = self._controls()
        shared = [self._button("Undo", self.undo), self._button("Reset", self.reset)]
        controls: Sequence[list[widgets.Widget]] = [*rows, [*last, *shared, panel.table_button]]
        panel.arrange(self._canvas, self.description, self.hint, controls, self._table_controls())
        for control in (panel.table_button, panel.row):
            control.observe(lambda _: self._update_panel(), "value")

    def _offer_work_of(self, previous: Any) -> None:
        """After a click, Shift+Enter runs the explorer's own cell again. That must lose nothing."""
        if type(previous) is type(self) and previous._initial == self._initial:
            self._history, previous._history = previous._history, self._history
            if previous.touched:
                self._history.append(previous.state)
                self._notice = "This cell ran again. Undo brings back your changes."

    def _answer_mouse(self, handler: Callable[[Any], None], event: Any) -> None:
        if event.name == "button_press_event":
            self._last_press = event
        with self._showing_errors(gesture=self._last_press):
            handler(event)

    @contextmanager
    def _showing_errors(self, gesture: object = None) -> Iterator[None]:
        """Put an error in the readout. Jupyter would hide it in the log console."""
        with LOCK:
            outer, self._gesture = self._gesture, gesture
            try:
                yield
            except Exception as error:
                self._notice = f"Error ({type(error).__name__}): {error}"
                self._update_panel()
            finally:
                self._gesture = outer

    def _show(self, state: State) -> None:
        if state is self._state and not self._notice:
            return
        self._state, self._notice = state, ""
        if self._canvas.live:
            self._canvas.request_frame()
        else:
            self._update_panel()

    def _before_frame(self) -> None:
        self._catch_up()
        self._readout_alarm.set(max(READOUT_DELAY_S, self._said_at + READOUT_GAP_S - monotonic()))

    def _catch_up(self) -> None:
        with LOCK:
            if self._drawn is not self._state and not self._closed:
                self._move_artists(self._state)
                self._drawn = self._state

    def _update_panel(self) -> None:
        """Make the controls, the readout and the table agree with the state."""
        with LOCK:
            if self._closed:
                return
            self._syncing, self._said_at = True, monotonic()
            try:
                for control, read in self._bound:
                    set_value(control, read())
                self._panel.say(self._readout(self._state), self._notice)
                if self._panel.table_button.value:
                    self._panel.list_rows(self._columns(self._state))
            except Exception as error:
                self._panel.say([], f"Error ({type(error).__name__}): {error}")
            finally:
                self._syncing = False


def _settle_ticks(figure: Figure) -> None:
    """Fix how many ticks fit. matplotlib would ask the learner's font size again at each draw."""
    for ax in figure.axes:
        for axis in (ax.xaxis, ax.yaxis):
            if isinstance(locator := axis.get_major_locator(), AutoLocator):
                locator.set_params(nbins=min(axis.get_tick_space(), 9))
