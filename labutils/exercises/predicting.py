"""A question that the learner answers before an experiment, and is not marked on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from labutils.exercises import declared
from labutils.work import journal

if TYPE_CHECKING:
    from labutils.exercises.prediction_view import PredictionView


class Option(NamedTuple):
    """One answer. `note` is a word on the misconception behind it, for a learner who chose it."""

    text: str
    note: str = ""
    happens: bool = False


@dataclass(kw_only=True, repr=False, eq=False)
class Prediction:
    """Shown in a notebook, it offers its options and keeps the learner's choice.

    `blur_result` blurs the outputs of the next two cells until a choice is made. It is for an
    experiment that shows its result as soon as it runs.
    """

    name: str
    question: str
    options: Sequence[Option]
    explanation: str
    blur_result: bool = False
    lesson: str | None = None

    def __post_init__(self) -> None:
        self.options = [Option(each) if isinstance(each, str) else each for each in self.options]
        if not all(isinstance(option, Option) for option in self.options):
            raise self._unusable("each option must be an Option or a string.")
        self.texts = [str(option.text) for option in self.options]
        if not 2 <= len(self.texts) == len(set(self.texts)) <= 4:
            raise self._unusable("it needs two to four options, all different.")
        happening = [number for number, option in enumerate(self.options) if option.happens]
        if len(happening) != 1:
            raise self._unusable("mark exactly one option, as in Option('Right', happens=True).")
        self.happened = happening[0]
        declared.add(self)

    @property
    def first(self) -> int | None:
        """The number of the option that the learner chose first, counted from 0."""
        return journal.choices(self.name, self.texts)[0]

    @property
    def latest(self) -> int | None:
        """The number of the option that is chosen now."""
        return journal.choices(self.name, self.texts)[1]

    def choose(self, number: int) -> None:
        """Choose an option, as a click on it does."""
        if number not in range(len(self.texts)):
            raise ValueError(f"Give an option's number, from 0 to {len(self.texts) - 1}.")
        declared.meet(self)
        journal.note_choice(self.name, self.texts, int(number))
        if "_view" in vars(self):
            self._view.update()

    def record(self) -> journal.Record:
        """Return what the saved notebook says of this prediction."""
        asked = {"name": self.name, "question": self.question, "options": self.texts}
        return asked | {"happened": self.happened, "first": self.first}

    def _unusable(self, cause: str) -> ValueError:
        return ValueError(f"The prediction {self.name!r} cannot be used: {cause}")

    @cached_property
    def _view(self) -> "PredictionView":
        from labutils.exercises.prediction_view import PredictionView  # loads ipywidgets

        return PredictionView(self)

    def _ipython_display_(self) -> None:
        declared.meet(self)
        self._view.show()

    def __repr__(self) -> str:
        chosen = self.latest
        lines = [f"({'x' if n == chosen else ' '}) {text}" for n, text in enumerate(self.texts)]
        return "\n".join([f"Predict. {self.question}", *lines])
