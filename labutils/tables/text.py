"""Read a text file as a `Grid`."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

import pandas as pd
from packaging.version import Version

from labutils.datasets.choices import folded
from labutils.datasets.wording import count, place
from labutils.tables.decoding import read_lines
from labutils.tables.grid import Grid, check_size
from labutils.tables.layout import SAMPLE_ROWS, Layout, counts_up, find_layout, used_width
from labutils.tables.spelling import decimal_marks, is_gap, is_value

SEPARATORS = "\t;,| "  # where two fit equally well, the earlier one wins
FOOTNOTE = re.compile(r"[#*]+\s?[^\W\d]|[^\W\d]+: ")  # such as "Source: the clinic"
SINGLE_QUOTED = re.compile(r"(^|[,;\t] ?)'[^']*'([,;\t]|$)")
CELL_END, ROW_END = "\x1f", "\x1e"  # ASCII's own separators, which `read_lines` leaves in no line
Body = dict[int, bytes]  # each row's cells, joined, by line number


def read_text(path: Path, encoding: str | None, decimal: str | None) -> Grid:
    """Return the table in a file, with its rows numbered by line."""
    lines, encoding_notes = read_lines(path, encoding)
    if any(line.lower().startswith("@relation") for line in lines[:1000]):
        remedy = "Save it as CSV, or replace its lines down to @data with one line of names."
        raise ValueError(f"{path.name} is an ARFF file, which read_table does not read. {remedy}")
    layouts = {}
    for separator in SEPARATORS:
        with suppress(ValueError):  # a wrong separator can leave a quote open
            if layout := find_layout(split_rows(lines, separator)):
                layouts[separator] = layout
    if not layouts:
        remedy = "Put a label and a feature on each line, with commas, semicolons or tabs between."
        raise ValueError(f"{path.name} holds no table. {remedy}")
    separator = max(layouts, key=lambda each: merit(each, layouts[each]))
    layout = layouts[separator]
    # With commas, a header that is one cell short can also mean unquoted decimal commas.
    if layout.header and separator != "," and has_row_numbers(layout):
        layout.header.insert(0, "")
    line, first = next(iter(layout.body.items()), (len(lines) + 1, []))
    first = [cell.strip() for cell in first if cell.strip()]
    if not layout.header and first[:3] == ["0", "1", "2"] and counts_up(first):
        raise ValueError(
            f"{path.name} starts with 0, 1, 2 in line {line}, which could be a header or an "
            "example. If it is the header, write names in its place. If not, add names above it."
        )
    layout.width = len(layout.header) if layout.header else layout.width
    check_size(cells=len(lines) * layout.width)
    rows, line_notes = read_body(split_rows(lines, separator, line, True), separator, layout)
    cells, mark = parse_rows(rows, layout, decimal)
    notes = (*encoding_notes, *layout.notes, *line_notes)
    return Grid(path.name, cells, layout.header, notes, separator, mark)


def split_rows(
    lines: list[str], separator: str, start: int = 1, check_quotes: bool = False
) -> Iterator[tuple[int, list[str]]]:
    """Yield each row's first line number and its cells. A quoted cell can span lines."""
    head = [line for line in lines[:SAMPLE_ROWS] if line.strip()]
    quote = "'" if 2 * sum(bool(SINGLE_QUOTED.search(line)) for line in head) > len(head) else '"'
    texts: Iterable[str] = islice(lines, start - 1, None)
    if separator == " ":
        texts = (line.replace("\t", " ").strip(" ") for line in texts)
    elif separator == "," and all(line.endswith(";") for line in head):
        texts = (line.rstrip(";") for line in texts)  # left by a spreadsheet that expects ";"
    parse = partial(csv.reader, delimiter=separator, quotechar=quote, skipinitialspace=True)
    reader, number = parse(text + "\n" for text in texts), start
    try:
        for cells in reader:
            following = start + reader.line_num
            if check_quotes and following > number + 1:  # two stray quotes would join rows
                list(parse(lines[number - 1 : following - 1], strict=True))
            yield number, cells
            number = following
    except csv.Error as error:
        remedy = "Look for a quote that is never closed, and remove it."
        raise ValueError(
            f"The cells cannot be split from line {number} ({error}). {remedy}"
        ) from None


