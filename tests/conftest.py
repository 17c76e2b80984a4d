import pytest

from labutils.exercises import declared, progress
from labutils.work import keeping


@pytest.fixture(autouse=True)
def new_learner(monkeypatch):
    """Let no test see the work, or the exercises, of the tests before it."""
    monkeypatch.setattr(keeping, "_keeper", keeping.Keeper())
    monkeypatch.setattr(declared, "known", list(declared.known))
    monkeypatch.setattr(declared, "met", [])
    monkeypatch.setattr(progress, "_shown", {})
