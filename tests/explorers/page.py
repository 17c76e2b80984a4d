"""Stands in for the browser: it sends the view's events, and reads the traits that come back."""

import html
import io
import json
import re
from itertools import count

import numpy as np
import pytest
from PIL import Image

from labutils import (
    BoundaryExplorer,
    DescentExplorer,
    DigitExplorer,
    FitExplorer,
    ResampleExplorer,
    SigmoidExplorer,
    SoftmaxExplorer,
    ThresholdExplorer,
    WeightsExplorer,
    fit_softmax,
)

SIZES = np.arange(6.0)
PLANE = np.array([[0.5, 1.5], [1, 1], [1.5, 0.5], [3, 0.5], [2, 2], [1, 2.5]])
LABELS = np.array([0, 0, 0, 1, 1, 1])
MIXED = np.array([0, 0, 1, 0, 1, 1])
ROOM = {"width": 640, "height": 420, "ratio": 1, "zoom": 1, "paper": [1, 1, 1]}

MAKERS = {
    "fit": lambda: FitExplorer(SIZES, LABELS, controls=["logistic", "threshold"]),
    "fit_from_start": lambda: FitExplorer(SIZES, LABELS, False, start=([0], 0)),
    "sigmoid": SigmoidExplorer,
    "weights": lambda: WeightsExplorer(PLANE, LABELS, squares=True, controls=["threshold"]),
    "boundary": lambda: BoundaryExplorer(PLANE, LABELS, controls=["degree", "threshold"]),
    "held_out": lambda: BoundaryExplorer(PLANE, LABELS, 3, held_out=(PLANE + 0.2, MIXED)),
    "threshold": lambda: ThresholdExplorer(SIZES - 2.5, MIXED, roc=True, shift=True),
    "resample": lambda: ResampleExplorer(SIZES, MIXED, 50, mark=4.5),
    "descent": lambda: DescentExplorer(SIZES - 2.5, MIXED),
    "softmax": lambda: SoftmaxExplorer(PLANE, [0, 0, 1, 2, 3, 4]),
    "digit": lambda: DigitExplorer(fit_softmax(16 * np.eye(10, 64, 20), range(10), 100)),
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


def plain_text(markup):
    return " ".join(html.unescape(re.sub("(?s)<style>.*?</style>|<[^>]*>", " ", markup)).split())


def unpack(packet):
    """Return a packet's content, with the bytes back in their places."""

    def with_bytes(stroke):
        def read(offset, length):
            return packet["buffer"][offset : offset + length]

        for key in stroke.keys() & {"at", "palette", "pixels"}:
            stroke[key] = read(*stroke[key])
        for key in stroke.keys() & {"path", "clipPath"}:
            stroke[key] = [read(*place) for place in stroke[key]]
        return stroke

    return json.loads(packet["json"], object_hook=with_bytes)


class Page:
    def __init__(self, explorer, **room):
        self.explorer, self.view, self.gestures = explorer, explorer.widget, count()
        self.begin()
        self.resize(**room)

    def resize(self, **room):
        self.room = ROOM | room
        self.send("room", room=self.room)

    def begin(self):
        self.gesture = next(self.gestures)

    def send(self, kind, **content):
        self.view._handle_custom_msg({"kind": kind, "gesture": self.gesture, **content}, [])

    def pointer(self, kind, x, y, axes=0, device="mouse", again=False):
        """Send a pointer's event for the place (x, y) in the data."""
        figure = self.explorer.figure
        at = (figure.axes[axes].transData - figure.transFigure).transform((x, y)).tolist()
        if kind in ("press", "remove") and not again:
            self.begin()
        self.send(kind, at=at, zone=axes, width=self.room["width"], device=device, again=again)

    def click(self, x, y, kind="press", **options):
        self.pointer(kind, x, y, **options)
        self.send("release")

    def double_click(self, x, y, kind="press"):
        self.click(x, y, kind)
        self.click(x, y, kind, again=True)

    def drag(self, start, end):
        self.pointer("press", *start)
        for spot in np.linspace(start, end, 3):
            self.pointer("move", *spot)
        self.send("release")

    def keys(self, *keys, shift=False):
        for key in keys:
            self.begin()
            self.send("key", key=key, shift=shift)

    def part(self, label):
        """Return the name of the field or button with this label."""
        label, name = re.escape(html.escape(label)), 'data-part="([^"]*)"'
        button, slider = f"{name}[^>]*>{label}</button>", f'{name} aria-label="{label}, typed"'
        (found,) = re.findall(f"{button}|{slider}|>{label} <input[^>]*{name}", self.view.html)
        return "".join(found)

    def press(self, label):
        self.type(label, "")

    def type(self, label, text):
        self.begin()
        self.send("act", part=self.part(label), value=str(text))

    def slide(self, label, *stops):
        """Drag a slider's handle over the stops with these numbers."""
        self.begin()
        for stop in stops:
            self.send("slide", part=f"{self.part(label)} handle", value=str(stop))
        self.send("release")

    def value(self, label):
        return float(self.parts[self.part(label)]["value"].replace("−", "-"))

    @property
    def parts(self):
        return self.view.reply["parts"]

    @property
    def strokes(self):
        """What the browser would paint now."""
        backdrop = unpack(self.view.backdrop)["layers"]
        layers = [backdrop[at] if isinstance(at, int) else at for at in unpack(self.view.frame)]
        return [stroke for layer in layers for stroke in layer]

    @property
    def readout(self):
        return plain_text(self.parts["readout"]["innerHTML"])

    @property
    def remark(self):
        return self.parts["remark"]["textContent"]
