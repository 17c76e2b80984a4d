"""An exercise whose answer is a function, judged by how it behaves."""

import dis
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from inspect import iscode, isfunction, signature
from types import CodeType
from typing import Any, NamedTuple

import numpy as np

from labutils.exercises.base import Exercise, Mistake
from labutils.exercises.feedback import WRONG, Feedback
from labutils.exercises.outcome import Outcome, line_that_writes, observe
from labutils.exercises.running import EndlessLoop, describe_error, own_line
from labutils.exercises.values import show
from labutils.model.inputs import Floats

Function = Callable[..., Any]
Arguments = tuple[Any, ...]

STUB_BODY = "    # Replace the dots with your code.\n    ..."


class Symptom(NamedTuple):
    """A family of mistakes that show only at the edges, found by `test(got, expected)`."""

    message: str
    test: Callable[[Floats, Floats], Any]


@dataclass(kw_only=True, repr=False, eq=False)
class FunctionExercise(Exercise):
    """The answer must agree with the solution on all `inputs`, then on all `edges`.

    Each input is a tuple of arguments. A list in it reaches the function as an array.
    """

    inputs: Sequence[Arguments]
    edges: Sequence[Arguments] = ()
    mistakes: Sequence[Mistake] = ()
    symptoms: Sequence[Symptom] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        names = re.findall(r"^def (\w+)", self.solution_code, re.MULTILINE)
        if not names or not self.inputs:
            raise ValueError(f"{self.name} needs a def in solution_code, and at least one input.")
        self.answer_name = names[-1]  # earlier ones are helpers
        self.inputs = [_with_arrays(arguments) for arguments in self.inputs]
        self.edges = [_with_arrays(arguments) for arguments in self.edges]
        first_line = f"def {self.answer_name}{signature(self._reference)}:"
        self.starter = self.starter or f"{first_line}\n{STUB_BODY}"

    @cached_property
    def _reference(self) -> Function:
        function: Function = self._run(self.solution_code)
        return function

    @cached_property
    def _returns_several(self) -> bool:
        return isinstance(observe(self._reference, self.inputs[0], several=False).value, tuple)

    def _observe(self, function: Function, arguments: Arguments) -> Outcome:
        return observe(function, arguments, self._returns_several)

    def _judge(self, answer: Any) -> Feedback:
        if not callable(answer):
            return Feedback(WRONG, f"Give the function itself: `.check({self.answer_name})`.")
        starter = self._run(self.starter)
        if isfunction(answer) and _steps(answer.__code__) == _steps(starter.__code__):
            return self._untouched()
        for arguments in (*self.inputs, *self.edges):
            expected = self._observe(self._reference, arguments)
            if not expected.parts:
                details = describe_error(expected.error) if expected.error else ""
                return Feedback(WRONG, "This exercise's own solution gives no numbers.", details)
            got = self._observe(answer, arguments)
            if got.value is ...:
                return self._untouched()
            if got.changed or not got.agrees_with(expected):
                return self._explain(answer, arguments, got, expected)
        return self._correct()

    def _explain(
        self, answer: Function, arguments: Arguments, got: Outcome, expected: Outcome
    ) -> Feedback:
        """Say what went wrong, and show the input on which it did."""
        names = list(signature(self._reference).parameters)
        rows = {"input": ", ".join(map("{} = {}".format, names, map(show, arguments)))}
        if got.error is not None:
            rows["your line"] = own_line(got.error, answer)
            rows["error"] = "" if isinstance(got.error, EndlessLoop) else describe_error(got.error)
        elif got.changed:
            rows["your line"] = line_that_writes(answer, arguments)
        else:
            rows |= {"expected": str(expected), "yours": str(got)}
        details = "\n".join(f"{label + ':':11}{row}" for label, row in rows.items() if row)

        if got.changed and got.error is None:
            name = names[got.changed[0]]
            text = (
                f"Your function changes its argument `{name}`, so the caller's array changes too. "
                f"Make a new array: for example, write `{name} = {name} - a`, not `{name} -= a`."
            )
        else:
            text = self._recognize(answer, arguments, got, expected) or _plain_words(got, expected)
        return Feedback(WRONG, text, details)

    def _recognize(
        self, answer: Function, failed: Arguments, got: Outcome, expected: Outcome
    ) -> str | None:
        """Return the message of the mistake that behaves like the answer, if there is one."""
        # Other edges are left out: two ways to write one mistake often differ there.
        for mistake in self.mistakes:
            for wrong in mistake.wrong:
                if got.agrees_with(self._observe(wrong, failed)) and all(
                    self._observe(answer, arguments).agrees_with(self._observe(wrong, arguments))
                    for arguments in self.inputs
                ):
                    return mistake.message
        if any(failed is edge for edge in self.edges) and got.has_shapes_of(expected):
            for symptom in self.symptoms:
                if symptom.test(got.parts[0].reshape(expected.parts[0].shape), expected.parts[0]):
                    return symptom.message
        return None


def _plain_words(got: Outcome, expected: Outcome) -> str:
    """Describe a failure that is not one of the named mistakes."""
    if isinstance(got.error, EndlessLoop):
        return "Your function did not finish, so it was stopped. Look for a loop that never ends."
    if isinstance(got.error, RecursionError):
        return "Your function calls itself without end."
    if got.error is not None:
        return "Your function stopped with an error."
    if got.value is None:
        return "Your function returns nothing. End it with `return` and the result."
    if not got.parts:
        kind = type(got.value).__name__
        return f"Your function must return only numbers. It returns a value of the type `{kind}`."
    if not got.has_shapes_of(expected):
        shapes = f"Expected: {expected.shapes()}. Yours: {got.shapes()}."
        return f"Your result has the wrong shape. {shapes}"
    return "Your function gives a different result for this input. Follow it by hand."


def _with_arrays(arguments: Arguments) -> Arguments:
    return tuple(np.array(item) if isinstance(item, list) else item for item in arguments)


def _steps(code: CodeType) -> list[object]:
    """Return what the code does, leaving out comments, layout and how methods are looked up."""
    return [
        _steps(step.argval)
        if iscode(step.argval)
        else (step.opname.replace("METHOD", "ATTR"), step.argval)
        for step in dis.get_instructions(code)
        if step.opname not in ("NOP", "PUSH_NULL")
    ]
