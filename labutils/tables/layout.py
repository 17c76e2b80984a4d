"""Tell the titles, the header and the body of a table apart, from its first rows."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from labutils.datasets.choices import folded, trimmed
from labutils.datasets.wording import listing, quoted
from labutils.tables.spelling import is_gap, is_value

SAMPLE_ROWS = 50
REMARK = re.compile(r"\S \S|^[#*]+\w+$|:$|^(note|source)s?$", re.IGNORECASE)


@dataclass
class Layout:
    """What the first rows of a table show."""

    header: list[str] | None
    body: dict[int, list[str]]  # the cells of each row that is not blank, by line number
    width: int  # the usual number of cells in a row
    notes: list[str]

    def is_footnote(self, row: list[str]) -> bool:
        """Say whether a row holds only a remark, in words that no example holds."""
        cells = len(row) - row.count("")
        if cells != 1:
            return cells == 2 < len(row) and row[0].endswith(":")  # "Source:", then its text
        known = (cell for each in self.body.values() if filled(each) > 1 for cell in each)
        text = "".join(row)
        return bool(REMARK.search(text)) and not is_value(text) and text not in known


def find_layout(numbered_rows: Iterable[tuple[int, list[str]]]) -> Layout | None:
    """Return the layout of the first rows, or None if no row has two cells."""
    rows = dict(islice((row for row in numbered_rows if filled(row[1])), SAMPLE_ROWS))
    wide = {line: row for line, row in rows.items() if filled(row) > 1}
    if not wide:
        return None
    width = Counter(len(row) for row in reversed(wide.values())).most_common(1)[0][0]
    regular = [row for row in wide.values() if len(row) == width]
    typical = regular[len(regular) // 2 :]  # the later rows are clear of titles
    numeric = [i for i, column in enumerate(zip(*typical, strict=True)) if mostly_values(column)]
    seen = {(i, folded(cell)) for row in typical for i, cell in enumerate(row) if cell.strip()}
    least_filled = min(map(filled, typical))

    candidates: dict[int, tuple[bool, int, bool, int]] = {}
    for line, row in wide.items():
        cells = [row[i] for i in numeric if i < len(row) and not is_gap(row[i])]
        known = len(seen.intersection(enumerate(map(folded, row)))) if len(regular) > 1 else 0
        is_full = len(row) == width and filled(row) >= least_filled
        if numeric:
            values = [cell for cell in cells if is_value(cell)]
            is_header = len(cells) - len(values) > (0 if counts_up(values) else len(values))
            is_header |= max(len(cells), 2) < filled(row) and counts_up([*filter(str.strip, row)])
        else:  # above words, a header is the row that looks unlike the rest
            numbers = sum(bool(re.fullmatch(r"[-+.\d][^a-z]*", cell)) for cell in row)
            is_header = 2 * max(known, numbers) < filled(row)
        if is_header:
            # The header fits the table and has the most names. Of two such rows it is the later,
            # unless that one shares a value with the data.
            names = len({folded(cell) for cell in row} - {""})
            candidates[line] = (used_width(row) <= width, names, not known, line)
        if is_full and (not numeric or (not is_header and all(map(is_value, cells)))):
            break  # what follows is data

    top = max(candidates, key=candidates.__getitem__, default=min(wide))
    header = [trimmed(cell) for cell in rows.pop(top)] if candidates else None
    titles = listing([quoted(" ".join(row)) for line, row in rows.items() if line < top], 3)
    notes = [f"Skipped above the table: {titles}"] if titles else []
    notes += [] if header else ["No header: columns are numbered from 0"]
    return Layout(header, {line: row for line, row in rows.items() if line >= top}, width, notes)


def counts_up(cells: list[str]) -> bool:
    """Say whether numbers could be names: years in order, or the 0, 1, 2 that pandas writes."""
    whole = [int(cell) for cell in cells if cell.strip().isdecimal()]
    return len(whole) > 1 and whole == list(range(whole[0], whole[0] + len(cells)))


def mostly_values(column: Iterable[str]) -> bool:
    present = [cell for cell in column if not is_gap(cell)]
    return 2 * sum(map(is_value, present)) >= len(present) > 0


def filled(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def used_width(row: list[str]) -> int:
    """Return the number of cells up to the last one that is filled."""
    return next((i for i in range(len(row), 0, -1) if row[i - 1].strip()), 0)
