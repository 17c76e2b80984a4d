"""Examples, and answers that owe nothing to labutils."""

import numpy as np
import pandas as pd
from hypothesis import settings
from scipy.optimize import linprog
from scipy.special import expit
from sklearn.compose import make_column_transformer
from sklearn.impute import MissingIndicator, SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline, make_union
from sklearn.preprocessing import OneHotEncoder, StandardScaler

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def overlapping(rows=200, columns=3, seed=0):
    random = np.random.default_rng(seed)
    X = random.normal(size=(rows, columns))
    return X, (random.random(rows) < expit(X @ random.normal(size=columns) + 0.3)).astype(int)


def scikit_learn_model(lambda_=0, **options):
    """Return an unfitted model. scikit-learn 1.10 renames its penalty, and turns it over."""
    model = LogisticRegression(
        **{"solver": "newton-cholesky", "tol": 1e-12, "max_iter": 500} | options
    )
    if "alpha" in model.get_params():
        return model.set_params(alpha=lambda_)
    return model.set_params(C=1 / lambda_ if lambda_ else np.inf)


def scikit_learn_fit(X, y, lambda_=0):
    return scikit_learn_model(lambda_).fit(X, y)


def mean_loss(z, y):
    return np.logaddexp(0, np.where(y, -z, z)).mean()


def cost(model, X, y, lambda_=0):
    return mean_loss(X @ model.w + model.b, y) + lambda_ / (2 * len(y)) * model.w @ model.w


def arrangement(X, y):
    """Say by a linear program whether the classes are separable, touching or overlapping.

    It finds the most points that one plane can put strictly on their own side, with none on the
    wrong side: all of them, some, or none.
    """
    columns, sizes, _ = np.linalg.svd(np.column_stack([X, np.ones(len(X))]), full_matrices=False)
    signed = columns[:, sizes > 1e-11 * sizes[0]] * np.where(y, 1, -1)[:, None]
    m, n = signed.shape
    result = linprog(
        np.r_[np.zeros(n), -np.ones(m)],
        A_ub=np.hstack([-signed, np.eye(m)]),
        b_ub=np.zeros(m),
        bounds=[(None, None)] * n + [(0, 1)] * m,
    )
    assert result.success, result.message
    return {m: "separable", 0: "overlapping"}.get(round(-result.fun), "touching")


def verdict(model):
    """Return the arrangement that a fit's flags claim."""
    claims = {(True, False): "separable", (False, True): "overlapping", (False, False): "touching"}
    return claims[model.separable, model.converged]


def scikit_learn_pipeline(frame, regression):
    """Return an unfitted pipeline that fills, marks and scales numbers, and one-hot codes words."""
    numbers = list(frame.select_dtypes("number"))
    fill = SimpleImputer(strategy="median", keep_empty_features=True)
    steps = make_union(make_pipeline(fill, StandardScaler()), MissingIndicator(error_on_new=False))
    coding = make_column_transformer(
        (steps, numbers),
        remainder=OneHotEncoder(handle_unknown="ignore"),
    )
    return make_pipeline(coding, regression)


def mixed_table(rows, numbers=3, categories=(2, 4), gaps=0.1, seed=0):
    """Return a frame of raw numbers and words that all matter, and its labels."""
    random, columns, z = np.random.default_rng(seed), {}, np.full(rows, -0.3)
    for i in range(numbers):
        x = random.normal(size=rows)
        z += x / np.sqrt(numbers)
        columns[f"x{i}"] = 10.0 ** (i % 4) * (x + 5)
    for i, size in enumerate(categories):
        codes = random.integers(size, size=rows)
        z += random.normal(scale=0.7, size=size)[codes]
        columns[f"word{i}"] = pd.Categorical.from_codes(codes, [f"w{k}" for k in range(size)])
    frame = pd.DataFrame(columns)
    return frame.mask(random.random(frame.shape) < gaps), (random.random(rows) < expit(z)) * 1
