"""The widget: it sends a picture and the properties of the page's parts, and gets events back."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from importlib.resources import files
from typing import ClassVar

import anywidget
import traitlets
from matplotlib.axes import Axes

from labutils.live.controls import Properties
from labutils.live.gestures import Hints, Remark
from labutils.live.picture import Picture, Room, course_style
from labutils.live.scene import Scene


def _read(name: str) -> str:
    return files("labutils.live").joinpath(name).read_text(encoding="utf-8")


@dataclass(frozen=True)
class Layout:
    """What stands around the figure. `controls` and `drawer` are HTML."""

    description: str
    hints: Hints
    controls: str
    drawer: str

    def html(self) -> str:
        hints = "".join(
            f'<span class="labutils-for-{device}">{escape(hint)}</span>'
            for device, hint in self.hints._asdict().items()
        )
        return _read("view.html").format(
            description=escape(self.description),
            role='role="application" tabindex="0"' if self.hints.keys else 'role="img"',
            hints=hints,
            controls=self.controls,
            drawer=self.drawer,
        )


class View(anywidget.AnyWidget):
    """Everything that a browser needs is in the traits, so one that comes late misses nothing."""

    # A widget is one module, so the module that it imports travels inside it.
    _esm = _read("view.js").replace(
        "./paint.js",
        f"data:text/javascript;base64,{b64encode(_read('paint.js').encode()).decode()}",
    )
    _css = _read("view.css")

    html = traitlets.Unicode().tag(sync=True)
    backdrop = traitlets.Dict().tag(sync=True)
    frame = traitlets.Dict().tag(sync=True)
    reply = traitlets.Dict().tag(sync=True)

    # The next figure will most likely find the same room, and then needs no second layout.
    last_room: ClassVar[Room] = Room()

    def __init__(self, picture: Picture, layout: Layout) -> None:
        super().__init__(html=layout.html())
        self._picture = picture
        self._scene: Scene | None = None
        self._room: Room | None = None
        picture.canvas.mpl_connect("draw_event", self._after_other_drawing)

    def move_into(self, room: Room) -> None:
        """Fit the figure to what the browser has reported."""
        View.last_room = room
        if room != self._picture.room:
            self._picture.fit_into(room)

    def show(self, parts: Properties, reply: Mapping[str, object]) -> None:
        """Send the figure as it is now, and `parts`, in one message."""
        room = self._picture.room or Room()
        with self.hold_sync():
            if self._scene is None or room != self._room:
                with course_style():
                    self._scene, self._room = Scene(self._picture.figure, room.paper), room
                self.backdrop = {**self._scene.backdrop(), "ratio": room.ratio}
            self.frame = self._scene.frame()
            self.tell(parts, reply)

    def tell(self, parts: Properties, reply: Mapping[str, object]) -> None:
        """Send `parts` alone. The count makes each reply a change, which the browser waits for."""
        self.reply = {"parts": parts, "count": self.reply.get("count", 0) + 1, **reply}

    def _after_other_drawing(self, event: object) -> None:
        if self._scene:
            self._scene.forget()

    def close(self) -> None:
        """Remove the widget from every page, and let go of the figure."""
        if self.comm is not None:
            self.layout.close()
            super().close()
            self._scene, self.backdrop, self.frame = None, {}, {}


def remark_properties(remark: Remark | None) -> dict[str, object]:
    """Return a remark's words and place. It leans toward the middle, so that it stays in view."""
    if remark is None:
        return {"textContent": ""}
    ax, x, y, _ = remark.spot
    across, up = (ax.transData - ax.figure.transFigure).transform((x, y)).clip(0, 1)
    style = f"--across: {across:.3f}; --up: {up:.3f}; --above: {1 if up < 0.86 else -1}"
    return {"textContent": remark.words, "style": style}


def zones_html(axes: Sequence[Axes]) -> str:
    """Return an element over each axes, to take its presses."""
    return "".join(
        f'<div data-zone="{index}" style="left: {box.x0:.2%}; bottom: {box.y0:.2%}; '
        f'width: {box.width:.2%}; height: {box.height:.2%}"></div>'
        for index, box in enumerate(ax.get_position() for ax in axes)
    )
