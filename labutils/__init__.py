"""Draws for the lessons, answers clicks and checks exercises."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

# Each part loads on first use, so that `labutils doctor` runs even where a library is missing.
_PUBLIC_NAMES = {
    "model": [
        "LogisticModel",
        "confusion_matrix",
        "fit_logistic",
        "fit_polynomial",
        "logistic_loss",
        "logit",
        "polynomial_features",
        "roc_curve",
        "sigmoid",
        "standardize",
    ],
    "plots": [
        "dlc",
        "draw_vthresh",
        "legend_beside",
        "plot_boundary",
        "plot_calibration",
        "plot_cost_curves",
        "plot_cost_surface",
        "plot_data",
        "plot_features",
    ],
    "explorers": [
        "BoundaryExplorer",
        "DescentExplorer",
        "FitExplorer",
        "SigmoidExplorer",
        "ThresholdExplorer",
        "WeightsExplorer",
        "plt_one_addpt_onclick",
        "show",
    ],
    "exercises": ["exercise"],
    "datasets": ["dataset_path", "load_dataset", "read_table"],
}

if TYPE_CHECKING:
    from labutils.datasets import *  # noqa: F403
    from labutils.exercises import *  # noqa: F403
    from labutils.explorers import *  # noqa: F403
    from labutils.model import *  # noqa: F403
    from labutils.plots import *  # noqa: F403
else:
    __all__ = [name for names in _PUBLIC_NAMES.values() for name in names]


def __getattr__(name: str) -> Any:
    for part, names in _PUBLIC_NAMES.items():
        if name in names:
            return getattr(import_module(f"labutils.{part}"), name)
    raise AttributeError(f"module 'labutils' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [name for names in _PUBLIC_NAMES.values() for name in names]
