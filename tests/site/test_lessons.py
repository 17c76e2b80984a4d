"""Every lesson prints in the browser what it prints on a computer."""

import ast

import nbformat
import pytest
from IPython.core.inputtransformer2 import TransformerManager

from tests.notebooks.lessons import LESSONS, cells, every_lesson, read, text_output
from tests.site.visit import open_lesson

# Starting Python takes longer than a lesson, so the lessons share one, and each begins afresh.
AFRESH = """
import sys, ipywidgets
ipywidgets.Widget.close_all()
for name in [name for name in sys.modules if name.partition(".")[0] == "labutils"]:
    if name != "labutils.work.keeping":  # the page has set it up
        del sys.modules[name]
%reset -f
"""
PACKAGES = "dir(__import__('pyodide_js').lockfile.packages)"


@pytest.fixture(scope="module")
def notebook(server, new_computer):
    page = new_computer()
    yield open_lesson(page, server, LESSONS[0].name)
    page.context.close()


def without_scikit_learn(code_cells):
    """Leave out the cells that import it, and those that use what such cells have made."""
    lacking, kept = {"sklearn"}, []
    for cell in code_cells:
        used, made = set(), set()
        for node in ast.walk(ast.parse(TransformerManager().transform_cell(cell.source))):
            match node:
                case ast.ImportFrom(module=module):
                    used.add(module.partition(".")[0])
                case ast.alias(name=name, asname=other):
                    used.add(name.partition(".")[0])
                    made.add(other or name)
                case ast.Name(id=name, ctx=context):
                    (used if isinstance(context, ast.Load) else made).add(name)
        if used & lacking:
            lacking |= made
        else:
            kept.append(cell)
    return kept


def texts(code_cells):
    one_each = (nbformat.from_dict({"cells": [cell]}) for cell in code_cells)
    return [" ".join(text_output(notebook).split()) for notebook in one_each]


@every_lesson
def test_a_lesson_gives_its_stored_text(notebook, site, lesson):
    stored = cells(read(lesson), "code")
    published = cells(read(site / "files" / lesson.name), "code")
    assert [cell.source for cell in published] == [cell.source for cell in stored]
    if lesson == LESSONS[-1] and "scikit-learn" not in notebook.value(PACKAGES):
        assert without_scikit_learn(stored)[0] is stored[0]
        stored = without_scikit_learn(stored)

    notebook.printed(AFRESH)
    notebook.replace_cells(*(cell.source for cell in stored))
    ran = notebook.cells()[: len(stored)]
    assert notebook.complaints() == []
    assert texts(ran) == texts(stored)
