"""A figure as the browser gets it: a backdrop once, and then frames that say what differs.

matplotlib marks an artist as stale when it changes, so only those artists are recorded again.
Each frame stands alone, given the backdrop: the browser may skip any of them.
"""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch

from labutils.live.recorder import Color, Recorder, Stroke

Packet = dict[str, str | bytes]


class Recorded(NamedTuple):
    strokes: list[Stroke]
    family: list[Artist]  # the artist and those inside it, such as the ticks of an axis


class Scene:
    """Records `figure` as it is now for the backdrop. Make a new scene when its size changes."""

    def __init__(self, figure: Figure, paper: Color) -> None:
        self._figure, self._recorder = figure, Recorder(figure, paper)
        self._latest: dict[Artist, Recorded] = {}
        self._limits: object = None
        self._in_backdrop = {
            artist: (index, recorded.strokes)
            for index, (artist, recorded) in enumerate(self._record().items())
        }

    def backdrop(self) -> Packet:
        """Return the size in pixels, and the strokes of every artist."""
        layers = [strokes for _, strokes in self._in_backdrop.values()]
        return packet({"size": [round(side) for side in self._figure.bbox.size], "layers": layers})

    def frame(self) -> Packet:
        """Return, for each artist, its place in the backdrop or else its new strokes."""
        layers: list[Any] = []
        for artist, (strokes, _) in self._record().items():
            index, before = self._in_backdrop.get(artist, (None, None))
            if strokes:
                layers.append(index if strokes is before or strokes == before else strokes)
        return packet(layers)

    def forget(self) -> None:
        """Record everything anew next time. Any other drawing of the figure wipes its marks."""
        self._limits = None

    def _record(self) -> dict[Artist, Recorded]:
        # New limits move every artist, and mark none of them.
        known = self._latest if self._limits == _limits_of(self._figure) else {}
        if not known:
            for ax in self._figure.axes:
                ax.apply_aspect()
        self._latest, recorded_now = {}, []
        for artist in _in_drawing_order(self._figure):
            recorded = known.get(artist)
            # PathPatch.set_path leaves no mark.
            if not recorded or type(artist) is PathPatch or any(a.stale for a in recorded.family):
                recorded = Recorded(self._recorder.record(artist), artist.findobj())
                recorded_now += recorded.family
            self._latest[artist] = recorded
        for artist in recorded_now:
            artist.stale = False
        self._limits = _limits_of(self._figure)
        return self._latest


def packet(content: object) -> Packet:
    """Return JSON, and one buffer for the bytes in it. The JSON holds their offsets and lengths."""
    buffer, offsets = bytearray(), {}

    def place(data: bytes) -> list[int]:
        if data not in offsets:
            offsets[data] = len(buffer)
            buffer.extend(data)
        return [offsets[data], len(data)]

    return {"json": json.dumps(content, default=place), "buffer": bytes(buffer)}


def _limits_of(figure: Figure) -> list[object]:
    return [
        (ax.viewLim.get_points().tolist(), ax.bbox.get_points().tolist(), ax.get_aspect())
        for ax in figure.axes
    ]


def _in_drawing_order(figure: Figure) -> Iterator[Artist]:
    """Yield what `figure.draw` would draw. Plain axes are taken apart; other kinds stay whole."""
    for child in _over_its_patch(figure):
        if type(child) is Axes and child.get_visible():
            frame: list[Artist] = [child.patch, *child.spines.values()]
            hidden = [] if child.get_frame_on() else frame
            hidden = hidden if child.axison else [*frame, child.xaxis, child.yaxis]
            yield from (artist for artist in _over_its_patch(child) if artist not in hidden)
        else:
            yield child


def _over_its_patch(parent: Figure | Axes) -> list[Artist]:
    others = [child for child in parent.get_children() if child is not parent.patch]
    return [parent.patch, *sorted(others, key=Artist.get_zorder)]
