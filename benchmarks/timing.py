"""Time and memory of plain functions."""

import tracemalloc
from statistics import median
from time import perf_counter

from benchmarks.report import Goal, Row

FEW_ROWS, MANY_ROWS = 100_000, 1_000_000
IN_LINE = 15  # ten times the rows may cost this many times as much: sorting and caches take some


def milliseconds(*functions, rounds):
    """Return each function's median time. They take turns, so a busy spell slows them all."""
    times = [[_once(function) for function in functions] for _ in range(rounds)]
    return [1000 * median(column) for column in zip(*times, strict=True)]


def peak_megabytes(function):
    """Return the most memory that Python and numpy held for `function` at one time."""
    tracemalloc.start()
    try:
        function()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def growth(case, what, unit, few, many):
    """Return the row that says whether a cost grows in line with the rows."""
    return Row(case, what, many, unit, Goal(IN_LINE, f"at {FEW_ROWS:,} rows", few))


def _once(function):
    start = perf_counter()
    function()
    return perf_counter() - start
