"""Run All on each lesson, in a real JupyterLab."""

from statistics import median

import nbformat

from benchmarks.browser import HERE, refuse_complaints, scratch_lab
from benchmarks.report import Goal, Row

LESSONS = {path.name[:2]: path for path in sorted((HERE.parent / "notebooks").glob("*.ipynb"))}
ONE_FIGURE = "%matplotlib widget\nimport matplotlib.pyplot as plt\nplt.plot([0, 1], [0, 1]);"
REFERENCE_RUNS = 3


def run_all(names, ratios):
    """Run All on a fresh kernel, until the last cell has run and the last picture is painted.
    Each lesson runs once. The reference only draws one ipympl figure: the median of three runs.
    """
    with scratch_lab() as lab:
        for ratio in ratios[:1]:
            name = lab.write(ONE_FIGURE)
            reference = median(_seconds(lab, name, ratio) for _ in range(REFERENCE_RUNS))
            for path in map(LESSONS.get, names):
                copy_unrun(path, lab.folder)
                seconds = _seconds(lab, path.name, ratio)
                goal = Goal(3, "one figure", reference)
                yield Row(f"{path.stem} @{ratio}", "Run All", seconds, "s", goal)


def copy_unrun(path, folder):
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
    nbformat.write(notebook, folder / path.name)


def _seconds(lab, name, ratio):
    with lab.open(name, ratio, script=(HERE / "run_all.js").read_text()) as notebook:
        notebook.page.wait_for_timeout(1000)  # JupyterLab is still loading its own parts
        milliseconds = notebook.page.evaluate("timeRunAll()")
        refuse_complaints(notebook)
    return milliseconds / 1000
