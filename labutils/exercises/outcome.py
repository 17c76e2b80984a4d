"""What a function did with one input."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from labutils.exercises.running import Guard, attempt, describe_error
from labutils.exercises.source import own_line
from labutils.exercises.values import ABSOLUTE, as_numbers, same_numbers, same_shape, show
from labutils.model.inputs import Floats


@dataclass(frozen=True)
class Outcome:
    """A returned value or an error, and the positions of the arguments that were changed.

    `parts` has one array for each returned value. It is empty if they are not all numbers.
    `variables` are the function's own, as they stood at its end.
    """

    value: object
    parts: list[Floats]
    error: BaseException | None
    changed: list[int]
    printed: str
    variables: dict[str, Any]

    def has_shapes_of(self, other: "Outcome") -> bool:
        """Whether both returned as many values, with the same shapes."""
        return len(self.parts) == len(other.parts) and all(map(same_shape, self.parts, other.parts))

    def agrees_with(self, other: "Outcome", tolerance: float = ABSOLUTE) -> bool:
        """Whether both returned the same numbers, or raised the same error."""
        if self.error is not None and other.error is not None:
            return describe_error(self.error) == describe_error(other.error)
        return (
            bool(self.parts)
            and self.has_shapes_of(other)
            and all(map(partial(same_numbers, tolerance=tolerance), self.parts, other.parts))
        )

    def contradicts(self, other: "Outcome") -> bool:
        """Whether both returned finite numbers, and these differ."""
        finite = all(np.isfinite(part).all() for part in (*self.parts, *other.parts))
        return bool(self.parts and other.parts) and finite and not self.agrees_with(other)

    @property
    def _results(self) -> list[Floats]:
        """The parts as the function returned them: one array is one result."""
        was_split = isinstance(self.value, np.ndarray) and len(self.parts) > 1
        return [np.array(self.parts)] if was_split else self.parts

    def shapes(self) -> str:
        """Return the shapes in words."""
        results = self._results
        if len(results) > 4:
            return f"{len(results)} values"
        words = [f"the shape {part.shape}" if part.ndim else "one number" for part in results]
        return ", then ".join(words)

    def __str__(self) -> str:
        return ", ".join(map(show, self._results[:8])) + (", ..." if len(self._results) > 8 else "")


def observe(function: Callable[..., Any], arguments: Sequence[Any], several: bool) -> Outcome:
    """Call the function on copies of the arguments. `several`: a tuple of values is expected."""
    copies = [deepcopy(argument) for argument in arguments]
    guard = Guard()
    value, error = attempt(lambda: guard.call(function, *copies))
    is_sequence = isinstance(value, tuple | list) or getattr(value, "ndim", 0) > 0
    values = list(value) if several and is_sequence else [value]
    parts = [part for part in map(as_numbers, values) if part is not None]
    changed = [i for i, copy in enumerate(copies) if _differs(copy, arguments[i])]
    parts = parts if len(parts) == len(values) else []
    variables = dict(guard.frame.f_locals) if guard.frame else {}
    return Outcome(value, parts, error, changed, guard.printed.getvalue(), variables)


def line_that_writes(function: Callable[..., Any], arguments: Sequence[Any]) -> str:
    """Find the line that changes an argument: with read-only arrays, that line raises."""
    copies = [deepcopy(argument) for argument in arguments]
    for copy in copies:
        if isinstance(copy, np.ndarray):
            copy.flags.writeable = False
    _, error = attempt(lambda: Guard().call(function, *copies))
    return own_line(error)


def _differs(copy: Any, original: Any) -> bool:
    if not isinstance(original, np.ndarray):
        return False
    return (copy.shape, copy.tobytes()) != (original.shape, original.tobytes())
