"""`labutils start`: give the learner their own copy of the lessons, and open the first."""

import json
import os
import sys
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from urllib.parse import quote


def start(folder: Path, launch: bool, jupyter_options: list[str]) -> None:
    """Copy the lessons that `folder` lacks, then open JupyterLab if `launch` is true."""
    lessons = bundled_lessons()
    if not lessons:
        sys.exit("This copy of labutils has no lessons in it. Install the course again.")
    folder = Path(os.path.abspath(os.path.expanduser(folder)))  # Windows shells leave ~ as it is
    try:
        folder.mkdir(parents=True, exist_ok=True)
        missing = [lesson for lesson in lessons if not os.path.lexists(folder / lesson.name)]
        for lesson in missing:
            write_whole(folder / lesson.name, without_outputs(lesson))
    except OSError as error:
        reason = "it is a file, not a folder" if os.path.isfile(folder) else error.strerror
        sys.exit(
            f"Cannot put the lessons in {folder}: {reason}.\n"
            "Name a folder that you can write to, as in: labutils start ~/lessons"
        )

    print(f"Your lessons are in {folder}")
    for lesson in lessons:
        print(f"  {'copied' if lesson in missing else 'kept  '}  {lesson.name}")
    if len(missing) < len(lessons):
        print("For a fresh copy of a lesson, rename or delete yours, and run this command again.")
    if launch:
        open_jupyterlab(folder, lessons[0].name, jupyter_options)


def bundled_lessons() -> list[Traversable]:
    """Return the lessons that come with labutils, in order."""
    found = [file for file in files("labutils.notebooks").iterdir() if file.name.endswith(".ipynb")]
    return sorted(found, key=lambda file: file.name)


def without_outputs(lesson: Traversable) -> bytes:
    """Return the lesson as if it had never been run, so that no prediction is spoiled."""
    notebook = json.loads(lesson.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def write_whole(path: Path, content: bytes) -> None:
    """Write all of a file or none of it: half a lesson would later pass for the learner's work."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        draft.rename(path)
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
