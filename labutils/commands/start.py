"""`labutils start`: give the learner their own copy of the lessons, and open the first."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from labutils.commands.editions import (
    FIRST_EDITIONS,
    Notebook,
    edition,
    fingerprint,
    fresh_copy,
    holds_work,
)

DEFAULT_FOLDER = "labutils-lessons"
UNREADABLE = (
    OSError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
)  # a file can hold anything


class Action(NamedTuple):
    """What was done with one file."""

    verb: str
    name: str
    why: str = ""


def start(folder: Path, launch: bool, jupyter_options: list[str]) -> None:
    """Bring the lessons in `folder` up to date, then open JupyterLab if `launch` is true."""
    lessons = bundled_lessons()
    if not lessons:
        sys.exit("This copy of labutils has no lessons in it. Install the course again.")
    if folder == Path(DEFAULT_FOLDER):
        folder = usual_folder([lesson.name for lesson in lessons])
    folder = Path(os.path.abspath(os.path.expanduser(folder)))  # Windows shells leave ~ as it is
    try:
        folder.mkdir(parents=True, exist_ok=True)
        actions = [action for lesson in lessons for action in hand_out(lesson, folder)]
    except OSError as error:
        reason = "it is a file, not a folder" if os.path.isfile(folder) else error.strerror
        sys.exit(
            f"Cannot put the lessons in {folder}: {reason}.\n"
            "Name a folder that you can write to, as in: labutils start ~/lessons"
        )

    print(f"Your lessons are in {folder}")
    for verb, name, why in actions:
        print(f"  {verb:8} {name}  ({why})" if why else f"  {verb:8} {name}")
    if any(action.verb == "kept" for action in actions):
        print("For a fresh copy of a lesson, rename or delete yours, and run this command again.")
    if any((folder / DEFAULT_FOLDER).glob("*.ipynb")):
        print(f"There is a second set of lessons in {folder / DEFAULT_FOLDER}")
    if launch:
        open_jupyterlab(folder, lessons[0].name, jupyter_options)


def usual_folder(names: list[str]) -> Path:
    """Return the lessons' folder that the learner is in, or else the default one below them."""

    def holds_the_lessons(place: Path) -> bool:
        found = sum(os.path.exists(place / name) for name in {*names, *FIRST_EDITIONS})
        if os.path.exists(place / "__init__.py"):  # the course's originals
            return False
        return found > (0 if place.name == DEFAULT_FOLDER else len(names) / 2)

    here = Path.cwd()
    places = [here, here / DEFAULT_FOLDER, *here.parents]
    return next(filter(holds_the_lessons, places), here / DEFAULT_FOLDER)


def hand_out(lesson: Traversable, folder: Path) -> Iterator[Action]:
    """Give the learner this edition of a lesson, wherever that loses nothing of theirs."""
    fresh, path = fresh_copy(lesson.read_bytes()), folder / lesson.name
    if not os.path.lexists(path):
        write_whole(path, fresh)
        yield Action("copied", path.name)
    else:
        yield renew(path, fresh)
    for name in FIRST_EDITIONS:  # a lesson may have had another number then
        renumbered = name != path.name and name.partition("_")[2] == path.name.partition("_")[2]
        if renumbered and os.path.lexists(folder / name):
            yield retire(folder / name, path.name)


def retire(path: Path, successor: str) -> Action:
    """Remove a lesson that now has another name, unless the learner has worked in it."""
    with suppress(*UNREADABLE):
        if is_replaceable(path) and not holds_work(json.loads(path.read_bytes()), path):
            path.unlink()
            return Action("removed", path.name, f"you had not changed it; it is now {successor}")
    return Action("kept", path.name, f"its newer edition is {successor}")


def renew(path: Path, fresh: Notebook) -> Action:
    """Replace a file that is empty, or an older edition that the learner has not worked in."""
    try:
        content = path.read_bytes()
        if content.strip():
            theirs = json.loads(content)
            began_as = edition(theirs, path.name)
            if began_as is None or fingerprint(fresh) in (began_as, fingerprint(theirs)):
                return Action("kept", path.name)
            if holds_work(theirs, path):
                return Action("kept", path.name, "it holds your work; a newer edition exists")
            if kernel := theirs["metadata"].get("kernelspec"):  # on a hub, the learner chose it
                fresh["metadata"]["kernelspec"] = kernel
    except UNREADABLE:
        return Action("kept", path.name, "it cannot be read as a notebook")
    if not is_replaceable(path):
        return Action("kept", path.name, "it is a link, or read-only; a newer edition exists")
    write_whole(path, fresh)
    if content.strip():
        return Action("updated", path.name, "a newer edition; you had not changed yours")
    return Action("copied", path.name, "the file was empty")


def is_replaceable(path: Path) -> bool:
    return not path.is_symlink() and os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)


def bundled_lessons() -> list[Traversable]:
    """Return the lessons that come with labutils, in order."""
    found = [file for file in files("labutils.notebooks").iterdir() if file.name.endswith(".ipynb")]
    return sorted(found, key=lambda file: file.name)


def write_whole(path: Path, notebook: Notebook) -> None:
    """Write all of a file or none of it: half a lesson would later pass for the learner's work."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes((json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def open_jupyterlab(folder: Path, lesson: str, options: list[str]) -> None:
    """Run JupyterLab in this process, so that Ctrl-C is its own to answer."""
    # A kernel that the learner once registered for other work must not hide this environment's.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    print("Starting JupyterLab. To stop it, press Ctrl-C twice in this window.", flush=True)
    try:
        from jupyterlab.labapp import LabApp
    except ImportError as error:
        sys.exit(f"JupyterLab cannot start: {error}. For the cure, run: labutils doctor")
    # Unlike a file to open, the default URL is also the address that JupyterLab prints.
    first_page = f"--LabApp.default_url=/lab/tree/{quote(lesson)}"
    LabApp.launch_instance([f"--ServerApp.root_dir={folder}", first_page, *options])
