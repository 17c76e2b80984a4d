import numpy as np
import pytest
from matplotlib.colors import to_rgb

from labutils.explorers.fit import COLORS
from labutils.plots.style import CLASS_COLORS, REGION_COLORS, SURE_COLORS, WRONG

# What is left of linear RGB with one kind of cone missing (Machado, Oliveira and Fernandes, 2009).
EYES = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def seen(color, eye):
    """Return the color in CIELAB, where a distance of about 2 can just be noticed."""
    linear = np.clip(eye @ np.array(to_rgb(color)) ** 2.2, 0, 1)
    x, y, z = np.cbrt(TO_XYZ @ linear / TO_XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("eye", EYES.values(), ids=list(EYES))
def test_colors_that_mean_different_things_differ_for_color_blind_readers(eye):
    marks = [(WRONG, other) for other in (*CLASS_COLORS, *REGION_COLORS, *SURE_COLORS)]
    for one, other in [CLASS_COLORS, REGION_COLORS, SURE_COLORS, COLORS.values(), *marks]:
        assert np.linalg.norm(seen(one, eye) - seen(other, eye)) > 10, (one, other)
