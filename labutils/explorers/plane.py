"""What the explorers with two features share."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from labutils.model.inputs import Floats
from labutils.plots.style import label_text

GRID_SIZE = 80
HINT = "Click adds a point · drag moves it · right-click or shift-click removes it"


def set_up_plane(ax: Axes, limits: Floats, feature_names: Sequence[str], title: str) -> None:
    """Set limits and labels. Plain x0 and x1 share a scale, so that a circle looks round."""
    across, up = (label_text(name, 30) for name in feature_names)
    ax.set(xlim=limits[0], ylim=limits[1], xlabel=across, ylabel=up, title=title)
    width, height = np.diff(limits).ravel()
    if list(feature_names) == ["x0", "x1"] and 0.5 <= width / height <= 2:
        ax.set_aspect("equal", anchor="W")
        ax.apply_aspect()
