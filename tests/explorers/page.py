"""Stands in for the browser: it sends ipympl's messages, and keeps the frames that come back."""

import html
import io
import re

import ipywidgets as widgets
import numpy as np
import pytest
from PIL import Image

from labutils import (
    BoundaryExplorer,
    DescentExplorer,
    FitExplorer,
    SigmoidExplorer,
    ThresholdExplorer,
    WeightsExplorer,
)

SIZES = np.arange(6.0)
PLANE = np.array([[0.5, 1.5], [1, 1], [1.5, 0.5], [3, 0.5], [2, 2], [1, 2.5]])
LABELS = np.array([0, 0, 0, 1, 1, 1])
MIXED = np.array([0, 0, 1, 0, 1, 1])

MAKERS = {
    "fit": lambda: FitExplorer(SIZES, LABELS, controls=["logistic", "threshold"]),
    "fit_from_start": lambda: FitExplorer(SIZES, LABELS, False, start=([0], 0)),
    "sigmoid": SigmoidExplorer,
    "weights": lambda: WeightsExplorer(PLANE, LABELS, squares=True, controls=["threshold"]),
    "boundary": lambda: BoundaryExplorer(PLANE, LABELS, controls=["degree", "threshold"]),
    "held_out": lambda: BoundaryExplorer(PLANE, LABELS, 3, held_out=(PLANE + 0.2, MIXED)),
    "threshold": lambda: ThresholdExplorer(SIZES - 2.5, MIXED, roc=True, shift=True),
    "descent": lambda: DescentExplorer(SIZES - 2.5, MIXED),
}
every_explorer = pytest.mark.parametrize("make", MAKERS.values(), ids=list(MAKERS))


def within_a_pixel(expected):
    return pytest.approx(expected, abs=0.04)


def decode(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))


def full_draw(explorer):
    png, figure = io.BytesIO(), explorer.figure
    figure.savefig(png, dpi=figure.dpi)
    return decode(png.getvalue())


def descendants(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from descendants(child)


def plain_text(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


class Page:
    """With no event loop running, an explorer answers each message before the next."""

    def __init__(self, explorer, ratio=1):
        self.explorer, self.canvas, self.frames = explorer, explorer.figure.canvas, []
        self.canvas.send = lambda content, buffers=(): self.frames.extend(buffers)
        self.load(ratio)

    def load(self, ratio=1):
        if ratio != 1:
            self.send("set_device_pixel_ratio", device_pixel_ratio=ratio)
        self.send("initialized")
        self.send("refresh")

    def send(self, kind, **content):
        self.canvas._handle_custom_msg({"type": kind, **content}, [])

    def mouse(self, kind, x, y, button=0, buttons=0, modifiers=()):
        """Send a mouse event for the place (x, y) in the first axes."""
        figure = self.canvas.figure
        across, up = figure.axes[0].transData.transform((x, y))
        place = {"x": round(across), "y": figure.bbox.height - round(up)}
        self.send(kind, **place, button=button, buttons=buttons, modifiers=list(modifiers))

    def click(self, x, y, **options):
        self.mouse("button_press", x, y, **options)
        self.mouse("button_release", x, y, **options)

    def double_click(self, x, y, **options):
        self.click(x, y, **options)
        self.click(x, y, **options)
        self.mouse("dblclick", x, y, **options)

    def drag(self, start, end):
        self.mouse("button_press", *start)
        for spot in np.linspace(start, end, 3):
            self.mouse("motion_notify", *spot, buttons=1)
        self.mouse("button_release", *end)

    def widgets(self, kind=widgets.Widget):
        return [each for each in descendants(self.explorer.widget) if isinstance(each, kind)]

    def control(self, label):
        (found,) = (each for each in self.widgets() if getattr(each, "description", "") == label)
        return found

    def press(self, label):
        self.control(label).click()

    @property
    def picture(self):
        return decode(self.frames[-1])

    @property
    def readout(self):
        (found,) = (each for each in self.widgets() if "labutils-readout" in each._dom_classes)
        return plain_text(found.value)
