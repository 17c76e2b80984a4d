"""Write an explorer's points as a CSV file that `read_table` reads back exactly."""

from pathlib import Path
from tempfile import TemporaryDirectory

from numpy.typing import ArrayLike

from labutils.model.inputs import as_points

POINT_HEADERS = {1: ["point_x0", "point_label"], 2: ["point_x0", "point_x1", "point_label"]}


def write_points(
    path: str | Path, X: ArrayLike, y: ArrayLike, overwrite: bool = False, classes: int = 2
) -> Path:
    """Save points with one or two features, and return the path of the file."""
    features, labels = as_points(X, y, classes=classes)
    if features.shape[1] not in POINT_HEADERS:
        raise ValueError(f"X has {features.shape[1]} columns. Give points with 1 or 2 features.")
    path = Path(path).expanduser()
    if path.is_dir():
        raise IsADirectoryError(f"{path} is a folder. Give a file name, such as 'points.csv'.")
    if path.suffix.lower() in {".xlsx", ".xls", ".ods", ".json"}:
        raise ValueError("Points are saved as CSV text. Give a name that ends in .csv.")
    if not path.parent.is_dir():
        raise FileNotFoundError(f"There is no folder {path.parent}. Make it, or choose another.")
    if path.exists() and not overwrite:
        raise FileExistsError(f"{path} exists. Choose another name, or pass overwrite=True.")

    rows = [[*point, label] for point, label in zip(features.tolist(), labels, strict=True)]
    lines = [",".join(map(str, row)) + "\n" for row in [POINT_HEADERS[features.shape[1]], *rows]]
    # The file takes its name only once it is whole, so a full disk cannot harm an older one.
    target = path.resolve()
    with TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "draft")
        draft.write_text("".join(lines), encoding="utf-8")
        draft.replace(target)
    return path
