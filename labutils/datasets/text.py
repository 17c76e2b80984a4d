"""Read a text file as a `Table`."""

import csv
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from labutils.datasets.cells import decimal_marks
from labutils.datasets.decoding import decode
from labutils.datasets.layout import Layout, choose_separator
from labutils.datasets.parsing import Parser
from labutils.datasets.table import Table


def read_text(path: Path, encoding: str | None) -> Table:
    """Return the table in a file, with its rows numbered by line."""
    text, encoding_notes = decode(path, encoding)
    if not (found := choose_separator(text)):
        raise ValueError(
            f"{path.name} holds no table. Give it a label and at least one feature on each "
            "line, separated by commas, semicolons, tabs or spaces."
        )
    separator, layout = found
    refuse_numbers_for_names(path.name, layout)
    layout = with_row_numbers(layout, separator)
    is_decimal = meaning_of_marks(layout, separator)
    decimal = next((mark for mark in is_decimal if is_decimal[mark]), None)
    try:
        cells, line_notes = Parser(path.name, text, separator, layout).parse(decimal)
    except csv.Error as error:
        raise ValueError(
            f"{path.name} cannot be split into cells {error}. "
            "Look for a quote that is never closed, and remove it."
        ) from None
    notes = (*encoding_notes, *layout.notes, *line_notes)
    return Table(path.name, cells, layout.header, "line", is_decimal, notes)


def refuse_numbers_for_names(name: str, layout: Layout) -> None:
    """Refuse a first row of 0, 1, 2…: pandas writes that as a header, but it may be an example."""
    line, row = next(iter(layout.body.items()), (0, []))
    cells = [cell for cell in row if cell]
    if not layout.header and len(cells) > 2 and cells == [str(i) for i in range(len(cells))]:
        raise ValueError(
            f"{name} starts with 0, 1, 2 in line {line}, which could be a header or an example. "
            "If it is the header, write names in its place. If not, add a line of names above it."
        )


def with_row_numbers(layout: Layout, separator: str) -> Layout:
    """Put a gap first in a header that R wrote, which has no cell above the row numbers."""
    # With commas, a header that is one cell short can also mean unquoted decimal commas.
    if layout.header and len(layout.header) == layout.width - 1 and separator != ",":
        rows = layout.body.values()
        numbered = all(row[0].isdecimal() for row in rows) and any(row[-1] for row in rows)
        if numbered and all(int(a[0]) < int(b[0]) for a, b in pairwise(rows)):
            return replace(layout, header=["", *layout.header])
    return layout


def meaning_of_marks(layout: Layout, separator: str) -> dict[str, bool]:
    """Say, as far as the first rows prove it, whether points and commas are decimal marks."""
    marks = decimal_marks(cell for row in layout.body.values() for cell in row)
    # Spreadsheets that write a thousand as 1.000 separate their cells with semicolons or tabs.
    points_may_group = separator in ";\t"
    if marks == {"."}:
        return {".": True, ",": False}
    if marks == {","}:
        return {",": True, ".": False} if points_may_group else {",": True}
    return {} if marks or points_may_group else {".": True}
