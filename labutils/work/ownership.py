"""Decide which work is the running notebook's, though notebooks get renamed and copied."""

import re
from dataclasses import dataclass
from pathlib import Path

from labutils.work.saved_notebook import SavedNotebook, notebooks_in, running_notebook
from labutils.work.work_file import NAME, Unreadable, WorkFile, decode, free_path

# Some tools number the cells of every notebook 0, 1, 2. Only Jupyter's random ids prove a copy.
RANDOM_ID = re.compile(r"[0-9a-f-]{8,}")


@dataclass(frozen=True)
class Claim:
    """Where a notebook keeps its work, what it starts with, and what could not be read."""

    path: Path
    start: WorkFile
    unread: str = ""


def claim(cell: str) -> Claim:
    """Return the work file of the notebook in which this cell runs."""
    me = running_notebook(cell)
    folder = Folder(me.path.parent)
    if not me.content:  # renamed while its kernel runs, and this cell has not been saved yet
        owners = (folder.owner(file) for file in folder.files.values() if _names(file, me))
        me = next(filter(None, owners), me)
    me.cells.add(cell)
    folder.notebooks[me.path] = me

    def starting_with(source: Path | None) -> WorkFile:
        work = folder.files[source].work if source else {}
        return WorkFile(me.path.name, me.inode, sorted(me.cells), work)

    for path, file in folder.files.items():
        if folder.owner(file) is me:
            return Claim(path, starting_with(path))
    path = free_path(me.path, folder.paths)
    return Claim(path, starting_with(folder.original_of(me)), folder.unread_work_of(me))


class Folder:
    """The notebooks and the work files of one folder, the latest work first."""

    def __init__(self, folder: Path) -> None:
        self.notebooks = {notebook.path: notebook for notebook in notebooks_in(folder)}
        self.paths = [path for path in folder.iterdir() if NAME.fullmatch(path.name)]
        self.files: dict[Path, WorkFile] = {}
        self.unread: dict[Path, str] = {}
        for path in sorted(self.paths, key=lambda path: -path.lstat().st_mtime):
            try:
                self.files[path] = decode(path.read_bytes())
            except Unreadable as reason:
                self.unread[path] = str(reason)
            except OSError:
                self.unread[path] = "cannot be read"

    def owner(self, file: WorkFile) -> SavedNotebook | None:
        """Go by the inode, which outlives renaming, then by the name, which outlives a backup."""
        notebooks = self.notebooks.values()
        by_inode = [found for found in notebooks if file.inode and found.inode == file.inode]
        by_name = [found for found in notebooks if _names(file, found)]
        # Both get used again after a notebook is deleted, so the cells must agree too.
        return next((found for found in by_inode + by_name if found.may_hold(file.cells)), None)

    def original_of(self, copy: SavedNotebook) -> Path | None:
        """Return the work of the notebook that this one is a copy of."""
        if not copy.has_run and free_path(copy.path, []) in self.paths:
            return None  # a fresh lesson, in the place of one that was renamed to make room for it

        def is_related(path: Path) -> bool:
            cells = self.files[path].cells
            shared = [cell for cell in cells if cell in copy.cells and RANDOM_ID.fullmatch(cell)]
            return 2 * len(shared) >= len(cells) > 0

        def is_identical(path: Path) -> bool:
            owner = self.owner(self.files[path])
            return owner is not None and owner.content == copy.content

        return max(filter(is_related, self.files), key=is_identical, default=None)

    def unread_work_of(self, notebook: SavedNotebook) -> str:
        """Say which unreadable file may be this notebook's: any that is not named for another."""
        others = {path.stem for path in self.notebooks} - {notebook.path.stem}
        for path, reason in self.unread.items():
            if NAME.sub(r"\g<stem>", path.name) not in others:
                return left_alone(path, reason)
        return ""


def left_alone(path: Path, reason: str) -> str:
    return f"The file {path.name} {reason}, so it is left as it is and your work goes to a new one."


def _names(file: WorkFile, notebook: SavedNotebook) -> bool:
    return file.notebook == notebook.path.name
