"""scikit-learn's fastest way to a fit that is accurate enough."""

import warnings
from functools import partial

import numpy as np

from benchmarks.timing import milliseconds
from tests.model.oracles import scikit_learn_model

ACCURACY = 1e-6  # the share by which a cost may exceed the lowest
TOLERANCES = 10.0 ** -np.arange(1, 10.5, 0.5)
SOLVERS = ("lbfgs", "newton-cholesky", "newton-cg", "liblinear", "sag", "saga")


def fastest_fit(X, y, lambda_, ours, solvers=SOLVERS, rounds=9):
    """Return the name of the fastest solver, and a function that fits with it."""

    def cost(w, b):
        return np.logaddexp(0, (1 - 2 * y) * (X @ w + b)).sum() + lambda_ / 2 * w @ w

    def cost_of(fit):
        with warnings.catch_warnings(action="ignore"):  # of a solver that does not arrive
            model = fit()
        return cost(model.coef_[0], model.intercept_[0])

    enough = (1 + ACCURACY) * cost_of(_fitter(X, y, lambda_, "newton-cholesky", 1e-10))
    if cost(ours.w, ours.b) > enough:
        raise RuntimeError("fit_logistic did not reach the lowest cost")

    loosest = {}
    for solver in solvers:
        fits = (_fitter(X, y, lambda_, solver, tolerance) for tolerance in TOLERANCES)
        if fit := next((fit for fit in fits if cost_of(fit) <= enough), None):
            loosest[solver] = fit
    times = dict(zip(loosest, milliseconds(*loosest.values(), rounds=rounds), strict=True))
    solver = min(times, key=times.get)
    return solver, loosest[solver]


def _fitter(X, y, lambda_, solver, tolerance):
    model = scikit_learn_model(
        lambda_ or (1e-30 if solver == "liblinear" else 0),  # liblinear must have a penalty
        solver=solver,
        tol=tolerance,
        max_iter=2000,
        intercept_scaling=100,  # liblinear penalizes b; this makes it count for next to nothing
        random_state=0,
    )
    return partial(model.fit, X, y)
