"""What each raw column learns from the training rows, so that it can become numbers."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype

from labutils.datasets.wording import count, listing, quoted, untraced
from labutils.model.features import mean_and_spread
from labutils.model.inputs import Floats, Labels
from labutils.tables.spelling import is_gap, same_value

NUMBER_TYPES = ("integer", "floating", "mixed-integer-float", "decimal")
UNSEEN = -1
FEW_EXAMPLES = 5


@dataclass(frozen=True)
class NumberCoding:
    """Fills each gap with the median, then standardizes. A second column marks the gaps."""

    name: Any
    median: float
    mean: float
    spread: float
    low: float
    high: float
    has_gaps: bool

    @classmethod
    def learn(cls, column: pd.Series) -> Self:
        x = as_measurements(column)
        gaps = np.isnan(x)
        known = x[~gaps]
        median = float(np.median(known))
        (mean,), (spread,) = mean_and_spread(np.where(gaps, median, x)[:, None])
        return cls(column.name, median, mean, spread, known.min(), known.max(), bool(gaps.any()))

    @property
    def headings(self) -> list[str]:
        return [str(self.name), f"{self.name}: (gap)"][: 1 + self.has_gaps]

    def code(self, column: pd.Series) -> list[Floats]:
        """Return one column of numbers for each heading."""
        x = as_measurements(column)
        gaps = np.isnan(x)
        scaled = (np.where(gaps, self.median, x) - self.mean) / self.spread
        return [scaled, gaps.astype(float)] if self.has_gaps else [scaled]

    def cautions(self, column: pd.Series) -> list[str]:
        x, said = as_measurements(column), []
        if (outside := x[(x < self.low) | (x > self.high)]).size:
            values = listing([f"{value:.10g}" for value in np.unique(outside)], 3)
            limits = f"{self.low:.10g} to {self.high:.10g}"
            said.append(
                f"{self.name}: the training rows run from {limits}. Outside them: {values}."
            )
        if np.isnan(x).any() and not self.has_gaps:
            said.append(f"{self.name}: no training row has a gap. It counts as {self.median:.10g}.")
        return said


@dataclass(frozen=True)
class CategoryCoding:
    """Gives each category a 0/1 column of its own. A gap is a category too: None."""

    name: Any
    sizes: dict[Any, int]  # training rows in each category: the commonest first, a gap last

    @classmethod
    def learn(cls, column: pd.Series) -> Self:
        codes, values = pd.factorize(column)
        gaps, *sizes = np.bincount(codes + 1).tolist()
        found = zip(values.tolist(), sizes, strict=True)
        in_order = dict(sorted(found, key=lambda pair: (-pair[1], str(pair[0]))))
        return cls(column.name, in_order | ({None: gaps} if gaps else {}))

    @property
    def words(self) -> list[str]:
        return ["(gap)" if category is None else str(category) for category in self.sizes]

    @property
    def headings(self) -> list[str]:
        return [f"{self.name}: {word}" for word in self.words]

    def code(self, column: pd.Series) -> Labels:
        """Return which of the 0/1 columns holds each row's 1. An unseen category has no 1."""
        codes, values = pd.factorize(column)  # a gap gets the code −1, which picks the last value
        wanted = [*values.tolist(), None]
        places = {category: place for place, category in enumerate(self.sizes)}
        if new := [value for value in wanted[:-1] if value not in places]:
            # As in `read_table`, " Male" is "male", "3" is 3, and "n.a." is a gap.
            spelled = {
                same_value(each): places[each] for each in reversed(places) if each is not None
            }
            for value in new:
                otherwise = places.get(None, UNSEEN) if is_gap(str(value)) else UNSEEN
                places[value] = spelled.get(same_value(value), otherwise)
        return np.array([places.get(value, UNSEEN) for value in wanted])[codes]

    def cautions(self, column: pd.Series) -> list[str]:
        column, sizes, said = column.drop_duplicates(), list(self.sizes.values()), []
        for value, place in zip(column, self.code(column), strict=True):
            what = "a gap" if pd.isna(value) else quoted(value)
            if place == UNSEEN:
                known = listing([*map(quoted, self.words)], 6)
                said.append(f"{self.name}: no training row has {what}. They have {known}.")
            elif sizes[place] < FEW_EXAMPLES:
                said.append(
                    f"{self.name}: {what} is in only {count(sizes[place], 'training row')}."
                )
        return said


def learn_coding(column: pd.Series) -> NumberCoding | CategoryCoding:
    """Go by the column's type. One with only gaps is a single category, which tells nothing."""
    kind = infer_dtype(column)
    if kind.startswith(("date", "time", "period", "complex")):
        remedy = "Leave it out, or turn it into numbers, such as an age in days."
        raise untraced(ValueError(f"Column {quoted(column.name)} holds {kind} values. {remedy}"))
    if kind in NUMBER_TYPES and column.count():
        return NumberCoding.learn(column)
    return CategoryCoding.learn(column)


def as_measurements(column: pd.Series) -> Floats:
    """Return a column of numbers as floats, with nan for each gap."""
    numbers = column
    if column.dtype.kind not in "iuf":
        numbers = pd.to_numeric(column.astype(object), errors="coerce")
        for value in column[numbers.isna() & column.notna()].unique():
            if not is_gap(str(value)):
                fault = f"Column {quoted(column.name)} needs numbers, but has {quoted(value)}."
                remedy = "Give a plain number such as 12.5, or None for a gap."
                raise untraced(ValueError(f"{fault} {remedy}"))
    x = numbers.to_numpy(float, na_value=np.nan)
    if np.isinf(x).any():
        fault = f"Column {quoted(column.name)} has an infinite value in row {np.isinf(x).argmax()}."
        raise untraced(ValueError(f"{fault} Correct it, or make it a gap."))
    return x
