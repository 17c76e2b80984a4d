import numpy as np
import pandas as pd
import pytest
from matplotlib.text import Text

from labutils import (
    BoundaryExplorer,
    DescentExplorer,
    FitExplorer,
    SigmoidExplorer,
    ThresholdExplorer,
    WeightsExplorer,
)
from tests.explorers.page import LABELS, PLANE, SIZES, Page

WITH_DATA = [
    (FitExplorer, 1),
    (WeightsExplorer, 2),
    (BoundaryExplorer, 2),
    (ThresholdExplorer, 1),
    (DescentExplorer, 1),
]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: FitExplorer(PLANE, LABELS), r"needs the shape \(m, 1\)"),
        (lambda: FitExplorer(SIZES, LABELS[:5]), "numbers of rows differ"),
        (lambda: FitExplorer(SIZES, LABELS + 1), "only 0 and 1"),
        (lambda: FitExplorer([1, np.nan], [0, 1]), "missing or infinite value in row 1"),
        (lambda: FitExplorer(SIZES, LABELS, "curve"), "logistic must be"),
        (lambda: FitExplorer(SIZES, LABELS, np.zeros(2)), "logistic must be"),
        (lambda: FitExplorer(SIZES, LABELS, limits=(5, 0)), "low, then high"),
        (lambda: FitExplorer(SIZES, LABELS, controls=["degree"]), "controls must be"),
        (lambda: FitExplorer(SIZES, LABELS, controls="threshold"), "controls must be"),
        (lambda: FitExplorer(SIZES, LABELS, controls=None), "controls must be"),
        (lambda: FitExplorer(SIZES, LABELS, class_names=["one"]), "class_names must hold 2"),
        (lambda: FitExplorer(SIZES, LABELS, feature_names=3), "feature_names must hold 1"),
        (lambda: FitExplorer(SIZES, LABELS, start=3), "start must be a pair"),
        (lambda: FitExplorer(SIZES, LABELS, start=([1, 2], 0)), "w must be one"),
        (lambda: FitExplorer(SIZES, LABELS).add_point(99, 1), "outside the figure"),
        (lambda: FitExplorer(SIZES, LABELS).add_point([1, 2], 1), "one number for each"),
        (lambda: FitExplorer(SIZES, LABELS).add_point(1, 2), "only 0 and 1"),
        (lambda: FitExplorer(SIZES, LABELS).add_point(1, [0, 1]), "one label"),
        (lambda: FitExplorer(SIZES, LABELS).remove_point(6), "from 0 to 5"),
        (lambda: FitExplorer([], []).remove_point(0), "no points"),
        (lambda: setattr(SigmoidExplorer(), "w", 6), "from -5 to 5"),
        (lambda: SigmoidExplorer().change(w="steep"), "w must be one finite number"),
        (lambda: setattr(SigmoidExplorer(), "state", 3), "state of a SigmoidExplorer"),
        (lambda: WeightsExplorer(SIZES, LABELS), r"needs the shape \(m, 2\)"),
        (lambda: WeightsExplorer(PLANE, LABELS, (1, 1), squares=True), "a weight for each"),
        (lambda: WeightsExplorer(PLANE, LABELS, b=11), "from -10 to 10"),
        (lambda: BoundaryExplorer(PLANE, LABELS, 7), "degree must be"),
        (lambda: BoundaryExplorer(PLANE, LABELS, 1.5), "degree must be a whole number"),
        (lambda: BoundaryExplorer(PLANE, LABELS, lambda_=-1), "lambda_ must be"),
        (lambda: BoundaryExplorer(PLANE, LABELS, held_out=PLANE), "held_out must be a pair"),
        (lambda: ThresholdExplorer(PLANE, LABELS), "one value a row"),
        (lambda: setattr(ThresholdExplorer(SIZES, LABELS), "threshold", 2), "threshold must be"),
        (lambda: DescentExplorer([], []), "at least one row"),
        (lambda: DescentExplorer(SIZES, LABELS, rate=-1), "rate must be"),
        (lambda: DescentExplorer(SIZES, LABELS, start=(1, 2, 3)), "start must be a pair"),
    ],
)
def test_a_bad_argument_is_named(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_a_start_may_hold_a_fitted_models_weights():
    explorer = DescentExplorer(SIZES, LABELS, start=(np.array([2.0]), -5))
    assert explorer.start == (2, -5)


@pytest.mark.parametrize(("kind", "columns"), WITH_DATA)
def test_an_explorer_and_the_learners_arrays_do_not_change_each_other(kind, columns):
    X, y = PLANE[:, :columns].copy(), LABELS[:, None].copy()
    page = Page(kind(X, y))
    page.drag((X[0, 0], X[0, 1] if columns == 2 else 0.01), (0.8, 0.9))
    assert page.explorer.touched
    assert np.array_equal(X, PLANE[:, :columns])
    assert np.array_equal(y[:, 0], LABELS)
    table = page.explorer.table()
    X[:] = y[:] = page.explorer.y[:] = 0
    assert page.explorer.table().equals(table)


@pytest.mark.parametrize("name", ["cost ($) in $", "<b>", "_x", r"$\no$"])
@pytest.mark.parametrize("kind", [FitExplorer, WeightsExplorer, BoundaryExplorer])
def test_names_stay_plain_text(kind, name):
    X = pd.DataFrame(PLANE, columns=[name, "other"])
    page = Page(kind(X[name] if kind is FitExplorer else X, LABELS, class_names=[name, "yes"]))
    ax = page.explorer.figure.axes[0]
    assert as_drawn(ax.xaxis.label) == name
    assert f"{name} (0)" in map(as_drawn, ax.figure.findobj(Text))
    page.press("Table")
    page.type("x" if kind is FitExplorer else "x0", 1e9)
    page.press("Add as 1")
    assert f"{name} = 1e+09 is outside the figure" in page.readout
    assert "<b>" not in page.view.html + repr(page.parts)


@pytest.mark.parametrize("name", ["cost ($) in $", "<b>", "_x"])
def test_names_stay_plain_text_in_titles_and_small_labels(name):
    threshold = ThresholdExplorer(SIZES, LABELS, class_names=[name, "yes"]).figure
    assert f"Actual {name} (0): 3" in map(as_drawn, threshold.findobj(Text))
    descent = DescentExplorer(SIZES, LABELS, feature_names=[name]).figure
    assert name in map(as_drawn, descent.findobj(Text))


def as_drawn(text):
    letters, is_math = text._preprocess_math(text.get_text())
    return None if is_math else letters.strip()


@pytest.fixture(scope="module")
def crowd():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(100_000, 2))
    return X, (2 * X[:, 0] + rng.logistic(size=len(X)) > 0).astype(int)


@pytest.mark.parametrize(("kind", "columns"), WITH_DATA)
def test_of_100_000_points_a_sample_is_drawn_and_all_are_used(kind, columns, crowd):
    X, y = crowd[0][:, :columns], crowd[1]
    page = Page(kind(X, y))
    page.press("Table")
    explorer = page.explorer
    assert 1000 < len(page.parts["rows"]["innerHTML"]) < 30_000
    if kind is ThresholdExplorer:
        assert f"TP {sum((X[:, 0] >= 0) & (y == 1))}" in page.readout
        return
    assert "A sample of 5,000" in page.readout
    assert "The results use all 100,000." in page.readout
    ax = explorer.figure.axes[1 if kind is DescentExplorer else 0]
    assert sum(len(markers.get_offsets()) for markers in ax.collections[:2]) == 5000
    if kind is not WeightsExplorer:
        model = explorer.best if kind is DescentExplorer else explorer.model
        assert np.abs(X.T @ (model.probability(X) - y)).max() < 1e-4  # the slope over all is 0


def test_classes_that_are_named_0_and_1_do_not_say_it_twice():
    assert FitExplorer(SIZES, LABELS, class_names=["0", "1"]).class_names == ["class 0", "class 1"]
