"""A first look at a table: how each feature differs between the classes."""

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from labutils.model.inputs import as_points, column_names
from labutils.plots.style import CLASS_COLORS, label_text

MOST_FEATURES = 6


def plot_features(
    X: ArrayLike, y: ArrayLike, feature_names: Sequence[str], class_names: Sequence[str]
) -> Figure:
    """Make a pyplot figure with both classes' histograms for each of the first six features."""
    import matplotlib.pyplot as plt

    named = feature_names if set(feature_names) <= set(column_names(X) or ()) else None
    X, y = as_points(X, y, len(feature_names), named)
    count = min(X.shape[1], MOST_FEATURES)
    rows = 1 if count <= 3 else 2
    columns = -(-count // rows)
    figure = plt.figure(
        figsize=(max(5, 2.4 + 2.2 * columns), 0.8 + 1.9 * rows), layout="constrained"
    )
    for index in range(count):
        ax = figure.add_subplot(rows, columns, index + 1, ylabel="rows")
        ax.set_xlabel(label_text(feature_names[index], 28))
        ax.margins(y=0.1)
        edges = np.histogram_bin_edges(X[:, index], bins=15)
        for label, dashes in ((1, "-"), (0, "--")):
            counts, _ = np.histogram(X[y == label, index], edges)
            name = label_text(class_names[label], 20)
            color = CLASS_COLORS[label]
            ax.stairs(
                counts, edges, fill=True, fc=(color, 0.2), ec=color, ls=dashes, lw=1.5, label=name
            )
    figure.suptitle(f"{count} of {X.shape[1]} features, by class", x=0.01, ha="left")
    figure.legend(handles=figure.axes[0].patches, loc="outside lower center", ncols=2)
    return figure
