import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from IPython.core.formatters import DisplayFormatter
from numpy.testing import assert_allclose
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

from labutils import (
    LogisticModel,
    draw_vthresh,
    fit_logistic,
    fit_polynomial,
    plot_boundary,
    plot_data,
)
from tests.plots.looking import classes_at

DIAGONAL = LogisticModel([1, 1], -3)


@pytest.fixture
def plane(ax):
    ax.axis((-4, 4, -3, 5))
    return ax


def circle(X):
    return (X**2).sum(axis=1) - 1


def test_the_line_is_where_the_score_is_zero_with_class_1_above(plane):
    x0, x1 = plot_boundary(DIAGONAL, plane).line.get_data()
    assert_allclose(x1, 3 - x0, atol=1e-9)
    assert (x0.min(), x0.max()) == pytest.approx((-2, 4))
    assert classes_at(plane, (1, 1.7), (1, 2.3), (-3.8, -2.8), (3.8, 4.8)) == [0, 1, 0, 1]


@pytest.mark.parametrize("limits", [(0, 4, 0, 3.5), (4, 0, 3.5, 0), (10, 20, 10, 20)])
def test_a_boundary_keeps_the_limits(ax, limits):
    ax.axis(limits)
    plot_boundary(DIAGONAL, ax)
    assert ax.axis() == limits


def test_a_boundary_keeps_the_limits_that_the_points_set(ax):
    ax.scatter([0, 4], [0, 3])
    limits = ax.axis()
    plot_boundary(DIAGONAL, ax)
    ax.figure.canvas.draw()
    assert ax.axis() == limits


def test_reversed_axes_keep_each_class_on_its_side(ax):
    ax.axis((4, 0, 0, 4))
    plot_boundary(DIAGONAL, ax)
    assert classes_at(ax, (1, 1), (3, 3)) == [0, 1]


def test_no_weight_on_x1_gives_a_vertical_line(plane):
    x0, x1 = plot_boundary(LogisticModel([-2, 0], 3), plane).line.get_data()
    assert_allclose(x0, 1.5)
    assert (x1.min(), x1.max()) == (-3, 5)
    assert classes_at(plane, (1.3, 0.5), (1.7, 0.5)) == [1, 0]


@pytest.mark.parametrize(("b", "label"), [(-1, 0), (1, 1), (0, 1)])
def test_zero_weights_give_no_line_and_a_score_of_zero_is_class_1(plane, b, label):
    regions = plot_boundary(LogisticModel([0, 0], b), plane)
    assert len(regions.line.get_xydata()) == 0
    assert classes_at(plane, (-3, -2), (0.5, 0.5), (3, 4)) == [label] * 3


@pytest.mark.parametrize("threshold", [0.3, 0.5, 0.9])
def test_the_threshold_sets_the_radius_of_a_circle(plane, threshold):
    radius = np.sqrt(1 + np.log(threshold / (1 - threshold)))
    line = plot_boundary(circle, plane, threshold).line.get_xydata()
    assert_allclose(np.hypot(*line.T), radius, atol=1e-3)
    assert_allclose(line[0], line[-1])
    assert classes_at(plane, (0.1, radius - 0.2), (0.1, radius + 0.2)) == [0, 1]


@pytest.mark.parametrize(("threshold", "label"), [(0, 1), (1, 0)])
def test_the_extreme_thresholds_give_one_class_everywhere(plane, threshold, label):
    plot_boundary(DIAGONAL, plane, threshold)
    assert classes_at(plane, (-3, -2), (3, 4)) == [label, label]


def test_the_two_branches_of_a_boundary_are_not_joined(plane):
    plot_boundary(lambda X: X[:, 0] ** 2 - 4, plane)
    between = [(0.1, height) for height in np.linspace(-2.9, 4.9, 400)]
    assert classes_at(plane, (-3, 1), (3, 1), *between) == [1, 1] + [0] * 400


def test_a_polynomial_model_is_drawn_over_its_raw_columns(plane):
    X, y = [[-2, -1], [2, 3], [-2, 3], [2, -1]], [0, 0, 1, 1]
    plot_boundary(fit_polynomial(X, y, 2), plane)
    assert classes_at(plane, *X) == y


