"""An exercise whose answer is a number, or a short list of numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from labutils.exercises.base import Exercise, Mistake
from labutils.exercises.feedback import WRONG, Feedback
from labutils.exercises.values import as_numbers, same_numbers, same_shape, show

FEW_DECIMALS = "Your answer is rounded too much. Keep more decimals, or give the formula."


@dataclass(kw_only=True, repr=False, eq=False)
class NumberExercise(Exercise):
    """The answer must lie within `tolerance` of the solution's. 0.005 allows two decimals."""

    starter: str = "answer = ..."
    tolerance: float = 1e-9
    mistakes: Sequence[Mistake] = ()

    def _prepare(self) -> None:
        expected = as_numbers(self._run("solution_code"))
        if expected is None or np.isnan(expected).any():
            raise self._unusable(f"its solution_code must set {self.answer_name} to numbers.")
        self._expected = expected

    def _judge(self, answer: Any) -> Feedback:
        if isinstance(answer, list | tuple) and any(item is ... for item in answer):
            return self._untouched()
        expected = self._expected
        wanted = f"a list of {expected.size} numbers" if expected.ndim else "one number"
        got = as_numbers(answer)
        if got is None:
            kind = type(answer).__name__
            return Feedback(WRONG, f"The answer must be {wanted}. Yours has the type `{kind}`.")
        if same_numbers(got, expected, self.tolerance):
            return self._correct()

        for mistake in self.mistakes:
            if any(same_numbers(got, np.asarray(wrong), self.tolerance) for wrong in mistake.wrong):
                return Feedback(WRONG, mistake.message, mistake=mistake.message)
        if not same_shape(got, expected):
            return Feedback(WRONG, f"The answer must be {wanted}. Yours is {show(got)}.")
        if any(same_numbers(got, expected.round(decimals)) for decimals in range(1, 6)):
            return Feedback(WRONG, FEW_DECIMALS, mistake=FEW_DECIMALS)
        if same_numbers(got, expected, 10 * self.tolerance):
            return Feedback(WRONG, f"{show(got)} is close. Check each step, and its decimals.")
        return Feedback(WRONG, f"The answer is not {show(got)}. For help, use `.hint()`.")
