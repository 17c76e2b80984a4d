"""What stands around an explorer's figure: controls, the readout, and a table on request."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from matplotlib.figure import Figure

from labutils.live.controls import Button, Control, Field, Properties, Slider
from labutils.live.gestures import Pointer, Remark
from labutils.live.readout import as_html, as_notices
from labutils.live.view import Layout, remark_properties, zones_html
from labutils.model.inputs import as_whole_number

if TYPE_CHECKING:
    from labutils.explorers.base import Explorer

ROWS_A_PAGE = 100


class Panel:
    """Passes each event to the control or the gesture that it is meant for."""

    def __init__(self, explorer: "Explorer[Any]", figure: Figure) -> None:
        self._explorer, self._gestures = explorer, explorer.gestures()
        self._pointer = Pointer(figure, self._gestures)
        self._table_open, self._row = False, 0
        # A hovering mouse asks often and changes nothing, so these are made once for each state.
        self._described: object = None
        self._readout = self._page_of_rows = ""

        history = explorer.history
        own = {str(index): control for index, control in enumerate(explorer.controls())}
        self._controls: dict[str, Control] = own
        if own or self._gestures.axes:
            own["undo"] = Button("Undo", explorer.undo, lambda: bool(history.past))
            own["redo"] = Button("Redo", explorer.redo, lambda: bool(history.future))
            own["reset"] = Button("Reset", explorer.reset, lambda: explorer.touched)
        if explorer.columns(explorer.state):
            own["table"] = Button("Table", self._open_or_close, down=lambda: self._table_open)
        in_table: list[Control] = [Field("row", lambda: self._row, self._choose_row)]
        in_table += self._gestures.typed(lambda: self._row)
        self._drawer = {f"table-{index}": control for index, control in enumerate(in_table)}

    def layout(self) -> Layout:
        """Return the HTML that does not change."""
        sliders = {name: each for name, each in self._controls.items() if isinstance(each, Slider)}
        shared = {name: each for name, each in self._controls.items() if not name.isdigit()}
        others = {
            name: each for name, each in self._controls.items() if name not in sliders | shared
        }
        return Layout(
            self._explorer.description,
            self._gestures.hints,
            controls=f'<div class="labutils-sliders">{_html(sliders)}</div>{_html(others)}'
            f'<div role="group">{_html(shared)}</div>',
            drawer=_html(self._drawer),
        )

    def answer(self, event: dict[str, Any]) -> Remark | None:
        """Act on one event, and return what there is to say in the figure."""
        if "part" in event:
            name, _, word = event["part"].partition(" ")
            if control := (self._controls | self._drawer).get(name):
                control.act(word, event.get("value", ""))
            return None
        return self._pointer.answer(event)

    def parts(self, notices: list[str], remark: Remark | None) -> Properties:
        """Return the present properties of every part of the page."""
        explorer = self._explorer
        if self._described is not explorer.state:
            self._readout = as_html(explorer.readout(explorer.state))
            self._described, self._page_of_rows = explorer.state, ""
        if self._table_open and not self._page_of_rows:
            self._page_of_rows = self._rows()
        cursor = f"cursor: {self._pointer.cursor}"
        parts: Properties = {
            "readout": {"innerHTML": as_notices(notices) + self._readout},
            "remark": remark_properties(remark),
            "zones": {"innerHTML": zones_html(self._gestures.axes), "style": cursor},
            "drawer": {"hidden": not self._table_open},
            "rows": {"innerHTML": self._page_of_rows if self._table_open else ""},
        }
        for name, control in (self._controls | (self._drawer if self._table_open else {})).items():
            parts |= control.properties(name)
        return parts

    def _open_or_close(self) -> None:
        self._table_open = not self._table_open

    def _choose_row(self, row: float) -> None:
        self._row, self._page_of_rows = as_whole_number(row, "row", 0), ""

    def _rows(self) -> str:
        """Return the page of the table that holds the chosen row."""
        columns = self._explorer.columns(self._explorer.state)
        count = len(next(iter(columns.values())))
        first = max(0, min(self._row, count - 1)) // ROWS_A_PAGE * ROWS_A_PAGE
        page = range(first, min(first + ROWS_A_PAGE, count))
        rows = [[str(i), *(_cell(column[i]) for column in columns.values())] for i in page]
        more = f"{len(page)} of {count:,} rows. Type a row's number to see its part."
        return as_html([[["row", *columns], *rows], *([more] if count > ROWS_A_PAGE else [])])


def _html(controls: Mapping[str, Control]) -> str:
    return "".join(control.html(name) for name, control in controls.items())


def _cell(value: object) -> str:
    return value if isinstance(value, str) else f"{value:z.6g}"
