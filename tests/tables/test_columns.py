import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from labutils import read_table

EXCEL_ERRORS = ["#N/A", "#DIV/0!", "#REF!", "#NV", "#WERT!"]
TABLE = "Name,Größe,Age,Sick\nAnn,1.5,30,0\nBo,2.5,41,1\n"


def column(*cells, separator=";"):
    """Return a table whose one feature holds these cells."""
    rows = [f'"{cell}"{separator}{row % 2}\n' for row, cell in enumerate(cells)]
    return f"size{separator}sick\n" + "".join(rows)


def labels(*cells):
    return "size,sick\n" + "".join(f"{row},{cell}\n" for row, cell in enumerate(cells))


@pytest.mark.parametrize("features", [[" AGE", "gro\u0308ße"], [2, 1], np.array([-2, 1])])
def test_columns_are_found_by_position_or_by_name_in_any_case(read, features):
    data = read(TABLE, label="sick ", features=features)
    assert (data.X.tolist(), data.feature_names) == ([[30, 1.5], [41, 2.5]], ["Age", "Größe"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"label": "ill"}, "no column 'ill'.*'Name', 'Größe', 'Age', 'Sick'"),
        ({"features": [4]}, "position from 0 to 3"),
        ({"features": ["Age", "Sick"]}, "'Sick' out of features: it is the label"),
        ({"features": ["Age", 2]}, "there twice"),
        ({"features": [True]}, "no column True"),
        ({"features": []}, "no features"),
        ({"leave_out": "Sick"}, "'Sick' out of leave_out: it is the label"),
        ({"categories": "height"}, "no column 'height'"),
        ({"decimal": ";"}, "decimal must be"),
        ({"positive": "yes"}, "no value 'yes'.*'0', '1'"),
    ],
)
def test_a_wrong_choice_is_refused_with_the_remedy(read, arguments, message):
    with pytest.raises(ValueError, match=message):
        read(TABLE, **arguments)


def test_columns_with_one_name_must_be_chosen_by_position(read):
    text = "size,size,sick\n1,2,0\n3,4,1\n"
    with pytest.raises(ValueError, match=r"2 columns named 'size'.*0 or 1"):
        read(text)
    assert read(text, features=[1]).X.tolist() == [[2], [4]]


@pytest.mark.parametrize(
    "cells",
    [
        (0, 1, 1),
        ("-1", "+1", "1.0"),
        ("-0.000", "1.000", "1.000000e+00"),
        ("FALSE", "true", "True"),
        ("No ", " YES", "yes"),
    ],
)
def test_known_pairs_of_labels_need_no_positive(read, cells):
    assert read(labels(*cells)).y.tolist() == [0, 1, 1]


@pytest.mark.parametrize(("zero", "one"), [("B", "M"), (2, 4), (1, 2), ("no", "true")])
def test_any_other_pair_needs_positive(read, zero, one):
    with pytest.raises(ValueError, match=f"positive='{zero}' or positive='{one}'"):
        read(labels(zero, one))
    data = read(labels(zero, one), positive=one)
    assert (data.y.tolist(), data.class_names) == ([0, 1], (str(zero), str(one)))


def test_positive_overrules_a_known_pair(read):
    assert read(labels(0, 1, "", 1), positive=0).y.tolist() == [1, 0, 0]


def test_long_numbers_that_differ_are_different_labels(read):
    assert read(labels(1234567, 1234568), positive=1234568).y.tolist() == [0, 1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (labels(0, 1, 0, "maybe", 1), "3 values.*'maybe', in line 5"),
        (labels(1, 0, "maybe"), "rarest is 'maybe', in line 4"),
        (labels(1, 1), "only one class, '1'"),
        (labels("NA", "?"), "no values"),
        ("name,sick\nAnn,0\nBo,1\n", r"no features.*name \(free text\)"),
    ],
)
def test_a_table_without_two_usable_classes_is_refused(read, text, message):
    with pytest.raises(ValueError, match=message):
        read(text, positive=1)


@pytest.mark.parametrize(
    "gap",
    ["", " ", "NA", "na ", "?", "n/a", "NaN", "null", "-", "n.a.", ".", *EXCEL_ERRORS],
)
def test_a_row_with_a_gap_stays_in_the_frame_but_not_in_x(read, gap):
    data = read(column(1, 2, gap, 4))
    assert (data.X.tolist(), data.y.tolist(), data.dropped) == ([[1], [2], [4]], [0, 1, 1], 1)
    assert data.frame["size"].isna().tolist() == [False, False, True, False]
    assert data.labels.tolist() == [0, 1, 0, 1]


@pytest.mark.parametrize("row", ["#N/A,,1", "#DIV/0!,#REF!,1", ",,1"])
def test_a_row_with_only_gaps_beside_its_label_is_no_footnote(read, row):
    assert read(f"a,b,sick\n1,2,0\n3,4,0\n{row}\n").labels.tolist() == [0, 0, 1]


def test_features_keep_their_order_beside_categories(read):
    data = read("a,b,c,y\n1,2,3,0\n4,5,6,1\n", features=["c", "a"], categories="b")
    assert (data.feature_names, list(data.frame)) == (["c", "a"], ["c", "a", "b"])


def test_a_table_with_no_complete_row_still_has_its_frame(read):
    data = read("a,b,sick\n1,,0\n,2,1\n")
    assert (data.frame.shape, data.X.shape, data.dropped) == ((2, 2), (0, 2), 2)


def test_a_row_of_gaps_is_counted_but_a_blank_row_is_not(read):
    assert read("size,sick\n1,0\n,\nNA,NA\n2,1\n").dropped == 1


