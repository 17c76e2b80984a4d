"""What a lesson's first cell waits for."""

import subprocess
import sys
from statistics import median

from benchmarks.report import Goal, Row

REFERENCE = "import matplotlib.pyplot, ipywidgets"
STATEMENTS = ("import labutils", "from labutils import *")
ROUNDS = 5


def importing():
    """Each statement in a fresh Python, without Python's own start. Medians of five runs.
    `import labutils` loads its parts on first use, so the second row is what a lesson pays.
    """
    rounds = [[_milliseconds(code) for code in (REFERENCE, *STATEMENTS)] for _ in range(ROUNDS)]
    reference, *times = map(median, zip(*rounds, strict=True))
    for code, time in zip(STATEMENTS, times, strict=True):
        yield Row(f"`{code}`", "import", time, "ms", Goal(1.3, "pyplot and ipywidgets", reference))


def _milliseconds(code):
    timed = f"from time import perf_counter as now; start = now(); {code}; print(now() - start)"
    return 1000 * float(subprocess.check_output([sys.executable, "-c", timed]))