@pytest.mark.parametrize(
    ("score", "message"),
    [
        ([1, 1], "a fitted model or a function"),
        (lambda X: X, "one number"),
        (lambda X: X[:, 0] * np.nan, "no nan"),
        (lambda X: DIAGONAL.probability(X), "Pass the model itself"),
        (lambda X: DIAGONAL.predict(X) == 1, "Pass the model itself"),
        (lambda X: np.full((len(X), 2), 0.5), "Pass the model itself"),
        (LogisticRegression(), "fitted on two classes"),
        (LogisticRegression().fit(np.eye(3)[:, :2], [0, 1, 2]), "fitted on two classes"),
        (LogisticModel([1, 2, 3], 0), r"\(m, 3\)"),
    ],
)
def test_what_gives_no_scores_is_refused(plane, score, message):
    with pytest.raises(ValueError, match=message):
        plot_boundary(score, plane)


FRAME = pd.DataFrame({"a": [-3, -2, 1, 2, 3, -1], "b": [4, -2, 0, 4, -2, 1]})
RIGHT = [0, 0, 1, 1, 1, 0]


@pytest.mark.parametrize("method", ["linear_score", "probability", "predict"])
def test_a_models_method_draws_its_boundary(plane, method):
    x0, x1 = plot_boundary(getattr(DIAGONAL, method), plane).line.get_data()
    assert_allclose(x1, 3 - x0, atol=1e-9)


@pytest.mark.parametrize("method", [None, "predict", "predict_proba", "decision_function"])
def test_a_scikit_learn_model_is_drawn_at_the_threshold(plane, method):
    model = make_pipeline(StandardScaler(), LogisticRegression()).fit(FRAME, RIGHT)
    line = plot_boundary(getattr(model, method) if method else model, plane, 0.7).line
    on_it = pd.DataFrame(line.get_xydata(), columns=["a", "b"])
    assert len(on_it) > 100
    assert_allclose(model.predict_proba(on_it)[:, 1], 0.7)


@pytest.mark.parametrize("fit", [fit_logistic, LogisticRegression().fit, LinearSVC().fit])
def test_a_boundary_follows_the_named_columns_that_are_on_the_axes(ax, fit):
    plot_data(FRAME[["b", "a"]], RIGHT, ax, s=1, loc=None)
    plot_boundary(fit(FRAME, RIGHT), ax)
    assert classes_at(ax, (3, -2.5), (-1, 2.5)) == [0, 1]
    with pytest.raises(ValueError, match="no column named 'c'"):
        plot_boundary(fit(FRAME.rename(columns={"a": "c"}), RIGHT), ax)


def test_the_figure_says_when_no_boundary_is_in_view(plane):
    assert plot_boundary(DIAGONAL, plane).note is None
    plane.axis((100, 200, 100, 200))
    assert "No boundary in view: all is class 1" in plot_boundary(DIAGONAL, plane).note.get_text()


def test_a_plot_shows_no_text_as_the_value_of_a_cell(plane):
    formatter = DisplayFormatter()
    for drawn in (
        draw_vthresh(plane, 0),
        plot_boundary(DIAGONAL, plane),
        plot_data([1], [0], plane),
    ):
        assert formatter.format(drawn) == ({}, {})


@pytest.mark.parametrize("size", [(5, 3), (4, 2), (8, 3)])
def test_the_style_cuts_off_no_label(size):
    figure, ax = plt.subplots(figsize=size)
    ax.set(xlabel="z", ylabel="sigmoid(z)", title="The sigmoid")
    figure.canvas.draw()
    assert figure.bbox.count_contains(ax.get_tightbbox().corners()) == 4


def test_a_vertical_threshold_shades_and_names_both_sides(plane):
    draw_vthresh(plane, 1.5)
    assert classes_at(plane, (-3.8, 4.5), (1.3, 4.5), (1.7, -2.5), (3.8, -2.5)) == [0, 0, 1, 1]
    left, right = sorted(plane.texts, key=lambda text: text.get_window_extent().x0)
    assert (left.get_text(), right.get_text()) == ("z < 1.5", "z ≥ 1.5")


@pytest.mark.parametrize(("x", "label"), [(-9, 1), (9, 0)])
def test_a_vertical_threshold_out_of_sight_keeps_the_limits(ax, x, label):
    ax.plot([-4, 4], [0, 1])
    limits = ax.axis()
    draw_vthresh(ax, x)
    assert classes_at(ax, (-3, 0.9), (3, 0.1)) == [label, label]
    assert ax.axis() == limits
