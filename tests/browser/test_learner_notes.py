"""Calls that learners bring in their own notes run as they stand."""

import os
import subprocess
import sys

import pytest

from tests.browser.lab import eventually

IMPORTS = """\
import matplotlib.pyplot as plt
import numpy as np
from labutils import dlc, draw_vthresh, plot_data, plt_one_addpt_onclick, sigmoid
plt.style.use("labutils.lab")
x_train, y_train = np.arange(6.0), np.array([0, 0, 0, 1, 1, 1])
"""
PLOTS = """\
fig, (one, two) = plt.subplots(1, 2)
z = np.arange(-5, 6)
one.plot(z, sigmoid(z), color=dlc["dlblue"])
draw_vthresh(one, 0)
two.axis([0, 6, 0, 7])
plot_data(np.c_[x_train, 6 - x_train], y_train[:, None], two)
assert two.axis() == (0, 6, 0, 7)
plt.tight_layout()
plt.show()
"""
CALL = "plt_one_addpt_onclick(x_train, y_train, np.zeros(1), 0, logistic={})"
ASSIGNED, UNASSIGNED = f"addpt = {CALL.format(False)}", CALL.format(True)


def test_the_notes_run_as_a_script(tmp_path):
    script = "\n".join([IMPORTS, PLOTS, "plt.close('all')", ASSIGNED, UNASSIGNED])
    command, environment = [sys.executable, "-c", script], os.environ | {"MPLBACKEND": "agg"}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("FitExplorer") == 2


@pytest.mark.parametrize("magic", ["%matplotlib widget", "%matplotlib inline", ""])
def test_the_notes_run_in_a_notebook_and_show_everything_once(lab, magic):
    with lab.open(lab.write(f"{magic}\n{IMPORTS}", ASSIGNED, UNASSIGNED, PLOTS)) as notebook:
        notebook.run_all()
        outputs = notebook.page.locator(".jp-CodeCell .jp-OutputArea")
        for cell in (1, 2, 3):
            eventually(outputs.nth(cell).locator(".jp-OutputArea-child:visible").count, 1)
        outputs.nth(3).locator("canvas" if "widget" in magic else "img").first.wait_for()
        for index in (0, 1):
            explorer = notebook.explorer(None, index)
            explorer.click_somewhere()
            explorer.expect_words("of 7")
        assert notebook.value("len(addpt.x)") == 7
        assert notebook.complaints() == []
