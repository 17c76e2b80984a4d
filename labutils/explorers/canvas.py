"""The frame path: restore the backdrop, draw what moves, push one whole picture.

Everything that touches the internals of ipympl or matplotlib is in this file, because that is
what upgrades break. The browser tests cover it.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any
from unittest.mock import patch

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from threadpoolctl import ThreadpoolController

from labutils.explorers.pacing import LOCK, Pacer
from labutils.explorers.png import encode_png
from labutils.plots.style import BACKDROP

with patch("matplotlib.use"):  # importing ipympl would switch the learner's backend
    from ipympl.backend_nbagg import Canvas, FigureManager

THREADS = ThreadpoolController()


class LiveCanvas(Canvas):  # type: ignore[misc]
    """An ipympl canvas that pyplot does not know, and that redraws only what can move.

    `before_frame` brings the artists up to date. Each frame is made inside `guard()`.
    """

    def __init__(
        self,
        figure: Figure,
        before_frame: Callable[[], None],
        guard: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self.live = False  # whether a browser has announced itself
        self._before_frame, self._guard = before_frame, guard
        # The browser echoes "draw", which serves as a receipt for the frames before it.
        self._pacer = Pacer(self._send_frame, lambda: self.send_event("draw"))
        self._backdrop: tuple[object, Any] | None = None
        self._announced_ratio = 1.0
        super().__init__(figure)
        FigureManager(self, 0)
        self.syncing_data_url = False
        self.header_visible = self.footer_visible = self.toolbar_visible = self.resizable = False
        self._size, self._cursor = self.get_width_height(), "crosshair"
        self.mpl_disconnect(self.toolbar._id_drag)  # it answers every mouse move with a message

    def request_frame(self) -> None:
        """Show the latest state soon."""
        if self.live:
            self._pacer.request()

    def draw_idle(self) -> None:
        """Redraw soon, backdrop and all: anything in the figure may have changed."""
        with LOCK:
            self._backdrop = None
            self.request_frame()

    def draw(self) -> None:
        """Draw the whole figure in the ordinary way, and send nothing."""
        with LOCK:
            FigureCanvasAgg.draw(self)  # type: ignore[no-untyped-call]

    def render(self) -> bytes:
        """Return the figure as a PNG, drawing the backdrop again only if it has changed."""
        moving = self._moving_artists()
        key = self._backdrop_key()
        if self._backdrop is None or self._backdrop[0] != key:
            for artist in moving:
                artist.set_animated(True)  # a full draw leaves these out
            try:
                self.draw()
            finally:
                for artist in moving:
                    artist.set_animated(False)
            self._backdrop = (key, self.copy_from_bbox(self.figure.bbox))
        else:
            self.restore_region(self._backdrop[1])
        renderer = self.get_renderer()
        for artist in moving:
            artist.draw(renderer)
        return encode_png(np.asarray(renderer.buffer_rgba()))

    def keep_for_export(self, data_url: str) -> None:
        """Give the widget a picture to show in a page that has no kernel."""
        self.syncing_data_url = True
        self._data_url = data_url
        self.syncing_data_url = False

    def close(self) -> None:
        """Stop drawing, and free the pixels."""
        self.live, self._backdrop = False, None
        self._pacer.stop()
        if self.comm is not None:
            self.figure.clear()  # each text keeps the renderer alive
            release(self)

    def _moving_artists(self) -> list[Artist]:
        """Return the artists above the backdrop, in the order of a full draw."""
        moving = []
        for ax in self.figure.axes:
            contents = {*ax.lines, *ax.patches, *ax.collections, *ax.spines.values()}
            above = [a for a in ax.get_children() if a in contents and a.zorder > BACKDROP]
            moving += sorted(above, key=Artist.get_zorder)
        return moving

    def _backdrop_key(self) -> object:
        axes = self.figure.axes
        shown = [artist.get_visible() for ax in axes for artist in ax.patches]
        return self.figure.bbox.bounds, [ax.viewLim.bounds for ax in axes], shown

    def _send_frame(self) -> None:
        # On such small matrices, numpy's threads only take the processor from the browser.
        with self._guard(), THREADS.limit(limits=1):
            self._before_frame()
            # Whole frames only: the browser may drop any one, and a lost difference leaves ghosts.
            self.send_binary(self.render())

    def _handle_message(self, widget: object, content: dict[str, Any], buffers: object) -> None:
        with LOCK:
            match content["type"]:
                case "draw":
                    self._pacer.receipt()
                case "refresh":  # the browser's canvas is new or was cleared
                    self._pacer.forget_frames()
                    self.request_frame()
                case "set_dpi_ratio" | "set_device_pixel_ratio":
                    self._announced_ratio = content[content["type"].removeprefix("set_")]
                case "initialized":
                    # A ratio of 1 is never announced, so a reloaded page must not inherit one.
                    self._set_device_pixel_ratio(self._announced_ratio)
                    self._announced_ratio, self.live = 1.0, True
                    self.send_state("resizable")  # a reloaded page turns it on
                    self.manager.resize(*self.figure.bbox.size)  # answered with "refresh"
                case _ if self.live:
                    super()._handle_message(widget, content, buffers)


def release(canvas: Any) -> None:
    """Close what `plt.close` leaves alive of an ipympl canvas: toolbar, layouts and pixels."""
    if isinstance(canvas, Canvas):
        for widget in (canvas.toolbar.layout, canvas.toolbar, canvas.layout):
            widget.close()
        Canvas.close(canvas)
        canvas.renderer = canvas._lastKey = None
