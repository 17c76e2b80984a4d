"""Figures that answer the mouse and the keyboard."""

from labutils.explorers.boundary import BoundaryExplorer
from labutils.explorers.descent import DescentExplorer
from labutils.explorers.fit import FitExplorer, plt_one_addpt_onclick
from labutils.explorers.pictures import show
from labutils.explorers.sigmoid import SigmoidExplorer
from labutils.explorers.threshold import ThresholdExplorer
from labutils.explorers.weights import WeightsExplorer

__all__ = [
    "BoundaryExplorer",
    "DescentExplorer",
    "FitExplorer",
    "SigmoidExplorer",
    "ThresholdExplorer",
    "WeightsExplorer",
    "plt_one_addpt_onclick",
    "show",
]
