from pathlib import Path

import numpy as np
import pytest

from labutils import read_table
from labutils.datasets.saving import write_points


def test_points_are_written_under_fixed_headers(tmp_path):
    one = write_points(tmp_path / "one.csv", [1.5], [True])
    two = write_points(str(tmp_path / "two.csv"), [[1, -2]], [0])
    assert one.read_text() == "point_x0,point_label\n1.5,1\n"
    assert two.read_text() == "point_x0,point_x1,point_label\n1.0,-2.0,0\n"


@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize("y", [[], [0], [1], [1, 1, 1], [0, 0], [1, 0] * 100])
def test_any_points_come_back_to_the_last_bit(tmp_path, y, columns):
    random = np.random.default_rng(len(y))
    shape = (len(y), columns)
    X = random.normal(size=shape) * 10.0 ** random.integers(-30, 30, shape)
    data = read_table(write_points(tmp_path / "points.csv", X, y))
    assert (data.X.shape, data.X.tolist(), data.y.tolist()) == (shape, X.tolist(), y)
    assert data.class_names == ("0", "1")


def test_a_saved_1_234_is_not_taken_for_thousands(tmp_path):
    assert read_table(write_points(tmp_path / "points.csv", [1.234], [1])).X.tolist() == [[1.234]]


def test_one_class_is_allowed_only_under_the_exact_headers(tmp_path):
    (tmp_path / "points.csv").write_text("point_x1,point_label\n1.5,1\n2.5,1\n")
    with pytest.raises(ValueError, match="only one class"):
        read_table(tmp_path / "points.csv")


def test_saved_points_that_count_up_are_not_taken_for_ids(tmp_path):
    data = read_table(write_points(tmp_path / "points.csv", range(50), [0, 1] * 25))
    assert data.X[:, 0].tolist() == list(range(50))


def test_a_file_is_replaced_only_when_asked(tmp_path):
    path = tmp_path / "points.csv"
    path.write_text("mine")
    with pytest.raises(FileExistsError, match="overwrite=True"):
        write_points(path, [1], [0])
    assert path.read_text() == "mine"
    write_points(path, [1], [0], overwrite=True)
    assert path.read_text() == "point_x0,point_label\n1.0,0\n"


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    path = tmp_path / "points.csv"
    path.write_text("mine")

    def write_half(self, text, **_):
        self.write_bytes(text[:5].encode())
        raise OSError("No space left on device")

    monkeypatch.setattr(Path, "write_text", write_half)
    with pytest.raises(OSError, match="No space"):
        write_points(path, [1], [0], overwrite=True)
    assert path.read_text() == "mine"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("name", "X", "message"),
    [
        ("", [1], "is a folder"),
        ("nowhere/points.csv", [1], "no folder"),
        ("points.xlsx", [1], "ends in .csv"),
        ("points.csv", [[1, 2, 3]], "1 or 2 features"),
    ],
)
def test_what_cannot_be_saved_is_refused_with_the_reason(tmp_path, name, X, message):
    with pytest.raises((OSError, ValueError), match=message):
        write_points(tmp_path / name, X, [0])
