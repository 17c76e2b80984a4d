"""What a teacher writes."""

import re
from dataclasses import dataclass

import numpy as np

import labutils.explorers
from labutils.explorers import Choice, Explorer, Range
from tests.explorers.page import Page
from tests.explorers.test_frames import recorded_afresh
from tests.notebooks.lessons import ROOT


@dataclass(frozen=True)
class Stripes:
    count: int = 2
    color: str = "gray"


class StripeExplorer(Explorer):
    count = Range("count", 1, 9, 1)
    color = Choice("color", {"plain": "gray", "warm": "hot"})

    def draw(self, ax):
        self.ax = ax

    def update(self, state):
        self.ax.clear()
        self.ax.imshow(np.eye(state.count), cmap=state.color, interpolation="nearest")
        self.ax.text(0, 0, f"{state.count} stripes")


def test_an_explorer_with_no_hooks_at_all_shows():
    page = Page(Explorer(Stripes()))
    assert page.strokes
    assert "<button" not in page.view.html.partition("labutils-drawer")[0]


def test_declared_settings_get_controls_and_text_and_images_follow_them():
    page = Page(StripeExplorer(Stripes()))
    page.slide("count", 4)
    page.press("warm")
    assert page.explorer.state == Stripes(5, "hot")
    assert [stroke["size"] for stroke in page.strokes if "size" in stroke] == [[5, 5]]
    assert len(page.strokes) == len(recorded_afresh(page.explorer))


def test_a_colorbar_gets_room_of_its_own_in_any_window():
    class WithColorbar(Explorer):
        def draw(self, ax):
            ax.figure.colorbar(ax.imshow(np.eye(3), aspect="auto"))

    for width in (300, 900):
        image, bar = Page(WithColorbar(Stripes()), width=width).explorer.figure.axes
        assert image.bbox.x1 < bar.bbox.x0 < bar.bbox.x1 < width


def test_the_manuals_example_is_short_and_imports_only_public_names():
    manual = (ROOT / "docs" / "explorers.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    assert len(example.splitlines()) <= 25
    for module, names in re.findall(r"from (labutils\S*) import (.*)", example):
        public = {"labutils": labutils, "labutils.explorers": labutils.explorers}[module].__all__
        assert set(names.split(", ")) <= set(public)
