"""Pictures. Each function draws on an `ax` and returns its artists."""

from labutils.plots.boundary import draw_vthresh, plot_boundary
from labutils.plots.calibration import plot_calibration
from labutils.plots.cost import plot_cost_curves, plot_cost_surface
from labutils.plots.features import plot_features
from labutils.plots.points import plot_data
from labutils.plots.style import dlc, legend_beside

__all__ = [
    "dlc",
    "draw_vthresh",
    "legend_beside",
    "plot_boundary",
    "plot_calibration",
    "plot_cost_curves",
    "plot_cost_surface",
    "plot_data",
    "plot_features",
]
