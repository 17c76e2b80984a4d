"""The learner's checks and choices: kept between days, and carried by the notebook's outputs."""

from collections.abc import Callable
from functools import cache
from typing import Any

from labutils.work.keeping import keep, recall
from labutils.work.running_cell import cell_id
from labutils.work.saved_notebook import running_notebook

RECORD_TYPE = "application/vnd.labutils.progress+json"
UNTOUCHED = "not attempted yet"
Record = dict[str, Any]

followers: list[Callable[[], None]] = []  # each is called when the journal has changed


def checks(name: str) -> tuple[str, list[str]]:
    """Return an exercise's latest status, and the named mistakes that were met on the way."""
    match _read(f"exercise {name}"):
        case {"status": str(status), "mistakes": [*mistakes]}:
            return status, [str(mistake) for mistake in mistakes]
    return UNTOUCHED, []


def note_check(name: str, status: str, mistake: str) -> None:
    old_status, met = checks(name)
    new = [mistake] if mistake and mistake not in met else []
    if new or status != old_status:
        _write(f"exercise {name}", {"status": status, "mistakes": met + new})


def choices(name: str, options: list[str]) -> tuple[int, int] | tuple[None, None]:
    """Return the numbers of a prediction's first and latest choice."""
    # Kept by their words, so that a choice cannot turn into another when the options are edited.
    match _read(f"prediction {name}"):
        case {"first": first, "latest": latest} if first in options:
            return options.index(first), options.index(latest if latest in options else first)
    return None, None


def is_carried_over(name: str) -> bool:
    """Say whether a choice came with the notebook, and so may be the teacher's or a friend's."""
    entry = _read(f"prediction {name}")
    return isinstance(entry, dict) and "carried over" in entry


def note_choice(name: str, options: list[str], choice: int) -> None:
    first, latest = choices(name, options)
    if is_carried_over(name):
        first = latest = None
    if choice != latest:
        first = choice if first is None else first
        _write(f"prediction {name}", {"first": options[first], "latest": options[choice]})


def records(lesson: str | None, exercises: list[Record], predictions: list[Record]) -> Record:
    """Return what an output carries to the teacher."""
    about = {"version": 1, "lesson": lesson, "serial": _serial()}
    return about | {"exercises": exercises, "predictions": predictions}


def saved_lesson() -> str | None:
    """Return the last title in the saved notebook's outputs."""
    titles = [title for _, title, _ in _saved_records()] if cell_id() else []
    return next((title for title in reversed(titles) if isinstance(title, str)), None)


def tell_followers() -> None:
    for follower in followers:
        follower()


def _serial() -> int:
    serial = _read("serial")
    return serial if isinstance(serial, int) else 0


def _write(key: str, entry: Record) -> None:
    keep("serial", _serial() + 1)
    keep(key, entry)
    tell_followers()


def _read(key: str) -> Any:
    if cell_id() and recall("serial") is None:
        _start_from_outputs()
    return recall(key)


@cache
def _saved_records() -> list[tuple[int, Any, list[Any]]]:
    """Return the serial, the lesson and the entries of each record that the notebook began with."""
    found = []
    for record in running_notebook(cell_id() or "").outputs(RECORD_TYPE):
        match record:
            case {"serial": int(serial), "exercises": [*checked], "predictions": [*chosen]}:
                found.append((serial, record.get("lesson"), checked + chosen))
    return found


def _start_from_outputs() -> None:
    """Take in the saved records: a notebook that is moved or mailed leaves its work file behind."""
    with_work = [record for record in _saved_records() if record[0] > 0]
    for serial, _, entries in sorted(with_work, key=lambda record: record[0]):
        keep("serial", serial)
        for entry in entries:
            _take_in(entry)


def _take_in(entry: Any) -> None:
    match entry:
        case {"name": name, "status": status, "mistakes": mistakes}:
            keep(f"exercise {name}", {"status": status, "mistakes": mistakes})
        case {"name": name, "options": [*options], "first": int(n)} if 0 <= n < len(options):
            choice = {"first": options[n], "latest": options[n], "carried over": True}
            keep(f"prediction {name}", choice)
