import numpy as np
import pandas as pd
import pytest

from labutils import read_table

CLEAN = "size,age,sick\n1.5,30,0\n-2.25,41,1\n0.5,1200,1\n"
BODY = CLEAN.split("\n", 1)[1]
X, Y = [[1.5, 30], [-2.25, 41], [0.5, 1200]], [0, 1, 1]
SPACES = CLEAN.replace(",", " ")
GERMAN = CLEAN.replace(",", ";").replace(".", ",")

SAME_TABLE = {
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": GERMAN,
    "tabs": CLEAN.replace(",", "\t"),
    "tabs and decimal commas": GERMAN.replace(";", "\t"),
    "spaces and decimal commas": GERMAN.replace(";", " "),
    "bars": CLEAN.replace(",", "|"),
    "aligned": "  size   age sick\n   1.5    30    0 \n \n -2.25\t41    1\n   0.5  1200    1\n",
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "quotes": '"size","age","sick"\n"1.5","30","0"\n"-2.25","41","1"\n"0.5","1200","1"\n',
    "quoted decimal commas": 'size,age,sick\n"1,5",30,0\n"-2,25",41,1\n"0,5",1200,1\n',
    "stray spaces": CLEAN.replace(",", " , "),
    "control characters": CLEAN.replace("30", "30\x1f").replace("41", "41\x1e"),
    "blank rows": "\n\n" + CLEAN.replace("0\n", "0\n\n  \n,,\n") + ",,\n\n",
    "title": "Tumor study\n\n" + CLEAN,
    "title with a comma": "Tumors, 2024\n" + CLEAN,
    "title with a number": "Tumors in 2024\n" + SPACES,
    "details as wide as the table": "Year,2024,1\n" + CLEAN,
    "title with a quote": 'Tumors over 2" wide\n' + CLEAN,
    "padded titles": "Tumor study,,\nRows,3,\n,,\n" + CLEAN,
    "title of three words": "My tumor study\n" + SPACES,
    "title of many words": "A study of tumors in 2024\n" + SPACES,
    "group names": "measured,,outcome\n" + CLEAN,
    "Excel's separator line": "sep=;\n" + GERMAN,
    "index": ",size,age,sick\n0,1.5,30,0\n1,-2.25,41,1\n2,0.5,1200,1\n",
    "index saved twice": "Unnamed: 0,size,age,sick\n0,1.5,30,0\n1,-2.25,41,1\n2,0.5,1200,1\n",
    "R's row numbers": '"size" "age" "sick"\n"1" 1.5 30 0\n"2" -2.25 41 1\n"3" 0.5 1200 1\n',
    "empty last column": CLEAN.replace("\n", ",\n"),
    "empty last column in the body": "size,age,sick\n" + BODY.replace("\n", ",\n"),
    "empty last column in the header": "size,age,sick,\n" + BODY,
    "thousands commas": CLEAN.replace("1200", '"1,200"'),
    "thousands points": GERMAN.replace("1200", "1.200"),
    "thousands spaces": GERMAN.replace("1200", "1\u00a0200"),
    "typographic minus": CLEAN.replace("-", "−"),
    "exponents": CLEAN.replace("1200", "1.2E+03"),
    "line break in a note": 'note,size,age,sick\n"a\nb",1.5,30,0\n\nc,-2.25,41,1\n,0.5,1200,1\n',
    "single quotes": "".join(f"'{row}'\n".replace(",", "','") for row in CLEAN.splitlines()),
    "semicolons after every line": CLEAN.replace("\n", ";;\n"),
    "a note below": CLEAN + "\nSource: the clinic\n",
    "a note with a comma below": CLEAN + "Source: the clinic, 2024\n",
    "a padded note below": CLEAN + ",,\n* rounded,,\n",
    "notes beside most rows": CLEAN.replace("\n", ",\n").replace(",1,\n", ",1,seen\n"),
    "a note beside": CLEAN.replace("41,1", "41,1,check this"),
    "a number beside": CLEAN.replace("41,1", "41,1,,7"),
    "a number in an unnamed column": CLEAN.replace("\n", ",\n").replace("41,1,", "41,1,7"),
    "a small table beside": "size,age,sick,,mean\n1.5,30,0,,3\n-2.25,41,1,,\n0.5,1200,1,,\n",
    "a wider table beside": "size,age,sick,,class,count\n1.5,30,0,,no,1\n"
    "-2.25,41,1,,,\n0.5,1200,1,,,\n",
    "a note beside the header": "size,age,sick,,mean age,44.2\n" + BODY.replace("\n", ",,,\n"),
    "dates": "day,size,age,sick\n"
    + "".join(f"12 Jan 2024 10:00,{row}\n" for row in BODY.splitlines()),
}


