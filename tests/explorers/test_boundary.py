import numpy as np
import pytest
from sklearn.metrics import log_loss
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from labutils import BoundaryExplorer
from tests.explorers.page import LABELS, PLANE, Page
from tests.model.oracles import scikit_learn_fit, scikit_learn_model


def noisy_ring(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(80, 2))
    return X, (np.hypot(*X.T) + rng.normal(0, 0.4, 80) > 1.2).astype(int)


def test_the_sliders_give_scikit_learns_model_and_results():
    sets = training, held_out = noisy_ring(0), noisy_ring(1)
    page = Page(BoundaryExplorer(*training, held_out=held_out))
    page.control("degree").value, page.control("penalty λ").value = 3, 0.1
    reference = make_pipeline(
        StandardScaler(),
        PolynomialFeatures(3, include_bias=False),
        StandardScaler(),
        scikit_learn_model(0.1),
    ).fit(*training)
    assert page.explorer.model.w == pytest.approx(reference[-1].coef_[0], abs=1e-5)
    wrong = " ".join(f"{sum(reference.predict(X) != y)} of 80" for X, y in sets)
    losses = " ".join(f"{log_loss(y, reference.predict_proba(X)):.3f}" for X, y in sets)
    assert f"wrong {wrong} cost {losses} Degree 3 makes 9 features." in page.readout


def test_the_formula_of_a_line_is_in_the_raw_columns():
    X, y = noisy_ring(0)
    X = X * [3, 0.5] + [10, -4]
    reference = scikit_learn_fit(X, y)
    (w0, w1), (b,) = reference.coef_[0], reference.intercept_
    expected = f"z = {w0:.4g}·x0 + {w1:.4g}·x1 + {b:.4g}".replace("+ -", "- ").replace("-", "−")
    assert expected in Page(BoundaryExplorer(X, y)).readout


def test_held_out_points_take_no_part_in_the_fit_or_its_scaling():
    X, y = noisy_ring(0)
    alone = BoundaryExplorer(X, y, 4, 1)
    watched = BoundaryExplorer(X, y, 4, 1, held_out=(X * 50 + 300, 1 - y))
    for explorer in (alone, watched):
        explorer.add_point([0, 0], 1)
    assert np.array_equal(alone.model.linear_score(X), watched.model.linear_score(X))
    assert watched.table()["held out"].tolist() == [0] * 81 + [1] * 80


def test_a_click_among_the_held_out_points_changes_nothing():
    page = Page(BoundaryExplorer(PLANE, LABELS, held_out=(PLANE, LABELS), limits=(0, 4, 0, 4)))
    left, right = page.explorer.figure.axes
    page.click(*(right.transData + left.transData.inverted()).transform((2, 2)), button=2)
    page.click(*(right.transData + left.transData.inverted()).transform((3, 3)))
    assert not page.explorer.touched


def test_a_penalty_between_the_sliders_steps_is_kept_and_offered():
    page = Page(BoundaryExplorer(PLANE, LABELS, lambda_=0.3))
    for penalty in (1e-12, 5, 1e-12):
        page.explorer.lambda_ = penalty
        assert page.control("penalty λ").value == page.explorer.lambda_ == penalty
    page.control("penalty λ").value = 0.3
    page.control("penalty λ").value = 1e-12
    assert page.explorer.lambda_ == 1e-12


@pytest.mark.parametrize(
    ("X", "y", "held_out", "words"),
    [
        ([], [], None, "There are no points"),
        ([], [], (PLANE, LABELS), "There are no points"),
        ([[1, 1]], [0], None, "All points are in one class"),
        (PLANE, LABELS, None, "separable"),
        ([[0, 0], [1, 1], [1, 1], [2, 2]], [0, 0, 1, 1], None, "only touch"),
        ([[1, 1]] * 3, [0, 1, 1], None, "The fit is flat"),
        ([[0, 0], [1, 1], [0, 1], [1, 0]], [0, 0, 1, 1], None, "The fit is flat"),
        (PLANE, LABELS, ([], []), "0 of 6 0 of 0"),
        (PLANE, LABELS, ([], []), "undefined"),
    ],
)
def test_points_with_no_ordinary_fit_are_explained(X, y, held_out, words):
    page = Page(BoundaryExplorer(X, y, held_out=held_out))
    page.control("Table").value = True
    assert words in page.readout
