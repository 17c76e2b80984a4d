"""What a function did with one input."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np

from labutils.exercises.running import attempt, call_with_limit, describe_error, own_line
from labutils.exercises.values import as_numbers, same_numbers, same_shape, show
from labutils.model.inputs import Floats


@dataclass(frozen=True)
class Outcome:
    """A returned value or an error, and the positions of the arguments that were changed.

    `parts` has one array for each returned value. It is empty if they are not all numbers.
    """

    value: object
    parts: list[Floats]
    error: BaseException | None
    changed: list[int]

    def has_shapes_of(self, other: "Outcome") -> bool:
        """Whether both returned as many values, with the same shapes."""
        return len(self.parts) == len(other.parts) and all(map(same_shape, self.parts, other.parts))

    def agrees_with(self, other: "Outcome") -> bool:
        """Whether both returned the same numbers, or raised the same error."""
        if self.error is not None and other.error is not None:
            return describe_error(self.error) == describe_error(other.error)
        return (
            bool(self.parts)
            and self.has_shapes_of(other)
            and all(map(same_numbers, self.parts, other.parts))
        )

    def shapes(self) -> str:
        """Return the shapes in words."""
        if len(self.parts) > 4:
            return f"{len(self.parts)} values"
        words = [f"the shape {part.shape}" if part.ndim else "one number" for part in self.parts]
        return ", then ".join(words)

    def __str__(self) -> str:
        return ", ".join(map(show, self.parts[:8])) + (", ..." if len(self.parts) > 8 else "")


def observe(function: Callable[..., Any], arguments: Sequence[Any], several: bool) -> Outcome:
    """Call the function on copies of the arguments. `several`: a tuple of values is expected."""
    copies = [deepcopy(argument) for argument in arguments]
    value, error = attempt(lambda: call_with_limit(function, copies))
    is_sequence = isinstance(value, tuple | list) or getattr(value, "ndim", 0) > 0
    values = list(value) if several and is_sequence else [value]
    parts = [part for part in map(as_numbers, values) if part is not None]
    changed = [i for i, copy in enumerate(copies) if _differs(copy, arguments[i])]
    return Outcome(value, parts if len(parts) == len(values) else [], error, changed)


def line_that_writes(function: Callable[..., Any], arguments: Sequence[Any]) -> str:
    """Find the line that changes an argument: with read-only arrays, that line raises."""
    copies = [deepcopy(argument) for argument in arguments]
    for copy in copies:
        if isinstance(copy, np.ndarray):
            copy.flags.writeable = False
    _, error = attempt(lambda: call_with_limit(function, copies))
    return own_line(error, function)


def _differs(copy: Any, original: Any) -> bool:
    if not isinstance(original, np.ndarray):
        return False
    return (copy.shape, copy.tobytes()) != (original.shape, original.tobytes())
