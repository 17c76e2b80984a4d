import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from labutils.model.line import Line, fit_line
from tests.model.oracles import overlapping


@pytest.mark.parametrize(("unit", "origin"), [(1, 0), (1e-9, 0), (3600, 1.7e9), (1e200, 0)])
def test_the_line_has_the_least_squared_error_in_any_unit(unit, origin):
    X, y = overlapping(columns=1)
    expected = np.polyval(np.polyfit(X[:, 0], y, 1), X[:, 0])
    x = X * unit + origin
    assert_allclose(fit_line(x, y).height(x), expected, atol=1e-8)


@pytest.mark.parametrize(("x", "y", "height"), [([2], [1], 1), ([0.1] * 3, [0, 0, 1], 1 / 3)])
def test_the_line_is_flat_when_all_x_are_equal(x, y, height):
    assert fit_line(x, y).height([-100, 100]) == pytest.approx([height, height])


def test_a_point_where_the_line_meets_the_threshold_is_class_1():
    line = Line(np.array([0.25]), 0)
    assert_array_equal(line.predict([1, 2, 3]), [0, 1, 1])
    assert_array_equal(line.predict([1, 2, 3], threshold=0.75), [0, 0, 1])


def test_one_very_large_tumor_makes_the_line_miss_another():
    x, y = [0, 1, 2, 3, 4, 5], [0, 0, 0, 1, 1, 1]
    assert_array_equal(fit_line(x, y).predict(x), y)
    assert_array_equal(fit_line([*x, 18], [*y, 1]).predict(x), [0, 0, 0, 0, 1, 1])
