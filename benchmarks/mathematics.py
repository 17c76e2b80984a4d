"""The fit and the metrics, beside scikit-learn's."""

from collections import defaultdict
from functools import partial

import numpy as np
from sklearn import metrics

from benchmarks.report import Goal, Row
from benchmarks.rival import SOLVERS, fastest_fit
from benchmarks.timing import FEW_ROWS, MANY_ROWS, growth, milliseconds, peak_megabytes
from labutils import confusion_matrix, fit_logistic, roc_curve, sigmoid


def examples(rows, columns):
    """Return overlapping classes on scaled, slightly correlated features: easy for any solver."""
    random = np.random.default_rng(0)
    X = random.normal(size=(rows, columns)) + 0.5 * random.normal(size=(rows, 1))
    z = X @ random.normal(size=columns) * 2 / np.sqrt(columns) + 0.3
    return X, (random.random(rows) < sigmoid(z)).astype(int)


def small_fits():
    """`fit_logistic` at an explorer's size. Equal accuracy means a cost within one part in a
    million of the lowest. Each of scikit-learn's six solvers gets the loosest tolerance that
    reaches it, and the fastest is the reference. Medians of 200 fits.
    """
    for shape in ((30, 2), (200, 5)):
        for lambda_ in (0, 1):
            X, y = examples(*shape)
            fit = partial(fit_logistic, X, y, lambda_)
            solver, rival = fastest_fit(X, y, lambda_, fit())
            ours, theirs = milliseconds(fit, rival, rounds=200)
            case = f"{shape[0]} × {shape[1]}, λ = {lambda_}"
            yield Row(case, "fit_logistic", ours, "ms", Goal(1 / 3, solver, theirs))


def many_rows():
    """Many rows of 20 columns, with λ = 0. The fit's reference is the fastest of lbfgs,
    newton-cholesky and newton-cg that comes within one part in a million of the lowest cost.
    Medians of three runs. Memory is the peak that tracemalloc sees, without the data itself.
    """
    times, peaks = defaultdict(list), defaultdict(list)
    for rows in (FEW_ROWS, MANY_ROWS):
        for ours, name, theirs in _pairs(*examples(rows, 20)):
            what = ours.func.__name__
            time, reference = milliseconds(ours, theirs, rounds=3)
            yield Row(f"{rows:,} rows", what, time, "ms", Goal(2, name, reference))
            times[what].append(time)
            peaks[what].append(peak_megabytes(ours))
    for what in times:
        yield growth(f"{MANY_ROWS:,} rows", f"{what}: time", "ms", *times[what])
        yield growth(f"{MANY_ROWS:,} rows", f"{what}: peak memory", "MB", *peaks[what])


def _pairs(X, y):
    """Yield our function, the name of its reference, and that reference."""
    model = fit_logistic(X, y)
    z, decisions = model.linear_score(X), model.predict(X)
    yield partial(fit_logistic, X, y), *fastest_fit(X, y, 0, model, SOLVERS[:3], rounds=1)
    every_threshold = partial(metrics.roc_curve, y, z, drop_intermediate=False)
    yield partial(roc_curve, y, z), "scikit-learn", every_threshold
    counts = partial(metrics.confusion_matrix, y, decisions)
    yield partial(confusion_matrix, y, decisions), "scikit-learn", counts
