"""Turn the bytes of a file into text."""

import codecs
from pathlib import Path

from charset_normalizer import from_bytes

# What Excel writes as "CSV UTF-8", as "Unicode Text", and as "CSV" in Western languages. A table
# has too few letters to choose among more: offered every code page, "café" comes out in Urdu.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(path: Path, encoding: str | None) -> tuple[str, list[str]]:
    """Return a file's text with plain line ends, and a note if its encoding is a guess."""
    choices = ENCODINGS if encoding is None else [encoding_name(encoding)]
    # Judge by which encodings fit the bytes, and not by how much the result looks like prose:
    # by that measure, good UTF-8 with a "−" or a "℃" in it loses to nonsense.
    best = from_bytes(
        path.read_bytes(), cp_isolation=choices, steps=1, chunk_size=1, threshold=float("inf")
    ).best()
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
