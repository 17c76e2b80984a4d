"""Read, compare and show the numbers in an answer."""

from numbers import Real

import numpy as np

from labutils.exercises.running import attempt
from labutils.model.inputs import Floats

# Room for rounding errors, but none for a probability that was clipped to 1e-12.
RELATIVE, ABSOLUTE = 1e-5, 1e-13
MOST_SHOWN = 40


def as_numbers(value: object) -> Floats | None:
    """Return numbers or booleans as an array of floats. Anything else, even "1", gives None."""

    def convert() -> Floats | None:
        array = np.asarray(value)
        real = array.dtype.kind in "biuf" or all(isinstance(item, Real) for item in array.flat)
        return array.astype(float) if real else None

    numbers: Floats | None = attempt(convert)[0]
    return numbers


def same_shape(got: Floats, expected: Floats) -> bool:
    """Compare shapes. A column may stand for a flat array, and [3] for 3."""
    if expected.ndim > 1:
        return got.shape == expected.shape
    return got.squeeze().shape == expected.squeeze().shape


def same_numbers(got: Floats, expected: Floats, tolerance: float = ABSOLUTE) -> bool:
    """Compare shapes and values."""
    return same_shape(got, expected) and np.allclose(
        got.ravel(), expected.ravel(), rtol=RELATIVE, atol=tolerance, equal_nan=True
    )


def show(value: object) -> str:
    """Return numbers as short text on one line."""
    numbers = as_numbers(value)
    if numbers is None:
        return repr(value)
    if max((numbers.size, *numbers.shape)) > MOST_SHOWN:
        return f"an array with the shape {numbers.shape}"
    return f"[{', '.join(map(show, numbers))}]" if numbers.ndim else f"{numbers + 0:.6g}"
