"""An exercise whose answer is the state of an explorer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from labutils.exercises.base import Exercise
from labutils.exercises.feedback import WRONG, Feedback


@dataclass(kw_only=True, repr=False, eq=False)
class ExplorerExercise(Exercise):
    """`fault(explorer)` says what is still wrong, or returns None when the target is hit.

    `reads` names the attributes that it needs. An object without them is the wrong explorer.
    """

    starter: str = "# Work in the explorer above, then run this cell."
    reads: Sequence[str]
    fault: Callable[[Any], str | None]

    def _judge(self, answer: Any) -> Feedback:
        needed = ("touched", *self.reads)
        if isinstance(answer, type) or not all(hasattr(answer, name) for name in needed):
            return Feedback(WRONG, f"Give this exercise's explorer: `.check({self.answer_name})`.")
        if not answer.touched:
            return self._untouched()
        fault = self.fault(answer)
        return Feedback(WRONG, fault) if fault else self._correct()
