"""Show a pyplot figure with a description: as a still picture, or as one that the mouse turns."""

from io import BytesIO
from typing import Any

from IPython.display import display
from matplotlib.figure import Figure
from matplotlib.layout_engine import TightLayoutEngine

from labutils.live.picture import STILL_DPI
from labutils.live.showing import Bundle, Shown, picture_bundle
from labutils.work.reruns import take_place

# ipympl's canvas swallows every key once it has the focus, Tab and Shift+Enter too.
# A hidden element cannot take the focus, while its visible children still get the mouse.
KEYS_PASS = """<style>
.labutils-turning .jupyter-matplotlib-canvas-div { visibility: hidden; }
.labutils-turning .jupyter-matplotlib-canvas-div canvas { visibility: visible; }
</style>"""


def show(description: str, turn: bool = False) -> None:
    """Show pyplot's current figure, with `description` for screen readers, and close it.

    With `turn=True` under `%matplotlib widget`, its 3D axes turn under the mouse.
    """
    import matplotlib.pyplot as plt

    if not plt.get_fignums():
        raise ValueError("There is no figure to show. Draw one first, in the same cell.")
    figure = plt.gcf()
    canvas = figure.canvas
    plt.close(figure)
    engine = figure.get_layout_engine()
    has_colorbar = any(ax.get_label() == "<colorbar>" for ax in figure.axes)  # it fixes the engine
    if engine is None or (engine.get() == TightLayoutEngine().get() and not has_colorbar):
        figure.set_layout_engine("compressed")
    png = BytesIO()
    figure.savefig(png, format="png", dpi=STILL_DPI)
    still = picture_bundle(png.getvalue(), description, figure)
    if type(canvas).__module__.startswith("ipympl"):
        _close_ipympl(canvas)
        if turn:
            Turning(figure, still)
            return
    display(still, raw=True)


class Turning:
    """A figure on an ipympl canvas of its own, which pyplot does not know."""

    def __init__(self, figure: Figure, still: Bundle) -> None:
        from ipympl.backend_nbagg import Canvas, FigureManager

        take_place("turning", self)
        figure.set_layout_engine("none")  # a new layout in each frame would make it jump
        self._canvas = canvas = Canvas(figure)
        FigureManager(canvas, 0)
        canvas.header_visible = canvas.footer_visible = False
        canvas.toolbar_visible = canvas.resizable = False
        canvas.add_class("labutils-turning")
        still = still | {"text/html": KEYS_PASS + still["text/html"]}
        Shown(canvas, still, "This is a still picture. To turn it, run the cells down to here.")

    def close(self) -> None:
        _close_ipympl(self._canvas)


def _close_ipympl(canvas: Any) -> None:
    """Close what `plt.close` leaves alive of an ipympl canvas: toolbar, layouts and pixels."""
    for widget in (canvas.toolbar.layout, canvas.toolbar, canvas.layout, canvas):
        widget.close()
    canvas.renderer = canvas._lastKey = None
