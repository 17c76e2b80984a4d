"""Keep rounding out of decisions. In floats, 2.4 − 2·2.2 + 2 is −0.0000000000000004, not 0."""

import numpy as np

from labutils.model.inputs import Floats

FIT_NOISE = 1e-9  # a fitted weight that moves the scores by less than this is rounding


def score(features: Floats, w: Floats, b: float) -> Floats:
    """Return w·x + b for each row, and exactly 0 where it differs from 0 only by rounding."""
    z = features @ w + b
    near = np.abs(z) < 1e-6
    if near.any():  # seldom, so most calls end here
        # Rounding grows with the terms of the sum, and fitted weights bring a little of their own.
        terms = np.abs(features[near]) @ np.abs(w) + abs(b)
        z[near] = zero_below(1e-14 * terms + 1e-12, z[near])
    return z


def zero_below(noise: Floats | float, values: Floats) -> Floats:
    """Return `values`, with exactly 0 for each one that is smaller than `noise`."""
    return np.where(np.abs(values) < noise, 0.0, values)
