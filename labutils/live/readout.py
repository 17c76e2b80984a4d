"""Words and tables beside a figure, as HTML for the page and as plain text for everything else."""

import re
from collections.abc import Sequence
from html import escape

# A paragraph, or a table whose first row and first column are headings.
Block = str | list[list[str]]


def as_html(blocks: Sequence[Block]) -> str:
    """Return the blocks as HTML, with all text escaped."""
    return "".join(_paragraph(b) if isinstance(b, str) else _table(b) for b in blocks)


def as_notices(sentences: Sequence[str]) -> str:
    """Return HTML for the sentences that must not be overlooked. Empty ones are left out."""
    return "".join(f'<p class="labutils-notice">{escape(each)}</p>' for each in sentences if each)


def as_text(blocks: Sequence[Block]) -> str:
    """Return the blocks as lines of text."""
    return "\n".join(b if isinstance(b, str) else "\n".join(map(" | ".join, b)) for b in blocks)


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
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
