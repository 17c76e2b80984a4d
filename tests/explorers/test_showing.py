import base64
import os
import subprocess
import sys

import matplotlib.pyplot as plt
import numpy as np
import pytest

from labutils import show
from labutils.explorers import pictures
from tests.explorers.page import Page, decode, every_explorer, full_draw, plain_text

LEAVES_MATPLOTLIB_ALONE = """
import matplotlib, matplotlib.pyplot as plt
matplotlib.rcParams["font.size"] = 17
before = dict(dict.items(matplotlib.rcParams))  # unlike a look-up, this chooses no backend
from labutils import *
FitExplorer([0, 1], [0, 1]).add_point(2, 1)
assert dict(dict.items(matplotlib.rcParams)) == before
assert plt.get_fignums() == []
"""


@pytest.mark.parametrize("backend", ["", "svg"])
def test_importing_and_making_an_explorer_leave_the_backend_and_rcparams_alone(backend):
    command = [sys.executable, "-c", LEAVES_MATPLOTLIB_ALONE]
    subprocess.run(command, env=os.environ | {"MPLBACKEND": backend}, check=True)


@every_explorer
def test_the_learners_style_does_not_reach_an_explorer(make):
    usual = Page(make(), ratio=2).picture
    with plt.style.context(["dark_background", {"font.size": 20, "figure.dpi": 50}]):
        assert np.array_equal(Page(make(), ratio=2).picture, usual)


@every_explorer
def test_with_no_browser_an_explorer_is_a_described_picture_with_its_numbers(make):
    explorer = make()
    bundle = explorer._repr_mimebundle_()
    assert np.array_equal(decode(base64.b64decode(bundle["image/png"])), full_draw(explorer))
    assert f'alt="{explorer.description}"' in bundle["text/html"]
    assert plain_text(bundle["text/html"]) in plain_text(bundle["text/plain"].replace("|", " "))
    assert "application/vnd.jupyter.widget-view+json" in bundle


def test_show_gives_one_described_picture_and_closes_the_figure(monkeypatch):
    shown = []
    monkeypatch.setattr(pictures, "display", lambda bundle, raw: shown.append(bundle))
    figure, ax = plt.subplots(figsize=(4, 2))
    ax.set_facecolor("red")
    show('A "red" <box>')
    (bundle,) = shown
    assert 'alt="A &quot;red&quot; &lt;box&gt;" width="400"' in bundle["text/html"]
    assert bundle["text/plain"] == 'Figure: A "red" <box>'
    assert decode(base64.b64decode(bundle["image/png"]))[150, 300].tolist() == [255, 0, 0, 255]
    assert not plt.fignum_exists(figure.number)


def test_show_with_no_figure_says_what_to_do():
    plt.close("all")
    with pytest.raises(ValueError, match="Draw one first"):
        show("Nothing")
