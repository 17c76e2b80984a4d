"""An explorer's points, as a value that never changes: each edit returns new points."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from itertools import count
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from labutils.explorers.wording import Columns
from labutils.model.inputs import (
    Floats,
    Labels,
    Mask,
    Names,
    as_finite,
    as_labels,
    as_points,
    column_names,
)

MOST_DRAWN = 5000
_new_ids = count(2**40)


@dataclass(frozen=True, eq=False)
class Points:
    """Features and labels, which rows are drawn, and the row that was last touched.

    A point's id stays with it: the number of its row if it was given, a large number if code
    added it, and a negative one if the learner did. `names` are those of the given columns.
    A label is less than `classes`.
    """

    X: Floats
    y: Labels
    ids: NDArray[np.int64]
    drawn: Mask
    names: Names | None = None
    selected: int | None = None
    classes: int = 2

    @classmethod
    def of(
        cls, X: ArrayLike, y: ArrayLike, columns: int, names: Names | None = None, classes: int = 2
    ) -> Self:
        """Check and copy the learner's arrays. Of very many points, a random sample is drawn."""
        features, labels = as_points(X, y, columns, names, classes)
        drawn = np.random.default_rng(0).permutation(len(labels)) < MOST_DRAWN
        ids, names = np.arange(len(labels), dtype=np.int64), names or column_names(X)
        return cls(features.copy(), labels, ids, drawn, names, classes=classes)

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

    def adding(self, features: ArrayLike, label: int, by_hand: bool) -> Self:
        """Return the points with one more at the end."""
        X, y = np.vstack([self.X, features]), np.append(self.y, label)
        ids = np.append(self.ids, next(_new_ids) * (-1 if by_hand else 1))
        drawn = np.append(self.drawn, True)
        return replace(self, X=X, y=y, ids=ids, drawn=drawn, selected=len(self))

    def moving(self, row: int, features: ArrayLike) -> Self:
        """Return the points with one in a new place."""
        X, drawn = self.X.copy(), self.drawn.copy()
        X[row], drawn[row] = features, True
        return replace(self, X=X, drawn=drawn, selected=row)

    def removing(self, rows: int | list[int]) -> Self:
        """Return the points without one, or without several."""
        stay = np.delete(np.arange(len(self)), rows)
        X, y, ids, drawn = self.X[stay], self.y[stay], self.ids[stay], self.drawn[stay]
        return replace(self, X=X, y=y, ids=ids, drawn=drawn, selected=None)

    def columns(self) -> Columns:
        """Return the features and labels as columns of a table."""
        keys = ["x"] if self.X.shape[1] == 1 else ["x0", "x1"]
        return {**dict(zip(keys, self.X.T, strict=True)), "label y": self.y}

    def sample_note(self, kind: str = "points") -> list[str]:
        """Return a sentence if only a sample is drawn."""
        if self.drawn.all():
            return []
        drawn = self.drawn.sum()
        return [f"A sample of {drawn:,} {kind} is drawn. The results use all {len(self):,}."]

    # Edits, as they are kept on disk.

    def ids_that_differ(self, other: Self) -> set[int]:
        """Return the ids of the points that only one of the two has, or that have moved."""
        if self.ids is other.ids:  # as in a drag
            return set(self.ids[(self.X != other.X).any(axis=1)].tolist())
        both, mine, theirs = np.intersect1d(self.ids, other.ids, True, return_indices=True)
        moved = both[(self.X[mine] != other.X[theirs]).any(axis=1)]
        return {*moved.tolist(), *np.setxor1d(self.ids, other.ids, True).tolist()}

    def edits_since(self, given: Self, ids: Collection[int]) -> dict[str, Any]:
        """Return what became of the points with these ids, and no value of a given point.

        A given point is named by its row, and if it was moved, only the distance is noted.
        """
        now, before = self._rows_of(ids), given._rows_of(ids)
        shifts = {before[i]: self.X[now[i]] - given.X[before[i]] for i in now if i in before}
        edits = {
            "added": [[*self.X[now[i]].tolist(), int(self.y[now[i]])] for i in now if i < 0],
            "moved": [[row, *shift.tolist()] for row, shift in shifts.items() if shift.any()],
            "removed": [before[i] for i in before if i not in now],
        }
        return {"of": given._fingerprint, **edits} if any(edits.values()) else {}

    def with_edits(self, edits: dict[str, Any], limits: Floats | None = None) -> Self:
        """Return these points with kept edits. With `limits`, make only those that still fit."""

        def fits(features: Floats) -> bool:
            return limits is None or bool(
                np.all((limits[:, 0] <= features) & (features <= limits[:, 1]))
            )

        points = self
        if limits is None or edits["of"] == self._fingerprint:
            for row, *shift in edits["moved"]:
                if row < len(self):
                    # The sum has rounding errors that the place which was chosen did not have.
                    moved = self.X[row] + as_finite(shift, "shift")
                    place = np.where(shift, [float(f"{value:.12g}") for value in moved], moved)
                    points = points.moving(row, place) if fits(place) else points
            points = points.removing([row for row in edits["removed"] if row < len(self)])
        for *features, label in edits["added"]:
            if fits(place := as_finite(features, "features")):
                (label,) = as_labels(label, classes=self.classes)
                points = points.adding(place, label, by_hand=True)
        return replace(points, selected=None)

    def _rows_of(self, ids: Collection[int]) -> dict[int, int]:
        rows = np.flatnonzero(np.isin(self.ids, list(ids)))
        return dict(zip(self.ids[rows].tolist(), rows.tolist(), strict=True))

    @cached_property
    def _fingerprint(self) -> str:
        """Enough to notice that the cell gives other points, and too little to tell which."""
        return sha256(self.X.round(9).tobytes() + self.y.tobytes()).hexdigest()[:6]
