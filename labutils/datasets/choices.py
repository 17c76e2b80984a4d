"""Find the columns and the label values that a learner asks for."""

import unicodedata
from collections.abc import Callable, Iterable
from numbers import Integral

from labutils.datasets.wording import listing, quoted

Columns = str | int | Iterable[str | int]  # by name, or by position from 0
Values = str | float | Iterable[str | float]


def trimmed(text: object) -> str:
    """Return text without stray spaces."""
    return " ".join(unicodedata.normalize("NFC", str(text)).split())


def folded(text: object) -> str:
    """Return the form in which words are compared, where case and spacing do not count."""
    return trimmed(text).casefold().replace("−", "-")


def one_or_more(given: object) -> list[object]:
    """Return several things as a list, one thing as a list of one, and None as an empty list."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        return list(given)
    return [] if given is None else [given]


def find_column(names: list[str], wanted: object) -> int:
    """Return the position of a column, given its name or its position from 0."""
    matches = [i for i, name in enumerate(names) if name == trimmed(wanted)]
    matches = matches or [i for i, name in enumerate(names) if folded(name) == folded(wanted)]
    if not matches and isinstance(wanted, Integral) and not isinstance(wanted, bool):
        matches = [i for i in range(len(names)) if wanted in (i, i - len(names))]
    if len(matches) > 1:
        remedy = f"Rename them, or give one by its position: {' or '.join(map(str, matches))}."
        raise ValueError(f"There are {len(matches)} columns named {quoted(wanted)}. {remedy}")
    if not matches:
        choices = f"{listing([*map(quoted, names)], 40)}, or a position from 0 to {len(names) - 1}"
        raise ValueError(f"There is no column {wanted!r}. Give one of {choices}.")
    return matches[0]


def find_columns(names: list[str], wanted: object, label: int, argument: str) -> list[int]:
    """Return the positions of the columns in an argument such as `features`."""
    positions = [find_column(names, each) for each in one_or_more(wanted)]
    for position in positions:
        if position == label or positions.count(position) > 1:
            fault = "is the label" if position == label else "is there twice"
            raise ValueError(f"Take {quoted(names[position])} out of {argument}: it {fault}.")
    return positions


def find_classes(
    label: str,
    values: list[str],
    positive: object,
    negative: object,
    compared_as: Callable[[object], str] = folded,
) -> tuple[list[str], list[str]]:
    """Return the label values of class 0 and of class 1. A class not given takes all the rest."""
    known, choices = {compared_as(each): each for each in values}, listing([*map(quoted, values)])
    for wanted in one_or_more(positive) + one_or_more(negative):
        if compared_as(wanted) not in known:
            fault = f"The label column {quoted(label)} has no value {wanted!r}."
            raise ValueError(f"{fault} Choose one of {choices}.")
    ones, zeros = ({known[compared_as(v)] for v in one_or_more(k)} for k in (positive, negative))
    ones = set(values) - zeros if positive is None else ones
    zeros = set(values) - ones if negative is None else zeros
    if not ones or not zeros or ones & zeros:
        fault = f"Each class needs values of its own, but {positive=} and {negative=}."
        raise ValueError(f"{fault} Divide these between them: {choices}.")
    return sorted(zeros), sorted(ones)
