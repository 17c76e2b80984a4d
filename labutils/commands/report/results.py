"""Put the two results in their folder, and never over a file that holds someone's work."""

import os
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

MARKS, PAGE = "marks.csv", "report.html"
SEAL, END = b"<!-- labutils report ", b" (unedited) -->\n"


def in_the_way(out: Path) -> list[str]:
    """Return the names of the results that exist, and are not as a report left them."""
    found = {name: (out / name).read_bytes() for name in (MARKS, PAGE) if (out / name).exists()}
    page, _, seal = found.get(PAGE, b"").rpartition(SEAL)
    if seal.endswith(END):  # or else something was added after it
        found = {name: page if name == PAGE else content for name, content in found.items()}
    return [name for name, content in found.items() if _digest(content) not in seal]


def write_results(out: Path, marks: bytes, page: bytes) -> None:
    """Write both files whole. The page's last line lets a later run see that neither was edited."""
    seal = SEAL + _digest(marks) + b" " + _digest(page) + END
    with TemporaryDirectory(dir=out) as drafts:
        Path(drafts, MARKS).write_bytes(marks)
        Path(drafts, PAGE).write_bytes(page + seal)
        for name in (MARKS, PAGE):
            os.replace(Path(drafts, name), out / name)


def _digest(content: bytes) -> bytes:
    return sha256(content).hexdigest().encode()
