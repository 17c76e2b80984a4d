import numpy as np
import pandas as pd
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
    page.type("degree", 3)
    page.type("penalty λ", 0.1)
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


def test_only_the_training_panel_takes_presses():
    page = Page(BoundaryExplorer(PLANE, LABELS, held_out=(PLANE, LABELS)))
    assert page.parts["zones"]["innerHTML"].count("data-zone") == 1


def test_held_out_columns_new_points_and_the_model_go_by_name():
    X, y = noisy_ring(0)
    frame = pd.DataFrame(X * [1, 9], columns=["a", "b"])
    explorer = BoundaryExplorer(frame, y, 2, held_out=(frame[["b", "a"]], y))
    assert np.array_equal(explorer.held_out[0], frame)
    assert np.array_equal(
        explorer.model.predict(frame[["b", "a"]]), explorer.model.predict(X * [1, 9])
    )
    explorer.add_point({"b": 5, "a": 1}, 1)
    assert explorer.X[-1].tolist() == [1, 5]
    with pytest.raises(ValueError, match="no column named 'b'"):
        BoundaryExplorer(frame, y, held_out=(frame.rename(columns={"b": "c"}), y))


def test_a_typed_penalty_between_the_sliders_stops_is_kept():
    page = Page(BoundaryExplorer(PLANE, LABELS, lambda_=0.3))
    assert page.value("penalty λ") == 0.3
    page.type("penalty λ", "1e-12")
    assert page.value("penalty λ") == page.explorer.lambda_ == 1e-12
    page.slide("penalty λ", 6)
    assert page.explorer.lambda_ == 10


@pytest.mark.parametrize("shift", [0, 0.1, 7.3])
def test_symmetric_points_draw_no_boundary(shift):
    page = Page(
        BoundaryExplorer(np.array([[0, 0], [1, 1], [0, 1], [1, 0]]) * 0.3 + shift, [0, 0, 1, 1])
    )
    assert "there is no boundary" in page.readout
    assert "z = 0·x0 + 0·x1 + 0 " in page.readout
    assert [len(line.get_xydata()) for line in page.explorer.figure.axes[0].lines] == [0]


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
    page.press("Table")
    assert words in page.readout
