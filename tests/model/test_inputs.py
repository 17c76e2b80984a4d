from functools import partial

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from labutils import (
    LogisticModel,
    confusion_matrix,
    fit_logistic,
    fit_polynomial,
    logistic_loss,
    logit,
    polynomial_features,
    roc_curve,
    sigmoid,
    standardize,
)
from labutils.model.line import fit_line

# A quarter of the rows with x = 0 are class 1, and three quarters of those with x = 1.
X, Y = [0, 0, 0, 0, 1, 1, 1, 1], [1, 0, 0, 0, 1, 1, 1, 0]
W, B = 2 * np.log(3), -np.log(3)
MODEL = LogisticModel([1, 1], 0)

FORMS = {
    "list": list,
    "tuple": tuple,
    "list of rows": lambda values: [[value] for value in values],
    "column": lambda values: np.reshape(values, (-1, 1)),
    "booleans": partial(np.array, dtype=bool),
    "bytes": partial(np.array, dtype=np.uint8),
    "float32": partial(np.array, dtype=np.float32),
    "objects": partial(np.array, dtype=object),
    "Series with its own index": partial(pd.Series, index=range(20, 12, -1)),
    "categorical Series": partial(pd.Series, dtype="category"),
    "DataFrame": pd.DataFrame,
    **{
        f"{kind.__name__} of {dtype}": partial(kind, dtype=dtype)
        for kind in (pd.Series, pd.DataFrame)
        for dtype in ("Int64", "Float64", "boolean")
    },
}
every_form = pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)


@every_form
def test_every_form_of_features_and_labels_gives_the_same_fit(form):
    for model in (fit_logistic(form(X), Y), fit_logistic(X, form(Y))):
        assert_allclose([*model.w, model.b], [W, B])
        assert_array_equal(model.predict(form(X)), X)


@every_form
def test_every_form_pairs_row_with_row(form):
    for x, y in ((form(X), Y), (X, form(Y))):
        assert confusion_matrix(y, x).accuracy == roc_curve(y, x).auc == 0.75
        assert_allclose(logistic_loss(x, y), np.log1p(np.exp([0, 0, 0, 0, -1, -1, -1, 1])))


def test_a_data_frame_may_mix_its_types():
    table = pd.DataFrame({"a": pd.array([1, 2], "Int64"), "b": [True, False]})
    assert_array_equal(MODEL.linear_score(table), [2, 2])


def test_no_rows_give_no_scores():
    assert MODEL.linear_score([]).shape == (0,)


