"""The widgets around an explorer's figure, and where they stand on the page."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files

import ipywidgets as widgets

from labutils.explorers.readout import Block, Columns, as_html

ROWS_A_PAGE = 100


class Panel:
    """The figure with its controls below it, the readout beside it, and a table on request."""

    def __init__(self) -> None:
        self.readout = widgets.HTML().add_class("labutils-readout")
        self.table_button = widgets.ToggleButton(description="Table", tooltip="List the points")
        self.row = widgets.IntText(0, description="row")
        self.table = widgets.HTML()
        self.root = widgets.Box().add_class("labutils")

    def arrange(
        self,
        canvas: widgets.Widget,
        description: str,
        hint: str,
        controls: Sequence[Sequence[widgets.Widget]],
        table_controls: Sequence[widgets.Widget],
    ) -> None:
        """Put everything in place. `controls` is a list of rows."""
        css = files("labutils.explorers").joinpath("explorer.css").read_text(encoding="utf-8")
        caption = widgets.HTML(
            f'<style>{css}</style><div class="labutils-hint">{escape(hint)}</div>'
            f'<p class="labutils-description" role="img" aria-label="{escape(description)}"></p>'
        )
        main = widgets.VBox([canvas, caption, *(widgets.HBox(row) for row in controls if row)])
        listing = widgets.VBox([widgets.HBox([self.row, *table_controls]), self.table])
        widgets.dlink(
            (self.table_button, "value"),
            (listing.layout, "display"),
            lambda wanted: None if wanted else "none",
        )
        self.root.children = [
            main.add_class("labutils-main"),
            self.readout,
            listing.add_class("labutils-table"),
        ]

    def say(self, blocks: Sequence[Block], notice: str) -> None:
        """Replace the readout."""
        top = f'<p class="labutils-notice" role="alert">{escape(notice)}</p>' if notice else ""
        self.readout.value = f'<div role="status">{top}{as_html(blocks)}</div>'

    def list_rows(self, columns: Columns) -> None:
        """Show the page of the table that holds the chosen row."""
        count = len(next(iter(columns.values())))
        first = max(0, min(self.row.value, count - 1)) // ROWS_A_PAGE * ROWS_A_PAGE
        page = range(first, min(first + ROWS_A_PAGE, count))
        rows = [[str(i), *(f"{column[i]:z.6g}" for column in columns.values())] for i in page]
        self.table.value = (
            '<div class="labutils-rows" tabindex="0" role="region" aria-label="Table of points">'
            f"{as_html([[['row', *columns], *rows]])}</div>"
        ) + (
            f"<p>{len(page)} of {count:,} rows. Type a row's number to see its part.</p>"
            if count > ROWS_A_PAGE
            else ""
        )

    def close(self) -> None:
        """Close every widget, here and in the browser."""
        _close(self.root)


def _close(widget: widgets.Widget) -> None:
    parts = [
        *getattr(widget, "children", ()),
        *(getattr(widget, n, None) for n in ("layout", "style")),
    ]
    widget.close()
    for part in parts:
        if isinstance(part, widgets.Widget):
            _close(part)
