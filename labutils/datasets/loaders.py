"""The two ways to get a `Dataset`: by name, or from a table of one's own."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np

from labutils.datasets.dataset import Dataset

DEFAULT_POSITIVE = {
    "breast_cancer": ["malignant"],
    "penguins": ["Chinstrap"],
    "spam": ["spam"],
    "thyroid": ["hyper", "hypo"],
}


def dataset_path(name: str) -> Path:
    """Return the path of a bundled CSV file."""
    if name not in DEFAULT_POSITIVE:
        raise ValueError(f"No data set is named {name!r}. Choose {', '.join(DEFAULT_POSITIVE)}.")
    return Path(str(files("labutils.data") / f"{name}.csv"))


def load_dataset(
    name: str, positive: Any = None, features: Any = None, negative: Any = None
) -> Dataset:
    """Return a bundled data set."""
    path = dataset_path(name)
    return _read(path, None, positive or DEFAULT_POSITIVE[name], features, negative)


def read_table(
    source: Any, label: Any = None, positive: Any = None, features: Any = None, encoding: Any = None
) -> Dataset:
    """Return the examples in a CSV file."""
    return _read(Path(source), label, positive or 1, features, None)


def _read(path: Path, label: Any, positive: Any, features: Any, negative: Any) -> Dataset:
    import pandas as pd

    frame = pd.read_csv(path, float_precision="round_trip")
    label = label or frame.columns[-1]
    positive = positive if isinstance(positive, list) else [positive]
    features = [features] if isinstance(features, str) else features
    features = list(features or frame.drop(columns=label).select_dtypes("number").columns)
    if negative:
        frame = frame[frame[label].isin([*positive, negative])]
    kept = frame[[*features, label]].dropna()
    y = kept[label].isin(positive).to_numpy(np.int64)
    zero, one = (" or ".join(sorted(map(str, set(kept[label][y == k])))) for k in (0, 1))
    X = kept[features].to_numpy(float, copy=True)
    return Dataset(X, y, features, label, (zero, one), len(frame) - len(kept), path.name)
