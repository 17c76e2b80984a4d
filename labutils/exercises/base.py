"""What every kind of exercise has: a task, hints, a solution and a check that never raises."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from textwrap import dedent
from typing import Any

import numpy as np

from labutils.exercises.feedback import CORRECT, UNTOUCHED, WRONG, Feedback
from labutils.exercises.running import attempt, describe_error
from labutils.model.inputs import as_whole_number
from labutils.model.logistic import sigmoid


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
    status: str = field(default=UNTOUCHED, init=False)

    def __post_init__(self) -> None:
        self.solution_code = dedent(self.solution_code).strip()
        self.starter = dedent(self.starter).strip()
        if isinstance(self.hints, str):
            self.hints = [self.hints]

    def check(self, answer: object) -> Feedback:
        """Say whether the answer is right, and if not, what is wrong with it."""
        if answer is ...:
            feedback = self._untouched()
        else:
            feedback, error = attempt(lambda: self._judge(answer))
            if error is not None:
                feedback = Feedback(WRONG, "This answer could not be read.", describe_error(error))
        self.status = feedback.status
        return feedback

    def hint(self, number: int = 1) -> Feedback:
        """Give a hint. Some exercises have more than one."""
        count = len(self.hints)
        number = min(as_whole_number(number, "number", 1), count)
        more = f" For another hint, use `.hint({number + 1})`." if number < count else ""
        return Feedback(f"hint {number} of {count}", self.hints[number - 1] + more)

    def solution(self) -> Feedback:
        """Show a solution, and the reason for it."""
        return Feedback("solution", self.reason, self.solution_code)

    def _judge(self, answer: Any) -> Feedback:
        raise NotImplementedError

    def _correct(self) -> Feedback:
        return Feedback(CORRECT, self.reason)

    def _untouched(self) -> Feedback:
        return Feedback(UNTOUCHED, "For help, use `.hint()` in place of `.check(...)`.")

    def _run(self, code: str) -> Any:
        """Return the answer that the starter or the solution defines."""
        names = {"np": np, "sigmoid": sigmoid}
        exec(code, names)
        return names[self.answer_name]

    def __repr__(self) -> str:
        return Feedback(self.status, self.task).message

    def _repr_html_(self) -> str:
        return Feedback(self.status, self.task)._repr_html_()
