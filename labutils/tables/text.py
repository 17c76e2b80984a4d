"""Read a text file as a `Grid`."""

import codecs
import csv
import re
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import Any

import pandas as pd
from charset_normalizer import from_bytes
from packaging.version import Version

from labutils.tables.grid import Grid, check_size
from labutils.tables.layout import SAMPLE_ROWS, Layout, Rows, counts_up, filled
from labutils.tables.spelling import is_value, readings

# What Excel writes as "CSV UTF-8", as "Unicode Text", and as "CSV" in Western languages. A table
# has too few letters to choose among more: offered every code page, "café" comes out in Urdu.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
SEPARATORS = "\t;,| "  # where two fit equally well, the earlier one wins
CELL_END = "\x1f"  # ASCII's own separator, which `decode` leaves in no line
SINGLE_QUOTED = re.compile(r"(^|[,;\t] ?)'[^']*'([,;\t]|$)")


def read_text(name: str, content: bytes, encoding: str | None, decimal: str) -> Grid:
    """Return the table in a file, with its rows numbered by line."""
    lines, notes = decode(name, content, encoding)
    if any(line.lower().startswith("@relation") for line in lines[:1000]):
        remedy = "Save it as CSV, or replace its lines down to @data with one line of names."
        raise ValueError(f"{name} is an ARFF file, which read_table does not read. {remedy}")
    layouts = {}
    for separator in SEPARATORS:
        with suppress(ValueError):  # a wrong separator can leave a quote open
            layouts[separator] = Layout(split_rows(lines, separator))
    if not (usable := [each for each in layouts if layouts[each].width]):
        remedy = "Put a label and a feature on each line, with commas, semicolons or tabs between."
        raise ValueError(f"{name} holds no table. {remedy}")
    layout = layouts[separator := max(usable, key=lambda each: merit(each, layouts[each]))]
    starts = [int(row[0]) for row in layout.examples if row[0].isdecimal()]
    is_numbered = len(starts) == len(layout.examples) and starts == sorted(set(starts))
    # R writes no name above its row numbers. With commas, the cause may be decimal commas instead.
    is_short = separator != "," and len(layout.header) == layout.width - 1
    if is_short and is_numbered and any(row[-1] for row in layout.examples):
        layout.header.insert(0, "")
    first = [] if layout.header else filled(layout.examples[0])
    if first[:3] == ["0", "1", "2"] and counts_up(first):
        fault = f"{name} has 0, 1, 2 in line {layout.start}, which could be a header or an example."
        raise ValueError(f"{fault} Write names in their place, or in a new line above them.")
    check_size(cells=len(lines) * max(layout.width, len(layout.header)))
    rows = layout.body(split_rows(lines, separator, check_quotes=True), separator)
    cells, mark = parse(rows, layout, decimal)
    return Grid(name, cells, layout.header, notes + layout.notes, separator, mark)


def decode(name: str, content: bytes, encoding: str | None) -> tuple[list[str], list[str]]:
    """Return a file's lines, and a note if its encoding is a guess."""
    remedy = "Save it as CSV UTF-8, or name its encoding, such as encoding='cp1251'."
    try:
        choices = [codecs.lookup(encoding).name.removesuffix("-sig")] if encoding else ENCODINGS
    except (LookupError, TypeError):
        raise ValueError(f"There is no encoding {encoding!r}. Give one such as 'utf-8'.") from None
    # With no threshold, what counts is which encodings fit, and not how like prose the result is.
    best = from_bytes(content, 1, 1, threshold=float("inf"), cp_isolation=choices).best()
    if best is None:
        raise ValueError(f"{name} is not text in {encoding or 'a known encoding'}. {remedy}")
    text = str(best).removeprefix("\ufeff").replace(CELL_END, " ")
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if nul := next((number for number, line in enumerate(lines, 1) if "\0" in line), 0):
        raise ValueError(f"{name} is not text: line {nul} has a NUL character. {remedy}")
    note = f"Encoding guessed: {best.encoding}. If letters look wrong, pass encoding="
    return lines, [] if encoding or best.encoding.startswith("utf") else [note]


def split_rows(lines: list[str], separator: str, check_quotes: bool = False) -> Rows:
    """Yield each row's first line number and its cells. A quoted cell can span lines."""
    head, texts = [line for line in lines[:SAMPLE_ROWS] if line.strip()], iter(lines)
    quote = "'" if 2 * sum(bool(SINGLE_QUOTED.search(line)) for line in head) > len(head) else '"'
    if separator == " ":
        texts = (line.replace("\t", " ").strip(" ") for line in lines)
    elif separator == "," and all(line.endswith(";") for line in head):
        texts = (line.rstrip(";") for line in lines)  # left by a spreadsheet that expects ";"
    split = partial(csv.reader, delimiter=separator, quotechar=quote, skipinitialspace=True)
    reader, line = split(text + "\n" for text in texts), 1
    try:
        for cells in reader:
            if check_quotes and reader.line_num > line:  # two stray quotes would join rows
                list(split(lines[line - 1 : reader.line_num], strict=True))
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        fault = f"The cells cannot be split from line {line} ({error})."
        raise ValueError(f"{fault} Look for a quote that is never closed, and remove it.") from None


def merit(separator: str, layout: Layout) -> tuple[bool, bool, int]:
    """The right separator gives even rows, leaves no other in the cells, and sets numbers free."""
    rows = [row for row in layout.examples if len(row) == layout.width]
    is_even = len(rows) >= 0.8 * len(layout.examples)
    fits_header = is_even and len(layout.header) == layout.width and separator != " "
    unsplit = sum(any(re.search(r"[\t;,|]\S", c) and not is_value(c) for c in row) for row in rows)
    values = sum(is_value(cell) for row in rows for cell in row) * (3 if layout.header else 1)
    return fits_header, 2 * unsplit <= len(rows), values if is_even or separator != " " else 0


def parse(rows: Rows, layout: Layout, decimal: str) -> tuple[pd.DataFrame, str]:
    """Return the cells, with plain numbers read by pandas, and the decimal mark that it used."""
    body = {line: f"{CELL_END.join(row)}\r".encode() for line, row in rows}
    proved = {(i, "".join(readings(x))) for row in layout.examples for i, x in enumerate(row)}
    mark, width = decimal or max(".,", key=[m for _, m in proved].count), len(layout.header)
    options: dict[str, Any] = {"sep": CELL_END, "lineterminator": "\r", "quoting": csv.QUOTE_NONE}
    options |= {"names": range(width or layout.width), "decimal": mark, "low_memory": False}
    options |= {"na_values": ["", "?", "NA", "NaN", "nan"], "keep_default_na": False}
    if Version(pd.__version__) < Version("3.1"):  # by default, these can miss a float's last digit
        options["float_precision"] = "round_trip"
    cells = pd.read_csv(BytesIO(data := b"".join(body.values())), skip_blank_lines=False, **options)
    # Where the first rows do not prove the mark, only the text can tell 1.250 from 1.25.
    if texts := {i: object for i in cells.select_dtypes(float) if (i, mark) not in proved}:
        cells = pd.read_csv(BytesIO(data), skip_blank_lines=False, dtype=texts, **options)
    return cells.set_axis(list(body)), mark
