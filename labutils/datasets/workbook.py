"""Read an Excel workbook as a `Table`."""

import warnings
from contextlib import closing
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

import pandas as pd
from openpyxl import load_workbook

from labutils.datasets.layout import find_header
from labutils.datasets.table import Table, check_size
from labutils.datasets.wording import listing, quoted

Sheet = dict[int, tuple[object, ...]]  # the rows that are not blank, by number


def read_workbook(path: Path) -> Table:
    """Return the first visible sheet that holds anything, with Excel's row numbers."""
    try:
        rows, notes = first_sheet(path)
    except (BadZipFile, KeyError, OSError, SyntaxError, ZlibError) as error:
        raise ValueError(
            f"{path.name} is damaged, or is not an .xlsx workbook ({error}). "
            "Unpack it if it is an archive; otherwise save it again as .xlsx or CSV."
        ) from None
    width = max(map(len, rows.values()), default=0)
    layout = find_header(
        (number, ["" if cell is None else str(cell) for cell in row] + [""] * (width - len(row)))
        for number, row in rows.items()
    )
    if layout is None:
        raise ValueError(
            f"The first sheet of {path.name} holds no table. Move the sheet with the label and "
            "the features to the front, or pass pandas.read_excel(path, sheet_name=...)."
        )
    body = {n: row for n, row in rows.items() if layout.body and n >= layout.start}
    cells = pd.DataFrame(list(body.values()), index=list(body)).reindex(columns=range(width))
    return Table(path.name, cells, layout.header, notes=(*notes, *layout.notes))


def first_sheet(path: Path) -> tuple[Sheet, list[str]]:
    """Return the rows of the sheet to read, and a note on the other sheets."""
    with ZipFile(path) as archive:  # a workbook is a zip file, which can unpack to any size
        check_size(path.name, size=sum(part.file_size for part in archive.infolist()))
    with (
        warnings.catch_warnings(action="ignore", category=UserWarning),  # about styles and charts
        path.open("rb") as file,
        closing(load_workbook(file, read_only=True, data_only=True)) as book,
    ):
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible" and (rows := filled_rows(sheet, path.name)):
                others = [quoted(title) for title in book.sheetnames if title != sheet.title]
                note = f"Sheet: {quoted(sheet.title)}. Not read: {listing(others)}"
                return rows, [note] if others else []
    return {}, []


def filled_rows(sheet: Any, name: str) -> Sheet:
    sheet.reset_dimensions()  # the size that a sheet states is often wrong
    rows, width = {}, 0
    for number, row in enumerate(sheet.iter_rows(values_only=True), start=1):
        width = max(width, len(row))
        check_size(name, cells=number * max(width, 1))
        if any(cell is not None and str(cell).strip() for cell in row):
            rows[number] = row
    return rows
