"""Slips in Python and numpy that any function can hold, whatever its exercise.

Each is named only on evidence: the expression that failed, or a repair that makes the answer right.
"""

import ast
import math
from collections.abc import Callable
from dataclasses import dataclass
from inspect import isfunction
from typing import Any

import numpy as np

from labutils.exercises.outcome import Outcome, observe
from labutils.exercises.repairs import with_an_index, with_constants
from labutils.exercises.running import EndlessLoop, describe_error
from labutils.exercises.source import definition, failed_nodes, names_in
from labutils.exercises.values import as_numbers, same_numbers, same_shape

ENDLESS = "Your function did not finish, so it was stopped. Look for a loop that never ends."
RECURSION = "Your function calls itself without end."
EXIT = "Your function tries to end Python. To leave a function, use `return` and the result."
NO_RETURN = "Your function returns nothing. End it with `return` and the result."
MAX = (
    "Python's own `max` and `min` cannot compare arrays value by value. "
    "Use `np.maximum` or `np.minimum`."
)
AND = (
    "`and`, `or` and `not` do not work on arrays. For masks, use `&`, `|` and `~`, and put each "
    "comparison in brackets."
)
IF = (
    "`if` and `while` need one True or False, but the array has one for each value. A comparison "
    "decides all values at once, and `np.where` chooses by it."
)
CHAIN = "A chain such as `0 < a < 1` does not work on arrays. Write `(0 < a) & (a < 1)`."
ONE_TRUTH = (
    "Python asked a whole array for one True or False. On arrays, write `np.where` for `if`, "
    "`np.maximum` for `max`, and `(a > 0) & (b > 0)` for `and`."
)
BRACKETS = (
    "Python works out `&` and `|` before it compares. Put each comparison in brackets, as in "
    "`(a == 1) & (b == 0)`."
)
ONE_NUMBER = (
    "An array went where only one number fits, as in `int`, `float` or a function of `math`. "
    "Use `np.exp`, `np.log` or `.astype(int)` for a whole array."
)
POWER = "In Python, `^` is not a power. Use `**`."
SHAPES = (
    "Two arrays have shapes that do not fit together. Print the `.shape` of each. `*` pairs "
    "values one by one, and `@` sums the products along each row."
)
SQUARE = (
    "A column with the shape (m, 1) met a flat array with the shape (m,), so numpy made a table "
    "with the shape (m, m). Make both flat, with `.ravel()`."
)
INDEX = "You use a whole array where one of its values is needed: `w` in place of `w[j]`."
ELEMENT = "You put a whole array into one place of another array. Only one number fits there."
INTEGERS = (
    "An array of integers cannot hold decimals, and cuts them off. Start with an array of floats, "
    "such as `np.zeros(n)`."
)
ONE_RESULT = "You return one result, but more are due. Return them all, with commas between them."
SHORT_E = "A number such as 2.718 is only near e. Use `np.exp`, which keeps every decimal."
ROUNDED = "You round, and so lose decimals. Keep them all, and round only what you print."
SMALL_NUMBER = (
    "You keep a logarithm away from 0 with a small number, and that changes the result. "
    "Leave the small number out."
)

BY_ERROR_TYPE = {EndlessLoop: ENDLESS, RecursionError: RECURSION, SystemExit: EXIT}
BY_ERROR_TEXT = {
    "setting an array element with a sequence": ELEMENT,
    "can be converted to Python scalars": ONE_NUMBER,
    "ufunc 'bitwise_xor' not supported": POWER,
    "for ^: 'float'": POWER,
    "output from dtype('float64') to dtype('int": INTEGERS,
    "could not be broadcast": SHAPES,
    "could not broadcast": SHAPES,
    "mismatch in its core dimension": SHAPES,
    "not aligned": SHAPES,
}


@dataclass(frozen=True)
class Failure:
    """An answer, the solution, and what each did with the input on which they differ."""

    answer: Callable[..., Any]
    solution: Callable[..., Any]
    arguments: tuple[Any, ...]
    got: Outcome
    expected: Outcome

    def is_mended_by(self, repair: Callable[..., Any]) -> bool:
        """Whether this changed copy of the answer gets the input right."""
        several = isinstance(self.expected.value, tuple)
        return observe(repair, self.arguments, several).agrees_with(self.expected)


def name_slip(failure: Failure) -> str | None:
    """Return the words for the slip behind this failure, if it is a known one."""
    finders = (_no_result, _array_as_truth, _in_the_code, _square, _by_error_text, _in_the_result)
    return next(filter(None, (find(failure) for find in finders)), None)


def _no_result(failure: Failure) -> str | None:
    got = failure.got
    if got.error is None:
        return NO_RETURN if got.value is None else None
    return BY_ERROR_TYPE.get(type(got.error))


def _array_as_truth(failure: Failure) -> str | None:
    error = failure.got.error
    text = describe_error(error) if error else ""
    nodes = failed_nodes(error)
    if ("bitwise_" in text or "for &" in text) and any(map(_lacks_brackets, nodes)):
        return BRACKETS
    if "truth value of an array" not in text:
        return None
    for node in nodes:
        match getattr(node, "test", node):
            case ast.Call(func=ast.Name(id="max" | "min")):
                return MAX
            case ast.Compare(ops=[_, _, *_]) as chain:
                return BRACKETS if _lacks_brackets(chain) else CHAIN
            case ast.BoolOp() | ast.UnaryOp(op=ast.Not()):
                return AND
        if isinstance(node, ast.If | ast.IfExp | ast.While):
            return IF
        if isinstance(node, ast.Call):  # the question was asked inside this call
            break
    return ONE_TRUTH


