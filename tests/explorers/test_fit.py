import numpy as np
import pytest

from labutils import FitExplorer, plt_one_addpt_onclick
from tests.explorers.page import LABELS, MIXED, SIZES, Page, within_a_pixel
from tests.model.oracles import scikit_learn_fit


def test_one_very_large_tumor_pulls_the_line_past_a_malignant_one():
    page = Page(FitExplorer(SIZES, LABELS, logistic=False))
    assert "line x = 2.50 0 of 6" in page.readout
    page.click(20, 1)
    w, b = np.polyfit([*SIZES, page.explorer.x[-1]], [*LABELS, 1], 1)
    assert [*page.explorer.model.w, page.explorer.model.b] == pytest.approx([w, b])
    assert f"line x = {(0.5 - b) / w:.2f} 1 of 7" in page.readout


def test_no_malignant_point_from_11_to_20_moves_the_logistic_boundary_by_0_05():
    explorer = FitExplorer(SIZES, LABELS)
    before = -explorer.model.b / explorer.model.w[0]
    for size in np.linspace(11, 20, 181):
        explorer.reset()
        explorer.add_point(size, 1)
        assert abs(-explorer.model.b / explorer.model.w[0] - before) < 0.05, size


def test_the_curve_is_scikit_learns_and_the_threshold_moves_its_boundary():
    page = Page(FitExplorer(SIZES, MIXED, controls=["threshold"]))
    reference = scikit_learn_fit(SIZES[:, None], MIXED)
    w, b = reference.coef_.item(), reference.intercept_.item()
    page.type("threshold τ", 0.9)
    assert page.explorer.threshold == 0.9
    assert f"x = {(np.log(9) - b) / w:.2f} 2 of 6" in page.readout
    assert list(page.explorer.table()["logistic"]) == pytest.approx(
        reference.predict_proba(SIZES[:, None])[:, 1], abs=1e-5
    )


def test_a_new_points_class_comes_from_its_height():
    page = Page(FitExplorer(SIZES, LABELS))
    page.click(10, 0.55)
    page.click(12, 0.45)
    assert page.explorer.x[6:].tolist() == within_a_pixel([10, 12])
    assert page.explorer.y[6:].tolist() == [1, 0]


@pytest.mark.parametrize("finish", [lambda page: page.press("Fit"), lambda page: page.click(9, 1)])
def test_given_weights_stand_until_an_edit_or_the_fit_button(finish):
    page = Page(plt_one_addpt_onclick(SIZES, LABELS, np.array([2.0]), -8))
    assert "x = 4.00 1 of 6" in page.readout
    assert "starting weights" in page.readout
    finish(page)
    assert "starting weights" not in page.readout
    assert page.explorer.model.predict(SIZES).tolist() == LABELS.tolist()


@pytest.mark.parametrize(
    ("x", "y", "words"),
    [
        ([], [], "There are no points"),
        ([1, 2], [1, 1], "All points are in one class"),
        (SIZES, LABELS, "separable"),
        ([0, 1, 1, 2], [0, 0, 1, 1], "only touch"),
        ([3, 3, 3], [0, 1, 1], "line none 1 of 3 logistic none 1 of 3"),
        ([3, 3, 3], [0, 1, 1], "The fit is flat"),
        ([0, 1, 2], [1, 0, 1], "The fit is flat"),
    ],
)
def test_points_with_no_ordinary_fit_are_explained(x, y, words):
    assert words in Page(FitExplorer(x, y, "both")).readout
