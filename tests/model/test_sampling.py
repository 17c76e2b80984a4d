import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from labutils import folds, split
from tests.model.oracles import seeded

labels = st.lists(st.integers(0, 2), min_size=5, max_size=80).map(np.array)


@seeded
@given(labels, st.data())
def test_a_split_uses_each_row_once_and_keeps_the_shares_of_the_classes(y, data):
    count = data.draw(st.integers(1, len(y) - 1))
    train, held, y_train, y_held = split(np.arange(len(y)), y, count)
    assert (len(train), sorted([*train, *held])) == (count, list(range(len(y))))
    assert [*y_train, *y_held] == [*y[train], *y[held]]
    for label in set(y):
        assert abs(np.sum(y_train == label) - count * np.mean(y == label)) <= 1


@pytest.mark.parametrize(("share", "count"), [(0.29, 29), (0.755, 75), (0.5, 50)])
def test_a_share_is_rounded_down(share, count):
    assert len(split(range(100), [0, 1] * 50, train_size=share)[0]) == count


def test_the_seed_decides_the_rows():
    y = [0, 1] * 20
    for rows in (lambda s: split(range(40), y, seed=s)[0], lambda s: folds(y, seed=s)[0][1]):
        assert list(rows(1)) == list(rows(1))
        assert set(rows(1)) != set(rows(2))


def test_frames_and_dicts_are_split_by_position_and_stay_what_they_are():
    frame = pd.DataFrame({"n": range(8), "word": list("aabbaabb")}, index=range(8, 0, -1))
    train, _, words, _ = split(frame, frame["word"], 4)
    assert train["word"].equals(words)
    assert sorted(words) == list("aabb")
    assert list(split(dict(frame), frame["word"], 4)[0]["n"]) == list(train["n"])


@seeded
@given(labels, st.integers(2, 5))
def test_folds_hold_each_row_out_once_and_share_each_class_evenly(y, k):
    pairs, everything = folds(y, k), list(range(len(y)))
    assert sorted(np.concatenate([held for _, held in pairs])) == everything
    assert all(sorted([*train, *held]) == everything for train, held in pairs)
    counts = np.array([np.bincount(y[held], minlength=3) for _, held in pairs])
    assert len(pairs) == k
    assert np.ptp(counts, axis=0).max() <= 1
    assert np.ptp(counts.sum(axis=1)) <= 1


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: split(range(4), [0, 1, 0, 1], 4), "does not split 4 rows"),
        (lambda: split(range(4), [0, 1, 0, 1], 1.0), "does not split 4 rows"),
        (lambda: split(range(4), [0, 1, 0, 1], 0.1), "does not split 4 rows"),
        (lambda: split(range(5), [0, 1, 0, 1]), "X has 5 but y has 4"),
        (lambda: split(range(3), [0, np.nan, 1]), "missing value in row 1"),
        (lambda: folds(["a", "b", None], 2), "missing value in row 2"),
        (lambda: folds(pd.Series([1, None, 0], dtype="Int64"), 2), "missing value in row 1"),
        (lambda: folds([0, 1, 0]), "5 folds need 5 rows"),
        (lambda: folds([0, 1, 0], 1), "k must be"),
    ],
)
def test_what_cannot_be_split_is_explained(call, words):
    with pytest.raises(ValueError, match=words):
        call()
