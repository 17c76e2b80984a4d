"""Run a learner's code so that nothing it does can stop the notebook."""

import linecache
import re
import sys
import traceback
import warnings
from collections.abc import Callable, Sequence
from types import FrameType
from typing import Any

import numpy as np

MOST_STEPS = 2_000_000  # counted, not timed, so that a slow computer gives the same message


class EndlessLoop(BaseException):
    """Not an Exception, so that a learner's `except Exception` cannot swallow it."""


def attempt(action: Callable[[], Any]) -> tuple[Any, BaseException | None]:
    """Return what `action` gives and what it raises. Warnings are silenced."""
    try:
        with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
            return action(), None
    except KeyboardInterrupt:  # the stop button must still work
        raise
    except BaseException as error:
        return None, error


def call_with_limit(function: Callable[..., Any], arguments: Sequence[Any]) -> Any:
    """Call the function, and stop it once it has run too many steps of its own."""
    if sys.gettrace() is not None:  # leave a debugger in charge
        return function(*arguments)
    steps = 0

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal steps
        frame.f_trace_opcodes = True  # a loop on one line never reaches a new line
        steps += 1
        if steps > MOST_STEPS:
            raise EndlessLoop
        return count

    sys.settrace(lambda frame, *_: count if _is_own(frame, function) else None)
    try:
        return function(*arguments)
    finally:
        sys.settrace(None)


def own_line(error: BaseException | None, function: object) -> str:
    """Return the learner's line that led to the error, or "" if it is not known."""
    lines = [
        linecache.getline(frame.f_code.co_filename, number).strip()
        for frame, number in traceback.walk_tb(error.__traceback__ if error else None)
        if _is_own(frame, function) and frame.f_lasti > 0  # a call that never began has no line
    ]
    return lines[-1] if lines else ""


def describe_error(error: BaseException) -> str:
    """Return the error's name and text, without memory addresses."""
    text, _ = attempt(lambda: re.sub(" at 0x[0-9a-fA-F]+", "", str(error)[:300]))
    return f"{type(error).__name__}: {text or ''}".removesuffix(": ")


def _is_own(frame: FrameType, function: object) -> bool:
    """Tell the learner's code, helpers included, from the libraries that it calls."""
    return frame.f_globals is getattr(function, "__globals__", None)
