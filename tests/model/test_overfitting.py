"""Lesson 8's conclusions, on splits that the lesson does not use."""

import numpy as np
from sklearn.metrics import log_loss
from sklearn.model_selection import train_test_split

from labutils import fit_polynomial, load_dataset

THYROID = load_dataset("thyroid", features=["T3 uptake (%)", "thyroxine T4"])


def held_out_costs(degree, lambda_=0, size=107):
    costs = []
    for seed in range(100, 130):
        X, X_held, y, y_held = train_test_split(
            THYROID.X, THYROID.y, train_size=size, stratify=THYROID.y, random_state=seed
        )
        costs.append(log_loss(y_held, fit_polynomial(X, y, degree, lambda_).probability(X_held)))
    return np.array(costs)


def test_degree_2_beats_a_line_and_degree_6_on_most_splits():
    middle = held_out_costs(2)
    assert np.mean(middle < held_out_costs(1)) > 0.8
    assert np.mean(middle < held_out_costs(6)) > 0.8


def test_a_mild_penalty_beats_none_and_a_heavy_one_on_most_splits():
    mild = held_out_costs(6, 0.1)
    assert np.mean(mild < held_out_costs(6, 0)) > 0.8
    assert np.mean(mild < held_out_costs(6, 100)) > 0.8


def test_more_data_helps_degree_6_and_hardly_helps_a_line():
    def gain(degree):
        few, many = (np.median(held_out_costs(degree, 0.001, size)) for size in (40, 160))
        return few / many

    assert gain(6) > 2
    assert gain(1) < 1.2
