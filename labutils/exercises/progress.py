"""A lesson's exercises and predictions, as they stand."""

from collections import Counter
from html import escape
from typing import Any

from IPython.display import DisplayHandle

from labutils.exercises import declared
from labutils.exercises.base import Exercise
from labutils.exercises.catalog import LESSONS
from labutils.exercises.feedback import CORRECT, boxed, marked_up
from labutils.exercises.lessons.released import REPLACED_BY
from labutils.exercises.predicting import Prediction
from labutils.work import journal
from labutils.work.keeping import trouble
from labutils.work.running_cell import cell_id

Table = list[list[str]]  # the first row holds the headings
CELL = 'style="text-align: left; vertical-align: top"'


def progress() -> "Progress":
    """Return this lesson's exercises and predictions. Once shown, they stay up to date."""
    return Progress()


class Progress:
    """The work of the lesson that this notebook uses, and whatever else the notebook has met."""

    @property
    def lesson(self) -> str | None:
        """The title that most of the notebook's items bear. A teacher's own comes first."""
        uses = Counter(item.lesson for item in declared.met if item.lesson)
        title = max(uses, key=lambda title: (title not in LESSONS, uses[title]), default=None)
        return title if declared.met else journal.saved_lesson()  # just after a restart

    @property
    def exercises(self) -> list[Exercise]:
        return self._of_kind(Exercise)

    @property
    def predictions(self) -> list[Prediction]:
        return self._of_kind(Prediction)

    def _of_kind(self, kind: type[declared.Kind]) -> list[declared.Kind]:
        titles = (self.lesson, None)
        items = declared.by_name(kind).values()
        due = [item for item in items if item.lesson in titles and item.name not in REPLACED_BY]
        return [item for item in items if item in due or item in declared.met]

    def _parts(self) -> list[str | Table]:
        parts: list[str | Table] = []
        if exercises := self.exercises:
            correct = sum(exercise.status == CORRECT for exercise in exercises)
            parts.append(f"Exercises: {correct} of {len(exercises)} correct.")
            headings = ["Exercise", "Status", "Mistakes met on the way"]
            parts.append([headings, *map(_exercise_row, exercises)])
        if predictions := self.predictions:
            made = sum(prediction.first is not None for prediction in predictions)
            parts.append(f"Predictions: {made} of {len(predictions)} made. They are not marked.")
            headings = ["Prediction", "Your first choice", "What happens"]
            parts.append([headings, *map(_prediction_row, predictions)])
        parts = parts or ["No exercise or prediction has run yet. Run the lesson's cells."]
        return [*parts, trouble()] if trouble() else parts

    def _heading(self) -> str:
        return f"Your progress in {self.lesson}" if self.lesson else "Your progress"

    def _bundle(self) -> dict[str, Any]:
        html = f"<strong>{escape(self._heading())}</strong>{''.join(map(_html, self._parts()))}"
        exercises = [exercise.record() for exercise in self.exercises]
        predictions = [prediction.record() for prediction in self.predictions]
        return {
            "text/plain": repr(self),
            "text/html": boxed(html),
            journal.RECORD_TYPE: journal.records(self.lesson, exercises, predictions),
        }

    def _ipython_display_(self) -> None:
        _shown[cell_id()] = DisplayHandle()
        _shown[cell_id()].display(self._bundle(), raw=True)

    def __repr__(self) -> str:
        return "\n".join([self._heading(), *map(_text, self._parts())])


def _exercise_row(exercise: Exercise) -> list[str]:
    mistakes = "\n".join(exercise.record()["mistakes"])
    return [f"`{exercise.name}`", exercise.status, mistakes]


def _prediction_row(prediction: Prediction) -> list[str]:
    if prediction.first is None:
        return [prediction.question, "none yet", ""]  # and the answer stays unspoiled
    chosen = prediction.options[prediction.first]
    word = "As you predicted." if chosen.happens else chosen.note or prediction.explanation
    return [prediction.question, chosen.text, f"{prediction.texts[prediction.happened]}.\n{word}"]


def _text(part: str | Table) -> str:
    if isinstance(part, str):
        return part
    return "\n".join("  " + " | ".join(filter(None, row)).replace("\n", " ") for row in part[1:])


def _html(part: str | Table) -> str:
    if isinstance(part, str):
        return f'<p style="margin: 0.8em 0 0.3em">{escape(part)}</p>'
    headings = "".join(f"<th {CELL}>{heading}</th>" for heading in part[0])
    rows = ("".join(f"<td {CELL}>{marked_up(text)}</td>" for text in row) for row in part[1:])
    body = "".join(f"<tr>{row}</tr>" for row in rows).replace("\n", "<br>")
    table = '<table style="width: 100%; font-size: inherit; table-layout: auto">'
    return f"{table}<thead><tr>{headings}</tr></thead><tbody>{body}</tbody></table>"


def _update_shown() -> None:
    for handle in list(_shown.values()):
        handle.update(Progress()._bundle(), raw=True)


_shown: dict[str | None, DisplayHandle] = {}  # by cell
journal.followers.append(_update_shown)
