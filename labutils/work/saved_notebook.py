"""Find the running notebook on the disk. A kernel is told only the name that it started with."""

import json
import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython


class SavedNotebook:
    """A notebook as it was last saved. One that cannot be read has no cells."""

    def __init__(self, path: Path) -> None:
        self.path, self.inode, self.changed = path, 0, 0.0
        with suppress(OSError):
            status = path.stat()
            self.inode, self.changed = status.st_ino, status.st_ctime

    @cached_property
    def content(self) -> bytes:
        with suppress(OSError):
            return self.path.read_bytes()
        return b""

    @cached_property
    def _cells(self) -> list[dict[str, Any]]:
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            return [dict(cell) for cell in json.loads(self.content)["cells"]]
        return []

    @cached_property
    def cells(self) -> set[str]:
        return {str(cell["id"]) for cell in self._cells if "id" in cell}

    def may_hold(self, cells: list[str]) -> bool:
        """Say whether one of these cells is here. An old or a new file may have no ids to go by."""
        saved_no_ids = bool(self.content) and not any("id" in cell for cell in self._cells)
        return saved_no_ids or not self.cells.isdisjoint(cells)

    def outputs(self, mime_type: str) -> list[Any]:
        """Return the data of every output of this type."""
        with suppress(AttributeError, TypeError):
            outputs = (output for cell in self._cells for output in cell.get("outputs", []))
            bundles = (output.get("data", {}) for output in outputs)
            return [bundle[mime_type] for bundle in bundles if mime_type in bundle]
        return []

    @property
    def has_run(self) -> bool:
        return any(cell.get("execution_count") for cell in self._cells)


def notebooks_in(folder: Path) -> list[SavedNotebook]:
    return [SavedNotebook(path) for path in sorted(folder.glob("*.ipynb"))]


def running_notebook(cell: str) -> SavedNotebook:
    """Return the notebook that holds this cell or, if none does yet, the one that was named."""
    here = Path(getattr(get_ipython(), "starting_dir", ""))  # the learner may have left it since
    if name := os.environ.get("JPY_SESSION_NAME"):
        named = SavedNotebook(here / name)
        folders = [named.path.parent]
    else:  # JupyterLite gives no name, and enters the notebook's folder after it has started
        named = SavedNotebook(Path.cwd() / "unsaved.ipynb")
        folders = [Path.cwd(), here]
    if cell in named.cells:
        return named
    holders = [found for folder in folders for found in notebooks_in(folder) if cell in found.cells]
    return max(holders, key=lambda holder: holder.changed, default=named)  # renaming is a change
