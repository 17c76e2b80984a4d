"""An explorer in a notebook: events come in, and after each change one message goes out.

Nothing is drawn until it is asked for, so an explorer that is never shown is only its state.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from IPython.display import display

from labutils.explorers.edits import Edits
from labutils.explorers.panel import Panel
from labutils.live.gestures import Remark
from labutils.live.picture import Picture, Room
from labutils.live.readout import as_html, as_notices
from labutils.live.showing import Bundle, Shown, picture_bundle
from labutils.live.threads import LOCK, one_thread
from labutils.live.view import View
from labutils.work.keeping import trouble
from labutils.work.reruns import take_place
from labutils.work.running_cell import run_id

if TYPE_CHECKING:
    from labutils.explorers.base import Explorer

HOW_TO_GO_ON = (
    "This is a still picture. To use the explorer, run the cells from the top down to here."
)
UNFINISHED = {"press", "move", "slide", "hover", "room"}


class Page:
    """Ties one explorer to its figure, its widget and its kept edits."""

    def __init__(self, explorer: "Explorer[Any]") -> None:
        self.explorer = explorer
        place = take_place(type(explorer).__name__, self)
        self._name, self._earlier = place.name, place.earlier and place.earlier.explorer.history
        self._picture: Picture | None = None
        self._view: View | None = None
        self._stills: list[Shown] = []
        self._drawn = self._in_stills = None
        self._notice = self._skipped_run = ""
        self._remark: Remark | None = None
        self._answering = self._closed = False

    def picture(self) -> Picture:
        """Return the picture, with its artists up to date."""
        with LOCK:
            explorer = self.explorer
            if self._picture is None:
                narrow = explorer.narrow_panels or explorer.panels
                self._picture, self._drawn = Picture(explorer.draw, explorer.panels, narrow), None
                self._picture.canvas.on_request = self._send
            if self._drawn is not explorer.state:
                explorer.update(explorer.state)
                self._drawn = explorer.state
            if self._picture.room is None:
                self._picture.fit_into(View.last_room)
            return self._picture

    def view(self) -> View:
        """Return the widget, showing the present state."""
        with LOCK:
            if self._view is not None:
                return self._view
            view = self._open()
            self._send()
            return view

    def display(self) -> None:
        """Show the widget, and a picture for readers that have no kernel."""
        if self._closed:
            text = f"{self.explorer!r}\nThis explorer is closed. Run its cell for a new one."
            display({"text/plain": text}, raw=True)
        elif self._skipped_run != run_id():
            with LOCK:
                view, still = self._view or self._open(), self._still()
                self._send()  # after the still, whose drawing would make it record twice
                self._stills.append(Shown(view, still, HOW_TO_GO_ON))

    def skip_rest_of_run(self) -> None:
        """Pass over any further display in this run of this cell."""
        self._skipped_run = run_id() or ""

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Surround a change of state. One that code has made shows at once."""
        with LOCK:
            yield
            if not self._answering:
                self._notice, self._remark = "", None
                self._send()

    def close(self) -> None:
        """Close the widget, and let go of the figure."""
        with LOCK:
            self._closed = True
            if self._view:
                self._view.close()
            if self._picture:
                self._picture.figure.clear()  # each text keeps a renderer alive
                self._picture.canvas.renderer = None
            self._picture = None

    def _open(self) -> View:
        """Bring back what the learner did here before, and make the widget."""
        self._edits = Edits(self.explorer, self._name)
        self._notice, self._earlier = self._edits.restore(self._earlier), None
        picture = self.picture()
        self._panel = Panel(self.explorer, picture.figure)
        self._view = view = View(picture, self._panel.layout())
        view.on_msg(lambda _, event, __: self._answer(view, event))
        return view

    def _answer(self, view: View, event: dict[str, Any]) -> None:
        with LOCK, one_thread():
            history, kind = self.explorer.history, event["kind"]
            before, history.gesture, self._answering = history.now, event.get("gesture"), True
            try:
                if kind == "room":
                    view.move_into(Room(**event["room"]))
                elif kind == "rest":
                    still = self._still()
                    for shown in self._stills:
                        shown.update(still)
                else:
                    self._remark = self._panel.answer(event)
                if history.now is not before or kind in ("act", "press"):
                    self._notice = ""
            except Exception as error:  # Jupyter would hide it in the log console
                self._notice = _words_for(error)
            finally:
                history.gesture, self._answering = None, False
            self._edits.note(before, history.now)
            if kind not in UNFINISHED:
                self._edits.keep()
            self._send(event.get("serial"))

    def _send(self, serial: object = None) -> None:
        with LOCK:
            if self._view is None or self._closed or self._answering:
                return
            still_is_old = bool(self._stills) and self._in_stills != self.explorer.state
            reply = {"serial": serial, "stillIsOld": still_is_old}
            try:
                self._answering = True  # an artist's own request for a picture is being met
                self.picture()
                self._view.show(self._panel.parts([self._notice, trouble()], self._remark), reply)
            except Exception as error:
                self._view.tell({"readout": {"innerHTML": as_notices([_words_for(error)])}}, reply)
            finally:
                self._answering = False

    def _still(self) -> Bundle:
        explorer, picture = self.explorer, self.picture()
        self._in_stills = explorer.state
        still = picture_bundle(picture.png(), explorer.description, picture.figure)
        still["text/html"] += as_html(explorer.readout(explorer.state))
        return still | {"text/plain": repr(explorer)}


def _words_for(error: Exception) -> str:
    return str(error) if type(error) is ValueError else f"Error ({type(error).__name__}): {error}"
