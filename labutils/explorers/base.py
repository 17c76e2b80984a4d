"""What every explorer is: a state, and hooks that say how it looks, reads and changes.

pointer, key or slider → new state → model refits → artists move → one message to the browser
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic

import numpy as np
from IPython.display import display
from ipywidgets import DOMWidget
from matplotlib.figure import Figure

from labutils.explorers.page import Page
from labutils.explorers.settings import settings_of
from labutils.explorers.wording import Columns
from labutils.live.controls import Control
from labutils.live.gestures import Gestures
from labutils.live.readout import Block, as_text
from labutils.live.threads import LOCK
from labutils.work.history import History, State

if TYPE_CHECKING:
    import pandas as pd


class Explorer(Generic[State]):
    """Give it a frozen dataclass as its state. Every hook has a default."""

    description = "An interactive figure."  # for a screen reader
    panels = "A"  # a letter for each axes: "AB" is side by side, and "A;B" one above the other
    narrow_panels: str | None = None  # another order, for a narrow window
    shown_settings: Sequence[str] | None = None  # those that get controls; None is all
    edits_points = False  # whether the learner's points are kept too, and not only the settings

    def __init__(self, state: State) -> None:
        start = self.changed(
            state, {name: getattr(state, name) for name in settings_of(type(self))}
        )
        self.history = History(start)
        self._page = Page(self)

    # The hooks.

    def draw(self, *axes: Any) -> None:
        """Make the artists. This runs once, with one axes for each letter of `panels`."""

    def update(self, state: State) -> None:
        """Make the artists show `state`. Whatever is changed in the figure shows."""

    def readout(self, state: State) -> list[Block]:
        """Return `state` in words and numbers: paragraphs, and tables as lists of rows."""
        return []

    def columns(self, state: State) -> Columns:
        """Return the columns of the table. With none, there is no Table button."""
        return {}

    def controls(self) -> list[Control]:
        """Return the controls that stand before Undo."""
        settings = settings_of(type(self))
        names = settings if self.shown_settings is None else self.shown_settings
        return [control for name in names for control in settings[name].controls(self)]

    def gestures(self) -> Gestures:
        """Return what answers pointers and keys. This runs after `draw`."""
        return Gestures()

    # What a notebook uses.

    @property
    def state(self) -> State:
        """Everything that the learner can change, as one frozen value."""
        return self.history.now

    @state.setter
    def state(self, state: State) -> None:
        if type(state) is not type(self.state):
            raise ValueError(f"Give the state of a {type(self).__name__}, not {state!r:.60}.")
        with self._page.changing():
            self.history.go(state)

    @property
    def touched(self) -> bool:
        """Whether anything differs from the start."""
        return self.state != self.history.start

    @property
    def figure(self) -> Figure:
        """The matplotlib figure, showing the present state."""
        return self._page.picture().figure

    @property
    def widget(self) -> DOMWidget:
        """The whole explorer as a widget, for a layout of your own."""
        return self._page.view()

    def change(self, **fields: Any) -> None:
        """Replace some fields of the state, as one step for Undo."""
        with LOCK:
            self.state = self.changed(self.state, fields)

    def changed(self, state: State, fields: dict[str, Any]) -> State:
        """Return `state` with other fields, after their settings have checked them."""
        settings = settings_of(type(self))
        checked = {
            name: settings[name].check(fields[name], state) for name in fields if name in settings
        }
        return replace(state, **fields | checked)  # type: ignore[type-var]

    def undo(self) -> None:
        """Take back the last gesture, if there is one."""
        with self._page.changing():
            self.history.undo()

    def redo(self) -> None:
        """Take back the last Undo, if nothing has changed since."""
        with self._page.changing():
            self.history.redo()

    def reset(self) -> None:
        """Go back to the start. Undo takes this back too."""
        self.state = self.history.start

    def table(self) -> "pd.DataFrame":
        """Return every row of the explorer's table."""
        import pandas as pd

        return pd.DataFrame({name: np.array(c) for name, c in self.columns(self.state).items()})

    def close(self) -> None:
        """Remove the explorer from the page and free its memory. Its state stays readable."""
        self._page.close()

    def __repr__(self) -> str:
        return f"{type(self).__name__}\n{as_text(self.readout(self.state))}"

    def _ipython_display_(self) -> None:
        self._page.display()


def show_once(explorer: Explorer[Any]) -> None:
    """Show an explorer now, and not again if it is also the value of this cell."""
    display(explorer)
    explorer._page.skip_rest_of_run()
