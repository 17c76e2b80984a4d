"""The colors and small habits that every picture shares."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.legend import Legend

dlc = {
    "dlblue": "#0072b2",
    "dlorange": "#d17c00",
    "dldarkred": "#b2182b",
    "dlmagenta": "#c2559a",
    "dlpurple": "#5e3c99",
}

# Each pair is (class 0, class 1).
CLASS_COLORS = (dlc["dlblue"], dlc["dldarkred"])
REGION_COLORS = ("#d6e9f8", "#fdeee8")
SURE_COLORS = ("#b0d7f5", "#fbcdc1")  # where p is 0, and where it is 1
WRONG, WRONG_EDGE = "#ffeb60", "#e0a000"
MORE_CLASS_COLORS = ("#007f5f", dlc["dlpurple"], "#8a5a00")  # of the classes 2, 3 and 4
INK = "#222222"
FAINT = "#777777"

BACKDROP = 0.2  # a zorder below all data


class Quiet:
    """What a plot returns shows nothing, when the plot's call is the last line of a cell."""

    def _ipython_display_(self) -> None:
        pass


class Artists(Quiet, list[Any]):
    """A list of artists."""


def short(name: object, most: int) -> str:
    """Return a name on one line, cut to `most` characters."""
    line = " ".join(str(name).split())
    return line if len(line) <= most else f"{line[: most - 1]}…"


def label_text(name: object, most: int = 200) -> str:
    """Return text that matplotlib shows as it is: $ starts no formula, and _ hides nothing."""
    text = short(name, most).replace("$", r"\$")
    return f" {text}" if text.startswith("_") else text


def given_or_current(ax: Axes | None) -> Axes:
    """Return `ax`, or pyplot's current axes."""
    if ax is not None:
        return ax
    import matplotlib.pyplot as plt  # explorers never need pyplot

    return plt.gca()


def legend_beside(ax: Axes) -> Legend:
    """Put the legend to the right of the axes, where it covers no data."""
    return ax.legend(loc="upper left", bbox_to_anchor=(1.01, 1), borderaxespad=0, frameon=False)
