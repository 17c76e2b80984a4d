from sklearn.datasets import load_digits

from labutils import load_classes


def test_the_digits_are_those_of_scikit_learn():
    ours, theirs = load_classes("digits"), load_digits()
    assert (ours.X.tolist(), ours.y.tolist()) == (theirs.data.tolist(), theirs.target.tolist())


def test_the_penguins_come_in_their_three_species():
    assert repr(load_classes("penguins", features=["bill depth (mm)"])).splitlines() == [
        "penguins.csv: 342 rows kept, 2 dropped",
        "Classes, from 0: Adelie (151 rows), Chinstrap (68 rows), Gentoo (123 rows)",
        "Features (1): bill depth (mm)",
    ]
