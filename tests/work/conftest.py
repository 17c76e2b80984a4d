from functools import partial

import pytest

from tests.work.kernels import Kernel, save_notebook


@pytest.fixture
def start(monkeypatch):
    """Start a kernel for a notebook."""
    return partial(Kernel, monkeypatch)


@pytest.fixture
def lesson(tmp_path):
    return save_notebook(tmp_path / "lesson.ipynb")
