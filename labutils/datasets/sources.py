"""Bring a DataFrame, a workbook or a text file to a `Table`."""

import os
from pathlib import Path

import pandas as pd

from labutils.datasets.cells import tidy
from labutils.datasets.table import Table, check_size
from labutils.datasets.text import read_text

ZIP_START = b"PK\x03\x04"
OLD_OR_LOCKED_EXCEL_START = b"\xd0\xcf\x11\xe0"
OTHER_FORMATS = {".xls", ".xlsb", ".ods", ".numbers", ".json", ".parquet", ".pdf", ".gz", ".zip"}


def open_table(source: object, encoding: str | None = None) -> Table:
    """Return the cells of any source that `read_table` takes."""
    if isinstance(source, pd.DataFrame):
        cells = source.set_axis(range(source.shape[1]), axis="columns")
        return Table("DataFrame", cells, [tidy(name) for name in source.columns])
    path = existing_file(source)
    check_size(path.name, size=path.stat().st_size)
    with path.open("rb") as file:
        start = file.read(4)
    if path.suffix.lower() in OTHER_FORMATS or start == OLD_OR_LOCKED_EXCEL_START:
        raise ValueError(
            f"{path.name} is in a format that read_table does not read. Unpack or open it, "
            "and save the table as CSV, or as .xlsx with no password."
        )
    if start == ZIP_START:
        from labutils.datasets.workbook import read_workbook  # openpyxl is slow to import

        return read_workbook(path)
    return read_text(path, encoding)


def existing_file(source: object) -> Path:
    if not isinstance(source, str | os.PathLike) or "\n" in str(source):
        raise ValueError(f"source must be the path of a file or a DataFrame, not {source!r:.60}.")
    if "://" in str(source):
        raise ValueError(f"{source} is a web address. Download the file, and give its path.")
    path = Path(source).expanduser()
    if path.is_dir():
        raise IsADirectoryError(f"{path} is a folder. Give the path of one file in it.")
    if not path.is_file():
        raise FileNotFoundError(
            f"There is no file {path.absolute()}. Check the name, or put the file in that folder."
        )
    return path
