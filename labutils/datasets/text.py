"""Read a text file as a `Table`."""

import codecs
import csv
import io
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import Any

import pandas as pd
from charset_normalizer import from_bytes

from labutils.datasets.cells import MISSING, decimal_marks
from labutils.datasets.layout import Layout, choose_separator, filled, split_rows
from labutils.datasets.table import Table, check_size
from labutils.datasets.wording import count

# Unicode, and what Excel writes for Western languages on Windows, macOS and MS-DOS. A table has
# too few letters to choose among more: offered every code page, "café" comes out in Urdu.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "mac_roman", "cp850"]

# Before version 3.1, pandas reads the last digit of a float exactly only when asked to.
OLD_PANDAS = tuple(map(int, pd.__version__.split(".")[:2])) < (3, 1)
EXACT_FLOATS: dict[str, Any] = {"float_precision": "round_trip"} if OLD_PANDAS else {}


def read_text(path: Path, encoding: str | None) -> Table:
    """Return the table in a file, with its rows numbered by line."""
    text, notes = decode(path, encoding)
    if not (found := choose_separator(text)):
        raise ValueError(
            f"{path.name} holds no table. Give it a label and at least one feature on each "
            "line, separated by commas, semicolons, tabs or spaces."
        )
    separator, layout = found
    header = full_header(layout, separator)
    is_decimal = meaning_of_marks(layout, separator)
    try:
        cells, line_notes = parse(path.name, text, separator, layout, header, is_decimal)
    except (csv.Error, pd.errors.ParserError) as error:
        raise ValueError(
            f"{path.name} has a quote that is never closed, or a huge cell ({error}). "
            'Look for a stray " at the start of a cell, and remove it.'
        ) from None
    return Table(path.name, cells, header, "line", is_decimal, (*notes, *layout.notes, *line_notes))


def decode(path: Path, encoding: str | None) -> tuple[str, list[str]]:
    """Return a file's text with plain line ends, and a note if its encoding is a guess."""
    choices = ENCODINGS if encoding is None else [encoding_name(encoding)]
    strictness = 0.2 if encoding is None else float("inf")
    best = from_bytes(path.read_bytes(), cp_isolation=choices, threshold=strictness).best()
    remedy = "Save it as CSV UTF-8, or name its encoding, such as encoding='cp1251'."
    if best is None:
        raise ValueError(f"{path.name} is not text in {encoding or 'a known encoding'}. {remedy}")
    text = str(best).removeprefix("\ufeff")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:  # pandas would cut the cell short there
        line = text.count("\n", 0, text.index("\0")) + 1
        raise ValueError(f"{path.name} is not text: line {line} has a NUL character. {remedy}")
    guessed = encoding is None and not best.encoding.startswith("utf")
    notes = [f"Encoding guessed: {best.encoding}. If letters look wrong, pass encoding="]
    return text if text.endswith("\n") else text + "\n", notes if guessed else []


def encoding_name(encoding: str) -> str:
    """Return the name by which charset-normalizer knows an encoding."""
    try:
        return codecs.lookup(encoding).name.removesuffix("-sig")
    except (LookupError, TypeError):
        raise ValueError(
            f"There is no encoding {encoding!r}. Give a name such as 'utf-8' or 'cp1252'."
        ) from None


def full_header(layout: Layout, separator: str) -> list[str] | None:
    """Return the header, with a gap put first where R wrote none above its row numbers."""
    # With commas, a header that is one cell short can also mean unquoted decimal commas.
    if layout.header and len(layout.header) == layout.width - 1 and separator != ",":
        rows = layout.body.values()
        numbered = all(row[0].isdecimal() for row in rows) and any(row[-1] for row in rows)
        if numbered and all(int(a[0]) < int(b[0]) for a, b in pairwise(rows)):
            return ["", *layout.header]
    return layout.header


def meaning_of_marks(layout: Layout, separator: str) -> dict[str, bool]:
    """Say, as far as the first rows prove it, whether points and commas are decimal marks."""
    marks = decimal_marks(cell for row in layout.body.values() for cell in row)
    if len(marks) == 1:
        return {mark: mark in marks for mark in ".,"}
    # Spreadsheets that write a thousand as 1.000 separate their cells with semicolons or tabs.
    return {} if marks or separator in ";\t" else {".": True}


def parse(
    name: str,
    text: str,
    separator: str,
    layout: Layout,
    header: list[str] | None,
    is_decimal: dict[str, bool],
) -> tuple[pd.DataFrame, list[str]]:
    """Return the rows below the header, without the blank ones, and notes on them."""
    width = len(header) if header else layout.width
    if not layout.body:
        return pd.DataFrame(columns=range(width)), []
    body = text.split("\n", layout.start - 1)[-1]
    lines = pd.RangeIndex(layout.start, layout.start + body.count("\n"))
    check_size(name, cells=len(lines) * width)

    # Every row must reach the last column in use: pandas would pad a short one in silence.
    examples = [header] if header else layout.body.values()
    needed = min(width, max(used_width(row) for row in examples))

    def check(rows: Iterable[tuple[int, list[str]]]) -> dict[int, bool]:
        """Refuse a ragged row. Say of each of the others, by line, whether it holds anything."""
        holds = {}
        for line, row in rows:
            holds[line] = filled(row) > 0
            if holds[line] and (len(row) < needed or used_width(row) > width):
                raise ValueError(
                    f"Line {line} of {name} has {count(len(row), 'cell')}, but the table has "
                    f"{count(needed, 'column')}. Put quotes around any name or value with "
                    f"{separator!r} in it, write NA in gaps, and delete notes and totals."
                )
        return holds

    def check_all() -> dict[int, bool]:
        return check((lines[n - 1], row) for n, row in split_rows(io.StringIO(body), separator))

    check(layout.body.items())
    try:
        cells: pd.DataFrame = pd.read_csv(
            io.BytesIO(body.encode()),
            sep=r"\s+" if separator == " " else separator,
            names=range(max(width, *map(len, layout.body.values()))),
            # With no mark proved, "\0" matches none, and such cells stay text for a closer look.
            decimal=next((mark for mark in is_decimal if is_decimal[mark]), "\0"),
            na_values=MISSING,
            keep_default_na=False,
            skipinitialspace=True,
            skip_blank_lines=False,
            low_memory=False,
            **EXACT_FLOATS,
        )
    except pd.errors.ParserError:
        last = max(check_all())
        raise pd.errors.ParserError(f"at or before line {last}") from None

    notes = []
    if len(cells) == len(lines):
        cells.index = lines
        doubtful = lines[cells[needed - 1].isna() | cells.iloc[:, width:].notna().any(axis=1)]
        texts = text.split("\n") if len(doubtful) else []
        rows = split_rows((texts[line - 1] for line in doubtful), separator)
        holds = check((doubtful[n - 1], row) for n, row in rows)
    else:
        holds = check_all()
        cells.index = pd.Index(list(holds))
        first = next(a for a, b in pairwise([*holds, lines.stop]) if b > a + 1)
        notes = [f"Quoted cells span several lines, the first from line {first}"]
    return cells.iloc[:, :width].drop([line for line in holds if not holds[line]]), notes


def used_width(row: list[str]) -> int:
    """Return the number of cells up to the last one that is filled."""
    return next((i for i in range(len(row), 0, -1) if row[i - 1].strip()), 0)
