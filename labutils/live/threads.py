"""Threads that would get in an explorer's way."""

import sys
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from threading import RLock
from typing import Any

LOCK = RLock()  # some versions of JupyterLab answer widgets on a second thread


def one_thread() -> AbstractContextManager[Any]:
    """Keep numpy to one thread. Its others wait for the cores that the browser is drawing with,
    which made a fit of 5,000 points twenty times as slow.
    """
    return nullcontext() if sys.platform == "emscripten" else _pools().limit(limits=1)


@cache
def _pools() -> Any:
    from threadpoolctl import ThreadpoolController  # Python in a browser has no threads, nor this

    return ThreadpoolController()
