import warnings

import pytest


@pytest.fixture(autouse=True)
def _warnings_are_errors():
    """A learner would see any warning as a red box under the cell."""
    with warnings.catch_warnings(action="error"):
        # The oracles' own use of other libraries is not ours to mend.
        warnings.filterwarnings("ignore", category=DeprecationWarning, module="scipy|statsmodels")
        yield
