"""A short message for the learner, as plain text and as HTML."""

import re
from dataclasses import dataclass, field
from html import escape

from labutils.work import journal

CORRECT, WRONG, UNTOUCHED = "correct", "not correct yet", journal.UNTOUCHED

# JupyterLab's variables follow its theme. The second color serves other front ends.
COLORS = {CORRECT: "var(--jp-success-color1, #388e3c)", WRONG: "var(--jp-warn-color1, #f57c00)"}
NEUTRAL = "var(--jp-border-color1, #9e9e9e)"
BOX = (
    "padding: 0.4em 0.8em; max-width: 50em; line-height: 1.5; "
    "color: var(--jp-content-font-color1, inherit); "
    "background: var(--jp-layout-color1, transparent)"
)
BLOCK = "margin: 0.5em 0 0; white-space: pre-wrap; background: transparent"


@dataclass(frozen=True, repr=False)
class Feedback:
    """A status, a few sentences, and lines of code or values.

    In `text`, backticks mark code. `details` is shown exactly as it is. `mistake` holds the
    words of the named mistake that was recognized, if any, and none of the learner's own values.
    `records` go into the notebook's output, unseen, for the class report.
    """

    status: str
    text: str
    details: str = ""
    mistake: str = ""
    records: journal.Record | None = field(default=None, compare=False)

    @property
    def passed(self) -> bool:
        """Whether the answer is right."""
        return self.status == CORRECT

    @property
    def message(self) -> str:
        """All of it, as plain text."""
        return f"{self._heading} {self.text}\n\n{self.details}".strip()

    @property
    def _heading(self) -> str:
        return f"Exercise: {self.status}."

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        details = f'<pre style="{BLOCK}">{escape(self.details)}</pre>' if self.details else ""
        html = f"<strong>{escape(self._heading)}</strong> {marked_up(self.text)}{details}"
        return boxed(html, COLORS.get(self.status, NEUTRAL))

    def _repr_mimebundle_(self, **_: object) -> dict[str, journal.Record]:
        return {journal.RECORD_TYPE: self.records} if self.records else {}


def marked_up(text: str) -> str:
    """Return the text as HTML. Backticks mark code, and all else stays text."""
    return re.sub("`([^`]+)`", r"<code>\1</code>", escape(text))


def boxed(html: str, color: str = NEUTRAL) -> str:
    """Put HTML in a box with a colored edge."""
    # The classes keep MathJax from reading a dollar sign as the start of a formula.
    return (
        '<div class="tex2jax_ignore mathjax_ignore" '
        f'style="border-left: 4px solid {color}; {BOX}">{html}</div>'
    )
