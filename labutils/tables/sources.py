"""Bring a DataFrame, a workbook or a text file to a `Grid`."""

import zlib
from itertools import chain, product
from os import PathLike
from pathlib import Path
from typing import Any
from warnings import catch_warnings
from zipfile import BadZipFile, ZipFile

import pandas as pd

from labutils.datasets.choices import trimmed
from labutils.datasets.wording import listing, quoted
from labutils.tables.grid import Grid, check_size
from labutils.tables.layout import Layout, Rows, filled
from labutils.tables.spelling import is_value
from labutils.tables.text import read_text

OTHER_FORMATS = {".xls", ".xlsb", ".ods", ".numbers", ".json", ".parquet", ".pdf", ".gz", ".zip"}
ZIP_START, OLD_OR_LOCKED_EXCEL_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def open_grid(source: object, encoding: str | None, decimal: str) -> Grid:
    """Return the cells of any source that `read_table` takes."""
    if isinstance(source, pd.DataFrame):
        return Grid("DataFrame", source, [*map(trimmed, source.columns)], [], mark=decimal)
    if not isinstance(source, str | PathLike) or "\n" in str(source):
        raise ValueError(f"source must be the path of a file or a DataFrame, not {source!r:.60}.")
    if "://" in str(source):
        raise ValueError(f"{source} is a web address. Download the file, and give its path.")
    path = Path(source).expanduser().absolute()
    if not path.is_file():
        fault = f"{path} is a folder" if path.is_dir() else f"There is no file {path}"
        raise FileNotFoundError(f"{fault}. Check the name, or put the file there.")
    check_size(size=path.stat().st_size)
    content = path.read_bytes()
    if path.suffix.lower() in OTHER_FORMATS or content.startswith(OLD_OR_LOCKED_EXCEL_START):
        remedy = "Unpack or open it, and save the table as CSV, or as .xlsx with no password."
        raise ValueError(f"{path.name} is in a format that read_table does not read. {remedy}")
    if not content.startswith(ZIP_START):
        return read_text(path.name, content, encoding, decimal)
    try:
        return read_workbook(path, decimal)
    except (BadZipFile, KeyError, OSError, SyntaxError, zlib.error) as error:
        fault = f"{path.name} is damaged, or is not an .xlsx workbook ({error})."
        raise ValueError(f"{fault} Unpack it, or save it again as .xlsx or CSV.") from None


def read_workbook(path: Path, decimal: str) -> Grid:
    """Return the first visible sheet that holds a table, with Excel's row numbers."""
    with ZipFile(path) as archive:  # a workbook is a zip file, which can unpack to any size
        check_size(size=sum(part.file_size for part in archive.infolist()))
    with catch_warnings(action="ignore"), pd.ExcelFile(path, "openpyxl") as file:  # about styles
        visible = [sheet for sheet in file.book.worksheets if sheet.sheet_state == "visible"]
        # A sheet of only words is often a cover page, so it is the second choice.
        for wanted, sheet in product([is_value, str.strip], visible):
            layout = Layout(rows := sheet_rows(sheet))
            if layout.width and any(map(wanted, chain(*layout.examples))):
                cells = pd.DataFrame.from_dict(dict(layout.body(rows)), "index", object)
                others = listing([quoted(name) for name in file.sheet_names if name != sheet.title])
                notes = [f"Sheet: {quoted(sheet.title)}. Not read: {others}"] if others else []
                return Grid(path.name, cells, layout.header, notes + layout.notes, mark=decimal)
    raise ValueError(f"{path.name} holds no table. Give it a sheet with a label and a feature.")


def sheet_rows(sheet: Any) -> Rows:
    """Return the rows that are not blank, padded to one length."""
    sheet.reset_dimensions()  # the size that a sheet states is often wrong
    rows, width = {}, 1
    for number, cells in enumerate(sheet.values, start=1):
        check_size(cells=number * max(width, len(cells)))
        if filled(row := ["" if cell is None else cell for cell in cells]):
            rows[number], width = row, max(width, len(row))
    return [(number, row + [""] * (width - len(row))) for number, row in rows.items()]