def merit(separator: str, layout: Layout) -> tuple[bool, bool, int]:
    """The right separator gives even rows, leaves no other in the cells, and sets numbers free."""
    rows = [row for row in layout.body.values() if len(row) == layout.width]
    is_even = len(rows) >= 0.8 * len(layout.body)
    fits_header = is_even and len(layout.header or []) == layout.width and separator != " "
    unsplit = sum(any(re.search(r"[\t;,|]\S", c) and not is_value(c) for c in row) for row in rows)
    values = sum(is_value(cell) for row in rows for cell in row) * (3 if layout.header else 1)
    return fits_header, 2 * unsplit <= len(rows), values if is_even or separator != " " else 0


def has_row_numbers(layout: Layout) -> bool:
    """Say whether R wrote the table: with a number for each row, and no name above these."""
    rows = layout.body.values()
    numbered = all(row[0].isdecimal() for row in rows) and any(row[-1] for row in rows)
    is_short = len(layout.header or []) == layout.width - 1
    return is_short and numbered and all(int(a[0]) < int(b[0]) for a, b in pairwise(rows))


def read_body(
    rows: Iterable[tuple[int, list[str]]], separator: str, layout: Layout
) -> tuple[Body, list[str]]:
    """Return the rows that are not blank, and notes on them. Refuse a ragged row."""
    width, models = layout.width, [layout.header] if layout.header else layout.body.values()
    needed = min(width, max(map(used_width, models)))  # empty columns may follow
    endings = {ending(row[width - 1]) for row in layout.body.values() if used_width(row) == width}
    body, notes = {}, defaultdict[str, list[int]](list)
    for line, row in rows:
        if separator == "\t" and len(row) < needed and all(map(is_value, " ".join(row).split())):
            row = " ".join(row).split()  # a row that was added by hand, with spaces
        if not (used := used_width(row)):
            continue
        is_footnote = layout.is_footnote(row) or (len(row) < needed and FOOTNOTE.match(row[0]))
        if is_footnote or (len(row) == 1 and not any(map(is_value, re.split("[\t;,|]", row[0])))):
            notes["Lines of text left out"].append(line)
            continue
        # A separator inside a value pushes a row's usual ending out of the table; a note does not.
        has_note, last = used > width and ending(row[width - 1]) in endings, row[used - 1]
        if has_note and not (row[width] and (ending(last) in endings or is_gap(last))):
            notes["Notes beside the table left out"].append(line)
        elif used > width or len(row) < needed:
            raise ValueError(
                f"Line {line} has {count(len(row), 'cell')}, but the table has "
                f"{count(needed, 'column')}. Put quotes around any name or value with "
                f"{separator!r} in it, close every quote, and write NA in gaps."
            )
        body[line] = (CELL_END.join(row[:width]) + ROW_END).encode()
        if b"\n" in body[line]:
            notes["Quoted cells that span several lines"].append(line)
    return body, [f"{what}: {place('line', lines)}" for what, lines in notes.items()]


def parse_rows(rows: Body, layout: Layout, decimal: str | None) -> tuple[pd.DataFrame, str]:
    """Return the cells, and the decimal mark of the columns that could be read as floats."""
    proved = {(i, decimal_marks(c)) for row in layout.body.values() for i, c in enumerate(row)}
    mark, body = decimal or max(".,", key=[m for _, m in proved].count), b"".join(rows.values())
    options: dict[str, Any] = {"names": range(layout.width), "decimal": mark, "low_memory": False}
    options |= {"sep": CELL_END, "lineterminator": ROW_END, "quoting": csv.QUOTE_NONE}
    options |= {"na_values": ["", "?", "NA", "NaN", "nan"], "keep_default_na": False}
    if Version(pd.__version__) < Version("3.1"):  # by default, these can miss a float's last digit
        options["float_precision"] = "round_trip"
    cells: pd.DataFrame = pd.read_csv(BytesIO(body), skip_blank_lines=False, **options)
    # Where the first rows do not prove the mark, only the text can tell 1.250 from 1.25.
    if texts := {i: object for i in cells.select_dtypes(float) if (i, mark) not in proved}:
        cells = pd.read_csv(BytesIO(body), skip_blank_lines=False, dtype=texts, **options)
    return cells.set_axis(list(rows)), mark


def ending(cell: str) -> str:
    """Return the same text for all numbers, and for all spellings of a word."""
    return "0" if decimal_marks(cell) else folded(cell)
