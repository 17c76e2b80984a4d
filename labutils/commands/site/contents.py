"""Gather the files that learners get: the course's lessons, or a teacher's own folder."""

import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from pathlib import Path

from labutils.commands.editions import Notebook, fresh_copy
from labutils.commands.site.destination import is_site
from labutils.commands.start import UNREADABLE, bundled_lessons, write_whole


@dataclass(frozen=True)
class Lesson:
    """What the front page says of a notebook. All of it is read from the notebook."""

    path: str
    number: str
    title: str
    minutes: int | None


def gather(own: Path | None, target: Path) -> list[Lesson]:
    """Copy the files into `target`, with every notebook as if it had never been run."""
    sources: dict[str, Traversable] = {lesson.name: lesson for lesson in bundled_lessons()}
    if own is not None:
        own = own.expanduser()
        if not own.is_dir():
            sys.exit(f"{own} is not a folder. --lessons takes a folder of notebooks and data.")
        sources = {path.relative_to(own).as_posix(): path for path in visible_files(own)}
    lessons = []
    for name in sorted(sources, key=by_number):
        content, path = sources[name].read_bytes(), target / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix != ".ipynb":
            path.write_bytes(content)
            print(f"Also on the site, for anyone to read: {name}")
            continue
        try:
            notebook = fresh_copy(content)
        except UNREADABLE:
            sys.exit(f"{name} cannot be read as a notebook. Mend it, or move it out of {own}.")
        notebook["metadata"].pop("widgets", None)  # the saved state of outputs that are gone
        write_whole(path, notebook)
        lessons.append(describe(name, notebook))
    if not lessons:
        sys.exit(f"There is no notebook (.ipynb) in {own}.")
    return lessons


def visible_files(folder: Path) -> Iterator[Path]:
    """Leave out what is hidden, such as a teacher's own work files, and any earlier site."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [
            name
            for name in folders
            if not (name.startswith((".", "__pycache__")) or is_site(Path(parent, name)))
        ]
        yield from (Path(parent, name) for name in names if not name.startswith("."))


def by_number(name: str) -> str:
    """Sort week2 before week10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.casefold())


def describe(name: str, notebook: Notebook) -> Lesson:
    texts = (cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "markdown")
    opening = "".join(next(texts, ""))
    heading = re.search(r"^# +(?:(\d+)\. +)?(.+)", opening, re.MULTILINE)
    minutes = re.search(r"takes about (\d+)\s+minutes", opening)
    number, title = heading.groups("") if heading else ("", Path(name).stem)
    return Lesson(name, number, title.strip(), int(minutes[1]) if minutes else None)
