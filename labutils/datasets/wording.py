"""Small pieces of English for messages and displays."""

from collections.abc import Sequence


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
