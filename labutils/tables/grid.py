"""The form that every source is brought to: a grid of cells, which is read by the column."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from labutils.datasets.choices import folded, trimmed
from labutils.datasets.wording import quoted
from labutils.model.inputs import Floats, Mask
from labutils.tables.spelling import ANSWERS, GAPS, readings, same_value

MAX_BYTES, MAX_CELLS = 500_000_000, 50_000_000
NO_NAME = re.compile(r"(Unnamed: \d+(\.\d+)?)?")  # nothing, or what pandas writes for nothing


@dataclass
class Grid:
    name: str
    cells: pd.DataFrame  # the rows are numbered as their source numbers them
    header: list[str]  # empty if there is none
    notes: list[str]
    separator: str = ""  # of a text file
    mark: str = ""  # the decimal mark as told, or the one that a text file's floats were read under

    def __post_init__(self) -> None:
        header = self.header or [""] * self.cells.shape[1]
        self.names = [name or f"column {i}" for i, name in enumerate(header)]
        self.is_named = [not NO_NAME.fullmatch(name) for name in header]
        self.row_word = "line" if self.separator else "row"


class Column:
    """Each array runs along the rows. `under` has the numbers under each decimal mark, or nan."""

    kind, fate = "", "left out"  # settled when the features are chosen

    def __init__(self, grid: Grid, position: int) -> None:
        self.grid, self.position, self.name = grid, position, grid.names[position]
        self.cells = cells = grid.cells.iloc[:, position]
        self.under = read_cells(cells, grid.mark if grid.separator else ".,")
        point, comma = self.under["."], self.under[","]
        self.numbers = np.where(np.isnan(point), comma, point)
        self.is_number = ~np.isnan(self.numbers)
        self.is_ambiguous = (point < comma) | (point > comma)

        self.is_word: Mask = ~self.is_number & cells.notna().to_numpy()
        places, texts = pd.factorize(cells[self.is_word].astype(object).map(str))
        words = [*map(folded, texts.tolist())]
        self.words = set(words) - (GAPS - {"-"} if "+" in words else GAPS)  # "-" can oppose "+"
        self.is_word[self.is_word.copy()] = np.array([each in self.words for each in words])[places]
        self.filled = int(np.sum(self.is_number | self.is_word))
        self.holds_answers = set() < self.words <= set(ANSWERS) and not self.is_number.any()
        self.is_sparse = 2 * self.filled <= len(cells)

        # A margin stands beside the table: it lacks a name and many cells, or lies past a spacer.
        self.has_name, named = grid.is_named[position], grid.is_named[: position + 1]
        is_loose = bool(grid.header) and not self.has_name and self.filled < 0.9 * len(cells)
        is_apart = not self.has_name or not all(named[named.index(True) :])
        self.is_margin = is_loose or (is_apart and self.is_sparse)

    @cached_property
    def category(self) -> pd.Categorical:
        """The rows as categories, each under its commonest spelling."""
        texts = np.array([*map(str, self.cells.tolist())], object)
        mark = max(self.grid.mark + ".,", key=lambda m: np.isfinite(self.under[m]).sum())
        ambiguous, names, spellings = set(texts[self.is_ambiguous]), {}, dict[str, str]()
        for text, _ in Counter(texts[self.is_number | self.is_word]).most_common():
            same = same_value(text, mark if text in ambiguous else ".")
            names[text] = spellings.setdefault(same, same if readings(text) else trimmed(text))
        return pd.Categorical([*map(names.get, texts)])

    def cell(self, rows: Mask) -> str:
        """Point at the first of these rows: "'old' in line 7"."""
        row = int(rows.argmax())
        return f"{quoted(self.cells.iloc[row])} in {self.grid.row_word} {self.cells.index[row]}"

    def refuse(self, rows: Mask, fault: str) -> None:
        """Raise an error about the first of these rows, if there is one."""
        if rows.any():
            raise ValueError(f"Column {quoted(self.name)} has {self.cell(rows)}, {fault}")


def read_cells(cells: pd.Series, float_marks: str) -> dict[str, Floats]:
    """Return what the cells mean under each decimal mark. A stored number has one meaning."""
    if cells.dtype.kind in "iuf":
        marks = float_marks if cells.dtype.kind == "f" else ".,"  # those that the cells fit
        return {m: np.where(m in marks, cells.astype(float), np.nan) for m in ".,"}
    places, texts = pd.factorize(cells.astype(object).map(str))  # to read each text only once
    found = [*map(readings, texts.tolist())]
    point, comma = (np.array([each.get(m, np.nan) for each in found])[places] for m in ".,")
    return {".": point, ",": np.where([isinstance(x, str) for x in cells.tolist()], comma, point)}


def check_size(size: int = 0, cells: int = 0) -> None:
    """Refuse a table that would fill a laptop's memory."""
    if size > MAX_BYTES or cells > MAX_CELLS:
        fault = f"The table is too large: over {MAX_BYTES // 10**6} MB or {MAX_CELLS:,} cells."
        raise ValueError(f"{fault} Save fewer rows or columns, or pass them as a DataFrame.")
