"""Read a text file as a `Grid`."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise
from pathlib import Path
from sys import intern

import numpy as np
import pandas as pd

from labutils.datasets.choices import folded
from labutils.datasets.wording import count, place
from labutils.tables.decoding import read_lines
from labutils.tables.grid import Grid, check_size
from labutils.tables.layout import SAMPLE_ROWS, Layout, are_positions, find_layout, used_width
from labutils.tables.spelling import decimal_marks, is_gap, is_value

SEPARATORS = "\t;,| "  # where two fit equally well, the earlier one wins
FOOTNOTE = re.compile(r"[#*]+\s?[^\W\d]|[^\W\d]+: ")  # such as "Source: the clinic"
SINGLE_QUOTED = re.compile(r"(^|[,;\t] ?)'[^']*'([,;\t]|$)")


def read_text(path: Path, encoding: str | None) -> Grid:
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
    layout = with_row_numbers(layouts[separator], separator)
    line, first = next(iter(layout.body.items()), (len(lines) + 1, []))
    if not layout.header and are_positions(first, start=0):
        raise ValueError(
            f"{path.name} starts with 0, 1, 2 in line {line}, which could be a header or an "
            "example. If it is the header, write names in its place. If not, add names above it."
        )
    check_size(cells=len(lines) * max(layout.width, len(layout.header or [])))
    cells, line_notes = read_body(split_rows(lines, separator, line, True), separator, layout)
    notes = (*encoding_notes, *layout.notes, *line_notes)
    # Spreadsheets that write a thousand as 1.000 separate their cells with semicolons or tabs.
    return Grid(path.name, cells, layout.header, notes, "line", points_may_group=separator in ";\t")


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


def with_row_numbers(layout: Layout, separator: str) -> Layout:
    """Put a gap first in a header that R wrote, which has no cell above the row numbers."""
    # With commas, a header that is one cell short can also mean unquoted decimal commas.
    if layout.header and len(layout.header) == layout.width - 1 and separator != ",":
        rows = layout.body.values()
        numbered = all(row[0].isdecimal() for row in rows) and any(row[-1] for row in rows)
        if numbered and all(int(a[0]) < int(b[0]) for a, b in pairwise(rows)):
            return replace(layout, header=["", *layout.header])
    return layout


def read_body(
    rows: Iterable[tuple[int, list[str]]], separator: str, layout: Layout
) -> tuple[pd.DataFrame, list[str]]:
    """Return the rows that are not blank, and notes on them. Refuse a ragged row."""
    width = len(layout.header) if layout.header else layout.width
    models = [layout.header] if layout.header else layout.body.values()
    needed = min(width, max(map(used_width, models)))  # empty columns may follow
    endings = {ending(row[width - 1]) for row in layout.body.values() if used_width(row) == width}
    cells, numbers, notes = list[str](), list[int](), defaultdict[str, list[int]](list)
    for line, row in rows:
        if separator == "\t" and len(row) < needed and all(map(is_value, " ".join(row).split())):
            row = " ".join(row).split()  # a row that was added by hand, with spaces
        if not (used := used_width(row)):
            continue
        is_footnote = (used == 1 or len(row) < needed) and FOOTNOTE.match(row[0])
        if is_footnote or (len(row) == 1 and not any(map(is_value, re.split("[\t;,|]", row[0])))):
            notes["Lines of text left out"].append(line)
            continue
        # A separator inside a value pushes a row's usual ending out of the table; a note does not.
        has_note = used > width and ending(row[width - 1]) in endings
        if has_note and not (
            row[width] and (ending(row[used - 1]) in endings or is_gap(row[used - 1]))
        ):
            notes["Notes beside the table left out"].append(line)
        elif used > width or len(row) < needed:
            raise ValueError(
                f"Line {line} has {count(len(row), 'cell')}, but the table has "
                f"{count(needed, 'column')}. Put quotes around any name or value with "
                f"{separator!r} in it, close every quote, and write NA in gaps."
            )
        if "\n" in "".join(row):
            notes["Quoted cells that span several lines"].append(line)
        numbers.append(line)
        cells += map(intern, row[:width] + [""] * (width - len(row)))  # equal cells share memory
    body = pd.DataFrame(np.array(cells, object).reshape(-1, width), numbers, dtype=object)
    return body, [f"{what}: {place('line', lines)}" for what, lines in notes.items()]


def ending(cell: str) -> str:
    """Return the same text for all numbers, and for all spellings of a word."""
    return "0" if decimal_marks(cell) else folded(cell)
