"""An explorer's points, as a value that never changes: each edit returns new points."""

from collections.abc import Sequence, Sized
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from labutils.explorers.readout import Columns
from labutils.model.inputs import Floats, Labels, as_points
from labutils.plots.style import short

MOST_DRAWN = 1000


@dataclass(frozen=True, eq=False)
class Points:
    """Features and labels, which rows are drawn, and the row that was last touched."""

    X: Floats
    y: Labels
    drawn: NDArray[np.bool_]
    selected: int | None = None

    @classmethod
    def of(cls, X: ArrayLike, y: ArrayLike, columns: int) -> Self:
        """Check and copy the learner's arrays. Of very many points, a random sample is drawn."""
        X, y = as_points(X, y, columns)
        return cls(X.copy(), y, np.random.default_rng(0).permutation(len(y)) < MOST_DRAWN)

    def __post_init__(self) -> None:
        # Undo shares these arrays between states.
        self.X.flags.writeable = self.y.flags.writeable = False

    def __len__(self) -> int:
        return len(self.y)

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Points)
            and np.array_equal(self.X, other.X)
            and np.array_equal(self.y, other.y)
        )

    def adding(self, features: Floats, label: int) -> Self:
        """Return the points with one more at the end."""
        X, y = np.vstack([self.X, features]), np.append(self.y, label)
        return replace(self, X=X, y=y, drawn=np.append(self.drawn, True), selected=len(self))

    def moving(self, row: int, features: Floats) -> Self:
        """Return the points with one in a new place."""
        X, drawn = self.X.copy(), self.drawn.copy()
        X[row], drawn[row] = features, True
        return replace(self, X=X, drawn=drawn, selected=row)

    def removing(self, row: int) -> Self:
        """Return the points without one."""
        keep = np.arange(len(self)) != row
        return replace(self, X=self.X[keep], y=self.y[keep], drawn=self.drawn[keep], selected=None)

    def columns(self) -> Columns:
        """Return the features and labels as columns of a table."""
        keys = ["x"] if self.X.shape[1] == 1 else ["x0", "x1"]
        return {**dict(zip(keys, self.X.T, strict=True)), "label y": self.y}

    def sample_note(self, kind: str = "points") -> list[str]:
        """Return a sentence if only a sample is drawn."""
        if self.drawn.all():
            return []
        count = self.drawn.sum()
        return [f"A sample of {count:,} {kind} is drawn. The results use all {len(self):,}."]


def as_names(given: Sequence[str] | None, default: Sequence[str], argument: str) -> list[str]:
    """Return the names as text, as many as `default` has."""
    names = default if given is None else [given] if isinstance(given, str) else given
    if not isinstance(names, Sized) or len(names) != len(default):
        raise ValueError(f"{argument} must hold {len(default)} names, not {given!r:.60}.")
    return [str(name) for name in names]


def names_of_features(X: object, given: Sequence[str] | None, columns: int) -> list[str]:
    """Return the given names, those of a DataFrame or Series, or else x, or x0 and x1."""
    own = getattr(X, "columns", [getattr(X, "name", None)])
    named = len(own) == columns and all(isinstance(name, str) for name in own)
    default = list(own) if named else ["x"] if columns == 1 else ["x0", "x1"]
    return as_names(given, default, "feature_names")


def names_of_classes(given: Sequence[str] | None) -> list[str]:
    """Return the legend's names for class 0 and class 1."""
    names = as_names(given, ["class 0", "class 1"], "class_names")
    return names if given is None else [f"{short(n, 13)} ({i})" for i, n in enumerate(names)]
