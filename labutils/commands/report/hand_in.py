"""Read the records in a saved notebook's outputs. The notebook is only data here: nothing runs."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct, field

from labutils.commands.report.arrivals import Arrival, Unmarked
from labutils.work.journal import RECORD_TYPE

VERSION = 1
MOST_NAMES = 200  # in one notebook; each exercise becomes a column for the whole class

FOREIGN_FILE = "Not a Jupyter notebook."
FOREIGN_NOTEBOOK = "Not a lesson: this notebook does not use labutils."
NEVER_RUN = "Never run, or saved without its outputs. Ask for Run All Cells, then Save."
NO_RECORDS = "No exercise or prediction left a record. Ask for Run All Cells, then Save."
EARLIER_RELEASE = (
    "From an earlier release of the course, which kept no records. Ask for a new copy of the "
    "lesson."
)
EARLIER_HEADING = re.compile(
    rb'"# (1\. Classification|2\. The sigmoid|3\. Decision boundary|4\. Thresholds'
    rb"|5\. Curved boundaries|6\. Log loss|7\. Gradient descent|8\. Overfitting"
    rb"|9\. Your own data)\\n"
)
VERDICT = re.compile(rb'"Exercise: (correct|not correct yet|not attempted yet)\.')

Name = Annotated[str, Meta(min_length=1, max_length=200)]
Words = Annotated[str, Meta(max_length=5000)]


class ExerciseRecord(Struct, frozen=True):
    name: Name
    status: Literal["correct", "not correct yet", "not attempted yet"]
    mistakes: Annotated[tuple[Words, ...], Meta(max_length=MOST_NAMES)] = ()


class PredictionRecord(Struct, frozen=True):
    name: Name
    question: Words
    options: Annotated[tuple[Words, ...], Meta(max_length=MOST_NAMES)]
    happened: int
    first: int | None = None

    def __post_init__(self) -> None:
        if not {self.happened, self.first} <= {None, *range(len(self.options))}:
            raise ValueError("A choice is not among the options")


class Versioned(Struct):
    version: int


class Record(Versioned):
    lesson: Annotated[str, Meta(max_length=200)] | None
    serial: int
    exercises: tuple[ExerciseRecord, ...] = ()
    predictions: tuple[PredictionRecord, ...] = ()


# The parts of a notebook that matter here. msgspec steps over the rest, such as the pictures.
class OutputData(Struct):
    record: Raw = field(default=Raw(), name=RECORD_TYPE)
    text: Raw = field(default=Raw(), name="text/plain")


class Output(Struct):
    output_type: str
    data: OutputData = field(default_factory=OutputData)


class Cell(Struct):
    cell_type: str
    source: Raw = Raw()
    outputs: tuple[Output, ...] = ()


class Notebook(Struct):
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class HandIn:
    """A notebook's lesson, and the latest record of each name, with the lesson that it is from."""

    lesson: str
    exercises: list[tuple[str, ExerciseRecord]]
    predictions: list[tuple[str, PredictionRecord]]
    is_first_edition: bool


def read_hand_in(file: Arrival) -> HandIn:
    """Return what the notebook says of its learner's work, or raise `Unmarked`."""
    notebook = _notebook(file)
    records = [_record(data.record) for data in _outputs(notebook) if data.record]
    records.sort(key=lambda record: record.serial)  # on a tie, the later output stays later
    exercises = {item.name: (r.lesson, item) for r in records for item in r.exercises}
    predictions = {item.name: (r.lesson, item) for r in records for item in r.predictions}
    latest = [*exercises.values(), *predictions.values()]
    if not latest:
        raise Unmarked(_why_no_records(notebook))
    if len(latest) > MOST_NAMES:
        raise Unmarked(f"Too large: the limit is {MOST_NAMES} exercises and predictions.")
    titles = Counter(title for title, _ in latest if title)
    # A teacher's exercise that has no title belongs to the lesson that it was put in.
    lesson = max(titles, key=titles.__getitem__, default="")
    return HandIn(
        lesson,
        [(title or lesson, item) for title, item in exercises.values()],
        [(title or lesson, item) for title, item in predictions.values()],
        not predictions and _is_first_edition(notebook),
    )


def _notebook(file: Arrival) -> Notebook:
    content = file.read()
    # Editors on Windows add a byte order mark, or save as UTF-16.
    if (encoding := json.detect_encoding(content)) != "utf-8":
        content = content.decode(encoding, "replace").encode()
    try:
        return msgspec.json.decode(content, type=Notebook)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        if not file.name.lower().endswith(".ipynb"):
            raise Unmarked(FOREIGN_FILE) from error
        if not content.strip():
            raise Unmarked("Damaged: the file is empty.") from error
        raise Unmarked(f"Damaged: it cannot be read as a notebook. {error}.") from error


def _outputs(notebook: Notebook) -> list[OutputData]:
    return [output.data for cell in notebook.cells for output in cell.outputs]


def _record(raw: Raw) -> Record:
    try:
        if msgspec.json.decode(raw, type=Versioned).version > VERSION:
            raise Unmarked("From a newer release of the course. Update labutils to read it.")
        return msgspec.json.decode(raw, type=Record)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Unmarked(f"Damaged: a record was changed. {str(error)[:200]}.") from error


def _source(notebook: Notebook, cell_type: str) -> bytes:
    return b"".join(cell.source for cell in notebook.cells if cell.cell_type == cell_type)


def _is_first_edition(notebook: Notebook) -> bool:
    """Today's lessons have much the same headings, but they end with progress()."""
    has_heading = EARLIER_HEADING.search(_source(notebook, "markdown"))
    return bool(has_heading) and b"progress(" not in _source(notebook, "code")


def _why_no_records(notebook: Notebook) -> str:
    code, outputs = _source(notebook, "code"), _outputs(notebook)
    if b"labutils" not in code:
        return FOREIGN_NOTEBOOK
    was_checked = any(VERDICT.search(bytes(data.text)) for data in outputs)
    # Today's verdicts come with records.
    if _is_first_edition(notebook) or (was_checked and b"progress(" not in code):
        return EARLIER_RELEASE
    return NO_RECORDS if outputs else NEVER_RUN
