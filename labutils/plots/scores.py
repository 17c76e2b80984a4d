"""Scores from whatever is handed to `plot_boundary`."""

from typing import Any

import numpy as np

from labutils.model.inputs import Floats, Names, as_features, as_floats
from labutils.model.logistic import Classifier, logit

SURE = 40  # a score whose probability rounds to 1


def scores_from(source: Any, X: Floats, names: Names | None) -> Floats:
    """Return a score for each row of X, whose columns may have `names`."""
    owner = getattr(source, "__self__", None)
    model = owner if _is_model(owner) else source  # `model.predict` stands for its model
    if isinstance(model, Classifier):
        return model.linear_score(_in_order(X, names, getattr(model, "feature_names", None)))
    if _is_model(model):
        return _from_scikit_learn(model, X, names)
    if not callable(source):
        raise ValueError(f"score must be a fitted model or a function of X, not {source!r:.60}.")

    z = as_floats(source(X), "score(X)")
    if z.size and ((z >= 0) & (z <= 1)).all():
        raise ValueError(
            "score(X) gives only values from 0 to 1, which look like probabilities or decisions. "
            "Pass the model itself, as in plot_boundary(model), or a function that gives the "
            "score z, which is below 0 for class 0. From probabilities, logit(p) gives it."
        )
    if z.size != len(X) or np.isnan(z).any():
        raise ValueError("score(X) must give one number, and no nan, for each row of X.")
    return z.reshape(-1)


def _is_model(thing: object) -> bool:
    return isinstance(thing, Classifier) or (hasattr(thing, "fit") and hasattr(thing, "predict"))


def _from_scikit_learn(model: Any, X: Floats, names: Names | None) -> Floats:
    if len(getattr(model, "classes_", ())) != 2:
        raise ValueError("A scikit-learn model must be a classifier that is fitted on two classes.")
    table: Any = X
    if hasattr(model, "feature_names_in_"):  # it was fitted on a DataFrame, and expects one
        import pandas as pd

        wanted = tuple(model.feature_names_in_)
        table = pd.DataFrame(_in_order(X, names, wanted), columns=wanted)
    if hasattr(model, "predict_proba"):
        return np.clip(logit(model.predict_proba(table)[:, 1]), -SURE, SURE)
    return np.where(model.predict(table) == model.classes_[1], SURE, -SURE)


def _in_order(X: Floats, names: Names | None, wanted: Names | None) -> Floats:
    """Return the axes' columns in the order that the model was fitted with."""
    named = (
        X if names in (None, wanted) or not wanted else dict(zip(names or (), X.T, strict=False))
    )
    return as_features(named, "The figure's X", names=wanted)
