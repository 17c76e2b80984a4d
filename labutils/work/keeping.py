"""Keep a learner's work in a small file beside the notebook, so that it outlives the kernel."""

import json
from contextlib import suppress
from dataclasses import replace
from threading import RLock
from typing import Any

from labutils.work.ownership import Claim, claim, left_alone
from labutils.work.running_cell import cell_id
from labutils.work.work_file import Unreadable, decode, free_path, replacing


def recall(key: str) -> Any:
    """Return the value that was kept under this key, or None."""
    return _keeper.recall(key)


def keep(key: str, value: Any) -> None:
    """Keep a JSON value, or forget it if it is None. What cannot be written stays in memory."""
    _keeper.keep(key, value)


def trouble() -> str:
    """Return one sentence on what could not be read or kept, or "" if all is well."""
    return _keeper.trouble()


class Keeper:
    """One kernel's work. It touches no file until a browser has told it of a cell."""

    def __init__(self) -> None:
        self._lock = RLock()  # widgets may call from a second thread
        self._claim: Claim | None = None
        self._cells: set[str] = set()
        self._content = b""  # the file, as this kernel last saw it
        self._written: dict[str, Any] = {}
        self._unwritten: dict[str, Any] = {}
        self._unread = self._unkept = ""

    def recall(self, key: str) -> Any:
        with self._lock:
            self._synchronize()
            return _copy(self._unwritten.get(key, self._written.get(key)))

    def keep(self, key: str, value: Any) -> None:
        with self._lock:
            try:
                self._unwritten[key] = _copy(value)
            except (TypeError, ValueError, RecursionError) as error:
                self._unkept = f"Your last change could not be kept: {error}."
            else:
                self._synchronize()

    def trouble(self) -> str:
        return self._unkept or self._unread

    def _synchronize(self) -> None:
        """Take in what other kernels have written, and write what is new in this one."""
        cell = cell_id()
        try:
            if cell and not self._claim:
                self._claim = claim(cell)
                self._written, self._unread = self._claim.start.work, self._claim.unread
                self._cells.update(self._claim.start.cells)
                self._exchange(self._claim, must_write=True)
            elif self._claim:
                is_new_cell = cell is not None and cell not in self._cells
                self._cells.update([cell] if cell else [])
                self._exchange(self._claim, must_write=is_new_cell)
        except OSError as error:
            self._unkept = (
                f"Your work cannot be kept beside the notebook ({error.strerror or error}), "
                "so new changes last only until the kernel stops."
            )

    def _exchange(self, claimed: Claim, must_write: bool) -> None:
        try:
            if must_write or self._unwritten:
                self._write(claimed)
            else:
                self._read(claimed)
        except Unreadable as reason:
            self._unread = left_alone(claimed.path, str(reason))
            folder = claimed.path.parent
            path = free_path(folder / claimed.start.notebook, list(folder.iterdir()))
            self._claim = replace(claimed, path=path)
            self._exchange(self._claim, must_write=True)

    def _read(self, claimed: Claim) -> None:
        with suppress(FileNotFoundError):
            if (content := claimed.path.read_bytes()) != self._content:
                self._written, self._content = decode(content).work, content

    def _write(self, claimed: Claim) -> None:
        with replacing(claimed.path) as draft:
            self._read(claimed)
            merged = self._written | self._unwritten
            work = {key: value for key, value in merged.items() if value is not None}
            content = replace(claimed.start, cells=sorted(self._cells), work=work).encode()
            draft.write(content)
        self._written, self._unwritten, self._content, self._unkept = work, {}, content, ""


def _copy(value: Any) -> Any:
    """Return the value as the file would give it back, so that today and tomorrow agree."""
    return json.loads(json.dumps(value))


_keeper = Keeper()
