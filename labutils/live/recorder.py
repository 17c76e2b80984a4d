"""A matplotlib renderer that paints nothing: it writes down what the browser must paint.

Artists say what to draw, and a renderer says how. This one turns each call into a *stroke*, a
dict that paint.js understands. Places are in device pixels, counted from the top left.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox, BboxBase, Transform
from numpy.typing import ArrayLike, NDArray

Stroke = dict[str, Any]
Color = Sequence[float]  # red, green and blue, from 0 to 1
FARTHEST = 1e6  # a canvas gives up on places much farther out
SCALED_BY_BROWSER = {"nearest": False, "none": False, "bilinear": True}  # and whether smoothly


class Recorder(RendererBase):
    """Records artists of `figure`. On dark `paper`, light and dark colors change places."""

    def __init__(self, figure: Figure, paper: Color) -> None:
        super().__init__()
        self._figure, self._paper = figure, np.array(paper)
        self._dark = sum(paper) < 1.5
        self._strokes: list[Stroke] = []
        self._from_top = Affine2D().scale(1, -1).translate(0, round(figure.bbox.height))

    def record(self, artist: Artist) -> list[Stroke]:
        """Return the strokes that draw one artist."""
        self._strokes = []
        if isinstance(artist, AxesImage) and _browser_can_scale(artist):
            self._draw_unscaled(artist)
        else:
            artist.draw(self)
        return self._strokes

    def flipy(self) -> bool:
        return False

    def get_canvas_width_height(self) -> tuple[float, float]:
        return self._figure.bbox.width, self._figure.bbox.height

    def points_to_pixels(self, points: Any) -> Any:
        return points * self._figure.dpi / 72

    # RendererBase turns text, collections and meshes into calls of the four methods below.

    def draw_path(self, gc: Any, path: Path, transform: Transform, rgbFace: Any = None) -> None:
        if gc.get_hatch():
            self._draw_with_agg("draw_path", gc, path, transform, rgbFace)
        elif len(path):
            view = None if rgbFace is not None else self._figure.bbox.padded(50).extents
            self._strokes.append(self._shape(gc, path, self._downward(transform), rgbFace, view))

    def draw_markers(
        self,
        gc: Any,
        marker_path: Path,
        marker_trans: Transform,
        path: Path,
        trans: Transform,
        rgbFace: Any = None,
    ) -> None:
        places = self._downward(trans).transform(np.asarray(path.vertices))
        places = places[(np.abs(places) < 2**15 - 1).all(axis=1)]
        if len(places) and len(marker_path):
            placed = Affine2D(marker_trans.get_matrix()).scale(1, -1)
            snapped, exact = (marker_path.cleaned(placed, snap=s) for s in (gc.get_snap(), False))
            if np.array_equal(snapped.vertices, exact.vertices):
                placed.translate(0.5, 0.5)  # as Agg does: to the middle of its pixel
            shape = self._shape(gc, marker_path, placed, rgbFace, None)
            self._strokes.append(shape | {"at": np.floor(places + 0.5).astype("<i2").tobytes()})

    def draw_image(self, gc: Any, x: float, y: float, im: Any, transform: Any = None) -> None:
        box = Bbox.from_bounds(x, y, im.shape[1], im.shape[0])
        self._strokes.append(self._image(im, box, smooth=False) | self._clip(gc))

    def draw_gouraud_triangles(self, gc: Any, *triangles: Any) -> None:
        self._draw_with_agg("draw_gouraud_triangles", gc, *triangles)

    def _downward(self, transform: Transform) -> Transform:
        """matplotlib counts heights upward, and a browser downward."""
        return Affine2D(self._from_top.get_matrix() @ transform.get_matrix())

    def _draw_with_agg(self, method: str, *arguments: Any) -> None:
        """Send as pixels what a browser's canvas has no way to draw."""
        agg: Any = RendererAgg(*self.get_canvas_width_height(), self._figure.dpi)  # type: ignore[no-untyped-call]
        getattr(agg, method)(*arguments)
        pixels = np.asarray(agg.buffer_rgba())[::-1]
        self._strokes.append(self._image(pixels, self._figure.bbox, smooth=False))

    def _draw_unscaled(self, image: Any) -> None:
        """Send an image's few cells, and leave it to the browser to enlarge them."""
        cells = image.get_array()
        if not image.get_visible() or cells is None:
            return
        pixels = np.asarray(image.to_rgba(cells, alpha=image.get_alpha(), bytes=True))
        left, right, bottom, top = image.get_extent()
        box = Bbox(image.get_transform().transform([(left, bottom), (right, top)]))
        smooth = SCALED_BY_BROWSER[image.get_interpolation()]
        gc = self.new_gc()
        if image.get_clip_on():
            gc.set_clip_rectangle(image.get_clip_box() or image.axes.bbox)
            gc.set_clip_path(image.get_clip_path())
        upward = pixels if image.origin == "lower" else pixels[::-1]
        self._strokes.append(self._image(upward, box, smooth) | self._clip(gc))

    def _shape(self, gc: Any, path: Path, transform: Transform, face: Any, view: Any) -> Stroke:
        width = self.points_to_pixels(gc.get_linewidth())
        cleaned = path.cleaned(
            transform,
            remove_nans=True,
            clip=view,
            simplify=path.should_simplify and face is None,
            curves=True,
            snap=gc.get_snap(),
            stroke_width=width,
            sketch=gc.get_sketch_params(),
        )
        stroke: Stroke = {"path": _packed(cleaned), **self._clip(gc)}
        if face is not None:
            forced = gc.get_forced_alpha() or len(face) == 3
            stroke["fill"] = self._css((*face[:3], gc.get_alpha() if forced else face[3]))
        if width and gc.get_rgb()[3]:
            offset, dashes = gc.get_dashes()
            stroke["pen"] = {
                "color": self._css(gc.get_rgb()),
                "width": width,
                "cap": gc.get_capstyle().replace("projecting", "square"),
                "join": gc.get_joinstyle(),
                "dashes": [] if dashes is None else [self.points_to_pixels(d) for d in dashes],
                "offset": self.points_to_pixels(offset or 0),
            }
        return stroke

    def _clip(self, gc: Any) -> Stroke:
        clip: Stroke = {}
        if (box := gc.get_clip_rectangle()) is not None:
            corners = self._from_top.transform(box.get_points())
            (left, bottom), (right, top) = corners.round().astype(int).tolist()
            clip["clipBox"] = [left, top, right - left, bottom - top]
        path, transform = gc.get_clip_path()
        if path is not None:
            clip["clipPath"] = _packed(
                path.cleaned(self._downward(transform), remove_nans=True, curves=True)
            )
        return clip

    def _image(self, pixels: NDArray[np.uint8], box: BboxBase, smooth: bool) -> Stroke:
        """Return rows of RGBA, bottom first, as a palette and a place in it for each pixel."""
        colors, places = np.unique(np.ascontiguousarray(pixels).view("<u4"), return_inverse=True)
        palette = colors.view(np.uint8).reshape(-1, 4)
        palette[:, :3] = np.rint(255 * self._on_paper(palette[:, :3] / 255))
        return {
            "size": pixels.shape[1::-1],
            "palette": palette.tobytes(),
            "pixels": places.astype("u1" if len(colors) <= 256 else "<u4").tobytes(),
            "box": Bbox(self._from_top.transform(box.get_points())).bounds,
            "smooth": smooth,
        }

    def _css(self, color: Any) -> str:
        red, green, blue = self._on_paper(color[:3]) if self._dark else color[:3]
        return "#" + bytes(round(255 * part) for part in (red, green, blue, color[3])).hex()

    def _on_paper(self, colors: ArrayLike) -> Any:
        """Keep each color's hue. On dark paper, turn its lightness over, and let white be paper."""
        if not self._dark:
            return colors
        rgb = np.asarray(colors)
        turned = rgb + 1 - rgb.max(axis=-1, keepdims=True) - rgb.min(axis=-1, keepdims=True)
        return self._paper + (1 - self._paper) * np.clip(turned, 0, 1)


def _browser_can_scale(image: Any) -> bool:
    return (
        type(image) is AxesImage
        and image.get_interpolation() in SCALED_BY_BROWSER
        and image.get_transform() is image.axes.transData
        and image.get_transform().is_affine
        and not isinstance(image.get_alpha(), np.ndarray)
    )


def _packed(path: Path) -> list[bytes]:
    corners = np.asarray(path.vertices).clip(-FARTHEST, FARTHEST)
    return [corners.astype("<f4").tobytes(), np.asarray(path.codes).tobytes()]
