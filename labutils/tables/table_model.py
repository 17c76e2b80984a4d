"""What `fit_table` gives: a model that takes raw rows, and finds their columns by name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
import pandas as pd
from pandas.api.types import is_list_like

from labutils.datasets.choices import folded
from labutils.datasets.wording import listing, quoted, untraced
from labutils.model.inputs import Floats, Labels
from labutils.model.logistic import Classifier
from labutils.model.one_hot import CodedRows
from labutils.model.rounding import FIT_NOISE, zero_below
from labutils.tables.coding import UNSEEN, CategoryCoding, NumberCoding, learn_coding
from labutils.tables.intervals import weight_intervals


@dataclass(frozen=True)
class TableCoding:
    """How every column becomes numbers. In the result, the number columns come first."""

    numbers: list[NumberCoding]
    categories: list[CategoryCoding]

    @classmethod
    def learn(cls, frame: pd.DataFrame) -> Self:
        codings = [learn_coding(column_of(frame, name)) for name in frame]
        return cls(
            [coding for coding in codings if isinstance(coding, NumberCoding)],
            [coding for coding in codings if isinstance(coding, CategoryCoding)],
        )

    @property
    def columns(self) -> list[NumberCoding | CategoryCoding]:
        return [*self.numbers, *self.categories]

    @property
    def starts(self) -> list[int]:
        """Where each column's part of a coded row begins, and then where the row ends."""
        return np.cumsum([0, *(len(coding.headings) for coding in self.columns)]).tolist()

    def code(self, frame: pd.DataFrame) -> CodedRows:
        numbers = [x for each in self.numbers for x in each.code(column_of(frame, each.name))]
        ones, starts = [], self.starts[len(self.numbers) :]
        for coding, start in zip(self.categories, starts, strict=False):
            places = coding.code(column_of(frame, coding.name))
            ones.append(np.where(places == UNSEEN, starts[-1], start + places))
        return CodedRows(np.reshape(numbers, (len(numbers), len(frame))).T, ones, starts)


@dataclass(frozen=True, eq=False)
class TableModel(Classifier):
    """Takes raw rows: a DataFrame, or a dict that holds one case. Columns are found by name.

    `w` and `b` belong to the columns that `coded` gives.
    """

    w: Floats
    b: float
    converged: bool
    separable: bool
    coding: TableCoding = field(repr=False)
    training: tuple[CodedRows, Labels] = field(repr=False)  # for the intervals

    def linear_score(self, X: Any) -> Floats:
        """Return the score z of each row."""
        z = self.coding.code(as_frame(X)).scores(np.append(self.w, self.b))
        return zero_below(FIT_NOISE, z)

    def coded(self, rows: Any) -> pd.DataFrame:
        """Return the rows as the fit sees them: filled, scaled and one-hot."""
        frame = as_frame(rows)
        headings = [heading for coding in self.coding.columns for heading in coding.headings]
        return pd.DataFrame(self.coding.code(frame).written_out(), frame.index, headings)

    def cautions(self, rows: Any) -> list[str]:
        """Return a sentence for each way in which these rows are unlike the training rows."""
        frame, codings = as_frame(rows), self.coding.columns
        return [words for each in codings for words in each.cautions(column_of(frame, each.name))]

    def odds_ratios(self) -> pd.DataFrame:
        """Return this model's factor on the odds for one more unit, or for another category.

        `low` and `high` are the 95% interval of a fit with no penalty, widened where the penalty
        has pulled the ratio outside it. From 0 to inf means that the data does not fix the ratio.
        """
        weights = np.column_stack([self.w, *weight_intervals(*self.training)])
        names, steps = [], []
        for coding, start in zip(self.coding.columns, self.coding.starts, strict=False):
            if isinstance(coding, NumberCoding):
                names.append(str(coding.name))
                steps.append(weights[start] / coding.spread)
            else:
                reference = coding.words[0]
                for place, heading in enumerate(coding.headings[1:], start + 1):
                    names.append(f"{heading} vs {reference}")
                    steps.append(weights[place] - [self.w[start], 0, 0])
        with np.errstate(over="ignore", under="ignore"):
            ratio, low, high = np.exp(np.reshape(steps, (-1, 3))).T
        low, high = np.minimum(low, ratio), np.maximum(high, ratio)
        return pd.DataFrame({"odds_ratio": ratio, "low": low, "high": high}, names)


def as_frame(rows: Any) -> pd.DataFrame:
    """Return a table, a dict of columns, or a single case as a DataFrame."""
    if isinstance(rows, pd.DataFrame):
        return rows
    if isinstance(rows, pd.Series) and len(rows) and isinstance(rows.index[0], str):
        rows = rows.to_dict()  # a row, such as frame.iloc[0]
    if isinstance(rows, Mapping) and not any(map(is_list_like, rows.values())):
        rows = [rows]
    try:
        return pd.DataFrame(rows)
    except (TypeError, ValueError) as error:
        raise ValueError(
            f"Cannot read {rows!r:.60} as rows ({error}). Give a DataFrame, or a dict with a value "
            "for each column. After read_table, the rows are its .frame."
        ) from None


def column_of(frame: pd.DataFrame, name: Any) -> pd.Series:
    """Return the one column that has this name. As in `read_table`, case need not match."""
    found = [name] if name in frame else [each for each in frame if folded(each) == folded(name)]
    if not found:
        others = listing([*map(quoted, frame)]) or "none"
        fault = f"The rows have no column {quoted(name)}. They have {others}."
        remedy = "Correct its name, or add it, with None if it is not known."
        raise untraced(ValueError(f"{fault} {remedy}"))
    column = frame[found[0]]
    if column.ndim > 1 or len(found) > 1:
        fault = f"More than one column is named {quoted(name)}."
        raise untraced(ValueError(f"{fault} Give each its own name."))
    return column
