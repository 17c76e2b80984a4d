"""The two figures that an explorer is timed against. This module runs in the notebook's kernel.

Both answer the mouse and a slider, and leave ipympl's throttle as it is.
"""

import io
from itertools import cycle

import ipywidgets as widgets
import matplotlib.pyplot as plt
import numpy as np
from IPython.display import display
from PIL import Image

DPI = 100
LEFT, RIGHT = -0.5, 20
FLOOR_FRAMES = 7  # with only two, a dropped frame would make the next one look unchanged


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


def floor(width, height):
    """The transport alone: every event is answered with a frame that is already encoded."""
    ax = _empty_axes(width, height)
    canvas, frames = ax.figure.canvas, cycle(_marked_frames(ax.figure.canvas))

    def answer(_):
        canvas.set_image_mode("full")
        canvas.send_binary(next(frames))

    _connect(ax, answer)
    return canvas


def _marked_frames(canvas):
    """Yield the picture with a square in different places. The warm-up pays for this."""
    frames = []
    for place in range(FLOOR_FRAMES):
        pixels = np.array(canvas.buffer_rgba())[..., :3]
        pixels[:20, 20 * place : 20 * (place + 1)] = 0
        Image.fromarray(pixels).save(png := io.BytesIO(), format="png")
        frames.append(png.getvalue())
    yield from frames


def _empty_axes(width, height):
    figure, ax = plt.subplots(figsize=(width / DPI, height / DPI), dpi=DPI)
    canvas = figure.canvas
    canvas.header_visible = canvas.footer_visible = canvas.toolbar_visible = False
    ax.set(xlim=(LEFT, RIGHT), ylim=(-0.1, 1.1), xlabel="x", ylabel="y", title="Reference")
    return ax


def _connect(ax, move_to, on_press=lambda x, y: None):
    def pressed(event):
        if event.inaxes is ax:
            on_press(event.xdata, event.ydata)
            move_to(event.xdata)

    def moved(event):
        if event.inaxes is ax and event.buttons:
            move_to(event.xdata)

    ax.figure.canvas.mpl_connect("button_press_event", pressed)
    ax.figure.canvas.mpl_connect("motion_notify_event", moved)
    slider = widgets.FloatSlider(10, min=0, max=RIGHT, step=0.2, description="position")
    slider.observe(lambda change: move_to(change.new), "value")
    display(slider)
