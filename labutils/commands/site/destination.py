"""Put a built site in its folder. Only files that an earlier build wrote are ever removed."""

import json
import shutil
import sys
from contextlib import suppress
from pathlib import Path

RECORD = ".labutils-site.json"  # lists the files that the build wrote


def is_site(folder: Path) -> bool:
    return (folder / RECORD).is_file()


def check(folder: Path) -> None:
    """Stop unless the folder is new, empty or an earlier site."""
    if folder.is_file():
        sys.exit(f"{folder} is a file. Name a new or empty folder for the site.")
    if folder.is_dir() and not is_site(folder) and any(folder.iterdir()):
        sys.exit(
            f"{folder} holds files, and labutils did not make it, so it is left as it is. "
            "Name a new or empty folder for the site."
        )


def publish(built: Path, folder: Path) -> None:
    new, old = _files_in(built), _recorded(folder) & _files_in(folder)
    folder.mkdir(parents=True, exist_ok=True)
    _record(folder, old | new)  # first, so that a build that is cut short can be run again
    for name in old - new:
        (folder / name).unlink()
        with suppress(OSError):  # it holds something else
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    shutil.copytree(built, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    _record(folder, new)


def _files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _recorded(folder: Path) -> set[str]:
    with suppress(FileNotFoundError, ValueError, TypeError):
        return set(json.loads((folder / RECORD).read_bytes()))
    return set()


def _record(folder: Path, names: set[str]) -> None:
    (folder / RECORD).write_text(json.dumps(sorted(names), indent=0))
