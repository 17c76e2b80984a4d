"""Show a widget so that a notebook with no kernel still has something to read.

A widget dies with its kernel, and JupyterLab then prints an error in its place. So each is shown
as two outputs, a still and the widget itself, and a style sheet lets the page choose between them.
"""

from base64 import b64encode
from html import escape
from typing import TYPE_CHECKING, Any

from IPython.display import DisplayHandle, display
from ipywidgets import DOMWidget

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Bundle = dict[str, Any]  # one output, by MIME type
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

STILL = ".jp-OutputArea-child:has(.labutils-still)"
LIVE = ".labutils-live:not(.jupyter-widgets-disconnected)"
ONE_OF_THE_TWO = (
    f"<style>{STILL}:has(+ * {LIVE}), {STILL} + :not(:has({LIVE})) {{ display: none }}</style>"
)


def picture_bundle(png: bytes, description: str, figure: "Figure") -> Bundle:
    """Return a still picture. It has HTML too, since JupyterLab gives a bare PNG no alt text.

    In a narrow window it shrinks only while its text can be read, and then scrolls sideways.
    """
    width, encoded = round(100 * figure.get_figwidth()), b64encode(png).decode()
    return {
        "text/plain": f"Figure: {description}",
        "text/html": (
            f'<div style="overflow-x: auto"><img alt="{escape(description)}" width="{width}" '
            f'style="min-width: {round(0.72 * width)}px; margin-bottom: 0" '
            f'src="data:image/png;base64,{encoded}"></div>'
        ),
        "image/png": encoded,
    }


class Shown:
    """A widget on the page, and its still. `how_to_go_on` is a line for a reader with no kernel."""

    def __init__(self, widget: DOMWidget, still: Bundle, how_to_go_on: str) -> None:
        self._handle, self._how_to_go_on = DisplayHandle(), how_to_go_on
        self._handle.display(self._wrapped(still), raw=True)
        widget.add_class("labutils-live")
        view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
        display({WIDGET_VIEW: view}, raw=True)

    def update(self, still: Bundle) -> None:
        """Replace the still, so that the saved notebook shows what the learner has done."""
        self._handle.update(self._wrapped(still), raw=True)

    def _wrapped(self, still: Bundle) -> Bundle:
        html = (
            f'{ONE_OF_THE_TWO}<div class="labutils-still tex2jax_ignore mathjax_ignore">'
            f"{still['text/html']}<p><em>{escape(self._how_to_go_on)}</em></p></div>"
        )
        return still | {"text/html": html}
