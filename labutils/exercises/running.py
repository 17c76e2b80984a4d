"""Run a learner's code so that nothing it does can stop the notebook."""

import dis
import os
import re
import sys
import warnings
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

import numpy as np

MOST_STEPS = 2_000_000  # counted, not timed, so that a slow computer gives the same message
MOST_PRINTED = 200_000  # characters
LIBRARIES = (f"{Path(dis.__file__).parent}{os.sep}", f"{Path(__file__).parents[1]}{os.sep}")


class EndlessLoop(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it pass."""


def attempt(action: Callable[[], Any]) -> tuple[Any, BaseException | None]:
    """Return what `action` gives and what it raises. Warnings are silenced."""
    try:
        with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
            return action(), None
    except KeyboardInterrupt:  # the stop button must still work
        raise
    except BaseException as error:
        return None, error


class Guard:
    """Watches one call. It keeps what is printed, and stops a call that goes on for too long.

    It needs no thread, signal or second process, which Python in a browser does not have.
    """

    def __init__(self) -> None:
        self.printed = StringIO()
        self.frame: FrameType | None = None  # of the learner's outermost function
        self._steps = 0
        self._stop: EndlessLoop | None = None

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Return what the function returns."""
        with redirect_stdout(self.printed), redirect_stderr(self.printed), _harmless_exit():
            if sys.gettrace() is not None:  # leave a debugger in charge
                return function(*arguments)
            sys.settrace(self._enter)
            try:
                return function(*arguments)
            finally:
                sys.settrace(None)
                if self._stop:  # the function may have caught it
                    raise self._stop

    def _enter(self, frame: FrameType, *_: object) -> None:
        if is_own(frame.f_code):
            self.frame = self.frame or frame
            self._watch(frame)

    def _watch(self, frame: FrameType) -> None:
        frame.f_trace = partial(self._count)
        frame.f_trace_opcodes = True  # a loop on one line never reaches a new line
        sys.settrace(self._enter)

    def _count(self, frame: FrameType, event: str, _: object) -> None:
        self._steps += 1
        if self._steps <= MOST_STEPS and self.printed.tell() <= MOST_PRINTED:
            return
        step = dis.opname[frame.f_code.co_code[frame.f_lasti]]
        # Code can repeat only in these two ways. Other steps may be the cleanup after an error.
        if event == "opcode" and ("JUMP_BACKWARD" in step or "CALL" in step):
            # Python discards a tracer that raises, and a bare `except` could then loop on
            # unwatched. So the moment that this one is discarded, a new one takes its place.
            weakref.finalize(frame.f_trace, self._watch, frame)
            self._stop = self._stop or EndlessLoop()
            raise self._stop


def is_own(code: CodeType) -> bool:
    """Tell the learner's code, helpers included, from the libraries that it calls."""
    file = code.co_filename
    return not (file.startswith((*LIBRARIES, "<frozen")) or "-packages" in file)


def describe_error(error: BaseException) -> str:
    """Return the error's name and text, without memory addresses."""
    text, _ = attempt(lambda: re.sub(" at 0x[0-9a-fA-F]+", "", str(error)[:300]))
    return f"{type(error).__name__}: {text or ''}".removesuffix(": ")


@contextmanager
def _harmless_exit() -> Iterator[None]:
    """A notebook's own `exit` and `quit` end the kernel. Let them raise SystemExit for a while."""
    notebook = vars(sys.modules["__main__"])
    usual = {name: notebook[name] for name in ("exit", "quit") if callable(notebook.get(name))}
    notebook.update(dict.fromkeys(usual, sys.exit))
    try:
        yield
    finally:
        notebook.update(usual)
