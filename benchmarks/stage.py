"""A notebook that shows one case after another, with the recorder running."""

import contextlib

from benchmarks.browser import HERE, WINDOW, refuse_complaints

SET_UP = """%matplotlib widget
import matplotlib.pyplot as plt
import references
from data_sets import *
from labutils import *"""
WRITE_CELL = """code =>
  jupyterapp.shell.currentWidget.content.widgets[1].model.sharedModel.setSource(code)"""
BQPLOT_AXES = (0.1, 0.15, 0.8, 0.7)  # a little inside its margins


@contextlib.contextmanager
def open_stage(lab, ratio, port=None):
    recorder = (HERE / "recorder.js").read_text()
    with lab.open(lab.write(SET_UP, ""), ratio, WINDOW, recorder, port) as notebook:
        notebook.run_cell(0)
        yield Stage(notebook)


class Stage:
    def __init__(self, notebook):
        self.notebook, self.page = notebook, notebook.page
        self.canvas = self.page.locator(".jp-OutputArea :is(canvas, .bqplot.figure)").first

    def show(self, case):
        """Replace the figure with this case's. The kernel knows it as `shown`."""
        # pyplot shows a reference by itself.
        ending = "" if case.code.startswith("references.") else "shown"
        self.page.evaluate(WRITE_CELL, f"plt.close('all')\nshown = {case.code}\n{ending}")
        self.notebook.run_cell(1)
        refuse_complaints(self.notebook)
        self.is_peer = "peer" in case.code
        self.canvas.wait_for(timeout=60_000)
        self.canvas.scroll_into_view_if_needed()
        self.settle(0.8)

    def size(self):
        """Return the canvas's width and height on the page."""
        box = self.canvas.bounding_box()
        return round(box["width"]), round(box["height"])

    def axes(self):
        """Return a function from fractions of the first axes to a place on the page."""
        bounds = "shown.figure.axes[0].get_position().bounds"
        left, bottom, width, height = BQPLOT_AXES if self.is_peer else self.notebook.value(bounds)
        box = self.canvas.bounding_box()
        return lambda across, up: (
            box["x"] + box["width"] * (left + width * across),
            box["y"] + box["height"] * (1 - bottom - height * up),
        )

    def count_points(self):
        """Return how many points there are, or None if a click does not add one."""
        return self.notebook.value("len(shown.y) if hasattr(shown, 'add_point') else None")

    def slider(self, label):
        return self.page.get_by_role("slider", name=label, exact=True)

    def recorder(self, method, argument=None):
        return self.page.evaluate(f"argument => recorder.{method}(argument)", argument)

    def settle(self, seconds):
        """Wait until the picture has rested this long, and nothing is queued for the kernel."""
        self.recorder("quiet", 1000 * seconds)
        self.notebook.value("None")  # its answer comes behind all events and frames on the way
        self.page.wait_for_timeout(100)  # the last of them has yet to be painted
        self.recorder("quiet", 1000 * seconds)