@pytest.mark.parametrize("text", SAME_TABLE.values(), ids=SAME_TABLE)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, text):
    data = read(text)
    assert (data.X.tolist(), data.y.tolist(), data.dropped) == (X, Y, 0)
    assert (data.feature_names, data.label_name) == (["size", "age"], "sick")


@pytest.mark.parametrize("title", ["", "Tumors\n"])
@pytest.mark.parametrize("text", [CLEAN, GERMAN, SPACES, CLEAN.replace("\n", ",\n")])
def test_with_no_header_the_first_row_is_an_example(read, text, title):
    data = read(title + text.split("\n", 1)[1])
    assert (data.X.tolist(), data.y.tolist()) == (X, Y)
    assert data.feature_names == ["column 0", "column 1"]


def test_with_no_header_a_first_row_with_words_and_gaps_is_still_an_example(read):
    data = read("Ann,?,M\nBo,2,B\nCy,3,M\n", positive="M")
    assert (data.X.tolist(), data.dropped) == ([[2], [3]], 1)


@pytest.mark.parametrize("names", [["2019", "2020"], ["0", "1"], ["size", "2020"]])
def test_numbers_can_be_names(read, names):
    assert read(",".join(names) + ",sick\n" + BODY).feature_names == names


@pytest.mark.parametrize("seed", range(30))
def test_random_tables_survive_random_ways_of_saving(read, seed):
    random = np.random.default_rng(seed)
    rows, columns = random.integers(8, 90), random.integers(1, 5)
    numbers = (
        random.normal(size=(rows, columns)) * 10.0 ** random.integers(4, size=columns)
    ).round(2)
    labels = np.arange(rows) % 2
    frame = pd.DataFrame(numbers).add_prefix("size ").assign(label=np.where(labels, "Yes", "no"))
    header = bool(random.integers(2))
    text = frame.to_csv(
        sep=str(random.choice(list(",;\t "))),
        decimal=str(random.choice(list(".,"))),
        lineterminator=str(random.choice(["\n", "\r\n", "\r"])),
        quoting=int(random.integers(2)),
        header=header,
        index=header and bool(random.integers(2)),
        index_label="Unnamed: 0",
    )
    data = read(text)
    assert (data.X.tolist(), data.y.tolist()) == (numbers.tolist(), labels.tolist())


FRENCH = "âge;température (°C);décès\n31;37,5;1\n40;38;0\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_encodings_that_excel_writes_need_no_argument(read, encoding):
    data = read(FRENCH.encode(encoding))
    assert data.feature_names == ["âge", "température (°C)"]
    assert ("Encoding guessed" in repr(data)) == (not encoding.startswith("utf"))


@pytest.mark.parametrize("name", ["54 ℃", "№ 8", "≥ 5", "x₁", "λ", "вес", "体重", "✅", "# −", "€"])
def test_utf_8_is_never_taken_for_something_else(read, name):
    assert read(f"{name},y\n1,0\n2,1\n").feature_names == [name]


@pytest.mark.parametrize("name", ["café", "price (€)", "dose (µg)", "año"])
def test_one_accent_in_a_windows_file_is_enough(read, name):
    assert read(f"{name},y\n1,0\n2,1\n".encode("cp1252")).feature_names == [name]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("вес", "windows-1251"), ("体重", "shift_jis"), ("é", "mac-roman"), ("é", "utf-8-sig")],
)
def test_a_named_encoding_is_obeyed(read, name, encoding):
    data = read(f"{name},y\n1,0\n2,1\n".encode(encoding), encoding=encoding)
    assert data.feature_names == [name]


@pytest.mark.parametrize(
    ("content", "encoding", "message"),
    [
        (FRENCH.encode("cp1252"), "utf-8", "not text in utf-8.*CSV UTF-8"),
        ("大きさ、,y\n1,0\n".encode("shift_jis"), None, "known encoding.*encoding="),
        (CLEAN, "klingon", "no encoding 'klingon'"),
        (bytes(range(256)) * 4, None, "not text.*encoding="),
        (CLEAN.replace("41", "4\x001"), "utf-8", "line 3 has a NUL"),
    ],
)
def test_an_unreadable_encoding_is_refused(read, content, encoding, message):
    with pytest.raises(ValueError, match=message):
        read(content, encoding=encoding)


