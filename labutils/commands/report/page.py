"""report.html: the class at a glance. Its bars are HTML, so the words wrap and stay text."""

import re
from collections import defaultdict

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from labutils.commands.report.tally import ClassTally, LessonTally
from labutils.exercises.feedback import CORRECT, UNTOUCHED, WRONG

MISTAKES_IN_VIEW = 5


def report_html(tally: ClassTally) -> bytes:
    templates = Environment(
        loader=PackageLoader(__package__, ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(with_code=with_code, counted=counted)
    by_reason = defaultdict(list)
    for file, reason in tally.unmarked:
        by_reason[reason].append(file)
    page = templates.get_template("page.html").render(
        tally=tally,
        by_reason=by_reason,
        hardest=hardest,
        styles={CORRECT: "correct", WRONG: "wrong", UNTOUCHED: "untouched"},
        in_view=MISTAKES_IN_VIEW,
    )
    return f"{page}\n".encode(errors="backslashreplace")


def hardest(lesson: LessonTally) -> tuple[str, int] | None:
    """Return the exercise that most notebooks have tried and not solved, and how many they are."""
    stuck = [(name, counts[WRONG]) for name, counts in lesson.statuses.items() if counts[WRONG]]
    return max(stuck, key=lambda pair: pair[1], default=None)


def with_code(words: str) -> Markup:
    """Return the words as HTML, in which backticks mark code and nothing else has a meaning."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(words))))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
