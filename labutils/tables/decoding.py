"""Turn the bytes of a file into lines of text."""

import codecs
from pathlib import Path

from charset_normalizer import from_bytes

# What Excel writes as "CSV UTF-8", as "Unicode Text", and as "CSV" in Western languages. A table
# has too few letters to choose among more: offered every code page, "café" comes out in Urdu.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
REMEDY = "Save it as CSV UTF-8, or name its encoding, such as encoding='cp1251'."


def read_lines(path: Path, encoding: str | None) -> tuple[list[str], list[str]]:
    """Return a file's lines, and a note if its encoding is a guess."""
    try:
        choices = [codecs.lookup(encoding).name.removesuffix("-sig")] if encoding else ENCODINGS
    except (LookupError, TypeError):
        raise ValueError(f"There is no encoding {encoding!r}. Give one such as 'utf-8'.") from None
    # Judge by which encodings fit the bytes, and not by how much the result looks like prose:
    # by that measure, good UTF-8 with a "−" or a "℃" in it loses to nonsense.
    best = from_bytes(path.read_bytes(), 1, 1, threshold=float("inf"), cp_isolation=choices).best()
    if best is None:
        raise ValueError(f"{path.name} is not text in {encoding or 'a known encoding'}. {REMEDY}")
    text = str(best).removeprefix("\ufeff").replace("\x1e", " ").replace("\x1f", " ")
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if nul := next((number for number, line in enumerate(lines, 1) if "\0" in line), 0):
        raise ValueError(f"{path.name} is not text: line {nul} has a NUL character. {REMEDY}")
    note = f"Encoding guessed: {best.encoding}. If letters look wrong, pass encoding="
    return lines, [] if encoding or best.encoding.startswith("utf") else [note]
