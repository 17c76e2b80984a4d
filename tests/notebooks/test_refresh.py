import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from tests.notebooks.lessons import read
from tools.refresh_notebooks import CellExecutionError, find, refresh

CELLS = {
    "setup": "%matplotlib widget\nimport matplotlib.pyplot as plt",
    "canvas": "_ = plt.plot([0, 1])",
    "ours": """display({
        "text/plain": "A curve",
        "text/html": "<b>A curve</b>",
        "application/vnd.jupyter.widget-view+json": {"model_id": "gone"},
    }, raw=True, metadata={"image/png": {"alt": "A curve"}})""",
    "printed": "print(1, flush=True)\nprint(2, flush=True)\ndisplay(3)\nprint(4)",
}


@pytest.fixture(scope="module")
def refreshed(tmp_path_factory):
    cells = [
        new_code_cell(code, id=name, metadata={"execution": {"iopub.status.busy": "2020"}})
        for name, code in CELLS.items()
    ]
    path = tmp_path_factory.mktemp("refresh") / "lesson.ipynb"
    nbformat.write(new_notebook(cells=cells, metadata={"widgets": {}}), path)
    assert refresh(path)
    return path


def outputs_of(path, cell_id):
    return next(cell.outputs for cell in read(path).cells if cell.id == cell_id)


def test_a_canvas_is_stored_as_a_picture(refreshed):
    [canvas] = outputs_of(refreshed, "canvas")
    assert set(canvas.data) == {"text/plain", "image/png"}


def test_our_own_html_and_descriptions_are_kept(refreshed):
    [output] = outputs_of(refreshed, "ours")
    assert output.data == {"text/plain": "A curve", "text/html": "<b>A curve</b>"}
    assert output.metadata == {"image/png": {"alt": "A curve"}}


def test_printed_pieces_are_joined_and_stay_in_order(refreshed):
    printed = [output.get("text") for output in outputs_of(refreshed, "printed")]
    assert printed == ["1\n2\n", None, "4\n"]


def test_no_widget_state_or_timing_is_stored(refreshed):
    assert "widgets" not in read(refreshed).metadata
    assert not any(cell.metadata for cell in read(refreshed).cells)


def test_a_second_refresh_changes_nothing(refreshed):
    before = refreshed.read_bytes()
    assert not refresh(refreshed)
    assert refreshed.read_bytes() == before


def test_a_notebook_that_fails_is_left_as_it_was(tmp_path):
    path = tmp_path / "lesson.ipynb"
    cell = new_code_cell("1 / 0", outputs=[new_output("stream", text="old")])
    nbformat.write(new_notebook(cells=[cell]), path)
    before = path.read_bytes()
    with pytest.raises(CellExecutionError, match="ZeroDivisionError"):
        refresh(path)
    assert path.read_bytes() == before


def test_a_name_that_matches_no_lesson_is_refused():
    with pytest.raises(SystemExit, match="'no such lesson'"):
        find("no such lesson")
