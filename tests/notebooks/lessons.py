"""List the lessons, and read their parts."""

from pathlib import Path

import nbformat
import pytest

ROOT = Path(__file__).resolve().parents[2]
LESSONS = sorted((ROOT / "notebooks").glob("*.ipynb"))

every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)


def read(lesson):
    return nbformat.read(lesson, as_version=4)


def cells(notebook, cell_type):
    return [cell for cell in notebook.cells if cell.cell_type == cell_type]


def source(notebook, cell_type):
    """Return all of a notebook's "code" or all of its "markdown"."""
    return "\n".join(cell.source for cell in cells(notebook, cell_type))


def outputs(notebook):
    return [output for cell in cells(notebook, "code") for output in cell.outputs]


def text_output(notebook):
    """Return the outputs that nbval compares: what is printed, and each value as plain text."""
    return "\n".join(
        output.get("text") or output.get("data", {}).get("text/plain", "")
        for output in outputs(notebook)
    )
