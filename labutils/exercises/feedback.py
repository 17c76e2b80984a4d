"""A short message for the learner, as plain text and as HTML."""

import re
from dataclasses import dataclass
from html import escape

CORRECT, WRONG, UNTOUCHED = "correct", "not correct yet", "not attempted yet"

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
    """

    status: str
    text: str
    details: str = ""
    mistake: str = ""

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
        text = re.sub("`([^`]+)`", r"<code>\1</code>", escape(self.text))
        details = f'<pre style="{BLOCK}">{escape(self.details)}</pre>' if self.details else ""
        # The classes keep MathJax from reading a dollar sign as the start of a formula.
        return (
            '<div class="tex2jax_ignore mathjax_ignore" '
            f'style="border-left: 4px solid {COLORS.get(self.status, NEUTRAL)}; {BOX}">'
            f"<strong>{escape(self._heading)}</strong> {text}{details}</div>"
        )
