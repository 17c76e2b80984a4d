import datetime
import re
from zipfile import ZIP_DEFLATED, ZipFile

import pandas as pd
import pytest
from openpyxl import Workbook

from labutils import read_table
from labutils.tables import grid

ROWS = [["size", "sick"], [1.234, True], [2, False]]


def workbook(folder, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(folder / "book.xlsx")
    return folder / "book.xlsx"


def test_a_sheet_may_have_a_title_a_margin_dates_and_numbers_typed_as_text(tmp_path):
    day = datetime.date(2024, 1, 31)
    rows = [["day", "size", "sick"], [day, 1.234, "yes"], [], [day, "2,5", "no"], [day, 3]]
    data = read_table(workbook(tmp_path, study=[["Study"], [], *([None, *row] for row in rows)]))
    assert (data.X.tolist(), data.y.tolist()) == ([[1.234], [2.5]], [1, 0])
    assert "Dropped for no label: 1 row, at row 7" in repr(data)


def test_the_first_visible_sheet_with_a_table_is_read_and_the_others_are_named(tmp_path):
    other = [["age", "sick"], [30, 0], [41, 1]]
    data = read_table(workbook(tmp_path, about=[["By", "us"]], hidden=other, a=ROWS, b=other))
    assert data.X.tolist() == [[1.234], [2]]
    assert "Sheet: 'a'. Not read: 'about', 'hidden', 'b'" in repr(data)


def test_a_sheet_of_only_words_is_read_if_no_sheet_has_numbers(tmp_path):
    rows = [["soil", "crop"], ["clay", "good"], ["sand", "poor"], ["clay", "poor"]]
    data = read_table(workbook(tmp_path, fields=rows), positive="good")
    assert (data.frame["soil"].tolist(), data.labels.sum()) == (["clay", "sand", "clay"], 1)


@pytest.mark.parametrize(
    "footnote",
    [["Source: the clinic"], ["yes = ill in 2024"], ["*rounded"], ["Notes"], ["Source:", "us"]],
)
def test_a_footnote_under_the_label_column_is_left_out_and_listed(tmp_path, read, footnote):
    rows = [["sick", "size", "age"], ["yes", 1.5, 30], ["no", 2, 41], [], footnote]
    text = "".join(",".join([*map(str, row), "", "", ""][:3]) + "\n" for row in rows)
    for data in read_table(workbook(tmp_path, study=rows), "sick"), read(text, label="sick"):
        assert (data.X.tolist(), data.y.tolist()) == ([[1.5, 30], [2, 41]], [1, 0])
        assert re.search("Lines of text left out: (row|line) 5", repr(data))


def test_a_row_with_only_its_label_is_no_footnote(tmp_path):
    rows = [["size", "state"], [1.5, "very ill"], [2, "well"], [None, "very ill"]]
    assert read_table(workbook(tmp_path, a=rows), positive="very ill").labels.tolist() == [1, 0, 1]


def test_a_workbook_with_no_table_is_refused(tmp_path):
    with pytest.raises(ValueError, match="holds no table"):
        read_table(workbook(tmp_path, empty=[]))


def test_a_dataframe_is_read_by_the_same_rules_and_left_unchanged():
    frame = pd.DataFrame(
        {
            "size": pd.array([1, None, 3], dtype="Int64"),
            7: ["1.5", "2", " 4 "],
            "day": pd.date_range("2024-01-01", periods=3),
            "tags": [[1], [2], []],
            "sick": pd.Categorical(["yes", "no", "no"]),
        },
        index=["a", "a", "b"],
    )
    before = frame.copy()
    data = read_table(frame)
    assert (data.X.tolist(), data.y.tolist(), data.dropped) == ([[1, 1.5], [3, 4]], [1, 0], 1)
    assert data.feature_names == ["size", "7"]
    pd.testing.assert_frame_equal(frame, before)


def test_changing_the_result_does_not_change_the_dataframe():
    frame = pd.DataFrame({"size": [1.0, 2.0], "sick": [0, 1]})
    read_table(frame).X[:] = 0
    assert frame["size"].tolist() == [1, 2]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("https://example.invalid/table.csv", "Download the file"),
        (".", "is a folder"),
        ("no such table.csv", "There is no file"),
        ([[1, 0], [2, 1]], "path of a file or a DataFrame"),
        ("size,sick\n1,0\n", "path of a file or a DataFrame"),
        (pd.DataFrame(), "no rows"),
    ],
)
def test_what_is_not_a_table_is_refused_with_the_remedy(source, message):
    with pytest.raises((OSError, ValueError), match=message):
        read_table(source)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("old.XLS", b"\xd0\xcf\x11\xe0", "save the table as CSV"),
        ("locked.xlsx", b"\xd0\xcf\x11\xe0", "no password"),
        ("open.ods", b"PK\x03\x04", "save the table as CSV"),
        ("cut short.xlsx", b"PK\x03\x04", "damaged"),
    ],
)
def test_other_formats_are_refused_with_the_remedy(read, name, content, message):
    with pytest.raises(ValueError, match=message):
        read(content, name)


def test_a_file_over_the_limit_is_refused_before_it_is_read(read, monkeypatch):
    monkeypatch.setattr(grid, "MAX_BYTES", 1000)
    with pytest.raises(ValueError, match="too large"):
        read(bytes(1001))


def test_the_limit_counts_what_a_workbook_unpacks_to(tmp_path, monkeypatch):
    monkeypatch.setattr(grid, "MAX_BYTES", 100_000)
    path = workbook(tmp_path, study=ROWS)
    with ZipFile(path, "a", ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(100_000))
    assert path.stat().st_size < 100_000
    with pytest.raises(ValueError, match="too large"):
        read_table(path)


def test_small_files_that_span_too_many_cells_are_refused(tmp_path, read, monkeypatch):
    monkeypatch.setattr(grid, "MAX_CELLS", 1000)
    with pytest.raises(ValueError, match="too large"):
        read("size,sick\n1,0\n2,1\n" + "\n" * 500)
    with pytest.raises(ValueError, match="too large"):
        read_table(workbook(tmp_path, study=[*ROWS, {"ZZ": "far away"}]))
