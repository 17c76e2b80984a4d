"""Judge what a column holds, from its values and its name."""

import re
from typing import Literal

import numpy as np

from labutils.model.inputs import Floats
from labutils.tables.column import Column
from labutils.tables.spelling import ANSWERS

Kind = Literal["number", "category", "ID", "codes", "free text", "date", "stray notes", "empty"]

FEW = 10  # so many different values can be categories in a table of any length
MONTH = (
    r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(r?uary|ch|il|e|y|ust|t|[teo]e?m?ber)?\.?"
)
DATE = re.compile(
    r"(\w+,? )?(\d{1,4}([-/.])\d\d?\3\d{1,4}(\b|t)|\d\d?:\d\d(:\d\d|( ?[ap]m)?$)"
    rf"|\d\d?\w*\.?[- ]{MONTH}(,?[- ]\d|$)|{MONTH}[- ]\d|(19|20)\d\d-(0\d|1[012])$)"
)
DATE_RANGES = [(10_000, 60_000), (19000101, 21001231), (5e8, 4e9)]  # Excel's, 20240131, Unix's
OPEN_COUNT = re.compile(r"[<>≤≥]=? ?\d+|\d+ ?(\+|(or )?more|- ?\d+)|more")  # such as 3+

# These match names in lowercase words: "passenger id" for PassengerId.
DATE_NAME = re.compile(r"\b(date|datum|fecha|dob|timestamp)\b")
NOTES_NAME = re.compile(r"\b(notes?|comments?|remarks?)$")
ID_NAME = re.compile(r"^id\b|\b(id|uid|identifier|zip|(zip|post|postal) ?code)$|^index$")
NUMBERING_NAME = re.compile(
    r"(\b(number|no|nr|num|code|key|serial|phone)|nummer|#|n°|nº)( \(.*\))?$|^(row|case"
    r"|record|obs|patient|subject|participant|respondent|sample|customer|user|student)(id)?$"
)
MEASURE_NAME = re.compile(
    r"\b(age|year|month|week|day|hour|minute|time|dose|temp|temperature|size|weight|height"
    r"|length|score|price|income|amount|count|number of|x\d)s?\b|\(.+\)"
)


def kind_of(column: Column) -> Kind:
    """Return what a column most likely holds."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|[\s_.:-]+", " ", column.name).lower().strip()
    words, rows = column.words, len(column.codes)
    if not column.filled:
        return "empty"
    if column.grid.header and not column.has_name and column.position == 0:
        return "ID"
    named_as_notes = NOTES_NAME.search(name) and (words or column.is_sparse)
    if named_as_notes or (column.grid.header and column.is_margin) or column.filled == 1 < rows - 1:
        return "stray notes"
    if holds_answers(column) or counts_openly(column) or column.entries.dtype == "category":
        return "category"
    if holds_numbers(column):
        return kind_of_numbers(column, name)
    if 2 * sum(bool(DATE.match(word)) for word in words) > len(words):
        return "date"
    different = len(column.category.categories)
    named_as_id = (ID_NAME.search(name) or NUMBERING_NAME.search(name)) and "code" not in name
    if named_as_id and different > FEW:
        return "ID"
    if different == column.filled or different > max(FEW, 0.6 * column.filled):
        codes = sum(bool(re.search(r"\d", word)) and word.count(" ") < 3 for word in words)
        return "codes" if 2 * codes >= len(words) else "free text"
    return "category"


def holds_answers(column: Column) -> bool:
    return bool(column.words) and column.words <= set(ANSWERS) and not column.is_number.any()


def counts_openly(column: Column) -> bool:
    """Say whether a column is a small count with an open end, such as 0, 1, 2, 3+."""
    numbers = column.numbers[column.is_number]
    is_count = len(numbers) <= FEW and bool(np.all(numbers == numbers.round()))
    return is_count and bool(column.words) and all(map(OPEN_COUNT.fullmatch, column.words))


def holds_numbers(column: Column) -> bool:
    """Say whether a column is meant to be numbers, so that any word in it is a mistake."""
    words = column.words
    if 2 * (word_cells := np.sum(column.is_word[column.codes])) > column.filled:
        return len(words) == 1 and bool(column.is_number.sum() > FEW)
    codes = sum(bool(re.match(r"[^\W\d].*\d", word)) for word in words)  # such as PC 17599
    return codes < FEW and not (word_cells > column.filled / 10 and (codes > 1 or len(words) > 3))


def kind_of_numbers(column: Column, name: str) -> Kind:
    """Tell measurements from IDs and dates that are written as numbers."""
    # Under a name such as Patient number, 1,065 is most likely whole.
    numbers = column.in_thousands(column.is_ambiguous)
    is_certain = np.isfinite(numbers) & (~column.is_ambiguous | bool(NUMBERING_NAME.search(name)))
    values, different = numbers[column.codes[is_certain[column.codes]]], is_certain.sum()
    are_unique, are_whole = different >= 0.9 * len(values), not np.any(values % 1)
    if are_whole and ID_NAME.search(name) and (different > 2 or are_unique):
        return "ID"
    if not len(values):
        return "number"
    low, high, steps = values.min(), values.max(), np.diff(values)
    if DATE_NAME.search(name) and any(a <= low and high <= b for a, b in DATE_RANGES):
        return "date"
    is_long = different > 2 * FEW  # in a short table, sorted measurements look like IDs
    if are_whole and NUMBERING_NAME.search(name):
        are_close = high - low < max(low, 5 * len(values))
        if (are_unique and (is_long or are_close)) or (different > FEW and np.all(steps >= 0)):
            return "ID"
    if not are_whole or not is_long or MEASURE_NAME.search(name) or column.name == "x":
        return "number"
    leads_unnamed = column.position == 0 and not column.has_name and np.median(values) >= 1e5
    counts_rows = np.mean(abs(steps) == 1) >= 0.9
    is_id = counts_rows or (are_unique and (leads_unnamed or are_handed_out(values, different)))
    return "ID" if is_id else "number"


def are_handed_out(values: Floats, different: int) -> bool:
    """Say whether whole numbers that seldom repeat were handed out, and not measured."""
    # Measurements that lie close together would often be equal, by chance.
    expected_ties, ties = len(values) ** 2 / (2 * np.ptp(values)), len(values) - different
    rise_from_a_base = np.all(np.diff(values) > 0) and values[0] > max(999, 2 * np.ptp(values))
    long_and_alike = values.min() >= 1e8 and np.ptp(np.log10(values).astype(int)) == 0
    return bool(expected_ties >= 10 * (1 + ties) or rise_from_a_base or long_and_alike)
