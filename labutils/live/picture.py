"""A figure that takes the room there is: its size, the order of its panels, and its legend."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from io import BytesIO
from math import sqrt
from typing import Any

import matplotlib.style
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.legend import Legend

from labutils.live.recorder import Color

NARROW_INCHES = 5
STILL_DPI = 150


@dataclass(frozen=True)
class Room:
    """What a page has to offer, in CSS pixels. `zoom` is the size of its text, as 1 for usual."""

    width: float = 640
    height: float = 400
    ratio: float = 1  # device pixels to a CSS pixel
    zoom: float = 1
    paper: Color = (1, 1, 1)

    @property
    def inch(self) -> float:
        """The CSS pixels in an inch of figure: text grows with the room, but more slowly."""
        return 100 * self.zoom * min(max(sqrt(self.width / self.zoom / 680), 0.8), 1.5)


class Canvas(FigureCanvasAgg):
    """Passes on matplotlib's usual request for a new picture. pyplot does not know it."""

    on_request: Callable[[], None] | None = None

    def draw_idle(self, *args: Any, **kwargs: Any) -> None:
        if self.on_request:
            self.on_request()


class Picture:
    """`draw` gets one axes for each letter of `panels`, as in "AB;AC", and makes the artists.

    `narrow_panels` orders the same letters for a narrow window. Labeled artists get a legend.
    """

    def __init__(self, draw: Callable[..., None], panels: str, narrow_panels: str) -> None:
        self._mosaics = panels.split(";"), narrow_panels.split(";")
        self._legend: Legend | None = None
        self.room: Room | None = None
        with course_style():
            self.figure = Figure(layout="constrained")
            self.canvas = Canvas(self.figure)
            letters = sorted(set(panels) - {";"})
            self._axes = {letter: self.figure.add_subplot() for letter in letters}
            self._place_panels(self._mosaics[0])
            for ax in self._axes.values():  # else ticks ask the learner's style at each drawing
                ax.tick_params(labelsize=matplotlib.rcParams["xtick.labelsize"])
            draw(*self._axes.values())

    def fit_into(self, room: Room) -> None:
        """Lay the figure out. The layout then stays, so that nothing shifts under the pointer."""
        self.room, figure = room, self.figure
        dpi = round(room.inch * room.ratio)  # Agg sizes its text by a whole number
        width, tallest = (side * room.ratio / dpi for side in (room.width, room.height))
        mosaic = self._mosaics[width < NARROW_INCHES]
        rows = len(set(mosaic))
        if width >= NARROW_INCHES:
            wished, least = max(0.54 * width, 4), 3.0
        else:
            wished, least = max(width, 4.2) + 1.2 * (rows - 1), 2.9 + 1.1 * min(rows, 3)
        height = max(min(wished, tallest), least)
        with course_style():
            figure.set_dpi(dpi)
            # Whole pixels, and a hair more, because matplotlib rounds sizes down.
            across, up = (int(side * dpi + 1e-6) + 1e-6 for side in (width, height))
            figure.set_size_inches(across / dpi, up / dpi)
            self._place_panels(mosaic)
            self._place_legend()
            engine = ConstrainedLayoutEngine(compress=len(figure.axes) == 1)
            figure.set_layout_engine(engine)
            engine.execute(figure)
            figure.set_layout_engine("none")
            for ax in figure.axes:
                ax.apply_aspect()

    def png(self) -> bytes:
        """Return the figure as a still picture."""
        file, dpi = BytesIO(), self.figure.dpi
        with course_style():  # savefig would draw it twice
            self.figure.set_dpi(STILL_DPI)
            try:
                self.canvas.print_png(file)  # type: ignore[no-untyped-call]
            finally:
                self.figure.set_dpi(dpi)
        return file.getvalue()

    def _place_panels(self, mosaic: list[str]) -> None:
        grid = self.figure.add_gridspec(len(mosaic), len(mosaic[0]))
        for letter, ax in self._axes.items():
            rows = [index for index, row in enumerate(mosaic) if letter in row]
            row = mosaic[rows[0]]
            ax.set_subplotspec(
                grid[rows[0] : rows[-1] + 1, row.find(letter) : row.rfind(letter) + 1]
            )

    def _place_legend(self) -> None:
        """Put the legend beside a single panel that leaves room there, and otherwise below."""
        figure = self.figure
        if self._legend:
            self._legend.remove()
            self._legend = None
        entries: dict[str, Any] = {}
        for ax in figure.axes:
            handles, labels = ax.get_legend_handles_labels()
            entries = entries | dict(zip(labels, handles, strict=True)) | entries
        if not entries or figure.legends or any(ax.get_legend() for ax in figure.axes):
            return
        look: dict[str, Any] = {"handles": entries.values(), "labels": entries, "frameon": False}
        look |= {"handlelength": 1.4, "handletextpad": 0.5, "columnspacing": 1.2}
        (width, height), (ax, *others) = figure.get_size_inches(), figure.axes
        if not others and width > NARROW_INCHES and (ax.get_aspect() == 1 or width > 1.9 * height):
            self._legend = ax.legend(loc="upper left", bbox_to_anchor=(1, 1), **look)
            return
        look |= {"loc": "outside lower center", "borderpad": 0, "borderaxespad": 0.2}
        for rows in range(1, len(entries) + 1):
            self._legend = figure.legend(ncols=-(-len(entries) // rows), labelspacing=0.3, **look)
            if self._legend.get_window_extent().width <= figure.bbox.width or rows == len(entries):
                return
            self._legend.remove()


def course_style() -> AbstractContextManager[None]:
    """Return a context in which the learner's own style does not count."""
    # Text that is fitted to one screen's pixels would not match its outlines in the browser.
    live = {"text.hinting": "none", "axes.titlesize": 11}
    return matplotlib.style.context(["labutils.lab", live], after_reset=True)
