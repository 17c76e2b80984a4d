"""What the text of one cell means: a number, an answer, a gap or a word."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

MISSING = ["", "?", "NA", "N/A", "#N/A", "<NA>", "NaN", "NULL"]
MISSING_KEYS = {spelling.casefold() for spelling in MISSING}
ANSWERS = {"false": 0.0, "true": 1.0, "no": 0.0, "yes": 1.0}
UNIT = re.compile(r"^([-+]?)([$€£¥]) ?| ?([%$€£¥])$")
ONES = str.maketrans("23456789", "11111111")  # thousands of numbers share a few shapes, as 11.01

# For each decimal mark: what may stand between the thousands, and how a number then looks.
THOUSANDS = {".": ", '’", ",": ". '’"}
NUMBER = {
    mark: re.compile(
        rf"[-+]?(?:[1-9]\d?\d?(?:[{other}]\d\d\d)+(?:[{mark}]\d*)?"
        rf"|(?:\d+(?:[{mark}]\d*)?|[{mark}]\d+)(?:e[-+]?\d+)?|inf|infinity)(?<!,)"
    )
    for mark, other in THOUSANDS.items()
}


def tidy(cell: object) -> str:
    """Return a cell as text, without stray spaces."""
    return " ".join(unicodedata.normalize("NFC", str(cell)).split())


def key(cell: object) -> str:
    """Return the form in which cells are compared, where case and spacing do not count."""
    return tidy(cell).casefold().replace("−", "-")


def is_missing(cell: object) -> bool:
    return key(cell) in MISSING_KEYS


def bare(cell: object) -> str:
    """Return a cell without its percent or currency sign."""
    return UNIT.sub(lambda found: found[1] or "", key(cell), count=1)


def unit(cell: object) -> str:
    """Return the percent or currency sign beside a number, or '' if there is none."""
    found = UNIT.search(key(cell))
    return found[2] or found[3] if found else ""


def is_number(cell: object) -> bool:
    return bool(possible_marks(str(cell).translate(ONES)))


@lru_cache(maxsize=1000)
def possible_marks(shape: str) -> frozenset[str]:
    """Return the decimal marks under which cells of this shape are numbers."""
    return frozenset(readings(shape))


def readings(cell: object) -> dict[str, float]:
    """Return the number that a cell is under each decimal mark. A word has no readings.

    '1,5' gives {',': 1.5}, but '1,500' gives {'.': 1500.0, ',': 1.5}.
    """
    text = bare(cell)
    return {
        mark: float(re.sub(f"[{THOUSANDS[mark]}]", "", text).replace(mark, "."))
        for mark, number in NUMBER.items()
        if number.fullmatch(text)
    }


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """Return the decimal marks proved by cells that can be read in only one way."""
    shapes = {cell.translate(ONES) for cell in cells if "." in cell or "," in cell}
    return {mark for found in map(possible_marks, shapes) if len(found) == 1 for mark in found}
