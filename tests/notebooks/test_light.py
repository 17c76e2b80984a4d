"""The first eight lessons start quickly, in a browser too: they load no large library."""

from nbformat.v4 import new_code_cell, new_notebook

from tests.notebooks.lessons import LESSONS, cells, read
from tools.refresh_notebooks import execute

LOADED = "import sys\nprint(sorted({'pandas', 'scipy', 'sklearn'} & set(sys.modules)))"


def test_lessons_1_to_8_load_neither_pandas_nor_scipy_nor_scikit_learn():
    code = [cell for lesson in LESSONS[:8] for cell in cells(read(lesson), "code")]
    notebook = new_notebook(cells=[new_code_cell(cell.source) for cell in code])
    notebook.cells.append(new_code_cell(LOADED))
    execute(notebook)
    assert notebook.cells[-1].outputs[0].text == "[]\n"
