import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.preprocessing import scale

from labutils import BoundaryExplorer, SoftmaxExplorer
from labutils.plots.classes import boundaries
from tests.explorers.page import LABELS, PLANE, Page
from tests.model.oracles import scikit_learn_fit

THREE = [0, 0, 1, 1, 2, 2]


def five(**options):
    return SoftmaxExplorer([], [], class_names=list("abcde"), limits=(0, 4, 0, 4), **options)


def test_the_model_is_that_of_scikit_learn_on_standardized_columns_and_takes_raw_ones_by_name():
    frame = pd.DataFrame(PLANE * [1000, 1] + 50, columns=["mass", "depth"])
    expected = scikit_learn_fit(scale(frame), THREE, 0.1).predict_proba(scale(frame))
    model = SoftmaxExplorer(frame, THREE, 0.1).model
    assert_allclose(model.probability(frame[["depth", "mass"]]), expected, atol=1e-8)


def test_a_click_a_key_and_the_table_each_add_any_class():
    page = Page(five())
    page.press("□ d (3)")
    page.click(1, 1)
    page.keys("4", "5")
    page.press("Table")
    page.press("Add as 2")
    assert page.explorer.y.tolist() == [3, 4, 2]
    assert "No points yet, and so the probability 0: a (0), b (1)." in page.readout


def test_each_class_has_a_shape_of_its_own():
    markers = five().figure.axes[0].collections[:5]
    assert len({marker.get_paths()[0].vertices.tobytes() for marker in markers}) == 5


@pytest.mark.parametrize(
    ("X", "y", "words"),
    [
        ([], [], "no points to fit"),
        (PLANE, [2] * 6, "in one class"),
        (PLANE, LABELS * 2, "The classes are separable"),
        ([[0, 0], [0, 0], [1, 1]], [0, 1, 2], "no weights are best"),
    ],
)
def test_a_fit_with_no_ordinary_answer_is_explained(X, y, words):
    assert words in Page(SoftmaxExplorer(X, y, 0)).readout


def test_the_shading_of_five_classes_takes_one_byte_a_cell():
    page = Page(SoftmaxExplorer(PLANE, [0, 0, 1, 2, 3, 4], 0.01))
    (image,) = [stroke for stroke in page.strokes if "pixels" in stroke]
    assert len(image["pixels"]) == np.prod(image["size"])


def test_boundaries_run_from_where_three_classes_meet_to_the_edges():
    w, b = np.array([[0, 0], [1, 0], [0, 1], [9, 9]]), np.array([0, -1, -2, -np.inf])
    lines = boundaries(w, b, np.array([[0, 4], [0, 10]])).reshape(-1, 3, 2)[:, :2]
    assert sorted(map(sorted, lines.round(9).tolist())) == [
        [[0, 2], [1, 2]],
        [[1, 0], [1, 2]],
        [[1, 2], [4, 5]],
    ]


def test_saved_points_keep_their_classes(tmp_path):
    saved = pd.read_csv(SoftmaxExplorer(PLANE, THREE).save(tmp_path / "points.csv"))
    assert saved["point_label"].tolist() == THREE


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: SoftmaxExplorer(PLANE, range(6)), "from 0 to 4, but holds 5"),
        (lambda: SoftmaxExplorer(PLANE, THREE, class_names=["a", "b"]), "must hold 3 names"),
        (lambda: SoftmaxExplorer(PLANE, THREE).add_point((1, 1), 3), "from 0 to 2, but holds 3"),
        (lambda: BoundaryExplorer(PLANE, LABELS).add_point((1, 1), 2), "only 0 and 1"),
    ],
)
def test_a_class_that_an_explorer_does_not_have_is_refused(make, message):
    with pytest.raises(ValueError, match=message):
        make()
