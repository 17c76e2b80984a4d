"""Whether 1.250 is about one or about a thousand."""

import numpy as np
import pandas as pd
import pytest

from labutils import read_table


@pytest.fixture(params=["text", "workbook", "DataFrame"])
def read_cells(request, read, tmp_path):
    """Give a function that reads columns of text cells, from each kind of source."""

    def read_columns(columns, **arguments):
        frame = pd.DataFrame(columns)
        frame["y"] = np.arange(len(frame)) % 2
        if request.param == "text":
            return read(frame.to_csv(sep=";", index=False), **arguments)
        if request.param == "workbook":
            frame.to_excel(tmp_path / "book.xlsx", index=False)
            return read_table(tmp_path / "book.xlsx", **arguments)
        return read_table(frame, **arguments)

    return read_columns


PRICES = ["1.250", "12.400", "3.100"]


@pytest.mark.parametrize("features", [None, ["price"]])
@pytest.mark.parametrize("notes", [["ok", "3.5", "late"], ["", "1,2", ""], ["ok", "1,2", "ok"]])
@pytest.mark.parametrize("name", ["note", "info"])
def test_a_note_is_no_evidence(read_cells, request, name, notes, features):
    columns = {"price": PRICES, name: notes}
    if request.node.callspec.params["read_cells"] != "text" and "1,2" not in notes:
        data = read_cells(columns, features=features)  # no semicolons, and no comma anywhere
        assert data.X.tolist() == [[1.25], [12.4], [3.1]]
        assert "'1.250' read as 1.25" in repr(data)
    else:
        with pytest.raises(ValueError, match=r"'price'.*could mean 1.25 or 1250.*decimal="):
            read_cells(columns, features=features)


@pytest.mark.parametrize("read_cells", ["workbook", "DataFrame"], indirect=True)
def test_with_no_sign_of_a_decimal_comma_a_point_is_decimal_and_the_display_says_so(read_cells):
    data = read_cells({"price": PRICES})
    assert data.X.tolist() == [[1.25], [12.4], [3.1]]
    assert "'1.250' read as 1.25" in repr(data)
    assert read_cells({"price": PRICES}, decimal=",").X.tolist() == [[1250], [12400], [3100]]


def test_a_comma_follows_the_other_columns_unless_that_makes_it_unlike_its_own(read_cells):
    kg = ["1,5", "2", "3"]
    data = read_cells({"area": ["25,387", "26,908", "28,216"], "kg": kg})
    assert (data.X[0, 0], "'25,387' read as 25.387" in repr(data)) == (25.387, True)
    with pytest.raises(ValueError, match=r"25.387 or 25387. It is unlike its column"):
        read_cells({"area": ["25,387", "26908", "28216"], "kg": kg})


@pytest.mark.parametrize("start", ["7", "2,5"])
def test_a_mark_far_down_a_file_is_judged_like_one_at_its_top(read, start):
    text = "size;kg;y\n" + f"{start};1.5;0\n3;2.5;1\n" * 40 + "1.250;3.5;1\n"
    if start == "7":
        assert "'1.250' read as 1.25" in repr(read(text))
    else:
        with pytest.raises(ValueError, match=r"'1.250' in line 82.*also has '2,5'"):
            read(text)
    assert read(text, decimal=",").X[-1].tolist() == [1250, 3.5]


@pytest.mark.parametrize(
    "arguments", [{"features": "price"}, {"leave_out": "kg"}, {"categories": 1}]
)
def test_numbers_that_are_not_read_as_numbers_are_no_evidence(read_cells, arguments):
    with pytest.raises(ValueError, match="No other number settles it"):
        read_cells({"price": PRICES, "kg": ["1,5", "2", "3,25"]}, **arguments)


def test_a_note_does_not_change_a_file_with_commas(read):
    assert read('size,note,y\n1.025,"1,2",0\n1.031,ok,1\n').X.tolist() == [[1.025], [1.031]]


@pytest.mark.parametrize(("kg", "first"), [("1,5", 1250), ("1.5", 1.25)])
def test_another_number_column_settles_it_and_the_display_says_how(read_cells, kg, first):
    data = read_cells({"price": PRICES, "kg": ["2", kg, "3"]})
    assert data.X[0, 0] == first
    assert f"'1.250' read as {first}" in repr(data)


