"""How people write gaps, answers and numbers."""

import re
from math import nan
from unicodedata import normalize

from labutils.datasets.choices import folded

EXCEL_ERRORS = "#n/a #div/0! #value! #ref! #name? #num! #null! #spill! #calc!"
GAPS = {"", *f"? - -- – — . .. na n/a n.a. n.a <na> nan null {EXCEL_ERRORS}".split()}
ANSWERS = {"false": 0.0, "true": 1.0, "no": 0.0, "yes": 1.0}
UNIT = re.compile(r"^([-+]?)[$€£¥] ?| ?[%$€£¥]$")
OTHER_MARK = {".": ",", ",": "."}

NUMBER = {  # how a number looks under each decimal mark
    mark: re.compile(
        rf"[-+]?(?:[1-9]\d?\d?(?:[{other} '’]\d\d\d)+(?:[{mark}]\d*)?"
        rf"|(?:\d+(?:[{mark}]\d*)?|[{mark}]\d+)(?:e[-+]?\d+)?|inf|infinity)(?<!,)"
    )
    for mark, other in OTHER_MARK.items()
}


def is_gap(text: str) -> bool:
    return folded(text) in GAPS


def decimal_marks(text: str) -> str:
    """Return the decimal marks under which text is a number: ',' for 1,5 but '.,' for 1,500."""
    bare = UNIT.sub(r"\1", folded(text), count=1)
    return "".join(mark for mark, number in NUMBER.items() if number.fullmatch(bare))


def is_value(text: str) -> bool:
    """Say whether text is a number, or an answer such as yes."""
    return bool(decimal_marks(text)) or folded(text) in ANSWERS


def read_number(cell: object) -> tuple[float, str, bool, str]:
    """Return the number or nan, its decimal mark, whether that could mark thousands, and a unit."""
    if not (marks := decimal_marks(text := folded(cell))):
        return nan, "", False, ""
    mark = re.sub("[^.,]", "", text) if marks == ".," else marks
    digits = re.sub(f"[{OTHER_MARK[mark or '.']} '’%$€£¥]", "", text).replace(",", ".")
    mark = mark if isinstance(cell, str) else ""  # a workbook's own numbers have one meaning
    return float(digits), mark, mark not in ("", marks), re.sub("[^%$€£¥]", "", text)


def same_value(value: object) -> str:
    """Return the form in which categories are compared: 'Yes' is 'yes', and '+1.0' is '1'."""
    text = normalize("NFKC", folded(value)).removesuffix(".")
    if re.fullmatch(r"[-+]?\d{1,99}", text):
        return str(int(text))
    if not decimal_marks(text) or UNIT.search(text):
        return text
    number, mark, is_ambiguous, _ = read_number(text)
    number = round(1000 * number) if is_ambiguous and mark == "," else number  # 1,000 is 1000
    return str(number + 0.0).removesuffix(".0")
