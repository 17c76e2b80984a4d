"""The curvature of the cost of a softmax model, and how to divide a gradient by it."""

from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np

from labutils.model.inputs import Floats

FEW_WEIGHTS = 80  # up to here, it is quickest to write out the whole matrix


def invertible(curvature: Floats) -> Floats:
    """Raise the diagonal of a matrix by a hair, in place, and return the matrix."""
    curvature.flat[:: len(curvature) + 1] = curvature.diagonal() * (1 + 1e-13) + 1e-30
    return curvature


@dataclass(frozen=True)
class Curvature:
    """How the gradient changes with the weights, where the probabilities are `p`.

    Weights and gradients have a row for each class, and those rows add up to 0.
    """

    features: Floats
    p: Floats
    penalty: Floats

    def matrix(self) -> Floats:
        """Return the curvature for all classes but the last, whose weights follow from theirs."""
        k, n = self.p.shape[1], len(self.penalty)
        blocks = np.empty((k - 1, n, k - 1, n))
        for one, other in combinations_with_replacement(range(k - 1), 2):
            blocks[one, :, other] = blocks[other, :, one] = self._block(one, other)
        return blocks.reshape((k - 1) * n, (k - 1) * n)

    def times(self, step: Floats) -> Floats:
        """Return the change of the gradient along a step, without writing out the matrix."""
        p = self.p.T
        change = p * (step @ self.features.T)
        change -= p * change.sum(axis=0)
        return change @ self.features + step @ self.penalty

    def divide(self, gradient: Floats) -> Floats:
        """Return Newton's step: the one for which `times(step)` is the gradient."""
        if gradient.size > FEW_WEIGHTS and (step := self._approach(gradient)) is not None:
            return step
        step, matrix = np.zeros_like(gradient), invertible(self.matrix())
        step[:-1] = np.linalg.solve(matrix, gradient[:-1].ravel()).reshape(len(step) - 1, -1)
        return _centered(step)

    def _block(self, one: int, other: int) -> Floats:
        same, p = one == other, self.p
        spread = p[:, one] * (same - p[:, other])
        return (spread * self.features.T) @ self.features + (same - 1 / p.shape[1]) * self.penalty

    def _approach(self, gradient: Floats) -> Floats | None:
        """Come near Newton's step by conjugate gradients, or give up where that is slow."""
        # The mean curvature of a class is the guide: it is small, and quick to invert.
        spread = (self.p * (1 - self.p)).mean(axis=1)
        guide = np.linalg.inv(invertible((spread * self.features.T) @ self.features + self.penalty))
        step, rest = np.zeros_like(gradient), _centered(gradient)
        direction = rest @ guide
        left = np.vdot(rest, direction)
        enough = left * min(0.03, np.sqrt(abs(left)))  # ever more exact, as the fit comes closer
        for _ in range(gradient.size // 2):
            change = self.times(direction)
            bend = np.vdot(direction, change)
            if not (left > 0 and bend > 0):  # rounding has taken over
                break
            step, rest = step + left / bend * direction, rest - left / bend * change
            guided = _centered(rest @ guide)
            before, left = left, np.vdot(rest, guided)
            if 0 <= left < enough:
                return step
            direction = guided + left / before * direction
        return None


def _centered(rows: Floats) -> Floats:
    return rows - rows.sum(axis=0) / len(rows)
