import base64
import os
import subprocess
import sys

import matplotlib.pyplot as plt
import numpy as np
import pytest

from labutils import show
from labutils.live import showing
from labutils.plots import still
from tests.explorers.page import Page, decode, every_explorer, plain_text

LEAVES_MATPLOTLIB_ALONE = """
import matplotlib, matplotlib.pyplot as plt
matplotlib.rcParams["font.size"] = 17
before = dict(dict.items(matplotlib.rcParams))  # unlike a look-up, this chooses no backend
from labutils import *
FitExplorer([0, 1], [0, 1]).widget
assert dict(dict.items(matplotlib.rcParams)) == before
assert plt.get_fignums() == []
"""


@pytest.fixture
def outputs(monkeypatch):
    shown = []

    def collect(bundle, **_):
        shown.append(bundle)

    for name in ("IPython.core.display_functions.display", "labutils.live.showing.display"):
        monkeypatch.setattr(name, collect)
    return shown


@pytest.mark.parametrize("backend", ["", "svg"])
def test_importing_and_making_an_explorer_leave_the_backend_and_rcparams_alone(backend):
    command = [sys.executable, "-c", LEAVES_MATPLOTLIB_ALONE]
    subprocess.run(command, env=os.environ | {"MPLBACKEND": backend}, check=True)


@every_explorer
def test_the_learners_style_does_not_reach_an_explorer(make):
    usual = Page(make()).strokes
    with plt.style.context(["dark_background", {"font.size": 20, "figure.dpi": 50}]):
        assert Page(make()).strokes == usual


@every_explorer
def test_an_explorer_shows_a_described_still_with_its_numbers_and_renews_it_at_rest(make, outputs):
    explorer = make()
    explorer._ipython_display_()
    first, widget = outputs
    assert widget[showing.WIDGET_VIEW]["model_id"] == explorer.widget.model_id
    assert f'alt="{explorer.description}"' in first["text/html"]
    words = plain_text(first["text/plain"].replace("|", " ")).partition(" ")[2]
    assert plain_text(first["text/html"]).startswith(f"{words} This is a still picture.")

    page = Page(explorer)
    assert not page.view.reply["stillIsOld"]
    page.keys("1", "ArrowLeft")
    assert page.view.reply["stillIsOld"]
    page.send("rest")
    assert not page.view.reply["stillIsOld"]
    assert outputs[-1]["text/plain"] == repr(explorer)
    assert outputs[-1]["image/png"] != first["image/png"]


def test_show_gives_one_described_picture_and_closes_the_figure(monkeypatch):
    shown = []
    monkeypatch.setattr(still, "display", lambda bundle, raw: shown.append(bundle))
    figure, ax = plt.subplots(figsize=(4, 2))
    ax.set_facecolor("red")
    show('A "red" <box>')
    (bundle,) = shown
    assert 'alt="A &quot;red&quot; &lt;box&gt;" width="400"' in bundle["text/html"]
    assert bundle["text/plain"] == 'Figure: A "red" <box>'
    assert decode(base64.b64decode(bundle["image/png"]))[150, 300].tolist() == [255, 0, 0, 255]
    assert not plt.fignum_exists(figure.number)


def test_show_takes_a_figure_with_a_colorbar_under_the_courses_style(monkeypatch):
    shown = []
    monkeypatch.setattr(still, "display", lambda bundle, raw: shown.append(bundle))
    with plt.style.context("labutils.lab"):
        plt.colorbar(plt.imshow(np.eye(2)))
        show("Two stripes")
    assert [bundle["text/plain"] for bundle in shown] == ["Figure: Two stripes"]


def test_show_with_no_figure_says_what_to_do():
    plt.close("all")
    with pytest.raises(ValueError, match="Draw one first"):
        show("Nothing")
