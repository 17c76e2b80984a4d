from sklearn.datasets import load_digits

from labutils import load_classes


def test_the_digits_are_those_of_scikit_learn():
    ours, theirs = load_classes("digits"), load_digits()
    assert (ours.X.tolist(), ours.y.tolist()) == (theirs.data.tolist(), theirs.target.tolist())


def test_the_penguins_come_in_their_three_species():
    assert repr(load_classes("penguins", features=["bill depth (mm)"])).splitlines() == [
        "penguins.csv: 342 rows kept, 2 dropped",
        "Label: species",
        "Class 0: Adelie (151 rows)",
        "Class 1: Chinstrap (68 rows)",
        "Class 2: Gentoo (123 rows)",
        "Features (1): bill depth (mm)",
        "Dropped for missing values: 2 rows, at lines 5, 273",
        "Missing values: 2 in bill depth (mm)",
        "Columns left out: island, bill length (mm), flipper length (mm), body mass (g), sex",
    ]
