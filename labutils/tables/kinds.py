"""Judge what a column holds, from its values and its name."""

import re

import numpy as np

from labutils.tables.grid import Column

FEW = 10  # so many different values can be categories in a table of any length
MONTH = r"(jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)(r?uary|ch|il|[eyt]|ust|\w*ber)?\.?"
DATE = re.compile(
    r"(\w+,? )?(\d{1,4}([-/.])\d\d?\3\d{1,4}(\b|t)|\d\d?:\d\d(:\d\d|( ?[ap]m)?$)"
    rf"|\d\d?\w*\.?[- ]{MONTH}(,?[- ]\d|$)|{MONTH}[- ]\d|(19|20)\d\d-(0\d|1[012])$|\d\d/20\d\d$)"
)
DATE_RANGES = [(10_000, 60_000), (19000101, 21001231), (5e8, 4e9)]  # Excel's, 20240131, Unix's
STEP = re.compile(r"[<>≤≥]=? ?\d+|\d+ ?(\+|(or )?more|- ?\d+|[-=(] ?\D+)|\d[abc]|more")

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
    r"|length|score|price|income|salary|amount|count|number of|x\d)s?\b|\(.+\)"
)


def kind_of(column: Column) -> str:
    """Return what a column most likely holds."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|[\s_.:-]+", " ", column.name).lower().strip()
    words, rows = column.words, len(column.cells)
    if rows and not column.filled:
        return "empty"
    if column.grid.header and not column.has_name and column.position == 0:
        return "ID"
    named_as_notes = NOTES_NAME.search(name) and (words or column.is_sparse)
    if named_as_notes or (column.grid.header and column.is_margin) or column.filled == 1 < rows - 1:
        return "stray notes"
    if column.holds_answers or is_scale(column) or column.cells.dtype == "category":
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


def is_scale(column: Column) -> bool:
    """Say whether a column is a short scale with some words, such as 0, 1, 2, 3+ or 1 - poor, 2."""
    has_steps = bool(column.words) and all(map(STEP.fullmatch, column.words))
    numbers = {*column.numbers[column.is_number]} if has_steps else set()
    return has_steps and len(numbers) <= FEW and numbers <= set(range(3 * FEW))


def holds_numbers(column: Column) -> bool:
    """Say whether a column is meant to be numbers, so that any word in it is a mistake."""
    words, word_cells = column.words, column.is_word.sum()
    if 2 * word_cells > column.filled:
        return len(words) == 1 and len({*column.numbers[column.is_number]}) > FEW
    codes = sum(bool(re.match(r"[^\W\d].*\d", word)) for word in words)  # such as PC 17599
    are_mixed = word_cells > column.filled / 10 and (codes > 1 or len(words) > 3)
    return codes < FEW and not are_mixed


def kind_of_numbers(column: Column, name: str) -> str:
    """Tell measurements from IDs and dates that are written as numbers."""
    is_numbered = bool(NUMBERING_NAME.search(name))  # under such a name, 1,065 is most likely whole
    values = np.fmax(*column.under.values())[~column.is_ambiguous | is_numbered]
    if not len(values := values[np.isfinite(values)]):
        return "ID" if ID_NAME.search(name) else "number"
    low, high, different = values.min(), values.max(), len(np.unique(values))
    are_unique, are_whole = different >= 0.9 * len(values), np.all(values == np.floor(values))
    is_long, steps = different > 2 * FEW, np.diff(values)  # a few sorted values look like IDs
    if are_whole and ID_NAME.search(name) and (different > 2 or are_unique):
        return "ID"
    if DATE_NAME.search(name) and any(a <= low and high <= b for a, b in DATE_RANGES):
        return "date"
    if are_whole and is_numbered:
        are_close = high - low < max(low, 5 * len(values))
        if (are_unique and (is_long or are_close)) or (different > FEW and np.all(steps >= 0)):
            return "ID"
    if not are_whole or not is_long or MEASURE_NAME.search(name) or column.name == "x":
        return "number"
    signs_of_an_id = [
        column.position == 0 and not column.has_name and np.median(values) >= 1e5,
        # Measurements that lie this close together would more often be equal, by chance.
        len(values) ** 2 / (2 * (high - low)) >= 10 * (1 + len(values) - different),
        np.all(steps > 0) and low > max(999, 2 * (high - low)),  # they rise from a base
        low >= 1e8 and len(f"{low:.0f}") == len(f"{high:.0f}"),  # long, and of one length
    ]
    counts_rows = np.mean(abs(steps) == 1) >= 0.9 and (are_unique or high > 31)  # not hours or days
    return "ID" if counts_rows or (are_unique and any(signs_of_an_id)) else "number"
