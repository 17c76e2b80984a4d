"""The points that the cases show. This module runs in the notebook's kernel."""

import numpy as np

from labutils import (
    fit_logistic,
    fit_softmax,
    load_classes,
    load_dataset,
    sigmoid,
    split,
    standardize,
)

CROWD = 5000
SIX_LABELS = [0, 0, 0, 1, 1, 1]


def six_sizes():
    return np.arange(6.0), SIX_LABELS


def six_points():
    return [[0.5, 1.5], [1, 1], [1.5, 0.5], [3, 0.5], [2, 2], [1, 2.5]], SIX_LABELS


def radii():
    tumors = load_dataset("breast_cancer", features=["mean radius"])
    return tumors.X, tumors.y


def standardized_radii():
    X, y = radii()
    return standardize(X), y


def penguins():
    bills = ["bill length (mm)", "bill depth (mm)"]
    birds = load_dataset("penguins", "Chinstrap", bills, negative="Adelie")
    return birds.X, birds.y


def thyroid_halves():
    """Return the training half, then the held-out half."""
    patients = load_dataset("thyroid", features=["T3 uptake (%)", "thyroxine T4"])
    X, X_held, y, y_held = split(patients.X, patients.y, train_size=0.5)
    return {"X": X, "y": y, "held_out": (X_held, y_held)}


def spam_scores():
    mail = load_dataset("spam")
    return fit_logistic(mail.X, mail.y).linear_score(mail.X), mail.y


def launches():
    challenger = load_dataset("challenger")
    return challenger.X, challenger.y


def species():
    birds = load_classes("penguins", ["bill length (mm)", "bill depth (mm)"])
    return birds.X, birds.y


def digit_reader():
    digits = load_classes("digits")
    return fit_softmax(digits.X, digits.y, 300)


def ring(count):
    """Return made-up points, with class 1 mostly outside the unit circle."""
    random = np.random.default_rng(0)
    X = random.uniform(-1.5, 1.5, (count, 2))
    return X, random.random(count) < sigmoid(6 * ((X**2).sum(axis=1) - 1))


def overlapping(count):
    """Return one made-up feature, with class 1 mostly on the right."""
    random = np.random.default_rng(0)
    x = random.normal(size=count)
    return x, random.random(count) < sigmoid(2 * x)
