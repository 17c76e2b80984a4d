"""Turn the bytes of a file into text."""

import codecs
from pathlib import Path

from charset_normalizer import from_bytes

# Unicode, and what Excel writes for Western languages on Windows, macOS and MS-DOS. A table has
# too few letters to choose among more: offered every code page, "café" comes out in Urdu.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "mac_roman", "cp850"]


def decode(path: Path, encoding: str | None) -> tuple[str, list[str]]:
    """Return a file's text with plain line ends, and a note if its encoding is a guess."""
    choices = ENCODINGS if encoding is None else [encoding_name(encoding)]
    strictness = 0.2 if encoding is None else float("inf")
    best = from_bytes(path.read_bytes(), cp_isolation=choices, threshold=strictness).best()
    remedy = "Save it as CSV UTF-8, or name its encoding, such as encoding='cp1251'."
    if best is None:
        raise ValueError(f"{path.name} is not text in {encoding or 'a known encoding'}. {remedy}")
    text = str(best).removeprefix("\ufeff")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:  # pandas would cut the cell short there
        line = text.count("\n", 0, text.index("\0")) + 1
        raise ValueError(f"{path.name} is not text: line {line} has a NUL character. {remedy}")
    guessed = encoding is None and not best.encoding.startswith("utf")
    notes = [f"Encoding guessed: {best.encoding}. If letters look wrong, pass encoding="]
    return text if text.endswith("\n") else text + "\n", notes if guessed else []


def encoding_name(encoding: str) -> str:
    """Return the name by which charset-normalizer knows an encoding."""
    try:
        return codecs.lookup(encoding).name.removesuffix("-sig")
    except (LookupError, TypeError):
        raise ValueError(
            f"There is no encoding {encoding!r}. Give a name such as 'utf-8' or 'cp1252'."
        ) from None
