"""What is made of each column: a number, a category, or nothing."""

import numpy as np
import pandas as pd
import pytest

from labutils import read_table

RANDOM = np.random.default_rng(0)


@pytest.fixture
def read_column(read):
    """Give a function that reads one column beside a column of noise, sorted by outcome."""

    def read_one(name, cells, **arguments):
        rows = np.arange(len(cells))
        frame = pd.DataFrame({name: cells, "noise": np.sin(rows).round(2)})
        return read(frame.assign(y=2 * rows >= len(rows)).to_csv(index=False), **arguments)

    return read_one


def kind(data):
    return data.reports[0][1]


IDS = {
    "Patient number": np.cumsum(RANDOM.integers(1, 900, 200)),
    "Patient no.": [101, 105, 109, 120],
    "PassengerId": [7, 3, 900],
    "case_ID": [4, 4, 9, 9, 12, 12],
    "userid": RANDOM.permutation(10**5)[:50],
    "Subject": np.repeat(np.arange(15), 3),
    "zip code": [10115, 80331, 10115, 50667],
    "Lfd": np.arange(1, 26),
    "shuffled": RANDOM.permutation(100),
    "with some removed": np.cumsum(RANDOM.integers(1, 6, 200)),
    "from a base": 500_000 + np.cumsum(RANDOM.integers(1, 300, 40)),
    "for each class": [*range(40), *range(40)],
    "mobile": RANDOM.integers(5 * 10**9, 6 * 10**9, 30),
}


@pytest.mark.parametrize("name", IDS)
def test_an_id_is_left_out_and_listed_and_features_brings_it_back(read_column, name):
    data = read_column(name, IDS[name])
    assert (kind(data), data.feature_names, list(data.frame)) == ("ID", ["noise"], ["noise"])
    assert name in repr(data)
    assert read_column(name, IDS[name], features=name).X[:, 0].tolist() == list(IDS[name])


@pytest.mark.parametrize("mark", ",.")
def test_an_id_with_a_thousands_mark_is_left_out(read_column, mark):
    cells = [f"{1000 + 13 * i:,}".replace(",", mark) for i in range(60)]
    assert kind(read_column("Patient number", cells)) == "ID"


MEASUREMENTS = {
    "studied": np.arange(1, 13),
    "age": np.arange(20, 60),
    "Depth (m)": np.arange(50),
    "x": np.arange(30),
    "hr": np.arange(240) % 24,
    "pulse": np.sort(RANDOM.normal(75, 10, 300).astype(int)),
    "area": np.sort(RANDOM.normal(90_000, 20_000, 100).astype(int)),
    "Number of visits": [1, 2, 4, 5, 7],
    "Reynolds number": [200, 1500, 4000, 9000],
    "body mass index": [19, 22, 25, 31],
    "acid": [7, 3],
    "paid": [120, 130, 150],
    "has_id": [0, 1, 1, 0],
    "pipe ID": [1.5, 2.25, 4],
}


@pytest.mark.parametrize("name", MEASUREMENTS)
def test_sorted_or_oddly_named_measurements_are_kept(read_column, name):
    assert read_column(name, MEASUREMENTS[name]).X[:, 0].tolist() == list(MEASUREMENTS[name])


