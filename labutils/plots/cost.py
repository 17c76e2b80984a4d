"""The cost: as a landscape over w and b, and as curves over a setting."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.contour import QuadContourSet
from matplotlib.lines import Line2D
from matplotlib.ticker import LogLocator, NullLocator
from numpy.typing import ArrayLike

from labutils.model.inputs import as_features
from labutils.plots.style import BACKDROP, Artists, dlc, given_or_current

LOW_TO_HIGH = LinearSegmentedColormap.from_list("cost", ["#ffffff", "#9a94b8"])


def plot_cost_contours(
    w: ArrayLike, b: ArrayLike, costs: ArrayLike, ax: Axes | None = None
) -> QuadContourSet:
    """Draw a map of `costs`, which has a row for each b and a column for each w. Pale is low."""
    ax, costs = given_or_current(ax), np.asarray(costs)
    # Levels by share of the map, so that a narrow valley gets as many bands as a round bowl.
    shares = [0, 0.005, 0.02, 0.06, 0.14, 0.28, 0.48, 0.72, 1]
    levels = np.unique(np.quantile(costs, shares))
    colors = LOW_TO_HIGH(np.linspace(0, 1, len(levels) - 1))
    ax.set(xlabel="weight w", ylabel="bias b")
    return ax.contourf(w, b, costs, levels=levels, colors=colors, zorder=BACKDROP)


def plot_cost_surface(
    cost: Callable[[float, float], float], w: ArrayLike, b: ArrayLike, ax: Any
) -> Any:
    """Draw `cost(w, b)` as a surface over every pair of `w` and `b`, on 3D axes.

    A star marks the lowest point.
    """
    w, b = np.meshgrid(w, b)
    ax.set(xlabel="weight w", ylabel="bias b", zlabel="cost")
    ax.locator_params(nbins=4)
    ax.view_init(elev=28, azim=-50)
    ax.set_box_aspect(None, zoom=0.95)
    costs = np.vectorize(cost)(w, b)
    lowest = [[values.flat[costs.argmin()]] for values in (w, b, costs)]
    ax.plot(*lowest, "*", color="white", mec="black", markersize=14, zorder=10)
    return ax.plot_surface(w, b, costs, cmap="viridis", linewidth=0)


def plot_cost_curves(costs: Mapping[float, ArrayLike], ax: Axes | None = None) -> list[Line2D]:
    """Draw training and held-out cost against a setting: the median, and the middle half as a band.

    `costs[setting]` has a pair (training cost, held-out cost) for each split.
    """
    ax, settings, lines = given_or_current(ax), list(costs), []
    pairs = [as_features(each, "each entry of costs", columns=2) for each in costs.values()]
    quartiles = np.stack([np.quantile(each, [0.25, 0.5, 0.75], axis=0) for each in pairs], axis=1)
    looks = (("training", "o--", dlc["dlpurple"]), ("held-out", "s-", dlc["dlorange"]))
    for (low, median, high), (name, style, color) in zip(
        np.moveaxis(quartiles, -1, 0), looks, strict=True
    ):
        ax.fill_between(settings, low, high, color=color, alpha=0.15, linewidth=0)
        lines += ax.plot(settings, median, style, color=color, label=name)
    ax.set(yscale="log", ylabel="cost (log scale)", ymargin=0.15)
    low, high = ax.get_ylim()
    ax.yaxis.set_major_locator(LogLocator(subs=(1,) if high / low > 300 else (1, 3)))
    ax.yaxis.set(major_formatter="{x:g}", minor_locator=NullLocator())
    ax.legend()
    return Artists(lines)
