"""The explorers that the browser tests work on, as code for a cell."""

import pytest

SETUP = """\
%matplotlib widget
import matplotlib.pyplot as plt
import numpy as np
from labutils import *
x, y = np.arange(6.0), np.array([0, 0, 0, 1, 1, 1])
X = np.array([[0.5, 1.5], [1, 1], [1.5, 0.5], [3, 0.5], [2, 2], [1, 2.5]])
mixed = np.array([0, 0, 1, 0, 1, 1])
"""
FIT = "FitExplorer(x, y, 'both', controls=['logistic', 'threshold'])"
PLANE = "BoundaryExplorer(X, y, limits=(0, 4, 0, 4))"
EXPLORERS = {
    "fit": FIT,
    "sigmoid": "SigmoidExplorer()",
    "weights": "WeightsExplorer(X, y, squares=True, controls=['threshold'])",
    "boundary": "BoundaryExplorer(X, y, 3, held_out=(X + 0.2, mixed))",
    "threshold": "ThresholdExplorer(x - 2.5, mixed, roc=True, shift=True)",
    "resample": "ResampleExplorer(x, mixed, 50, limits=(-1, 9))",
    "descent": "DescentExplorer(x - 2.5, mixed)",
    "softmax": "SoftmaxExplorer(X, [0, 0, 1, 2, 3, 4])",
    "digit": "DigitExplorer(fit_softmax(16 * np.eye(10, 64, 20), range(10), 100))",
}

every_explorer = pytest.mark.parametrize("code", EXPLORERS.values(), ids=list(EXPLORERS))
