"""What the loaders give: features, labels, and an account of how they were read."""

from dataclasses import dataclass
from textwrap import fill

from labutils.datasets.wording import count, listing
from labutils.model.inputs import Floats, Labels


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Examples in two classes. `X` has the shape (m, n), and `y` the shape (m,)."""

    X: Floats
    y: Labels
    feature_names: list[str]
    label_name: str
    class_names: tuple[str, str]  # of class 0, then of class 1
    dropped: int  # rows that lack the label or a feature
    name: str
    notes: tuple[str, ...] = ()

    def __repr__(self) -> str:
        rows, positives = len(self.y), int(self.y.sum())
        lines = [
            f"{self.name}: {count(rows, 'row')} kept, {self.dropped:,} dropped",
            f"Label: {self.label_name}",
            f"Class 1: {self.class_names[1]} ({count(positives, 'row')})",
            f"Class 0: {self.class_names[0]} ({count(rows - positives, 'row')})",
            f"Features ({len(self.feature_names)}): {listing(self.feature_names)}",
            *self.notes,
        ]
        return "\n".join(fill(line, 88, subsequent_indent="  ") for line in lines)
