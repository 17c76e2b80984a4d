"""Find the files in a folder or zip, however the course's website packed them."""

import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO, NoReturn
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

MEGABYTE = 1_000_000
LARGEST_NOTEBOOK = 50 * MEGABYTE
LARGEST_INNER_ZIP = 1000 * MEGABYTE  # it is unpacked to a temporary file
DEEPEST_ZIP = 3
CLUTTER = {"__MACOSX", "__pycache__", ".DS_Store", "Thumbs.db", "desktop.ini"}
CLUTTER |= {".ipynb_checkpoints", ".virtual_documents", ".git", ".venv"}
# zipfile has no one error for a damaged archive.
READ_ERRORS = (OSError, BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)
ENCRYPTED, NAME_IS_UTF8 = 0x1, 0x800  # flags of a file in a zip

Expect = Callable[[int], object]


class Unmarked(Exception):
    """A file gets no marks. The message says why."""


@dataclass(frozen=True)
class Arrival:
    """A file that was handed in. One from a zip can be read only until the next is asked for."""

    name: str
    size: int
    open: Callable[[], IO[bytes]]

    def read(self) -> bytes:
        """Return the content, unless it is too large for a notebook."""
        if self.size > LARGEST_NOTEBOOK:
            raise Unmarked(f"Too large: the limit is {LARGEST_NOTEBOOK // MEGABYTE} MB.")
        try:
            with self.open() as file:
                return file.read(self.size + 1)  # a damaged zip may hold more than it declares
        except READ_ERRORS as error:
            raise Unmarked(_cannot_read(error)) from error


def arrivals(source: Path, expect: Expect) -> Iterator[Arrival]:
    """Yield each file in `source`. `expect` is told of each change in how many there are."""
    if not source.is_dir():
        expect(1)
        yield from _unpacked(_on_disk(source, source.name), "", None, expect)
        return
    files = list(_in_folder(source, ""))
    expect(len(files))
    for file in files:
        yield from _unpacked(file, f"{file.name}/", source / file.name, expect)


def _in_folder(folder: Path, prefix: str) -> Iterator[Arrival]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        yield _refused(prefix or folder.name, _cannot_read(error))
        return
    for path in paths:
        if _is_clutter(path.name):
            continue
        if os.path.isdir(path) and not os.path.islink(path):
            yield from _in_folder(path, f"{prefix}{path.name}/")
        else:
            yield _on_disk(path, prefix + path.name)


def _on_disk(path: Path, name: str) -> Arrival:
    if not os.path.isfile(path):
        return _refused(name, "Not an ordinary file. A link to a folder is not followed.")
    return Arrival(name, path.stat().st_size, lambda: path.open("rb"))


def _unpacked(
    file: Arrival, prefix: str, place: Path | None, expect: Expect, depth: int = 0
) -> Iterator[Arrival]:
    """Yield the file, or what it holds if it is a zip. `place` is a zip's path in the folder."""
    if not file.name.lower().endswith(".zip"):
        yield file
        return
    with ExitStack() as stack:
        try:
            archive = _open_zip(file, depth, stack)
        except Unmarked as reason:
            yield _refused(file.name, str(reason))
            return
        members = [
            _in_zip(archive, info, prefix, place)
            for info in sorted(archive.infolist(), key=_name_in_zip)
            if not any(map(_is_clutter, _name_in_zip(info).split("/")))
            and not _name_in_zip(info).endswith("/")
        ] or [_refused(file.name, "An empty zip.")]
        expect(len(members) - 1)
        for member in members:
            yield from _unpacked(member, f"{member.name}/", None, expect, depth + 1)


def _open_zip(file: Arrival, depth: int, stack: ExitStack) -> ZipFile:
    if depth == DEEPEST_ZIP:
        raise Unmarked(f"A zip inside {DEEPEST_ZIP} others is not opened.")
    if depth and file.size > LARGEST_INNER_ZIP:
        limit = LARGEST_INNER_ZIP // MEGABYTE
        raise Unmarked(f"Too large: the limit for a zip inside a zip is {limit} MB.")
    try:
        stream = stack.enter_context(file.open())
        if depth:  # reading a zip jumps back and forth, which is slow inside another zip
            copy = stack.enter_context(TemporaryFile())  # noqa: SIM115 (the stack closes it)
            copyfileobj(stream, copy)
            stream = copy
        return stack.enter_context(ZipFile(stream))
    except READ_ERRORS as error:
        raise Unmarked(_cannot_read(error)) from error


def _in_zip(archive: ZipFile, info: ZipInfo, prefix: str, place: Path | None) -> Arrival:
    name = prefix + _name_in_zip(info)
    if info.flag_bits & ENCRYPTED:
        return _refused(name, "Locked with a password. Unpack the zip first.")
    # With the rarer methods, zipfile sets no limit on the memory that a small file unpacks to.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return _refused(name, "Packed by an unusual method. Unpack the zip first.")
    if place and _lies_unpacked(info, place):
        return _refused(name, "Already unpacked beside its zip, and read from there.")
    return Arrival(name, info.file_size, partial(archive.open, info))


def _lies_unpacked(info: ZipInfo, place: Path) -> bool:
    """Whether the same file is beside the zip, or in a folder with the zip's name."""
    inner = PurePosixPath(_name_in_zip(info))
    if inner.is_absolute() or ".." in inner.parts:
        return False
    for folder in (place.parent, place.with_suffix("")):
        copy = _on_disk(folder / inner, inner.name)
        with suppress(Unmarked):
            if copy.size == info.file_size and zlib.crc32(copy.read()) == info.CRC:
                return True
    return False


def _name_in_zip(info: ZipInfo) -> str:
    name = info.filename.replace("\\", "/")
    if not info.flag_bits & NAME_IS_UTF8:
        with suppress(UnicodeError):  # macOS writes UTF-8 and does not say so
            return name.encode("cp437").decode()
    return name


def _is_clutter(name: str) -> bool:
    """Whether a program, not the learner, made this file or folder."""
    return name in CLUTTER or name.startswith("._")


def _refused(name: str, reason: str) -> Arrival:
    def refuse() -> NoReturn:
        raise Unmarked(reason)

    return Arrival(name, 0, refuse)


def _cannot_read(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"Cannot be read: {error.strerror or error}."
    return "Damaged: the zip is broken or incomplete."