LONG = "size,age,sick\n" + BODY * 40  # so that what follows lies past the sampled rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no table"),
        ("size\n1\n2\n", "holds no table"),
        ("size,sick\n", "no rows of data"),
        (CLEAN + "1,5,30,1\n", "Line 5 .* 4 cells.* 3 columns"),
        (CLEAN + "1.5;30;0\n", "Line 5 .* 1 cell,"),
        (CLEAN + "1,5,30,NA\n", "Line 5 .* 4 cells"),
        ("% Tumors\n@RELATION tumors\n@attribute size numeric\n@data\n" + BODY, "ARFF"),
        (LONG + "1,1\n", "Line 122 .* 2 cells"),
        (LONG + "1,5,30,1\n", "Line 122 .* 4 cells"),
        (LONG + "1,5,30,5,1,1\n", "Line 122 .* 6 cells"),
        (LONG + '1,"5\n",1\n1,1\n', "Line 124 .* 2 cells"),
        (LONG + '1,5,"1\n', "line 122.*never closed"),
        ("size,sick\n1,5,0\n2,5,1\n3,5,1\n", "Line 2 .* 3 cells"),
        ("mean size age sick\n" + BODY.replace(",", " "), "Line 2 .*quotes around any name"),
        ("size,sick\nlow,yes\n1,no\n2,yes\n3,no\n", "'low' in line 2"),
        ('name,size,sick\n"Ann,1,0\n"Bo,2,1\nCy,3,0\nDi,4,1\n', "line 2.*never closed"),
        ("big,30,0\n" + BODY, "'big' in line 1"),
        ("name,size,sick\nAnn,1,0\nBo,2,1\nTotal,3,1\n", "'Total' in line 4.*totals"),
        ("name,size,sick\nAnn,1,0\nBo,2,1\nTotal,3,1\nMean,1.5,\n", "'Total' in line 4.*totals"),
    ],
)
def test_a_broken_table_is_refused_with_the_line_at_fault(read, text, message):
    with pytest.raises(ValueError, match=message):
        read(text)


def test_numbers_of_any_size_are_read_to_the_last_digit(read):
    random = np.random.default_rng(0)
    numbers = random.normal(size=500) * 10.0 ** random.integers(-30, 30, 500)
    text = "size;sick\n" + "".join(f"{number};{i % 2}\n" for i, number in enumerate(numbers))
    for each in text, text.replace(".", ","):
        assert read(each).X[:, 0].tolist() == numbers.tolist()


def test_a_word_far_down_a_long_file_is_found(read):
    with pytest.raises(ValueError, match="'old' in line 300002"):
        read("size,age,sick\n" + BODY * 100_000 + "1,old,1\n")


@pytest.mark.parametrize("first_line", ["0,1,2", ",0,1,2"])
def test_numbers_for_names_are_refused_and_not_read_as_an_example(first_line, tmp_path):
    index = "7," * first_line.startswith(",")
    path = tmp_path / "unnamed.csv"
    path.write_text(f"{first_line}\n{index}1,2.5,3.5\n{index}0,1.5,2.2\n")
    with pytest.raises(ValueError, match="line 1, which could be a header or an example"):
        read_table(path, label=0)


def test_columns_numbered_from_1_are_a_header_when_words_stand_below(read):
    data = read("1,2,3\n0.5,7,up\n0.25,8,down\n", label="3", positive="up")
    assert (data.feature_names, data.X.tolist()) == (["1", "2"], [[0.5, 7], [0.25, 8]])


def test_a_row_typed_with_spaces_at_the_end_of_a_file_with_tabs_is_read(read):
    data = read(LONG.replace(",", "\t") + "7.5   20  0\n")
    assert (len(data.y), data.X[-1].tolist()) == (121, [7.5, 20])


WORDS = "aged 18 to 24,by car,won\nover 24,on foot,lost\nover 24,by car,won\n" * 2


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "top", ["", "age,travel,result\n", "Survey\nyour age,how you come,result\n"]
)
def test_a_table_of_only_words_keeps_every_row_with_or_without_a_header(read, top, separator):
    data = read((top + WORDS).replace(",", separator), positive="won")
    assert data.labels.tolist() == [1, 0, 1] * 2
    assert data.frame.iloc[0].tolist() == ["aged 18 to 24", "by car"]


@pytest.mark.parametrize("first_row", [0, 1])
def test_a_table_of_words_that_was_saved_with_its_row_numbers_keeps_its_header(read, first_row):
    rows = [f"{number},{row}\n" for number, row in enumerate(WORDS.splitlines(), first_row)]
    data = read(",age,travel,result\n" + "".join(rows), label="result", positive="won")
    assert (list(data.frame), data.labels.tolist()) == (["age", "travel"], [1, 0, 1] * 2)


@pytest.mark.parametrize("extra_cells", [1, 3])
def test_overlong_rows_are_refused_far_down_a_file(read, extra_cells):
    with pytest.raises(ValueError, match="Line 4002 "):
        read("a,b,y\n" + "1.25,2.5,0\n3.75,4.5,1\n" * 2000 + f"1,0,1{',1' * extra_cells}\n" * 5000)
