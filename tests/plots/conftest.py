import warnings

import matplotlib.pyplot as plt
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure


@pytest.fixture(autouse=True)
def _lesson_style_and_no_warnings():
    with plt.style.context("labutils.lab"), warnings.catch_warnings(action="error"):
        yield
    plt.close("all")


@pytest.fixture
def ax():
    """Axes that pyplot does not know."""
    figure = Figure(figsize=(5, 4), dpi=100)
    FigureCanvasAgg(figure)
    return figure.add_subplot()
