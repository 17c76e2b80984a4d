"""Reading a large file, beside pandas alone."""

import multiprocessing
import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import psutil

from benchmarks.report import Goal, Row
from benchmarks.timing import FEW_ROWS, MANY_ROWS, growth, milliseconds
from labutils import read_table

COLUMNS = 20
SLOWER = 3  # missed since the reader checks every row in Python, and keeps no copy on disk


def reading():
    """`read_table` on a CSV file of 19 columns of numbers and a yes/no label. The median of
    three runs for the small file, and one run for the large. Memory is the growth of a fresh
    process, since tracemalloc cannot see pandas' parser.
    """
    times, peaks = [], []
    with tempfile.TemporaryDirectory() as folder:
        tiny = _write(Path(folder), 100)
        read_table(tiny)  # the first call imports the reader
        for rows, rounds in ((FEW_ROWS, 3), (MANY_ROWS, 1)):
            path = _write(Path(folder), rows)
            ours, bare = milliseconds(
                partial(_read, path, rows), partial(pd.read_csv, path), rounds=rounds
            )
            yield Row(f"{rows:,} rows", "read_table", ours, "ms", Goal(SLOWER, "read_csv", bare))
            times.append(ours)
            peaks.append(_peak_megabytes(path, rows, tiny))
    yield growth(f"{MANY_ROWS:,} rows", "time", "ms", *times)
    yield growth(f"{MANY_ROWS:,} rows", "peak memory", "MB", *peaks)


def _write(folder, rows):
    random, block = np.random.default_rng(0), min(rows, FEW_ROWS)
    table = pd.DataFrame(random.normal(50, 20, (block, COLUMNS - 1)).round(3)).add_prefix("x")
    table["label"] = random.choice(["no", "yes"], block)
    header, _, lines = table.to_csv(index=False, lineterminator="\n").partition("\n")
    path = folder / f"{rows}.csv"
    path.write_text(f"{header}\n{lines * (rows // block)}")
    return path


def _read(path, rows):
    if (shape := read_table(path).X.shape) != (rows, COLUMNS - 1):
        raise RuntimeError(f"read_table gave the shape {shape} for {rows} rows")


def _peak_megabytes(path, rows, tiny):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(_read, tiny, 100).result()
        reader = psutil.Process(pool.submit(os.getpid).result())
        before = peak = reader.memory_info().rss
        job = pool.submit(_read, path, rows)
        while not job.done():
            peak = max(peak, reader.memory_info().rss)
            time.sleep(0.001)
        job.result()
    return (peak - before) / 1e6
