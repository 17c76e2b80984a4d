import pytest

from tests.report.hand_ins import Results, write


@pytest.fixture
def report(tmp_path):
    """Return a function that puts files in the folder `in`, and reports on it to `out`."""
    return lambda files: Results(write(tmp_path / "in", files), tmp_path / "out")
