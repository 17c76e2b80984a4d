"""How people write gaps, answers and numbers."""

import re
from collections.abc import Mapping
from itertools import compress
from unicodedata import normalize

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from labutils.datasets.choices import folded
from labutils.model.inputs import Floats

Mask = NDArray[np.bool_]

EXCEL_ERRORS = "#n/a #div/0! #value! #ref! #name? #num! #null! #spill! #calc!"
GAPS = {"", *f"? - -- – — . .. na n/a n.a. n.a <na> nan null {EXCEL_ERRORS}".split()}
ANSWERS = {"false": 0.0, "true": 1.0, "no": 0.0, "yes": 1.0}
UNIT = re.compile(r"^([-+]?)[$€£¥] ?| ?[%$€£¥]$")
OTHER_MARK = {".": ",", ",": "."}

# For each decimal mark: how a number looks, and how to make it one that `float` reads.
NUMBER = {
    mark: re.compile(
        rf"[-+]?(?:[1-9]\d?\d?(?:[{other} '’]\d\d\d)+(?:[{mark}]\d*)?"
        rf"|(?:\d+(?:[{mark}]\d*)?|[{mark}]\d+)(?:e[-+]?\d+)?|inf|infinity)(?<!,)"
    )
    for mark, other in OTHER_MARK.items()
}
SPACES = "".join(filter(str.isspace, map(chr, range(0x3001))))
TO_FLOAT = {
    mark: str.maketrans(f"{mark}−", ".-", f"{other}'’%$€£¥{SPACES}")
    for mark, other in OTHER_MARK.items()
}
TO_SHAPE = str.maketrans("23456789", "11111111")  # thousands of numbers share a shape, as 11.01


def is_gap(text: str) -> bool:
    return folded(text) in GAPS


def decimal_marks(text: str) -> str:
    """Return the decimal marks under which text is a number: ',' for 1,5 but '.,' for 1,500."""
    bare = UNIT.sub(r"\1", folded(text), count=1)
    return "".join(mark for mark, number in NUMBER.items() if number.fullmatch(bare))


def is_value(text: str) -> bool:
    """Say whether text is a number, or an answer such as yes."""
    return bool(decimal_marks(text)) or folded(text) in ANSWERS


def same_value(value: object) -> str:
    """Return the form in which categories are compared: 'Yes' is 'yes', and '+1.0' is '1'."""
    text = normalize("NFKC", folded(value)).removesuffix(".")
    if re.fullmatch(r"[-+]?\d{1,99}", text):
        return str(int(text))
    if not (marks := decimal_marks(text)) or UNIT.search(text):
        return text
    return str(float(text.translate(TO_FLOAT[marks[0]])) + 0.0).removesuffix(".0")


def read_texts(texts: list[str]) -> tuple[dict[str, Floats], Mask, NDArray[np.str_]]:
    """Return the number (or nan) under each decimal mark, the gaps, and any percent or currency."""
    index, shapes = pd.factorize(translated(texts, TO_SHAPE))
    marks = [decimal_marks(shape) for shape in shapes]
    numbers = {}
    for mark, table in TO_FLOAT.items():
        fits = np.array([mark in each for each in marks], bool)[index]
        numbers[mark] = np.full(len(texts), np.nan)
        numbers[mark][fits] = translated(list(compress(texts, fits)), table)
    units = np.array(["".join(re.findall("[%$€£¥]", shape)) for shape in shapes], str)
    return numbers, np.array([*map(is_gap, shapes)], bool)[index], units[index]


def translated(texts: list[str], table: Mapping[int, int | None]) -> NDArray[np.object_]:
    """Translate texts that hold no NUL, all in one call."""
    return np.array("\0".join(texts).translate(table).split("\0")[: len(texts)], object)
