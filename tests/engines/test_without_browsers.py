import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(("ci", "outcome"), [("", "2 skipped"), ("true", "2 errors")])
def test_with_no_browsers_the_tests_say_how_to_get_them_and_fail_only_in_ci(tmp_path, ci, outcome):
    tests = [Path(__file__).with_name("test_lesson.py"), "-k", "in_jupyterlab"]
    command = [sys.executable, "-m", "pytest", "-rs", "-p", "no:cacheprovider", *tests]
    environment = os.environ | {"PATH": str(tmp_path), "CI": ci}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert outcome in done.stdout
    assert "apt install firefox-esr" in done.stdout
    assert "apt install webkit2gtk-driver" in done.stdout
