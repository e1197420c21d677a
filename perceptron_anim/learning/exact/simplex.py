"""The simplex method's first phase, in whole numbers. It always answers, but slowly if wide."""

from fractions import Fraction

import numpy as np

from ...data.dataset import Whole, shrunk
from .sums import bits_of, within_one


def work(columns: Whole) -> int:
    """Roughly, in operations on bits. Its numbers grow to a determinant's length."""
    size = columns.shape[1]
    return int(size**3 * (size * max(8, bits_of(columns))) ** 2)


def mix_exists(columns: Whole) -> bool:
    """Whether some non-negative mix of the columns is (0, ..., 0, 1)."""
    size, (approximate, scales) = columns.shape[1], within_one(columns)
    # The basis's inverse is inverse / determinant. Its last column is the current solution.
    inverse, determinant = np.eye(size, dtype=int).astype(object), 1
    artificial = np.ones(size, bool)
    while artificial.any() and (prices := inverse[artificial].sum(axis=0))[-1]:
        rough = shrunk(prices * scales.astype(object))[0]
        entering = columns[(approximate @ rough).argmax()].astype(object)
        if entering @ prices <= 0:
            gains = columns.astype(object) @ prices
            if gains.max() <= 0:
                return False
            entering = columns[gains.argmax()].astype(object)
        direction = inverse @ entering
        row = _leaving(inverse, direction)
        kept = inverse[row].copy()
        inverse = (inverse * direction[row] - np.outer(direction, kept)) // determinant
        inverse[row], determinant, artificial[row] = kept, direction[row], False
    return True


def _leaving(inverse: Whole, direction: Whole) -> int:
    """The lexicographic ratio test, which cannot cycle."""
    rows = [row for row, value in enumerate(direction) if value > 0]
    column = -1
    while len(rows) > 1:
        ratios = {row: Fraction(inverse[row, column], direction[row]) for row in rows}
        least = min(ratios.values())
        rows, column = [row for row in rows if ratios[row] == least], column + 1
    return rows[0]
