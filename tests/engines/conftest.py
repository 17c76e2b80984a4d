import os

import pytest

from tests.engines.browsers import HOW_TO_GET, PROGRAMS, missing_programs, open_browser
from tests.site.conftest import pyodide, server, site  # noqa: F401 (fixtures)


@pytest.fixture(params=PROGRAMS)
def engine(request):
    if missing := missing_programs(request.param):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"Found no {' or '.join(missing)}. On Debian: {HOW_TO_GET[request.param]}")
    return request.param


@pytest.fixture
def driver(engine, tmp_path_factory):
    """A browser that has never seen the course."""
    with open_browser(engine, tmp_path_factory.mktemp(engine)) as driver:
        yield driver