@pytest.mark.parametrize(
    ("decimal", "prices"), [(",", [1250, 12400, 3100]), (".", [1.25, 12.4, 3.1])]
)
def test_columns_that_disagree_are_refused_until_decimal_settles_it(read_cells, decimal, prices):
    columns = {"price": PRICES, "kg": ["1,5", "2", "3"], "cm": ["1.5", "2", "3"]}
    with pytest.raises(ValueError, match="points both ways"):
        read_cells(columns)
    assert read_cells(columns, decimal=decimal).X.T.tolist() == [prices, [1.5, 2, 3], [1.5, 2, 3]]


@pytest.mark.parametrize(
    "cells",
    [
        ["1,512", "2,51", "1.513"],
        ["1,512", "250,1", "1.513"],
        ["3,2", "2,51", "1.513"],
        ["3.2", "2,51", "1.513"],
    ],
)
def test_a_column_that_mixes_the_marks_is_refused_until_decimal_settles_it(read_cells, cells):
    with pytest.raises(ValueError, match=r"'1.513' in .*could mean 1.513 or 1513.*also has"):
        read_cells({"size": cells})
    assert read_cells({"size": cells}, decimal=",").X[2, 0] == 1513


def test_thousands_that_suit_their_column_are_read(read_cells):
    assert read_cells({"size": ["950,5", "1.200", "870"]}).X[:, 0].tolist() == [950.5, 1200, 870]


def test_a_decimal_that_the_column_contradicts_is_refused(read_cells):
    with pytest.raises(ValueError, match=r"'2.5' in .*does not fit decimal=','"):
        read_cells({"size": ["1.250", "2.5"]}, decimal=",")


def test_stored_numbers_are_neither_in_doubt_nor_evidence():
    frame = pd.DataFrame({"size": [1.234, "7"], "kg": [1.5, 2.5], "y": [0, 1]})
    assert read_table(frame, decimal=",").X.tolist() == [[1.234, 1.5], [7, 2.5]]
    with pytest.raises(ValueError, match="could mean"):
        read_table(frame.assign(size=[1.5, "1,250"]))
    assert read_table(frame.assign(size=[1.5, "1.250"], kg=["1,5", "2"])).X[1, 0] == 1250


@pytest.mark.parametrize("seed", range(40))
def test_numbers_in_one_style_are_read_rightly_or_refused_and_decimal_always_reads_them(read, seed):
    random = np.random.default_rng(seed)
    decimal, group = random.permutation([".", ","]).tolist()
    style = str.maketrans(".,", decimal + group)
    digits = random.integers(4, size=2)
    numbers = np.array(
        [random.uniform(0, 10.0 ** random.integers(1, 7), 4).round(d) for d in digits]
    )
    rows = [f"{a:,.{digits[0]}f};{b:,.{digits[1]}f};{i % 2}" for i, (a, b) in enumerate(numbers.T)]
    text = "\n".join(["a;b;y", *rows]).translate(style)
    assert read(text, decimal=decimal).X.tolist() == numbers.T.tolist()
    try:
        result = read(text).X.tolist()
    except ValueError as error:
        result = str(error)
    assert result == numbers.T.tolist() or "decimal=" in result


@pytest.mark.parametrize(("decimal", "thousand"), [(",", "1.000"), (".", "1,000")])
def test_categories_that_are_numbers_follow_the_decimal_mark(read_cells, decimal, thousand):
    data = read_cells({"dose": ["1", thousand, "500", "1000"]}, categories="dose", decimal=decimal)
    assert data.frame["dose"].tolist() == [1, 1000, 500, 1000]


def test_categories_follow_the_mark_that_a_text_file_proves(read):
    data = read("kg;dose;y\n1,5;1;0\n2,5;1.000;1\n3,5;2.500;1\n", categories="dose")
    assert data.frame["dose"].tolist() == [1, 1000, 2500]


def test_a_label_follows_its_own_mark_before_the_tables(read):
    data = read("a;b;y\n1,5;2,5;0.000\n2,5;3,5;1.000\n3,5;4,5;1.000\n")
    assert data.y.tolist() == [0, 1, 1]


def test_a_stored_number_is_the_same_category_under_any_mark():
    frame = pd.DataFrame({"stored": [1.125, 2.5], "mixed": [1.125, "2.500"], "y": [0, 1]})
    data = read_table(frame, categories=["stored", "mixed"], decimal=",")
    assert data.frame.to_dict("list") == {"stored": ["1.125", "2.5"], "mixed": ["1.125", "2500"]}
