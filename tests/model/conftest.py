import warnings

import pytest


@pytest.fixture(autouse=True)
def _warnings_are_errors():
    """A learner would see any warning as a red box under the cell."""
    with warnings.catch_warnings(action="error"):
        yield
