"""An exercise whose answer is the state of an explorer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from labutils.exercises.base import Exercise
from labutils.exercises.feedback import WRONG, Feedback
from labutils.exercises.running import attempt


class Fault(NamedTuple):
    """A named mistake, in words that are the same for every learner, and this screen's facts."""

    mistake: str
    facts: str = ""


@dataclass(kw_only=True, repr=False, eq=False)
class ExplorerExercise(Exercise):
    """`fault(explorer)` says what is still wrong, or returns None when the target is hit.

    `reads` names the attributes that it needs. An object without them is the wrong explorer.
    `starts_at` gives attributes their values in the lesson, before the learner does anything.
    """

    starter: str = "# Work in the explorer above, then run this cell."
    reads: Sequence[str]
    starts_at: Mapping[str, Any] = field(default_factory=dict)
    fault: Callable[[Any], Fault | str | None]

    def _given_names(self) -> set[str]:
        return {self.answer_name}

    def _judge(self, answer: Any) -> Feedback:
        needed = ("touched", *self.reads, *self.starts_at)
        if isinstance(answer, type) or not all(hasattr(answer, name) for name in needed):
            return Feedback(WRONG, f"Give this exercise's explorer: `.check({self.answer_name})`.")
        fault, error = attempt(lambda: self.fault(answer))
        if not fault and error is None:
            return self._correct()
        if self._is_at_start(answer):
            return self._untouched()
        if error is not None:
            raise error
        if isinstance(fault, Fault):
            return Feedback(WRONG, f"{fault.facts} {fault.mistake}".strip(), mistake=fault.mistake)
        return Feedback(WRONG, fault)

    def _is_at_start(self, explorer: Any) -> bool:
        if not self.starts_at:
            return not explorer.touched
        # `touched` would not do: it compares with the explorer's call, which a learner can edit.
        return all(np.array_equal(getattr(explorer, name), v) for name, v in self.starts_at.items())
