"""Learners go back and run a cell again. It must say what it said the first time."""

import symtable
from collections import Counter

from IPython.core.inputtransformer2 import TransformerManager
from nbformat.v4 import new_code_cell, new_notebook

from tests.notebooks.lessons import cells, every_lesson, read, text_output
from tools.refresh_notebooks import execute

REMEMBER = "after_run_all = dict(globals())"
GO_BACK = "globals().update(after_run_all)"  # so that no cell is helped by the one run before it


def text(cell):
    return text_output(new_notebook(cells=[cell])).split()


def pictures(cell):
    return [output.get("data", {}).get("image/png") for output in cell.outputs if "data" in output]


@every_lesson
def test_after_run_all_any_one_cell_gives_its_stored_output_again(lesson):
    stored = cells(read(lesson), "code")
    first, again = ([new_code_cell(cell.source) for cell in stored] for _ in range(2))
    steps = [step for cell in again for step in (new_code_cell(GO_BACK), cell)]
    execute(new_notebook(cells=[*first, new_code_cell(REMEMBER), *steps]))
    for stored_cell, first_run, second_run in zip(stored, first, again, strict=True):
        assert text(second_run) == text(stored_cell), stored_cell.source
        assert pictures(second_run) == pictures(first_run), stored_cell.source


def set_and_read(code):
    """Return the notebook's names that this code sets, and those that it takes from other cells."""
    top = symtable.symtable(TransformerManager().transform_cell(code), "cell", "exec")
    own = {
        name.get_name() for name in top.get_symbols() if name.is_assigned() or name.is_imported()
    }
    tables, used = [top], set()
    for table in tables:
        tables += table.get_children()
        used |= {name.get_name() for name in table.get_symbols() if name.is_global()}
    return own, used - own


def shared_names_that_are_set_twice(sources):
    own, taken = zip(*map(set_and_read, sources), strict=True)
    times_set = Counter(name for names in own for name in names)
    return {name for names in taken for name in names if times_set[name] > 1}


@every_lesson
def test_a_name_that_cells_share_is_set_in_one_cell_so_that_no_order_of_runs_changes_it(lesson):
    sources = [cell.source for cell in cells(read(lesson), "code")]
    assert shared_names_that_are_set_twice(sources) == set()


def test_the_check_finds_a_reused_name_even_inside_a_function():
    sources = ["w = 1\nfig = 1", "def f(b):\n    return w + b", "w = b = 2\nfig = 2\nfig", "b = 3"]
    assert shared_names_that_are_set_twice(sources) == {"w"}
