"""Tell a table's titles, header and notes from its examples, going by its first rows."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from statistics import mode
from typing import Any

from labutils.datasets.choices import folded, trimmed
from labutils.datasets.wording import count, listing, place, quoted
from labutils.tables.spelling import is_gap, is_value, readings

SAMPLE_ROWS = 50
REMARK = re.compile(r"\S \S|^[#*]+\w+$|:$|^(note|source)s?$", re.IGNORECASE)
FOOTNOTE = re.compile(r"[#*]+\s?[^\W\d]|[^\W\d]+: ")  # such as "Source: the clinic"
Rows = Iterable[tuple[int, list[Any]]]  # each row's line number, and its cells


class Layout:
    """What the first rows show. If none of them has two cells, the `width` is 0."""

    def __init__(self, rows: Rows) -> None:
        first = dict(islice(((n, [*map(str, row)]) for n, row in rows if filled(row)), SAMPLE_ROWS))
        wide = {line: row for line, row in first.items() if len(filled(row)) > 1}
        self.width = mode(map(len, reversed(wide.values()))) if wide else 0
        top = find_header(wide, self.width)
        self.header = [*map(trimmed, first.pop(top))] if top else []
        self.start = top + 1 if top else min(wide, default=1)
        self.examples = [row for line, row in first.items() if line >= self.start]
        self.known = {trimmed(cell) for row in wide.values() for cell in row}
        titles = listing([quoted(" ".join(row)) for n, row in first.items() if n < self.start], 3)
        self.notes = [f"Skipped above the table: {titles}"] if titles else []
        self.notes += [] if top else ["No header: columns are numbered from 0"]

    def body(self, rows: Rows, separator: str = "") -> Rows:
        """Yield the examples, and then add what was left out to the notes. Refuse a ragged row."""
        width, found = len(self.header) or self.width, defaultdict(list)
        needed = min(width, max(map(used_width, [self.header] if self.header else self.examples)))
        endings = {ending(row[width - 1]) for row in self.examples if used_width(row) == width}
        for line, row in rows:
            words = " ".join(row).split() if separator == "\t" and len(row) < needed else []
            if words and all(map(is_value, words)):
                row = words  # it was added by hand, with spaces
            if line < self.start or not (used := used_width(row)):
                continue
            if self.is_footnote(row):
                found["Lines of text left out"].append(line)
                continue
            # A separator in a value pushes a row's usual ending out of the table; a note does not.
            has_note, last = used > width and ending(row[width - 1]) in endings, row[used - 1]
            if has_note and not (row[width] and (ending(last) in endings or is_gap(last))):
                found["Notes beside the table left out"].append(line)
            elif used > width or len(row) < needed:
                raise ValueError(
                    f"Line {line} has {count(len(row), 'cell')}, but the table has "
                    f"{count(needed, 'column')}. Put quotes around any name or value with "
                    f"{separator!r} in it, close every quote, and write NA in gaps."
                )
            if separator and "\n" in "".join(row):
                found["Quoted cells that span several lines"].append(line)
            yield line, row[:width]
        word = "line" if separator else "row"
        self.notes += [f"{what}: {place(word, lines)}" for what, lines in found.items()]

    def is_footnote(self, row: list[Any]) -> bool:
        """Say whether a row holds only a remark, in words that no example holds."""
        cells = [cell for cell in row if cell != ""]
        if len(row) == 1:
            return not any(map(is_value, re.split("[\t;,|]", row[0])))
        if len(cells) == 1 and REMARK.search(text := trimmed(cells[0])):
            return not is_value(text) and text not in self.known
        is_titled = len(cells) == 2 < len(row) and str(row[0]).endswith(":")  # "Source:", then text
        return is_titled or (len(row) < self.width and bool(FOOTNOTE.match(row[0])))


def find_header(rows: dict[int, list[str]], width: int) -> int | None:
    """Return the line above the first example that is most like a header, if any is."""
    regular = [row for row in rows.values() if len(row) == width]
    typical = regular[len(regular) // 2 :]  # the later rows are clear of titles
    columns = [[is_value(row[i]) for row in typical if not is_gap(row[i])] for i in range(width)]
    numeric = [i for i, values in enumerate(columns) if 2 * sum(values) >= len(values) > 0]
    seen = {(i, folded(cell)) for row in typical for i, cell in enumerate(row) if cell.strip()}
    ranks = {}
    for line, row in rows.items():
        cells, above = filled(row), [row[i] for i in numeric if i < len(row) and not is_gap(row[i])]
        known = len(seen.intersection(enumerate(map(folded, row)))) if len(regular) > 1 else 0
        values = [*filter(is_value, above)]
        if above or any(i > 0 for i in numeric):  # above numbers, a header has words, or years
            is_header = len(above) - len(values) > (0 if counts_up(values) else len(values))
            is_header |= max(len(above), 2) < len(cells) and counts_up(cells)
        else:  # above words and perhaps row numbers, a header looks unlike the rest
            numbers = sum(bool(re.fullmatch(r"[-+.\d][^a-z]*", cell)) for cell in cells)
            is_header = 2 * max(known, numbers) < len(cells)
        if is_header:  # the best fits the table, has the most names, and shares none with the data
            ranks[line] = (used_width(row) <= width, len({*map(folded, cells)}), not known, line)
        is_full = len(row) == width and len(cells) >= min(len(filled(each)) for each in typical)
        if is_full and (not numeric or (not is_header and values == above)):
            break  # what follows is data
    return max(ranks, key=ranks.__getitem__, default=None)


def counts_up(cells: list[str]) -> bool:
    """Say whether numbers could be names: years in order, or the 0, 1, 2 that pandas writes."""
    whole = [int(cell) for cell in map(str.strip, cells) if re.fullmatch(r"\d{1,9}", cell)]
    return len(whole) > 1 and whole == list(range(whole[0], whole[0] + len(cells)))


def ending(cell: str) -> str:
    """Return the same text for all numbers, and for all spellings of a word."""
    return "0" if readings(cell) else folded(cell)


def filled(row: list[Any]) -> list[str]:
    return [text for cell in row if (text := str(cell).strip())]


def used_width(row: list[Any]) -> int:
    """Return the number of cells up to the last one that is filled."""
    return next((i for i in range(len(row), 0, -1) if str(row[i - 1]).strip()), 0)
