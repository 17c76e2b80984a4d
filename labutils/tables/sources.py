"""Bring a DataFrame, a workbook or a text file to a `Grid`."""

from os import PathLike
from pathlib import Path

import pandas as pd

from labutils.datasets.choices import trimmed
from labutils.tables.grid import Grid, check_size
from labutils.tables.text import read_text
from labutils.tables.workbook import read_workbook

ZIP_START, OLD_OR_LOCKED_EXCEL_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
OTHER_FORMATS = {".xls", ".xlsb", ".ods", ".numbers", ".json", ".parquet", ".pdf", ".gz", ".zip"}


def open_grid(source: object, encoding: str | None, decimal: str | None) -> Grid:
    """Return the cells of any source that `read_table` takes."""
    if isinstance(source, pd.DataFrame):
        cells = source.set_axis(range(source.shape[1]), axis="columns")
        return Grid("DataFrame", cells, [trimmed(name) for name in source.columns])
    if not isinstance(source, str | PathLike) or "\n" in str(source):
        raise ValueError(f"source must be the path of a file or a DataFrame, not {source!r:.60}.")
    if "://" in str(source):
        raise ValueError(f"{source} is a web address. Download the file, and give its path.")
    path = Path(source).expanduser().absolute()
    if path.is_dir():
        raise IsADirectoryError(f"{path} is a folder. Give the path of one file in it.")
    if not path.is_file():
        raise FileNotFoundError(f"There is no file {path}. Check the name, or put the file there.")
    check_size(size=path.stat().st_size)
    with path.open("rb") as file:
        start = file.read(4)
    if path.suffix.lower() in OTHER_FORMATS or start == OLD_OR_LOCKED_EXCEL_START:
        raise ValueError(
            f"{path.name} is in a format that read_table does not read. Unpack or open it, "
            "and save the table as CSV, or as .xlsx with no password."
        )
    return read_workbook(path) if start == ZIP_START else read_text(path, encoding, decimal)
