"""The two figures that an explorer is timed against. This module runs in the notebook's kernel."""

import bqplot
import ipywidgets as widgets
import matplotlib.pyplot as plt
import numpy as np
from IPython.display import display

from labutils import fit_logistic

DPI = 100
LEFT, RIGHT = -0.5, 20


def recipe(width, height):
    """ipympl's documented way: set_data, then draw_idle. It fits nothing."""
    ax = _empty_axes(width, height)
    grid, points = np.linspace(LEFT, RIGHT, 200), [[0.0, 0.0]]
    (crosses,) = ax.plot(0, 0, "rx", label="points")
    (curve,) = ax.plot(grid, 1 / (1 + np.exp(-grid)), label="curve")
    ax.legend(loc="lower right")

    def move_to(x):
        points[-1][0] = x
        crosses.set_data(*zip(*points, strict=True))
        curve.set_ydata(1 / (1 + np.exp(x - grid)))
        ax.figure.canvas.draw_idle()

    _connect(ax, move_to, on_press=lambda x, y: points.append([x, float(y > 0.5)]))
    return ax.figure.canvas


def peer(width, height):
    """bqplot, doing the work of a six-point FitExplorer: it adds and drags, and Python fits."""
    across, up = bqplot.LinearScale(min=LEFT, max=RIGHT), bqplot.LinearScale(min=-0.25, max=1.35)
    scales, grid = {"x": across, "y": up}, np.linspace(LEFT, RIGHT, 400)
    curve = bqplot.Lines(x=grid, y=np.zeros(len(grid)), scales=scales)
    points = bqplot.Scatter(scales=scales, default_size=200, interactions={"click": "add"})
    points.enable_move = points.update_on_move = True

    def fit_again(change):
        if len(points.x) == len(points.y):
            curve.y = fit_logistic(points.x, points.y >= 0.5).probability(grid)

    points.observe(fit_again, ["x", "y"])
    points.x, points.y = np.arange(6.0), np.repeat([0.0, 1], 3)
    axes = [bqplot.Axis(scale=across), bqplot.Axis(scale=up, orientation="vertical")]
    layout = widgets.Layout(width=f"{width}px", height=f"{height}px")
    display(bqplot.Figure(marks=[curve, points], axes=axes, layout=layout, animation_duration=0))


def _empty_axes(width, height):
    figure, ax = plt.subplots(figsize=(width / DPI, height / DPI), dpi=DPI)
    canvas = figure.canvas
    canvas.header_visible = canvas.footer_visible = canvas.toolbar_visible = False
    ax.set(xlim=(LEFT, RIGHT), ylim=(-0.1, 1.1), xlabel="x", ylabel="y", title="Reference")
    return ax


def _connect(ax, move_to, on_press):
    def pressed(event):
        if event.inaxes is ax:
            on_press(event.xdata, event.ydata)
            move_to(event.xdata)

    def moved(event):
        if event.inaxes is ax and event.buttons:
            move_to(event.xdata)

    ax.figure.canvas.mpl_connect("button_press_event", pressed)
    ax.figure.canvas.mpl_connect("motion_notify_event", moved)
