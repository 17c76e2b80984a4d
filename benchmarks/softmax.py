"""The fit for more than two classes, beside scikit-learn's."""

import warnings
from functools import partial
from itertools import product

import numpy as np
from scipy.special import log_softmax

from benchmarks.report import Goal, Row
from benchmarks.rival import ACCURACY, TOLERANCES
from benchmarks.timing import milliseconds
from labutils import fit_softmax, load_classes, standardize
from tests.model.oracles import scikit_learn_fit, scikit_learn_model

SOLVERS = ("lbfgs", "newton-cholesky", "newton-cg")


def examples(rows, columns, classes):
    """Return overlapping classes on scaled, slightly correlated features: easy for any solver."""
    random = np.random.default_rng(0)
    X = random.normal(size=(rows, columns)) + 0.5 * random.normal(size=(rows, 1))
    z = X @ random.normal(size=(columns, classes)) / np.sqrt(columns)
    return X, (z + random.gumbel(size=z.shape)).argmax(axis=1)


def many_classes():
    """`fit_softmax`. The reference is the fastest of lbfgs, newton-cholesky and newton-cg, each
    with the loosest tolerance that comes within one part in a million of the lowest cost.
    Medians of 50 fits, or of five where there are more than 1,000 rows. The goals are those of
    `fit_logistic`.
    """
    penguins, digits = load_classes("penguins", [1, 2]), load_classes("digits")
    cases = {
        "60 × 2, 5 classes": (*examples(60, 2, 5), 0),
        "penguins, standardized": (standardize(penguins.X), penguins.y, 1),
        "penguins, raw": (penguins.X, penguins.y, 0),
        "digits, divided by 16": (digits.X / 16, digits.y, 1),
        "digits, raw": (digits.X, digits.y, 300),
        "100,000 × 20, 5 classes": (*examples(100_000, 20, 5), 0),
    }
    for name, (X, y, lambda_) in cases.items():
        fit = partial(fit_softmax, X, y, lambda_)
        rounds, factor = (50, 1 / 3) if len(y) <= 1000 else (5, 2)
        solver, rival = _fastest(X, y, lambda_, fit())
        ours, theirs = milliseconds(fit, rival, rounds=rounds)
        yield Row(f"{name}, λ = {lambda_}", "fit_softmax", ours, "ms", Goal(factor, solver, theirs))


def _fastest(X, y, lambda_, ours):
    """Return the name of the fastest solver that is accurate enough, and a way to run it."""

    def cost(w, b):
        losses = -log_softmax(X @ w.T + b, axis=1)[np.arange(len(y)), y]
        return losses.sum() + lambda_ / 2 * np.vdot(w, w)

    best = scikit_learn_fit(X, y, lambda_)
    enough, fits = (1 + ACCURACY) * cost(best.coef_, best.intercept_), {}
    if cost(ours.w, ours.b) > enough:
        raise RuntimeError("fit_softmax did not reach the lowest cost")
    for solver, tolerance in product(SOLVERS, TOLERANCES):
        if solver not in fits:
            model = scikit_learn_model(lambda_, solver=solver, tol=tolerance, max_iter=2000)
            with warnings.catch_warnings(action="ignore"):  # of a solver that does not arrive
                model.fit(X, y)
            if cost(model.coef_, model.intercept_) <= enough:
                fits[solver] = partial(model.fit, X, y)
    quickest = np.argmin(milliseconds(*fits.values(), rounds=3))
    return list(fits.items())[quickest]
