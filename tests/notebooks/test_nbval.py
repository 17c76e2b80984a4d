"""Show that nbval, as this project sets it up, fails where it should."""

import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from tests.notebooks.lessons import ROOT

SHOW = "display({'text/plain': '0.75', 'text/html': '<b>new</b>', 'image/png': 'bmV3'}, raw=True)"


def printing(code, text):
    return new_code_cell(code, execution_count=1, outputs=[new_output("stream", text=text)])


def showing(text):
    bundle = {"text/plain": text, "text/html": "<b>old</b>", "image/png": "b2xk"}
    return new_code_cell(SHOW, execution_count=1, outputs=[new_output("display_data", bundle)])


CELLS = {
    "unchanged": printing("print(3 / 4)", "0.75\n"),
    "printed number changed": printing("print(3 / 4)", "0.76\n"),
    "picture and HTML changed": showing("0.75"),
    "shown number changed": showing("0.76"),
    "new warning": printing("import warnings; warnings.warn('soon gone'); print(1)", "1\n"),
    "unrun": new_code_cell("print(3 / 4)"),
    "ignored": printing("# NBVAL_IGNORE_OUTPUT\nprint(3 / 4)", "0.76\n"),
    "skipped": printing("# NBVAL_SKIP\nprint(3 / 4)", "0.76\n"),
}


def run_plain_pytest(folder, cells, *options):
    """Return each cell's verdict from a project with our settings and this one notebook."""
    for file in ("pyproject.toml", "conftest.py"):
        shutil.copy(ROOT / file, folder)
    (folder / "notebooks").mkdir()
    nbformat.write(new_notebook(cells=cells), folder / "notebooks" / "lesson.ipynb")
    command = [sys.executable, "-m", "pytest", "-v", "--color=no", *options]
    report = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
    return re.findall(r"::Cell \d+ ([A-Z]+) ", report)


@pytest.fixture(scope="module")
def verdicts(tmp_path_factory):
    found = run_plain_pytest(tmp_path_factory.mktemp("nbval"), list(CELLS.values()))
    return dict(zip(CELLS, found, strict=True))


def test_an_unchanged_number_passes(verdicts):
    assert verdicts["unchanged"] == "PASSED"


def test_a_changed_number_fails(verdicts):
    assert verdicts["printed number changed"] == verdicts["shown number changed"] == "FAILED"


def test_pictures_and_html_are_not_compared(verdicts):
    assert verdicts["picture and HTML changed"] == "PASSED"


def test_a_new_warning_fails(verdicts):
    assert verdicts["new warning"] == "FAILED"


def test_no_cell_can_escape_the_comparison(verdicts):
    assert verdicts["unrun"] == verdicts["ignored"] == verdicts["skipped"] == "FAILED"


def test_a_timeout_fails_even_if_the_cell_swallows_the_interrupt(tmp_path):
    code = "import time\ntry:\n    time.sleep(60)\nexcept KeyboardInterrupt:\n    pass"
    cell = new_code_cell(code, execution_count=1)
    assert run_plain_pytest(tmp_path, [cell], "--nbval-cell-timeout=1") == ["FAILED"]