@pytest.mark.parametrize(
    ("name", "cells", "expected"),
    [
        ("who", ["Ann Lee", "Bo Li", "Cy Ray"], "free text"),
        ("who", [f"{a}{b} Lee" for a in "ABCD" for b in "aeiou"] + ["Aa Lee"] * 5, "free text"),
        ("fare class", ["PC 17", "1138", "A/5 21", "3734", "3308"], "codes"),
        ("bill", [*range(5000, 5300), *(f"C{i}" for i in range(12))], "codes"),
        ("patient id", [f"P{i // 4:03}" for i in range(60)], "ID"),
        ("seen", ["2024-01-31", "2024-01-31", "2024-02-01"], "date"),
        ("seen", ["3/22/82", "3/22/82", "04/12/1981"], "date"),
        ("seen", ["5 March 2024", "5 March 2024", "Sep 7, 2024"], "date"),
        ("seen", ["03/2024", "03/2024", "11/2023"], "date"),
        ("seen", ["10:30", "10:30", "11:45"], "date"),
        ("Start date", [45300, 45410, 45300], "date"),
        ("date", [20240131, 20240201, 20240131], "date"),
        ("Comments", ["", "3", "4", "call back", ""], "stray notes"),
        ("extra", ["", "3", "", ""], "stray notes"),
        ("extra", ["", "NA", ""], "empty"),
    ],
)
def test_what_is_no_feature_is_left_out_and_costs_no_rows(read_column, name, cells, expected):
    data = read_column(name, cells)
    assert (kind(data), list(data.frame), len(data.y)) == (expected, ["noise"], len(cells))


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["red ", "Red", "dark  blue", "Red", "Dark blue"], ["Red", "Red", "dark blue"]),
        (["male", "male.", "ｍａｌｅ", "female"], ["male"] * 3),
        (["0", "3+", "1", "2"], ["0", "3+", "1"]),
        (["1 - Poor", "2", "3", "4", "5 - Great", "2", "3"], ["1 - Poor", "2", "3"]),
        (["1", "3a", "2", "4", "1"], ["1", "3a", "2"]),
        (["18-24", "25-34", "65+", "18-24"], ["18-24", "25-34", "65+"]),
        (
            ["marketing 1", "marketing 2", "marketing 1"],
            ["marketing 1", "marketing 2", "marketing 1"],
        ),
        (["None", "some", "None"], ["None", "some", "None"]),
    ],
)
def test_repeated_words_are_a_category_whatever_their_case_and_spaces(read_column, cells, expected):
    data = read_column("kind", cells)
    assert data.frame["kind"].dtype == "category"
    assert data.frame["kind"].tolist()[:3] == expected
    assert data.feature_names == ["noise"]


def test_a_gap_in_a_category_stays_open_and_costs_x_no_row(read_column):
    data = read_column("port", ["S", "-", "C", "S"])
    assert (data.frame["port"].isna().tolist(), len(data.y)) == ([False, True, False, False], 4)


def test_a_thousand_categories_are_kept_in_a_long_table(read_column):
    data = read_column("town", [f"town {i % 1000}" for i in range(5000)])
    assert data.frame["town"].nunique() == 1000


@pytest.mark.parametrize(
    "cells",
    [
        [1, 2, "many", 2, 1],
        [0.5, 1.5, "<1", 2.5],
        [12, 48, "<5", 130],
        [1, 2, "12kg", 4],
        [1, 2, "2024-01-31", 4],
        [1, 2, *["unknown"] * 30, *range(3, 20)],
    ],
)
def test_one_word_among_numbers_is_an_error_until_the_column_is_dealt_with(read_column, cells):
    with pytest.raises(ValueError, match=f"'{cells[2]}' in line 4.*leave_out= or categories="):
        read_column("size", cells)
    assert list(read_column("size", cells, leave_out="size").frame) == ["noise"]
    assert read_column("size", cells, categories="size").frame["size"][2] == cells[2]


def test_a_number_column_can_be_called_a_category(read_column):
    data = read_column("floor", ["10", "2.0", "", "2"], categories=["floor"])
    assert data.frame["floor"].cat.categories.tolist() == [2, 10]
    assert (list(data.frame), data.feature_names) == (["floor", "noise"], ["noise"])


def test_features_can_name_words(read_column):
    assert read_column("who", ["Ann", "Bo"], features="who").frame["who"].tolist() == ["Ann", "Bo"]


def test_a_dataframes_own_categories_stay_categories():
    frame = pd.DataFrame({"floor": pd.Categorical([3, 1, 3]), "y": [0, 1, 1]}, index=[9, 8, 7])
    data = read_table(frame)
    pd.testing.assert_frame_equal(data.frame, frame[["floor"]].reset_index(drop=True))
    assert data.X.shape == (3, 0)


def test_two_categories_with_one_name_are_both_kept(read):
    data = read("unit,unit,y\nkg,m,0\nkg,cm,1\ng,m,1\n")
    assert list(data.frame) == ["unit (column 0)", "unit (column 1)"]
