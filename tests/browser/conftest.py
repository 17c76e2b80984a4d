import os

import pytest

from tests.browser.examples import SETUP
from tests.browser.lab import find_chromium, open_lab


# Playwright keeps an event loop running, so it must stop before the tests of other folders begin.
@pytest.fixture(scope="package")
def lab(tmp_path_factory):
    chromium = find_chromium()
    if chromium is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("No Chromium found. Get one with: python -m playwright install chromium")
    with open_lab(tmp_path_factory.mktemp("lab"), chromium) as lab:
        yield lab


@pytest.fixture(scope="package")
def notebook(lab):
    """One open notebook, for the tests that leave its page and kernel in working order."""
    with lab.open(lab.write(SETUP)) as notebook:
        notebook.run_all()
        yield notebook
