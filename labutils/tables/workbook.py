"""Read an Excel workbook as a `Grid`."""

import warnings
import zlib
from itertools import product
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import pandas as pd

from labutils.datasets.wording import listing, place, quoted
from labutils.tables.grid import Grid, check_size
from labutils.tables.layout import filled, find_layout
from labutils.tables.spelling import is_value


def read_workbook(path: Path) -> Grid:
    """Return the first visible sheet that holds a table, with Excel's row numbers."""
    about_styles = warnings.catch_warnings(action="ignore", category=UserWarning)
    try:
        with ZipFile(path) as archive:  # a workbook is a zip file, which can unpack to any size
            check_size(size=sum(part.file_size for part in archive.infolist()))
        with about_styles, pd.ExcelFile(path, engine="openpyxl") as file:
            book: Any = file.book
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            # A sheet of only words is often a cover page, so it is the second choice.
            for needs_values, sheet in product([True, False], visible):
                if grid := read_sheet(sheet, path.name, needs_values):
                    return grid
    except (BadZipFile, KeyError, OSError, SyntaxError, zlib.error) as error:
        fault = f"{path.name} is damaged, or is not an .xlsx workbook ({error})."
        raise ValueError(f"{fault} Unpack it, or save it again as .xlsx or CSV.") from None
    raise ValueError(f"{path.name} holds no table. Give it a sheet with a label and a feature.")


def read_sheet(sheet: Any, name: str, needs_values: bool) -> Grid | None:
    """Return a sheet's table, or None if it has none."""
    sheet.reset_dimensions()  # the size that a sheet states is often wrong
    rows, width = {}, 1
    for number, row in enumerate(sheet.iter_rows(values_only=True), start=1):
        check_size(cells=number * max(width, len(row)))
        if filled([str(cell) for cell in row if cell is not None]):
            rows[number], width = row, max(width, len(row))
    padded = [[*row, *[None] * (width - len(row))] for row in rows.values()]
    cells = pd.DataFrame(padded, index=list(rows), dtype=object)
    cells = cells.where(cells.notna(), "")
    texts = {number: [*map(str, row)] for number, *row in cells.itertuples()}
    layout = find_layout(texts.items())
    sample = [cell for row in layout.body.values() for cell in row] if layout else []
    if not layout or not any(map(is_value if needs_values else bool, sample)):
        return None
    others = [quoted(title) for title in sheet.parent.sheetnames if title != sheet.title]
    notes = [f"Sheet: {quoted(sheet.title)}. Not read: {listing(others)}"] if others else []
    body = cells.loc[min(layout.body) :]
    if footnotes := [number for number in body.index if layout.is_footnote(texts[number])]:
        notes.append(f"Lines of text left out: {place('row', footnotes)}")
    return Grid(name, body.drop(footnotes), layout.header, (*notes, *layout.notes))