def test_a_gap_in_a_column_that_is_not_used_drops_nothing(read):
    assert read("a,b,sick\n1,,0\n2,5,1\n", features="a").dropped == 0


@pytest.mark.parametrize(
    ("cells", "separator", "numbers"),
    [
        (["1,234", "0,5"], ";", [1.234, 0.5]),
        (["1.234", "0.125"], ";", [1.234, 0.125]),
        (["1.234", "5"], ",", [1.234, 5]),
        (["1,234", "1,234,567"], ",", [1234, 1234567]),
        (["1.234", "1.234,5"], ";", [1234, 1234.5]),
        (["1,234", *["7"] * 70, "0,5"], ";", [1.234, *[7] * 70, 0.5]),
        (["1'234.5", "2"], ";", [1234.5, 2]),
        (["1.5", "2,5"], ";", [1.5, 2.5]),
        (["12%", "7.5 %"], ",", [12, 7.5]),
        (["$1,200.50", "-$3"], ",", [1200.5, -3]),
        (["$-4", "$ 5"], ",", [-4, 5]),
        (["１２．５", "3"], ",", [12.5, 3]),
    ],
)
def test_other_cells_settle_what_a_number_means(read, cells, separator, numbers):
    assert read(column(*cells, separator=separator)).X[:, 0].tolist() == numbers


@pytest.mark.parametrize(
    ("cell", "separator", "message"),
    [
        ("1,234", ",", "could mean 1.234 or 1234"),
        ("1,234", ";", "could mean 1.234 or 1234"),
        ("1.234", ";", "could mean 1.234 or 1234"),
        ("1.234", "\t", "could mean 1.234 or 1234"),
        ("about 3", ",", "not a number"),
        ("1,2,3", ";", "not a number"),
        ("10²", ",", "not a number"),
        ("1_000", ",", "not a number"),
        ("3%", ",", "one unit"),
        ("inf", ",", "infinite"),
    ],
)
def test_a_doubtful_number_is_refused_with_its_column_and_line(read, cell, separator, message):
    with pytest.raises(ValueError, match=f"Column 'size' has .* in line 4, .*{message}"):
        read(column(5, 6, cell, 7, separator=separator))


def test_yes_and_no_are_in_x_only_on_request(read):
    text = "age,smokes,fit,sick\n30,Yes,TRUE,0\n41,no,FALSE,1\n"
    assert read(text).feature_names == ["age"]
    assert read(text, features=["smokes", "fit"]).X.tolist() == [[1, 1], [0, 0]]


def test_plus_and_minus_are_two_values_and_not_one_and_a_gap(read):
    data = read("test,sick\n+,+\n-,-\n-,+\n", positive="+")
    assert (data.frame["test"].tolist(), data.labels.tolist()) == (["+", "-", "-"], [1, 0, 1])


def test_a_label_with_more_values_is_divided_by_positive_and_negative(read):
    text = labels("a", "b", "c", "d", "a")
    with pytest.raises(ValueError, match=r"(?s)4 values.*positive='b', negative='a'"):
        read(text, positive="a")
    data = read(text, positive=["B", "c"], negative="a")
    assert (data.labels.tolist(), data.class_names) == ([0, 1, 1, 0], ("a", "b or c"))
    assert "Dropped for being in neither class: 1 row, at line 5" in repr(data)


def test_the_columns_with_two_values_are_offered_first_as_labels(read):
    with pytest.raises(ValueError, match=r"(?s)label='won'.*positive="):
        read("won,age,pay\n1,20,11\n0,30,25\n1,41,37\n")


def test_the_display_accounts_for_every_row_and_column(read):
    text = "Study\n,name,cost ($),<b>,sick\n0,Ann,$1,x,M\n1,Bo,?,y,B\n2,Cy,$3,X,b\n,Total,$4,,\n"
    assert repr(read(text, positive="m")).splitlines() == [
        "table.csv: 3 rows kept",
        "Label: sick",
        "Class 1: M (1 row)",
        "Class 0: B (2 rows)",
        "",
        "column    kind       gaps  what was done",
        "column 0  ID            0  left out; features= brings it back",
        "name      free text     0  left out",
        "cost ($)  number        1  kept; read without its $ sign",
        "<b>       category      0  kept; 'x', 'y'",
        "",
        ".frame and .labels: 3 rows, 2 columns",
        ".X and .y: 2 complete rows, 1 number column",
        "Dropped for no label: 1 row, at line 6",
        "Not in .X, for a gap in the numbers: 1 row, at line 4",
        "Skipped above the table: 'Study'",
    ]


def test_the_display_of_a_wide_table_lists_only_the_columns_worth_a_look():
    frame = pd.DataFrame(np.eye(2, 60)).add_prefix("x").assign(x7=[1, None], sick=[0, 1])
    lines = repr(read_table(frame)).splitlines()
    assert lines[6:8] == [
        "x7      number     1  kept",
        "Kept as numbers, with no gaps: x0, x1, x2, x3, x4, x5 and 53 more",
    ]


@pytest.mark.parametrize("text", [labels(0, 1, 2), None])
def test_ipython_shows_an_error_as_its_message_alone(tmp_path, text):
    if text:
        (tmp_path / "table.csv").write_text(text)
    code = "from labutils import read_table; read_table('table.csv')"
    command = [sys.executable, "-m", "IPython", f"--ipython-dir={tmp_path}", "-c", code]
    shown = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert ("has 3 values" if text else "There is no file") in shown
    assert "Traceback" not in shown
    assert len(shown.strip().splitlines()) <= 3


def test_a_cell_with_two_signs_is_not_a_number(read):
    with pytest.raises(ValueError, match=r"'\$12%' in line 3, which is not a number"):
        read(column("$10", "$12%", "$14", "$16"))
