"""What an explorer says in words, as HTML for the page and as plain text for everything else."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from numpy.typing import NDArray

from labutils.model.inputs import Floats
from labutils.model.logistic import Classifier

Columns = dict[str, NDArray[Any]]
# A paragraph, or a table whose first row and first column are headings.
Block = str | list[list[str]]


def as_html(blocks: Sequence[Block]) -> str:
    """Return the blocks as HTML, with all text escaped."""
    return "".join(_paragraph(b) if isinstance(b, str) else _table(b) for b in blocks)


def as_text(blocks: Sequence[Block]) -> str:
    """Return the blocks as lines of text."""
    return "\n".join(b if isinstance(b, str) else "\n".join(map(" | ".join, b)) for b in blocks)


def number(value: float, digits: int = 2) -> str:
    """Return a number with `digits` decimals, or with three figures if it is tiny or huge."""
    fits = abs(value) < 1e-12 or 10.0**-digits <= abs(value) < 1e6
    return (f"{value:z.{digits}f}" if fits else f"{value:.3g}").replace("-", "−")


def figures(value: float) -> str:
    """Return a number with three figures. In a fit that runs away, further ones mean nothing."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if 100 <= rounded < 1e9 else f"{value:#.3g}"


def formula(weights: Sequence[float], names: Sequence[str], b: float) -> str:
    """Return the right side of a score, such as 2·x − 3."""
    terms = [f"{w:z.4g}·{name}" for w, name in zip(weights, names, strict=True)]
    return " + ".join([*terms, f"{b:z.4g}"]).replace("+ -", "- ").replace("-", "−")


def decision_columns(model: Classifier, X: Floats, threshold: float) -> Columns:
    """Return the three steps from features to a decision, as columns of a table."""
    return {
        "score z": model.linear_score(X),
        "probability p": model.probability(X),
        "decision": model.predict(X, threshold),
    }


def _paragraph(text: str) -> str:
    unbroken = re.sub(" ([=≥]) ", "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", text)
    return f"<p>{escape(unbroken)}</p>"


def _table(rows: list[list[str]]) -> str:
    head = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in rows[0])
    body = "".join(
        f'<tr><th scope="row">{escape(first)}</th>'
        + "".join(f"<td>{escape(cell)}</td>" for cell in rest)
        + "</tr>"
        for first, *rest in rows[1:]
    )
    return f"<table><tr>{head}</tr>{body}</table>"
