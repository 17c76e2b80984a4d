"""Stand-ins for a learner's notebooks, and for kernels that a browser sends their cells to."""

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

from labutils.work import keeping


def save_notebook(path, ids=None, has_run=True):
    """Write a notebook as JupyterLab does: into the same file, if there is one."""
    count = 1 if has_run else None
    cells = [new_code_cell("work()", execution_count=count) for _ in ids or range(4)]
    for cell, name in zip(cells, ids or [], strict=False):
        cell.id = name
    nbformat.write(new_notebook(cells=cells), path)
    return path


def ids_of(path):
    return [cell.id for cell in nbformat.read(path, as_version=4).cells]


class Kernel:
    """`recall` and `keep` run in `cell`. `click` keeps as a widget's callback does, in no cell."""

    def __init__(self, monkeypatch, notebook, cell=None, named=True):
        self.monkeypatch, self.keeper = monkeypatch, keeping.Keeper()
        self.name, self.cell = str(notebook) if named else "", cell or ids_of(notebook)[0]

    def enter(self, cell):
        self.monkeypatch.setenv("JPY_SESSION_NAME", self.name)
        self.monkeypatch.setattr(keeping, "cell_id", lambda: cell)
        self.monkeypatch.setattr(keeping, "_keeper", self.keeper)

    def recall(self, key):
        self.enter(self.cell)
        return keeping.recall(key)

    def keep(self, key, value):
        self.enter(self.cell)
        keeping.keep(key, value)

    def click(self, key, value):
        self.enter(None)
        keeping.keep(key, value)

    def trouble(self):
        self.enter(None)
        return keeping.trouble()
