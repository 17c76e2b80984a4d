import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(("ci", "outcome"), [("", "2 skipped"), ("true", "2 errors")])
def test_with_no_chromium_the_tests_say_how_to_get_one_and_fail_only_in_ci(tmp_path, ci, outcome):
    nowhere = dict.fromkeys(["PATH", "PLAYWRIGHT_BROWSERS_PATH"], str(tmp_path))
    tests = Path(__file__).with_name("test_theme.py")
    command = [sys.executable, "-m", "pytest", "-rs", "-p", "no:cacheprovider", tests]
    environment = os.environ | nowhere | {"CI": ci}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert outcome in done.stdout
    assert "playwright install chromium" in done.stdout
