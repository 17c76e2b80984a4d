"""One column of a grid, with each of its different entries looked at once."""

import re
from functools import cached_property

import numpy as np
import pandas as pd

from labutils.datasets.choices import folded, trimmed
from labutils.datasets.wording import quoted
from labutils.tables.grid import Grid
from labutils.tables.spelling import Mask, read_texts, same_value

NO_NAME = re.compile(r"(Unnamed: \d+(\.\d+)?)?")  # nothing, or what pandas writes for nothing


class Column:
    """`codes` gives each row's index into `entries`. The other arrays run along `entries`."""

    def __init__(self, grid: Grid, position: int) -> None:
        self.grid, self.position, self.name = grid, position, grid.names[position]
        cells = grid.cells[position]
        try:
            self.codes, self.entries = pd.factorize(cells, use_na_sentinel=False)
        except TypeError:  # cells that are lists, or the like
            self.codes, self.entries = pd.factorize(cells.astype(str), use_na_sentinel=False)
        self.is_gap: Mask = np.array(self.entries.isna())
        if cells.dtype.kind in "iuf":
            self.numbers = dict.fromkeys(".,", self.entries.to_numpy(float, na_value=np.nan))
            self.units = np.full(len(self.entries), "")
        else:
            texts = [str(entry).replace("\0", "\ufffd") for entry in self.entries.tolist()]
            self.numbers, gaps, self.units = read_texts(texts)
            # A workbook's own numbers have one meaning, unlike numbers typed as text.
            stored = np.array([not isinstance(each, str) for each in self.entries.tolist()], bool)
            self.numbers[","][stored] = self.numbers["."][stored]
            if "+" in map(str.strip, texts):  # then "-" is its opposite, and no gap
                gaps &= [folded(text) != "-" for text in texts]
            self.is_gap |= gaps
        point, comma = self.numbers["."], self.numbers[","]
        self.is_ambiguous: Mask = (point < comma) | (point > comma)
        self.either = np.where(np.isnan(point), comma, point)
        self.is_number: Mask = ~np.isnan(self.either)
        self.is_word: Mask = ~self.is_number & ~self.is_gap
        self.words = {folded(entry) for entry in self.entries[self.is_word].tolist()}
        self.filled = int(np.sum(~self.is_gap[self.codes]))
        self.is_sparse = 2 * self.filled <= len(cells)

        names = grid.header or [""] * (position + 1)
        self.has_name = not NO_NAME.fullmatch(names[position])
        # A margin stands beside the table: it lacks a name and many cells, or follows a spacer.
        is_loose = bool(grid.header) and not self.has_name and self.filled < 0.9 * len(cells)
        is_apart = not self.has_name or (position > 1 and not names[position - 1])
        self.is_margin = is_loose or (is_apart and self.is_sparse)

    @cached_property
    def category(self) -> pd.Categorical:
        """The rows as categories, each under its commonest spelling."""
        entries, spellings = self.entries.tolist(), dict[str, str]()
        names = np.full(len(entries), None)
        for i in np.argsort(-np.bincount(self.codes), kind="stable"):
            if not self.is_gap[i]:
                same = same_value(entries[i])
                spelling = same if self.is_number[i] else trimmed(entries[i])
                names[i] = spellings.setdefault(same, spelling)
        return pd.Categorical(names)[self.codes]

    def cell(self, entries: Mask) -> str:
        """Point at the first cell that holds one of these entries: "'old' in line 7"."""
        row, cells = int(entries[self.codes].argmax()), self.grid.cells[self.position]
        return f"{quoted(cells.iloc[row])} in {self.grid.row_word} {cells.index[row]}"

    def error(self, entries: Mask, fault: str) -> ValueError:
        return ValueError(f"Column {quoted(self.name)} has {self.cell(entries)}, {fault}")
