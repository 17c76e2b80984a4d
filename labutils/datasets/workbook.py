"""Read an Excel workbook as a `Table`."""

import warnings
import zlib
from contextlib import closing
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import pandas as pd
from openpyxl import load_workbook

from labutils.datasets.layout import find_header
from labutils.datasets.table import Table, check_size
from labutils.datasets.wording import listing, quoted


def read_workbook(path: Path) -> Table:
    """Return the first visible sheet that holds a table, with Excel's row numbers."""
    try:
        with ZipFile(path) as archive:  # a workbook is a zip file, which can unpack to any size
            check_size(path.name, size=sum(part.file_size for part in archive.infolist()))
        with (
            warnings.catch_warnings(action="ignore", category=UserWarning),  # about styles
            path.open("rb") as file,
            closing(load_workbook(file, read_only=True, data_only=True)) as book,
        ):
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible" and (table := read_sheet(sheet, path.name)):
                    return table
    except (BadZipFile, KeyError, OSError, SyntaxError, zlib.error) as error:
        raise ValueError(
            f"{path.name} is damaged, or is not an .xlsx workbook ({error}). "
            "Unpack it if it is an archive; otherwise save it again as .xlsx or CSV."
        ) from None
    raise ValueError(
        f"{path.name} holds no table. Give it a sheet with a label and a column of numbers."
    )


def read_sheet(sheet: Any, name: str) -> Table | None:
    """Return a sheet's table, or None if the sheet has no rows with numbers in them."""
    rows = filled_rows(sheet, name)
    layout = find_header(
        (number, ["" if cell is None else str(cell) for cell in row])
        for number, row in rows.items()
    )
    if layout is None or layout.score == 0:
        return None
    start = min(layout.body)
    body = {number: row for number, row in rows.items() if number >= start}
    cells = pd.DataFrame(list(body.values()), index=list(body))
    others = [quoted(title) for title in sheet.parent.sheetnames if title != sheet.title]
    notes = [f"Sheet: {quoted(sheet.title)}. Not read: {listing(others)}"] if others else []
    return Table(name, cells, layout.header, notes=(*notes, *layout.notes))


def filled_rows(sheet: Any, name: str) -> dict[int, list[object]]:
    """Return the rows that are not blank, by number, padded to one length."""
    sheet.reset_dimensions()  # the size that a sheet states is often wrong
    rows, width = {}, 1
    for number, row in enumerate(sheet.iter_rows(values_only=True), start=1):
        if any(cell is not None and str(cell).strip() for cell in row):
            rows[number], width = row, max(width, len(row))
        check_size(name, cells=number * max(width, len(row)))
    return {number: [*row, *[None] * (width - len(row))] for number, row in rows.items()}
