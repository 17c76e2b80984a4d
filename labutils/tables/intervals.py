"""Intervals for the weights of a table's model.

The textbook interval belongs to a fit with no penalty. A penalty pulls each weight toward 0, and an
interval around the pulled weight would miss the truth too often. So these come from λ = 0.
"""

import numpy as np

from labutils.model.inputs import Floats, Labels
from labutils.model.logistic import sigmoid
from labutils.model.one_hot import CodedRows, fit_coded
from labutils.model.uncertainty import Z_95

MOST_WEIGHTS = 2000
FREE = 1000  # on a scaled column, only a weight that the data does not hold has such an error


def weight_intervals(rows: CodedRows, y: Labels) -> tuple[Floats, Floats]:
    """Return the low and the high end of each weight's 95% interval.

    They are −inf and inf for a weight that the data does not fix, and nan if the weights are too
    many: with under ten rows for each of hundreds, a fit makes all of them too large.
    """
    if rows.width > np.clip(len(y) / 10, 100, MOST_WEIGHTS):
        return np.full(rows.width, np.nan), np.full(rows.width, np.nan)
    fit, rows = fit_coded(rows, y, lambda_=0), rows.against_references()
    p = sigmoid(rows.scores(np.append(fit.w, fit.b)))
    directions = np.eye(rows.width + 1)
    curvature = np.array([rows.curvature_along(each, p * (1 - p)) for each in directions])
    # The cost is flat for a column that repeats others, and for a category that has one class
    # only. A trace of curvature gives those weights a huge error, and changes no other.
    errors = np.sqrt(np.linalg.inv(curvature + 1e-13 * len(y) * directions).diagonal()[:-1])
    errors[(errors > FREE) | fit.separable] = np.inf
    return fit.w - Z_95 * errors, fit.w + Z_95 * errors
