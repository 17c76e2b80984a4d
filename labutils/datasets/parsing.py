"""Let pandas parse the body of a text table, and refuse the rows that it would misread."""

import csv
import io
import warnings
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd

from labutils.datasets.cells import MISSING
from labutils.datasets.layout import Layout, split_rows, used_width
from labutils.datasets.table import check_size
from labutils.datasets.wording import count

# Before version 3.1, pandas reads the last digit of a float exactly only when asked to.
OLD_PANDAS = tuple(map(int, pd.__version__.split(".")[:2])) < (3, 1)
EXACT_FLOATS: dict[str, Any] = {"float_precision": "round_trip"} if OLD_PANDAS else {}


class Parser:
    """The lines below a table's header, and the number of cells that each must have."""

    def __init__(self, name: str, text: str, separator: str, layout: Layout) -> None:
        self.name, self.text, self.separator, self.sample = name, text, separator, layout.body
        self.start = min(layout.body, default=1)
        self.width = len(layout.header) if layout.header else layout.width
        models = [layout.header] if layout.header else layout.body.values()
        self.needed = min(self.width, max(map(used_width, models)))  # empty columns may follow
        self.longest = max([self.width, *map(len, self.sample.values())])

    def parse(self, decimal: str | None) -> tuple[pd.DataFrame, list[str]]:
        """Return the rows that are not blank, numbered by line, and notes on them."""
        if not self.sample:
            return pd.DataFrame(columns=range(self.width)), []
        self.check(self.sample.items())
        body = io.BytesIO(self.text.encode())
        for _ in range(self.start - 1):  # pandas' skiprows would trip on a quote in a title
            body.readline()
        data = np.frombuffer(body.getvalue(), np.uint8)[body.tell() :]
        lines = pd.RangeIndex(self.start, self.start + int(np.count_nonzero(data == ord("\n"))))
        check_size(self.name, cells=len(lines) * self.longest)
        spaced = body.getvalue().find(b" ", body.tell()) >= 0
        cells = self.read_csv(data.data, decimal, spaced)
        notes = []
        if len(cells) == len(lines):
            # pandas pads a short row in silence. Only rows that end oddly need a second look.
            odd = cells[self.needed - 1].isna() | cells.iloc[:, self.width :].notna().any(axis=1)
            cells.index = lines
            is_blank = self.check_lines(lines[odd].tolist())
        else:
            is_blank = self.check_all()
            cells.index = pd.Index(list(is_blank))
            first = next(a for a, b in pairwise([*is_blank, lines.stop]) if b > a + 1)
            notes.append(f"Quoted cells span several lines, the first from line {first}")
        blank = [line for line in is_blank if is_blank[line]]
        cells = cells.iloc[:, : self.width]
        return cells.drop(blank) if blank else cells, notes

    def read_csv(self, data: memoryview, decimal: str | None, spaced: bool) -> pd.DataFrame:
        with (
            TemporaryDirectory() as folder,
            # A column of numbers with a word in it makes pandas warn. `read_numbers` says more.
            warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning),
        ):
            body = Path(folder, "body.csv")  # pandas uses all cores only on a real file
            body.write_bytes(data)
            try:
                cells: pd.DataFrame = pd.read_csv(
                    body,
                    sep=r"\s+" if self.separator == " " else self.separator,
                    names=range(self.longest + 1),  # a spare column shows up overlong rows
                    decimal=decimal or "\x01",  # if it is unknown, cells with a mark stay text
                    na_values=MISSING,
                    keep_default_na=False,
                    skipinitialspace=spaced,  # it slows pandas down by a third
                    skip_blank_lines=False,
                    **EXACT_FLOATS,
                )
            except pd.errors.ParserError as error:
                self.check_all()  # it names the line at fault better than pandas does
                raise csv.Error(f"({str(error).strip()})") from None
        return cells

    def check_lines(self, lines: list[int]) -> dict[int, bool]:
        texts = self.text.split("\n") if lines else []
        rows = split_rows((texts[line - 1] for line in lines), self.separator)
        return self.check((lines[number - 1], row) for number, row in rows)

    def check_all(self) -> dict[int, bool]:
        # Strictly, because two stray quotes would join the rows between them into one.
        lines = enumerate(io.StringIO(self.text), start=1)
        body = (text if line >= self.start else "" for line, text in lines)
        rows = split_rows(body, self.separator, strict=True)
        return self.check((line, row) for line, row in rows if line >= self.start)

    def check(self, rows: Iterable[tuple[int, list[str]]]) -> dict[int, bool]:
        """Refuse a ragged row. Say of each of the others, by its line, whether it is blank."""
        is_blank = {}
        for line, row in rows:
            used = used_width(row)
            if used > self.width or (used and len(row) < self.needed):
                raise ValueError(
                    f"Line {line} of {self.name} has {count(len(row), 'cell')}, but the table has "
                    f"{count(self.needed, 'column')}. Put quotes around any name or value with "
                    f"{self.separator!r} in it, close every quote, write NA in gaps, and delete "
                    "notes and totals."
                )
            is_blank[line] = not used
        return is_blank
