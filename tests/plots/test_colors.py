"""The colors, as seen without one of the three kinds of cone."""

import numpy as np
import pytest
from matplotlib.colors import to_rgb

from labutils import dlc
from labutils.plots.style import CLASS_COLORS, REGION_COLORS, SURE_COLORS, WRONG

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
# Distances in CIELAB, where about 2 can just be seen. Small marks need more than large areas.
FOR_MARKS, FOR_AREAS = 40, 10

every_vision = pytest.mark.parametrize("vision", VISIONS)


def xyz(color, vision):
    rgb = np.array(to_rgb(color))
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return TO_XYZ @ np.clip(VISIONS[vision] @ linear, 0, 1) / TO_XYZ.sum(axis=1)


def cielab(color, vision):
    shares = xyz(color, vision)
    x, y, z = np.where(shares > 0.008856, np.cbrt(shares), 7.787 * shares + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def distance(first, second, vision):
    return np.linalg.norm(cielab(first, vision) - cielab(second, vision))


def test_the_simulation_confuses_red_with_green():
    red, green = "tab:red", "tab:green"
    assert distance(red, green, "deuteranopia") < FOR_MARKS < distance(red, green, "typical")


@every_vision
@pytest.mark.parametrize(
    "pair",
    [CLASS_COLORS, (dlc["dlorange"], dlc["dlpurple"]), *((WRONG, own) for own in CLASS_COLORS)],
    ids=["classes", "two curves", "wrong and class 0", "wrong and class 1"],
)
def test_marks_that_appear_together_stay_distinct(pair, vision):
    assert distance(*pair, vision) > FOR_MARKS


@every_vision
def test_the_two_regions_stay_distinct(vision):
    assert distance(*REGION_COLORS, vision) > FOR_AREAS


@every_vision
@pytest.mark.parametrize("ground", [*REGION_COLORS, *SURE_COLORS, "white"])
@pytest.mark.parametrize("mark", CLASS_COLORS)
def test_a_point_has_a_contrast_of_three_to_one_on_any_ground(mark, ground, vision):
    assert (xyz(ground, vision)[1] + 0.05) / (xyz(mark, vision)[1] + 0.05) >= 3
