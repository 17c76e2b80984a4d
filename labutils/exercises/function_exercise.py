"""An exercise whose answer is a function, judged by how it behaves."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from inspect import isfunction, signature
from typing import Any, NamedTuple

import numpy as np

from labutils.exercises.base import Exercise, Mistake
from labutils.exercises.feedback import WRONG, Feedback
from labutils.exercises.outcome import Outcome, line_that_writes, observe
from labutils.exercises.running import EndlessLoop, describe_error
from labutils.exercises.slips import Failure, name_slip
from labutils.exercises.source import is_edited, own_line, steps
from labutils.exercises.values import show
from labutils.model.inputs import Floats

Function = Callable[..., Any]
Arguments = tuple[Any, ...]

STUB_BODY = "    # Replace the dots with your code.\n    ..."
LABEL_WIDTH, MOST_LINES, LONGEST_LINE = 11, 10, 200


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

    def _prepare(self) -> None:
        names = re.findall(r"^def (\w+)", self.solution_code, re.MULTILINE)
        if not names or not self.inputs:
            raise self._unusable("it needs a def in solution_code, and at least one input.")
        self.answer_name = names[-1]  # earlier ones are helpers
        self.inputs = [_with_arrays(arguments) for arguments in self.inputs]
        self.edges = [_with_arrays(arguments) for arguments in self.edges]
        self._reference: Function = self._run("solution_code")
        first_line = f"def {self.answer_name}{signature(self._reference)}:"
        self.starter = self.starter or f"{first_line}\n{STUB_BODY}"
        self._starter: Function = self._run("starter")
        first = observe(self._reference, self.inputs[0], several=False)
        self._returns_several = isinstance(first.value, tuple)
        self._cases = [(case, self._solve(case)) for case in (*self.inputs, *self.edges)]
        if not self._observe(self._reference, self.inputs[0]).agrees_with(self._cases[0][1]):
            raise self._unusable("its solution gives another result each time.")

    def _solve(self, arguments: Arguments) -> Outcome:
        """Return the solution's outcome, which must be one that an answer could pass with."""
        outcome = self._observe(self._reference, arguments)
        if outcome.parts and not outcome.changed:
            return outcome
        cause = "changes an argument." if outcome.changed else "does not return numbers."
        if outcome.error is not None:
            cause = f"fails. {describe_error(outcome.error)}"
        raise self._unusable(f"for {self._describe(arguments)}, its solution {cause}")

    def _observe(self, function: Function, arguments: Arguments) -> Outcome:
        return observe(function, arguments, self._returns_several)

    def _describe(self, arguments: Arguments) -> str:
        names = signature(self._reference).parameters
        return ", ".join(map("{} = {}".format, names, map(show, arguments)))

    def _judge(self, answer: Any) -> Feedback:
        if not callable(answer):
            return Feedback(WRONG, f"Give the function itself: `.check({self.answer_name})`.")
        for arguments, expected in self._cases:
            got = self._observe(answer, arguments)
            if got.changed or not got.agrees_with(expected):
                failure = Failure(answer, self._reference, arguments, got, expected)
                return self._untouched() if self._is_starter(failure) else self._explain(failure)
        return self._correct()

    def _is_starter(self, failure: Failure) -> bool:
        answer, got = failure.answer, failure.got
        if got.value is ...:
            return True
        if not isfunction(answer) or steps(answer.__code__) != steps(self._starter.__code__):
            return False
        if got.value is None and got.error is None:  # an empty body, however it is written
            return True
        # A repair can leave the steps as they were: it may be in a helper, or be idle brackets.
        same = got.agrees_with(self._observe(self._starter, failure.arguments))
        return same and not is_edited(answer, self.starter)

    def _explain(self, failure: Failure) -> Feedback:
        """Say what went wrong, and show the input on which it did."""
        got, expected = failure.got, failure.expected
        rows = {"input": self._describe(failure.arguments)}
        if got.error is not None:
            rows["your line"] = own_line(got.error)
            rows["error"] = "" if isinstance(got.error, EndlessLoop) else _without_advice(got.error)
        elif got.changed:
            rows["your line"] = line_that_writes(failure.answer, failure.arguments)
        else:
            rows |= {"expected": str(expected), "yours": str(got)}
        rows["printed"] = _first_lines(got.printed)
        details = "\n".join(f"{name + ':':{LABEL_WIDTH}}{row}" for name, row in rows.items() if row)

        mistake = self._changed_argument(got) or self._declared(failure)
        if mistake:
            return Feedback(WRONG, mistake, details, mistake)
        mistake = name_slip(failure) or self._symptom(failure)
        if mistake:
            return Feedback(WRONG, mistake + _both_shapes(got, expected), details, mistake)
        return Feedback(WRONG, _plain_words(got, expected), details)

    def _changed_argument(self, got: Outcome) -> str | None:
        if not got.changed or got.error is not None:
            return None
        name = list(signature(self._reference).parameters)[got.changed[0]]
        return (
            f"Your function changes its argument `{name}`, so the caller's array changes too. "
            f"Make a new array: for example, write `{name} = {name} - a`, not `{name} -= a`."
        )

    def _declared(self, failure: Failure) -> str | None:
        """Return the message of the mistake that behaves like the answer, if there is one."""

        def both(wrong: Function, arguments: Arguments) -> tuple[Outcome, Outcome]:
            return self._observe(failure.answer, arguments), self._observe(wrong, arguments)

        for mistake in self.mistakes:
            for wrong in mistake.wrong:
                if (
                    failure.got.agrees_with(self._observe(wrong, failure.arguments))
                    and all(Outcome.agrees_with(*both(wrong, case)) for case in self.inputs)
                    # At an edge, one of two ways to write the same mistake may overflow.
                    and not any(Outcome.contradicts(*both(wrong, edge)) for edge in self.edges)
                ):
                    return mistake.message
        return None

    def _symptom(self, failure: Failure) -> str | None:
        got, expected = failure.got, failure.expected
        if any(failure.arguments is edge for edge in self.edges) and got.has_shapes_of(expected):
            for symptom in self.symptoms:
                if symptom.test(got.parts[0].reshape(expected.parts[0].shape), expected.parts[0]):
                    return symptom.message
        return None


def _plain_words(got: Outcome, expected: Outcome) -> str:
    """Describe a failure that is not one of the named mistakes."""
    if got.error is not None:
        return "Your function stopped with an error."
    if not got.parts:
        kind = type(got.value).__name__
        return f"Your function must return only numbers. It returns a value of the type `{kind}`."
    if not got.has_shapes_of(expected):
        return f"Your result has the wrong shape.{_both_shapes(got, expected)}"
    return "Your function gives a different result for this input. Follow it by hand."


def _both_shapes(got: Outcome, expected: Outcome) -> str:
    if not got.parts or got.has_shapes_of(expected):
        return ""
    return f" Expected: {expected.shapes()}. Yours: {got.shapes()}."


def _without_advice(error: BaseException) -> str:
    """numpy's cure for an array in place of True or False is the wrong one in these exercises."""
    return describe_error(error).removesuffix(" Use a.any() or a.all()")


def _first_lines(printed: str) -> str:
    lines = [line[:LONGEST_LINE] for line in printed.splitlines()]
    shown = lines[:MOST_LINES] + ["..."] * (len(lines) > MOST_LINES)
    return f"\n{'':{LABEL_WIDTH}}".join(shown)


def _with_arrays(arguments: Arguments) -> Arguments:
    return tuple(np.array(item) if isinstance(item, list) else item for item in arguments)
