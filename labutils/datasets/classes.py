"""A bundled data set with each value of its label as a class."""

from dataclasses import dataclass

import numpy as np

from labutils.datasets.bundled import dataset_path, number_columns, numbers_in, read_rows
from labutils.datasets.choices import Columns
from labutils.datasets.wording import count, listing, wrapped
from labutils.model.inputs import Floats, Labels


@dataclass(frozen=True, eq=False, repr=False)
class Classes:
    """Examples in k classes. `X` has the shape (m, n), and `y` holds 0 to k − 1."""

    X: Floats
    y: Labels
    feature_names: list[str]
    class_names: list[str]
    dropped: int  # rows that lack a feature
    name: str

    def __repr__(self) -> str:
        sizes = zip(self.class_names, np.bincount(self.y), strict=True)
        return wrapped(
            f"{self.name}: {count(len(self.y), 'row')} kept, {self.dropped:,} dropped",
            f"Classes, from 0: {', '.join(f'{name} ({size:,} rows)' for name, size in sizes)}",
            f"Features ({len(self.feature_names)}): {listing(self.feature_names)}",
        )


def load_classes(name: str, features: Columns | None = None) -> Classes:
    """Return a bundled set such as "penguins" or "digits". Classes are numbered by the alphabet.

    `features` chooses columns; by default, all that hold numbers.
    """
    path = dataset_path(name)
    header, *rows = read_rows(path)
    columns = number_columns(header, features)
    X = numbers_in(rows, columns)
    complete = ~np.isnan(X).any(axis=1)
    class_names, y = np.unique(np.array([row[-1] for row in rows])[complete], return_inverse=True)
    names, dropped = [header[column] for column in columns], int(np.sum(~complete))
    return Classes(X[complete], y.astype(np.int64), names, class_names.tolist(), dropped, path.name)
