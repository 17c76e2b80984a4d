"""The file that holds one notebook's work: its name, its format, and replacing it whole."""

import json
import re
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

VERSION = 1
NAME = re.compile(r"\.(?P<stem>.*)\.work\d*\.json")
ABANDONED_AFTER = 2.0  # seconds; a draft that is older belongs to a kernel that has died


class Unreadable(Exception):
    """The message finishes the sentence "The file ..."."""


@dataclass(frozen=True)
class WorkFile:
    """The work, and three signs by which its notebook can be found again."""

    notebook: str
    inode: int  # the number that a file keeps when it is renamed; 0 where it is not known
    cells: list[str]
    work: dict[str, Any]

    def encode(self) -> bytes:
        return json.dumps({"version": VERSION, **vars(self)}, separators=(",", ":")).encode()


def decode(content: bytes) -> WorkFile:
    try:
        fields = json.loads(content)
    except (ValueError, RecursionError):
        fields = None
    match fields:
        case {"version": int(version)} if version > VERSION:
            raise Unreadable("comes from a newer labutils")
        case {"notebook": str(name), "inode": int(inode), "cells": [*cells], "work": dict(work)}:
            return WorkFile(name, inode, [str(cell) for cell in cells], work)
    raise Unreadable("is damaged")


def free_path(notebook: Path, taken: Collection[Path]) -> Path:
    """Return .NAME.work.json beside the notebook or, if that is taken, .NAME.work2.json."""
    names = (f".{notebook.stem}.work{number if number > 1 else ''}.json" for number in count(1))
    return next(path for path in map(notebook.with_name, names) if path not in taken)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Yield a draft that replaces `path` once it is whole. Until then, other kernels wait."""
    draft = path.with_suffix(".part")
    file = _open_alone(draft)
    try:
        with file:
            yield file
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def _open_alone(draft: Path) -> BinaryIO:
    while True:
        with suppress(FileExistsError):
            return draft.open("xb")
        with suppress(FileNotFoundError):
            if abs(time.time() - draft.lstat().st_mtime) > ABANDONED_AFTER:
                draft.unlink()
        time.sleep(0.001)