MISSING = "missing or infinite value in row 1"
REFUSALS = [
    (lambda: fit_logistic([1, np.nan], [0, 1]), f"X has a {MISSING}"),
    (lambda: fit_logistic([[1, 2], [3, np.inf]], [0, 1]), f"X has a {MISSING}"),
    (lambda: fit_logistic([1, None], [0, 1]), f"X has a {MISSING}"),
    (lambda: fit_logistic(pd.Series([1, None], dtype="Int64"), [0, 1]), f"X has a {MISSING}"),
    (lambda: fit_logistic(pd.DataFrame([[1, 2], [3, None]], dtype="Int64"), [0, 1]), MISSING),
    (lambda: fit_logistic([1, 2], pd.Series([True, None], dtype="boolean")), f"y has a {MISSING}"),
    (lambda: fit_logistic([1, 2], [0, np.nan]), f"y has a {MISSING}"),
    (lambda: fit_logistic(np.ma.masked_equal([1, -99], -99), [0, 1]), f"X has a {MISSING}"),
    (lambda: fit_logistic(["small", "large"], [0, 1]), "X must hold only real numbers.*small"),
    (lambda: fit_logistic([[1, 2], [3]], [0, 1]), "X must .* rows of equal length"),
    (lambda: fit_logistic([1j, 2], [0, 1]), "X must hold only real numbers"),
    (lambda: fit_logistic([1, 10**400], [0, 1]), "X must hold only real numbers"),
    (lambda: fit_logistic(pd.date_range("2020", periods=2), [0, 1]), "X must hold only real"),
    (lambda: fit_logistic(None, [0, 1]), "X must hold only real numbers.*None"),
    (lambda: fit_logistic({1, 2}, [0, 1]), "X must hold only real numbers"),
    (lambda: fit_logistic({"a": ["x", "y"]}, [0, 1]), r"X\['a'\] must hold only real numbers"),
    (lambda: fit_logistic(np.ones((2, 2, 2)), [0, 1]), r"X has the shape \(2, 2, 2\)"),
    (lambda: fit_logistic([1, 2], ["M", "B"]), "y must hold only.*M.*y == positive_value"),
    (lambda: fit_logistic([1, 2], [-1, 1]), "y must hold only 0 and 1, but holds -1"),
    (lambda: fit_logistic([1, 2], [[0, 1]]), r"y has the shape \(1, 2\)"),
    (lambda: fit_logistic([1, 2, 3], [0, 1]), "X has 3 but y has 2"),
    (lambda: fit_logistic(X, Y, -1), "lambda_ must be one finite number, 0 or more, not -1"),
    (lambda: fit_logistic(X, Y, np.nan), "lambda_ must be one finite number"),
    (lambda: fit_logistic(X, Y, "1"), "lambda_ must be one finite number"),
    (lambda: fit_polynomial(X, Y, 0), "degree must be .* 1 or more"),
    (lambda: fit_polynomial(X, Y, 2.5), "degree must be a whole number, not 2.5"),
    (lambda: fit_polynomial([], [], 2), "at least one"),
    (lambda: fit_line([[1, 2]], [0]), r"needs the shape \(m, 1\)"),
    (lambda: standardize([[1, 2]], like=[1, 2]), r"like has the shape \(2,\)"),
    (lambda: MODEL.predict([1, 2]), r"needs the shape \(m, 2\)"),
    (lambda: MODEL.predict([[1, 2]], 50), "threshold must be .* from 0 to 1, not 50"),
    (lambda: LogisticModel([[1, 2], [3, 4]], 0), r"w has the shape \(2, 2\)"),
    (lambda: LogisticModel(1, [1, 2]), "b must be one finite number"),
    (lambda: logistic_loss([1, 2], [1]), "scores has 2 but y has 1"),
    (lambda: logistic_loss([1, 2], 2), "y must hold only 0 and 1"),
    (lambda: confusion_matrix([0, 1], [0.2, 0.9]), "predicted must hold only 0 and 1"),
    (lambda: roc_curve([0, 1], [0, np.nan]), f"scores has a {MISSING}"),
    (lambda: sigmoid("high"), "z must hold only real numbers"),
]


@pytest.mark.parametrize(("call", "message"), REFUSALS, ids=[message for _, message in REFUSALS])
def test_anything_else_is_refused_by_name(call, message):
    with pytest.raises(ValueError, match=message):
        call()


CALLS = {
    "sigmoid": lambda x, y: sigmoid(x),
    "logit": lambda x, y: logit(x),
    "logistic_loss": logistic_loss,
    "polynomial_features": lambda x, y: polynomial_features(x, 1),
    "standardize": lambda x, y: standardize(x, like=y),
    "linear_score": lambda x, y: LogisticModel(1, 0).linear_score(x),
    "fit_logistic": lambda x, y: fit_logistic(x, y).w,
    "fit_polynomial": lambda x, y: fit_polynomial(x, y, 2).w,
    "fit_line": lambda x, y: fit_line(x, y).w,
    "confusion_matrix": lambda x, y: confusion_matrix(y, y).tp,
    "roc_curve": lambda x, y: roc_curve(y, x).thresholds,
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_arguments_are_neither_changed_nor_handed_back(call):
    x, y = np.array([0.4, 0.1, 0.9, 0.6]), np.array([1.0, 0, 1, 0])
    result = call(x, y)
    assert (x.tolist(), y.tolist()) == ([0.4, 0.1, 0.9, 0.6], [1, 0, 1, 0])
    assert not np.shares_memory(result, x)
