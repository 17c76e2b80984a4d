"""Numbers, formulas and names, as the explorers write them."""

from collections.abc import Sequence, Sized
from typing import Any

import numpy as np
from numpy.typing import NDArray

from labutils.model.inputs import Floats, Labels, column_names
from labutils.model.line import Line
from labutils.model.logistic import Classifier
from labutils.plots.style import short

Columns = dict[str, NDArray[Any]]


def number(value: float, digits: int = 2) -> str:
    """Return a number with `digits` decimals, or with three figures if it is tiny or huge."""
    fits = abs(value) < 1e-12 or 10.0**-digits <= abs(value) < 1e6
    return (f"{value:z.{digits}f}" if fits else f"{value:.3g}").replace("-", "−")


def figures(value: float) -> str:
    """Return a number with three figures. In a fit that runs away, further ones mean nothing."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if 100 <= rounded < 1e9 else f"{value:#.3g}"


def probability(p: float, threshold: float) -> str:
    """Return p with enough decimals that it stands on its true side of the threshold."""
    digits = next((d for d in range(3, 17) if (round(p, d) >= threshold) == (p >= threshold)), 17)
    return f"{p:.{digits}f}"


def formula(weights: Sequence[float], names: Sequence[str], b: float) -> str:
    """Return the right side of a score, such as 2·x − 3."""
    terms = [f"{w:z.4g}·{name}" for w, name in zip(weights, names, strict=True)]
    return " + ".join([*terms, f"{b:z.4g}"]).replace("+ -", "- ").replace("-", "−")


def decision_columns(model: Classifier, X: Floats, threshold: float) -> Columns:
    """Return the three steps from features to a decision, as columns of a table."""
    return {
        "score z": model.linear_score(X),
        "probability p": model.probability(X),
        "decision": model.predict(X, threshold),
    }


def as_names(given: Sequence[str] | None, default: Sequence[str], argument: str) -> list[str]:
    """Return the names as text, as many as `default` has."""
    names = default if given is None else [given] if isinstance(given, str) else given
    if not isinstance(names, Sized) or len(names) != len(default):
        raise ValueError(f"{argument} must hold {len(default)} names, not {given!r:.60}.")
    return [str(name) for name in names]


def names_of_features(X: object, given: Sequence[str] | None, columns: int) -> list[str]:
    """Return the given names, those of a DataFrame or Series, or else x, or x0 and x1."""
    default = column_names(X) or (["x"] if columns == 1 else ["x0", "x1"])
    return as_names(given, default, "feature_names")


def names_of_classes(given: Sequence[str] | None, classes: int = 2) -> list[str]:
    """Return the legend's names for class 0, class 1 and so on."""
    names = as_names(given, [f"class {label}" for label in range(classes)], "class_names")
    unnamed = [given is None or name == str(i) for i, name in enumerate(names)]
    return [f"class {i}" if unnamed[i] else f"{short(n, 13)} ({i})" for i, n in enumerate(names)]


def score_and_probability(model: Classifier, features: Floats, threshold: float) -> str:
    """Return z and p at one place."""
    (z,), (p,) = model.linear_score([features]), model.probability([features])
    return f"z = {number(z)}, p = {probability(p, threshold)}"


def wrong_count(y: Labels, decisions: Labels) -> str:
    """Return how many decisions are wrong, such as "1 of 7"."""
    return f"{np.count_nonzero(y != decisions):,} of {len(y):,}"


def remark_on_fit(X: Floats, y: Labels, model: Any) -> list[str]:
    """Return a sentence about a fit that has no ordinary answer."""
    if not len(y):
        return ["There are no points to fit. Add one in the figure."]
    if y.min() == y.max():
        return [
            "All points are in one class, so there is no boundary to find. Add the other class."
        ]
    heights = model.height if isinstance(model, Line) else model.linear_score
    if np.ptp(heights(X)) < 1e-9:
        return ["The fit is flat: every point gets the same decision, so there is no boundary."]
    return [] if isinstance(model, Line) else remark_on_ending(model)


def remark_on_ending(model: Any) -> list[str]:
    """Return a sentence about a fit that found no best weights."""
    if model.separable:
        return ["The classes are separable: the fit stopped once it had every point right."]
    if not model.converged:
        return ["The classes only touch, so no weights are best. The fit stopped at large ones."]
    return []
