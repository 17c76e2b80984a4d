"""Small pieces of English for messages and displays."""

from collections.abc import Sequence
from textwrap import fill
from traceback import format_exception_only


def count(number: int, noun: str) -> str:
    """Return, for example, '1 row' or '4,601 rows'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listing(words: Sequence[str], most: int = 12) -> str:
    """Join the first few words with commas, and count the rest."""
    rest = f" and {len(words) - most:,} more" if len(words) > most else ""
    return ", ".join(words[:most]) + rest


def quoted(value: object) -> str:
    """Return a cell in quotes, cut short if it is long."""
    text = str(value).strip()
    return repr(text if len(text) <= 60 else text[:57] + "...")


def place(row_word: str, rows: Sequence[object]) -> str:
    """Return, for example, 'line 7' or 'lines 7, 9'."""
    first = ", ".join(map(str, rows[:5]))
    return f"{row_word}{'s' * (len(rows) > 1)} {first}{', ...' * (len(rows) > 5)}"


def rows_at(row_word: str, rows: Sequence[object]) -> str:
    """Return, for example, '2 rows, at lines 7, 9'."""
    return f"{count(len(rows), 'row')}, at {place(row_word, rows)}"


def wrapped(*lines: str) -> str:
    """Join the lines of a display, breaking the long ones."""
    return "\n".join(fill(line, 88, subsequent_indent="  ") for line in lines)


def untraced(error: Exception) -> Exception:
    """Have Jupyter show only the message: the fault is in the learner's table, not in the code."""
    vars(error)["_render_traceback_"] = format_exception_only(error).copy
    return error.with_traceback(None)
