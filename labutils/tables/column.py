"""One column of a grid, with each of its different entries looked at once."""

import re
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from labutils.datasets.choices import folded, trimmed
from labutils.datasets.wording import quoted
from labutils.model.inputs import Floats
from labutils.tables.grid import Grid
from labutils.tables.spelling import GAPS, read_number, same_value

Mask = NDArray[np.bool_]

READING = {"number": "float", "mark": "U1", "is_ambiguous": "bool", "unit": "U1"}  # of an entry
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
        read = np.zeros(len(self.entries), [*READING.items()])
        self.numbers, self.marks, self.is_ambiguous, self.units = (read[part] for part in READING)
        if cells.dtype.kind in "iuf":
            self.numbers[:] = self.entries.to_numpy(float, na_value=np.nan)
            self.marks[:] = grid.decimal if cells.dtype.kind == "f" else ""
        else:
            read[:] = [read_number(entry) for entry in self.entries.tolist()]
        self.is_number: Mask = ~np.isnan(self.numbers)
        self.is_word: Mask = ~self.is_number & np.array(self.entries.notna())
        texts = [folded(entry) for entry in self.entries[self.is_word].tolist()]
        self.words = set(texts) - (GAPS - {"-"} if "+" in texts else GAPS)  # "-" can oppose "+"
        self.is_word[self.is_word.copy()] = [text in self.words for text in texts]
        self.is_gap: Mask = ~self.is_number & ~self.is_word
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

    def in_thousands(self, entries: Mask) -> Floats:
        """Return the numbers, with the mark in these ambiguous entries read as thousands."""
        return np.where(entries, np.round(1000 * np.where(entries, self.numbers, 0)), self.numbers)

    def cell(self, entries: Mask) -> str:
        """Point at the first cell that holds one of these entries: "'old' in line 7"."""
        row, cells = int(entries[self.codes].argmax()), self.grid.cells[self.position]
        return f"{quoted(cells.iloc[row])} in {self.grid.row_word} {cells.index[row]}"

    def refuse(self, entries: Mask, fault: str) -> None:
        """Raise an error about the first of these entries, if there is one."""
        if entries.any():
            raise ValueError(f"Column {quoted(self.name)} has {self.cell(entries)}, {fault}")
