"""`labutils report` on a large class, beside only parsing the same notebooks' JSON.

Run it with `python -m benchmarks.class_report`. It needs 4 GB of temporary disk space.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from zipfile import ZIP_DEFLATED, ZipFile

import psutil

from labutils.commands.report.tally import course_exercises
from labutils.work.journal import RECORD_TYPE

LESSONS = sorted((Path(__file__).resolve().parents[1] / "notebooks").glob("*.ipynb"))
STATUSES = ("correct", "not correct yet", "not attempted yet")
PARSE = {
    "folder": "for path in Path(sys.argv[1]).iterdir(): json.loads(path.read_bytes())",
    "zip": "zip = ZipFile(sys.argv[1])\nfor name in zip.namelist(): json.loads(zip.read(name))",
}
IMPORTS = "import json, sys\nfrom pathlib import Path\nfrom zipfile import ZipFile\n"


def measure(notebooks=3000, rounds=3):
    """Yield the figures for a tenth of the class and for all of it, as a folder and as a zip.

    Each notebook is a stored lesson with its pictures. Times are medians of whole processes,
    with Python's start and the imports, and the files are in the system's cache.
    """
    for count in (notebooks // 10, notebooks):
        with tempfile.TemporaryDirectory() as temporary:
            out = Path(temporary, "out")
            for kind, source in _write_class(Path(temporary), count).items():
                ours = ["-m", "labutils", "report", source, "--out", out]
                bare = ["-c", IMPORTS + PARSE[kind], source]
                runs = [(*_run(ours), *_run(bare)) for _ in range(rounds)]
                seconds, megabytes, json_seconds, _ = map(median, zip(*runs, strict=True))
                if (rows := (out / "marks.csv").read_bytes().count(b"\n") - 1) != count:
                    raise RuntimeError(f"The report marked {rows} of {count} notebooks")
                yield {
                    "source": kind,
                    "notebooks": count,
                    "seconds": seconds,
                    "json_seconds": json_seconds,
                    "peak_megabytes": megabytes,
                }


def _write_class(place, count):
    folder, packed = place / "class", place / "class.zip"
    folder.mkdir()
    kinds = [
        _worked(path, title, names, status)
        for status in STATUSES
        for path, (title, names) in zip(LESSONS, course_exercises().items(), strict=False)
    ]
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(count):
            name, content = f"learner_{number:04}.ipynb", kinds[number % len(kinds)]
            (folder / name).write_bytes(content)
            archive.writestr(name, content)
    return {"folder": folder, "zip": packed}


def _worked(path, title, names, status):
    """Return the lesson with a record for each exercise and prediction, and one for them all."""
    exercises = [{"name": n, "status": status, "mistakes": ["A mistake. " * 8]} for n in names]
    asked = {"question": "Which way? " * 10, "options": ["left", "right", "stay"], "happened": 1}
    predictions = [{"name": f"prediction_{n}", "first": n, **asked} for n in range(3)]
    parts = [([e], []) for e in exercises] + [([], [p]) for p in predictions]
    notebook = json.loads(path.read_bytes())
    last = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"][-1]
    for serial, (some, others) in enumerate([*parts, (exercises, predictions)], 1000):
        record = {"version": 1, "lesson": title, "serial": serial}
        data = {RECORD_TYPE: record | {"exercises": some, "predictions": others}}
        last["outputs"].append({"output_type": "display_data", "metadata": {}, "data": data})
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()


def _run(arguments):
    """Return a Python process's seconds, and the most megabytes that it was seen to hold."""
    start, peak = time.perf_counter(), 0
    command = [sys.executable, *map(os.fspath, arguments)]
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            try:
                peak = max(peak, process.memory_info().rss)
            except psutil.NoSuchProcess:
                break
            time.sleep(0.005)
    if process.returncode:
        raise RuntimeError(f"{command} ended with the status {process.returncode}")
    return time.perf_counter() - start, peak / 1e6


if __name__ == "__main__":
    print("| Source | Notebooks | Report | Parsing the JSON | Ratio | Peak memory |")
    print("|---|--:|--:|--:|--:|--:|")
    for row in measure():
        print(
            "| {source} | {notebooks:,} | {seconds:.2f} s | {json_seconds:.2f} s | {ratio:.2f} "
            "| {peak_megabytes:.0f} MB |".format(**row, ratio=row["seconds"] / row["json_seconds"]),
            flush=True,
        )
