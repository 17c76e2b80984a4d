"""What the loaders give: features, labels, and an account of how they were read."""

from dataclasses import dataclass

from labutils.datasets.wording import count, listing, wrapped
from labutils.model.inputs import Floats, Labels


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Examples. `X` has the shape (m, n), and `y` holds the number of each row's class."""

    X: Floats
    y: Labels
    feature_names: list[str]
    label_name: str
    class_names: tuple[str, ...]  # from class 0 up
    dropped: int  # rows that lack the label or a feature
    name: str
    notes: list[str]

    def __repr__(self) -> str:
        return wrapped(
            f"{self.name}: {count(len(self.y), 'row')} kept, {self.dropped:,} dropped",
            *self._class_lines(self.y),
            f"Features ({len(self.feature_names)}): {listing(self.feature_names)}",
            *self.notes,
        )

    def _class_lines(self, y: Labels) -> list[str]:
        order = (1, 0) if len(self.class_names) == 2 else range(len(self.class_names))
        sizes = {k: count(int((y == k).sum()), "row") for k in order}
        classes = [f"Class {k}: {self.class_names[k]} ({size})" for k, size in sizes.items()]
        return [f"Label: {self.label_name}", *classes]
