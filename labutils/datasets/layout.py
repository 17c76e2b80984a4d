"""Find the separator and the header of a table, from its first rows."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from labutils.datasets.cells import ANSWERS, is_missing, is_number, key, tidy
from labutils.datasets.wording import listing, quoted

SEPARATORS = "\t;,| "  # where two fit equally well, the earlier one wins
SAMPLE_ROWS = 50

Rows = dict[int, list[str]]  # the cells of each row that is not blank, by line number


@dataclass(frozen=True)
class Layout:
    """The first rows of a table, in three parts."""

    titles: Rows
    header: list[str] | None
    body: Rows
    width: int  # the usual number of cells in a row

    @property
    def score(self) -> int:
        """The right separator sets the most numbers free, and has names above them."""
        rows = [row for row in self.body.values() if len(row) == self.width]
        return sum(is_value(cell) for row in rows for cell in row) * (3 if self.header else 1)

    @property
    def notes(self) -> tuple[str, ...]:
        titles = [quoted(" ".join(row)) for row in self.titles.values()]
        skipped = [f"Skipped above the table: {listing(titles, 3)}"] if titles else []
        return (*skipped, *([] if self.header else ["No header: columns are numbered from 0"]))


def choose_separator(text: str) -> tuple[str, Layout] | None:
    """Return the separator that explains the first lines best, with the layout that it gives."""
    layouts = {}
    for separator in SEPARATORS:
        lines = (line[0] for line in re.finditer(".*\n", text))
        with suppress(csv.Error):  # a wrong separator can make a cell too long for `csv`
            if layout := find_header(split_rows(lines, separator)):
                layouts[separator] = layout
    return max(layouts.items(), key=lambda found: found[1].score, default=None)


def split_rows(
    lines: Iterable[str], separator: str, strict: bool = False
) -> Iterator[tuple[int, list[str]]]:
    """Yield each row's first line number and its cells. A quoted cell can span lines."""
    if separator == " ":
        lines = (line.replace("\t", " ").strip(" \n") for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    number = 1
    try:
        for cells in reader:
            yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise csv.Error(f"in line {number} ({error})") from None


def find_header(numbered_rows: Iterable[tuple[int, list[str]]]) -> Layout | None:
    """Tell titles, header and body apart. Give None if no row has two cells."""
    rows = dict(islice((row for row in numbered_rows if filled(row[1])), SAMPLE_ROWS))
    wide = {line: row for line, row in rows.items() if filled(row) > 1}
    if not wide:
        return None
    width = Counter(len(row) for row in reversed(wide.values())).most_common(1)[0][0]
    regular = [row for row in wide.values() if len(row) == width]
    typical = regular[len(regular) // 2 :]  # the later rows are clear of titles
    numeric = [i for i, column in enumerate(zip(*typical, strict=True)) if mostly_values(column)]
    seen = {(i, key(cell)) for row in typical for i, cell in enumerate(row)}
    least_filled = min(map(filled, typical))

    candidates: dict[int, tuple[bool, int, bool, int]] = {}
    for line, row in wide.items():
        cells = [row[i] for i in numeric if i < len(row) and not is_missing(row[i])]
        if are_names(cells) or not (numeric or candidates):
            # The header fits the table and has the most names. Of two such rows it is the later,
            # unless that one shares a value with the data.
            names = {key(cell) for cell in row} - {""}
            is_new = seen.isdisjoint(enumerate(map(key, row)))
            candidates[line] = (used_width(row) <= width, len(names), is_new, line)
        elif len(row) == width and filled(row) >= least_filled and all(map(is_value, cells)):
            break  # the first row of plain data

    top = max(candidates, key=candidates.__getitem__, default=min(wide))
    header = [tidy(cell) for cell in rows.pop(top)] if candidates else None
    titles = {line: row for line, row in rows.items() if line < top}
    body = {line: row for line, row in rows.items() if line >= top}
    return Layout(titles, header, body, width)


def are_names(cells: list[str]) -> bool:
    """Say whether cells that stand above numbers are the names of their columns."""
    values = [cell.strip() for cell in cells if is_value(cell)]
    words = len(cells) - len(values)
    # Names may be numbers that count up: years, or the 0, 1, 2 that pandas writes.
    whole = [int(cell) for cell in values if cell.isdecimal()]
    count_up = len(whole) > 1 and whole == list(range(whole[0], whole[0] + len(values)))
    return words > len(values) or (words > 0 and count_up)


def is_value(cell: str) -> bool:
    return is_number(cell) or key(cell) in ANSWERS


def mostly_values(column: Iterable[str]) -> bool:
    present = [cell for cell in column if not is_missing(cell)]
    return 2 * sum(map(is_value, present)) >= len(present) > 0


def filled(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def used_width(row: list[str]) -> int:
    """Return the number of cells up to the last one that is filled."""
    return next((i for i in range(len(row), 0, -1) if row[i - 1].strip()), 0)
