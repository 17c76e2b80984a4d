"""Show a widget so that a notebook with no kernel still has something to read.

A widget dies with its kernel, and JupyterLab then prints an error in its place. So each is shown
as two outputs, a still and the widget itself, and a style sheet lets the page choose between them.
"""

from html import escape
from typing import Any

from IPython.display import DisplayHandle, display
from ipywidgets import DOMWidget

Bundle = dict[str, Any]  # one output, by MIME type
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

ONE_OF_THE_TWO = """<style>
.jp-OutputArea-child:has(.labutils-still):has(+ * .labutils-live),
.jp-OutputArea-child:has(.labutils-still) + :has([data-mime-type*="widget-view"]):not(:has(.labutils-live))
{ display: none; }
</style>"""  # noqa: E501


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