def _in_the_code(failure: Failure) -> str | None:
    answer, got = failure.answer, failure.got
    if not isfunction(answer):
        return None
    names = zip(answer.__code__.co_varnames, failure.arguments, strict=False)
    arrays = [name for name, value in names if isinstance(value, np.ndarray) and value.ndim == 1]
    if any(map(failure.is_mended_by, with_an_index(answer, arrays))):
        return INDEX
    if got.error is not None:
        return None
    if failure.is_mended_by(with_constants(answer, lambda c: math.e if 2.7 <= c <= 2.72 else c)):
        return SHORT_E
    used = names_in(answer)
    if "log" in used and failure.is_mended_by(with_constants(answer, _zero_if_small)):
        return SMALL_NUMBER
    if used & {"round", "around"} and got.agrees_with(failure.expected, tolerance=0.05):
        return ROUNDED
    nodes = list(ast.walk(tree)) if (tree := definition(answer)) else []
    if any(map(_lacks_brackets, nodes)):
        return BRACKETS
    if _has_decimals(failure.expected) and any(_stores_in_integers(node, got) for node in nodes):
        return INTEGERS
    return None


def _square(failure: Failure) -> str | None:
    answer, solution = (
        _crosses_column_and_row(function, failure.arguments)
        for function in (failure.answer, failure.solution)
    )
    return SQUARE if answer and not solution else None


def _by_error_text(failure: Failure) -> str | None:
    text = describe_error(failure.got.error) if failure.got.error else ""
    return next((slip for words, slip in BY_ERROR_TEXT.items() if words in text), None)


def _in_the_result(failure: Failure) -> str | None:
    got, expected = failure.got, failure.expected
    if got.has_shapes_of(expected):
        values = got.value if isinstance(got.value, tuple) else [got.value]
        for value, part, due in zip(values, got.parts, expected.parts, strict=False):
            cut = same_numbers(part, np.trunc(due)) and not same_numbers(part, due)
            if cut and isinstance(value, np.ndarray) and value.dtype.kind == "i":
                return INTEGERS
    elif len(expected.parts) > 1 and not isinstance(got.value, tuple):
        whole = as_numbers(got.value)
        if whole is not None and any(same_shape(whole, due) for due in expected.parts):
            return ONE_RESULT
    return None


def _zero_if_small(constant: float) -> float:
    return 0.0 if 0 < constant <= 0.01 else constant


def _has_decimals(outcome: Outcome) -> bool:
    return any((part % 1).any() for part in outcome.parts)


def _lacks_brackets(node: ast.AST) -> bool:
    """Whether this is a comparison with a bare `&` or `|` on one side, as in `a == 1 & b`."""
    if not isinstance(node, ast.Compare):
        return False
    return any(
        isinstance(side, ast.BinOp)
        and isinstance(side.op, ast.BitAnd | ast.BitOr)
        # Brackets around a side would make the comparison begin before it, or end after it.
        and (side is not node.left or side.col_offset == node.col_offset)
        and (side is not node.comparators[-1] or side.end_col_offset == node.end_col_offset)
        for side in (node.left, *node.comparators)
    )


def _stores_in_integers(node: ast.AST, got: Outcome) -> bool:
    """Whether this puts a computed number, not a count or a decision, in an array of integers."""
    match node:
        case (
            ast.Assign(targets=[ast.Subscript(value=ast.Name(id=name))], value=value)
            | ast.AugAssign(target=ast.Subscript(value=ast.Name(id=name)), value=value)
        ):
            array = got.variables.get(name)
            decided = any(isinstance(inner, ast.Compare) for inner in ast.walk(value))
            computed = isinstance(value, ast.BinOp | ast.UnaryOp | ast.Call) and not decided
            return computed and isinstance(array, np.ndarray) and array.dtype.kind == "i"
    return False


def _crosses_column_and_row(function: Callable[..., Any], arguments: tuple[Any, ...]) -> bool:
    """Watch the function's arithmetic: an (m, m) table may vanish in a mean before it returns."""
    crossings: list[tuple[int, ...]] = []

    def watched(value: Any) -> Any:
        return value.view(Watched) if isinstance(value, np.ndarray) else value

    def plain(value: Any) -> Any:
        return np.asarray(value) if isinstance(value, Watched) else value

    class Watched(np.ndarray[Any, Any]):
        def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
            shapes = {np.shape(value) for value in inputs}
            if method == "__call__" and ufunc is not np.matmul:
                crossings.extend(s for s in shapes if s != (1,) and (*s, 1) in shapes)
            if "out" in options:
                options["out"] = tuple(map(plain, options["out"]))
            return watched(getattr(ufunc, method)(*map(plain, inputs), **options))

    observe(lambda *copies: function(*map(watched, copies)), arguments, several=False)
    return any(len(shape) == 1 for shape in crossings)
