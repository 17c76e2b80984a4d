import numpy as np
import pytest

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
        ({"features": "Name"}, "'Ann' in line 2, which is not a number"),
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
        (labels(1, 1), "only one class, '1'"),
        (labels("NA", "?"), "no values"),
        ("size,sick\n1,0\n2,0\n?,1\n", "Only one class is left"),
        ("a,b,sick\n1,,0\n,2,1\n", "No rows are left"),
        ("name,sick\nAnn,0\nBo,1\n", r"no features.*name \(not numbers\)"),
    ],
)
def test_a_table_without_two_usable_classes_is_refused(read, text, message):
    with pytest.raises(ValueError, match=message):
        read(text, positive=1)


@pytest.mark.parametrize("gap", ["", " ", "NA", "na ", "?", "n/a", "#N/A", "NaN", "null"])
def test_a_row_with_a_gap_is_dropped_and_counted(read, gap):
    data = read(column(1, 2, gap, 4))
    assert (data.X.tolist(), data.y.tolist(), data.dropped) == ([[1], [2], [4]], [0, 1, 1], 1)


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
        ("#DIV/0!", ",", "not a number"),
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


def test_yes_and_no_are_a_feature_only_on_request(read):
    text = "age,smokes,fit,sick\n30,Yes,TRUE,0\n41,no,FALSE,1\n"
    assert read(text).feature_names == ["age"]
    assert read(text, features=["smokes", "fit"]).X.tolist() == [[1, 1], [0, 0]]


@pytest.mark.parametrize(
    ("name", "is_id"), [("id", True), ("PassengerId", True), ("case_ID", True), ("acid", False)]
)
def test_an_id_column_is_pointed_out(read, name, is_id):
    assert (f"Looks like an ID: {name}" in repr(read(f"{name},y\n7,0\n3,1\n"))) == is_id


def test_the_display_accounts_for_every_row_and_column(read):
    text = "Study\n,name,cost ($),<b>,sick\n0,Ann,$1,5,M\n1,Bo,?,6,B\n2,Cy,$3,7,b\n,Total,$4,18,\n"
    assert repr(read(text, positive="m")).splitlines() == [
        "table.csv: 2 rows kept, 2 dropped",
        "Label: sick",
        "Class 1: M (1 row)",
        "Class 0: B (1 row)",
        "Features (2): cost ($), <b>",
        "Skipped above the table: 'Study'",
        "Dropped for no label: 1 row, at line 6",
        "Dropped for missing values: 1 row, at line 4",
        "Missing values: 1 in cost ($)",
        "Columns left out: column 0 (unnamed index), name (not numbers)",
        "Read without its $ sign: cost ($)",
    ]
