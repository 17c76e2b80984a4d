"""How people write gaps, answers and numbers."""

import re
from unicodedata import normalize

from labutils.datasets.choices import folded

EXCEL_ERRORS = "#n/a #div/0! #value! #ref! #name? #num! #null! #spill! #calc! #nv #wert! #bezug!"
GAPS = {"", *f"? - -- – — . .. na n/a n.a. n.a <na> nan null {EXCEL_ERRORS}".split()}
ANSWERS = {"false": 0.0, "true": 1.0, "no": 0.0, "yes": 1.0}
UNITS, OTHER_MARK = "%$€£¥", {".": ",", ",": "."}
NUMBER = {  # how a number looks under each decimal mark, with a unit before it or after it
    mark: re.compile(
        rf"(?:([-+]?[$€£¥] ?|[$€£¥] ?[-+])|[-+]?)([1-9]\d?\d?([{other} '’]\d\d\d)+([{mark}]\d*)?"
        rf"|(\d+([{mark}]\d*)?|[{mark}]\d+)(e[-+]?\d+)?|inf|infinity)(?<!,)(?(1)|( ?[{UNITS}])?)"
    )
    for mark, other in OTHER_MARK.items()
}
TO_PLAIN = {mark: str.maketrans(mark, ".", f"{OTHER_MARK[mark]} '’{UNITS}") for mark in ".,"}


def is_gap(text: str) -> bool:
    return folded(text) in GAPS


def readings(text: str) -> dict[str, float]:
    """Return what text means under each decimal mark that it fits: 1.250 is 1.25 or 1250."""
    text = folded(text).replace("．", ".")  # the point of East Asian keyboards
    return {m: float(text.translate(TO_PLAIN[m])) for m in ".," if NUMBER[m].fullmatch(text)}


def is_value(text: str) -> bool:
    """Say whether text is a number, or an answer such as yes."""
    return bool(readings(text)) or folded(text) in ANSWERS


def same_value(value: object, mark: str = ".") -> str:
    """Return the form in which categories are compared: 'Yes' is 'yes', and '+1.0' is '1'."""
    text = normalize("NFKC", folded(value)).removesuffix(".")
    if re.fullmatch(r"[-+]?\d{1,99}", text):
        return str(int(text))
    found = readings(text) if set(UNITS).isdisjoint(text) else {}
    return str(found.get(mark, max(found.values())) + 0.0).removesuffix(".0") if found else text
