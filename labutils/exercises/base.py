"""What every kind of exercise has: a task, hints, a solution and a check that never raises."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Integral
from textwrap import dedent
from typing import Any

from labutils.exercises import declared
from labutils.exercises.feedback import CORRECT, UNTOUCHED, WRONG, Feedback
from labutils.exercises.running import attempt, describe_error
from labutils.exercises.solution import run, unknown_names
from labutils.work import journal

NO_ANSWER = object()


class Mistake:
    """A message, and the wrong functions or wrong values that earn it."""

    def __init__(self, message: str, *wrong: Any) -> None:
        self.message, self.wrong = message, wrong


@dataclass(kw_only=True, repr=False, eq=False)
class Exercise:
    """A task for the learner. Shown in a notebook, it gives its task and its latest status."""

    name: str
    task: str
    solution_code: str
    reason: str
    hints: Sequence[str]
    starter: str = ""
    answer_name: str = "answer"
    lesson: str | None = None

    def __post_init__(self) -> None:
        self.solution_code = dedent(self.solution_code).strip()
        self.starter = dedent(self.starter).strip()
        if isinstance(self.hints, str):
            self.hints = [self.hints]
        unknown, error = attempt(lambda: unknown_names(self.solution_code) - self._given_names())
        if error is not None:
            raise self._unusable(f"its solution_code is not Python. {describe_error(error)}")
        if unknown:
            raise self._unusable(
                f"its solution_code uses {', '.join(sorted(unknown))}. Define or import there "
                "every name other than np and the names of labutils."
            )
        self._prepare()
        declared.add(self)

    @property
    def status(self) -> str:
        """The status of the latest check, even if that was on another day."""
        return journal.checks(self.name)[0]

    def record(self) -> journal.Record:
        """Return what the saved notebook says of this exercise."""
        status, mistakes = journal.checks(self.name)
        return {"name": self.name, "status": status, "mistakes": mistakes}

    def check(self, answer: object = NO_ANSWER) -> Feedback:
        """Say whether the answer is right, and if not, what is wrong with it."""
        if answer is NO_ANSWER:
            return Feedback("nothing to check", f"Give your answer: `.check({self.answer_name})`.")
        if answer is ...:
            feedback = self._untouched()
        else:
            feedback, error = attempt(lambda: self._judge(answer))
            if error is not None:
                feedback = Feedback(WRONG, "This answer could not be read.", describe_error(error))
        declared.meet(self)
        journal.note_check(self.name, feedback.status, feedback.mistake)
        return replace(feedback, records=journal.records(self.lesson, [self.record()], []))

    def hint(self, number: object = 1) -> Feedback:
        """Give a hint. Some exercises have more than one. An answer left in the call is ignored."""
        count = len(self.hints)
        number = min(max(int(number), 1), count) if isinstance(number, Integral) else 1
        more = f" For another hint, use `.hint({number + 1})`." if number < count else ""
        return Feedback(f"hint {number} of {count}", self.hints[number - 1] + more)

    def solution(self, answer: object = None) -> Feedback:
        """Show a solution, and the reason for it. An answer left in the call is ignored."""
        return Feedback("solution", self.reason, self.solution_code)

    def _prepare(self) -> None:
        """Work out what checking will need, and refuse a declaration that cannot be used."""

    def _judge(self, answer: Any) -> Feedback:
        raise NotImplementedError

    def _correct(self) -> Feedback:
        return Feedback(CORRECT, self.reason)

    def _untouched(self) -> Feedback:
        return Feedback(UNTOUCHED, "For help, use `.hint()` in place of `.check(...)`.")

    def _given_names(self) -> set[str]:
        """Return the names that the solution finds in the learner's notebook."""
        return set()

    def _run(self, part: str) -> Any:
        """Return the answer that the "starter" or the "solution_code" defines."""
        names, error = attempt(lambda: run(getattr(self, part)))
        if error is not None:
            raise self._unusable(f"its {part} fails. {describe_error(error)}") from error
        if self.answer_name not in names:
            raise self._unusable(f"its {part} does not define {self.answer_name}.")
        return names[self.answer_name]

    def _unusable(self, cause: str) -> ValueError:
        return ValueError(f"The exercise {self.name!r} cannot be used: {cause}")

    def __repr__(self) -> str:
        return Feedback(self.status, self.task).message

    def _repr_html_(self) -> str:
        return Feedback(self.status, self.task)._repr_html_()
