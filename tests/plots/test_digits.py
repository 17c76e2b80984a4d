import numpy as np
import pytest
from matplotlib.figure import Figure

from labutils import plot_digits


def test_each_row_is_a_picture_under_its_title_and_0_is_the_middle_color_of_weights():
    ax, rows = Figure().add_subplot(), np.arange(12 * 64).reshape(12, 64) - 5
    image = plot_digits(rows, [f"${i}" for i in range(12)], ax)
    x, y = ax.texts[11].get_position()
    below = image.get_array()[y + 1 : y + 9, int(x - 3.5) : int(x + 4.5)]
    assert below.ravel().tolist() == rows[11].tolist()
    assert (ax.texts[11].get_text(), image.norm(0)) == (r"\$11", 0.5)


@pytest.mark.parametrize(("shape", "message"), [((2, 64), "a title for each"), ((1, 60), "64")])
def test_rows_that_do_not_fit_are_refused(shape, message):
    with pytest.raises(ValueError, match=message):
        plot_digits(np.zeros(shape), ["one"], Figure().add_subplot())
