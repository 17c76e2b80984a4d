"""Make nbval strict: it passes over pictures, HTML and widget references, and nothing else."""

import pytest
from nbval.plugin import IPyNbCell, IPyNbFile

collect_ignore = ["tests/notebooks/released"]  # they have no outputs; test_released.py runs them


def pytest_collectstart(collector):
    if isinstance(collector, IPyNbFile):
        # HTML may embed a picture. Whatever shows numbers as HTML gives them as plain text too.
        collector.skip_compare += ("text/html",)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Fail the cells that nbval would let through without comparing them."""
    if not isinstance(item, IPyNbCell):
        return (yield)
    if item.cell.execution_count is None:
        item.raise_cell_error("This cell was stored unrun. Run `python run.py refresh`.")
    if item.options["skip"] or not item.options["check"]:
        item.raise_cell_error("Every cell is compared. Remove this cell's nbval marker.")
    yield
    if item.parent.timed_out:
        item.raise_cell_error("The notebook timed out.")
    return None
