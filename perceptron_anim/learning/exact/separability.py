"""Whether any weights classify every point: proved in whole numbers, never guessed.

By Motzkin's theorem, either a vector meets all the constraints, or a non-negative mix of their
rows that includes a strict one sums to zero. The first phase of the simplex method finds which.
"""

from fractions import Fraction

import numpy as np

from ... import limits
from ...data.dataset import Whole, shrunk
from .sums import Constraints

_NARROW = 12  # up to this many weights, the exact method is quicker than importing scipy


def separable(given: Constraints) -> bool | None:
    """None if there are too many features to prove that no weights work."""
    rows, strict = given.rows, given.strict
    # The vector's last entry multiplies the threshold, so it must be positive.
    last = np.eye(rows.shape[1], dtype=int)[-1:].astype(rows.dtype)
    constraints = Constraints(np.vstack([rows, last]), np.append(strict, True))
    columns = np.column_stack([constraints.rows, constraints.strict.astype(int)])
    scales = np.maximum(np.abs(columns).max(axis=0), 1)
    approximate = (columns / scales).astype(float)
    if rows.shape[1] <= _NARROW:
        return not _mix_exists(columns, approximate, scales)
    vector, support = _guess(approximate, scales)
    if constraints.slack(vector[None]).min() >= 0:
        return True
    if rows.shape[1] - 2 > limits.PROVABLE_FEATURES:
        return None
    likely = _mix_exists(columns[support], approximate[support], scales)
    return not (likely or _mix_exists(columns, approximate, scales))


def _guess(approximate: Whole, scales: Whole) -> tuple[Whole, Whole]:
    """In floats: a vector that may meet the constraints, and the rows of a mix that may not."""
    from scipy.optimize import nnls

    goal = np.eye(len(scales))[-1]
    mix, _ = nnls(approximate.T, goal, maxiter=50 * max(approximate.shape))
    residuals, fine = (approximate.T @ mix - goal)[:-1], int(scales.max()) << 200
    vector = [int(Fraction(r) * fine) // int(s) for r, s in zip(residuals, scales, strict=False)]
    return np.array(vector, object), np.flatnonzero(mix)


def _mix_exists(columns: Whole, approximate: Whole, scales: Whole) -> bool:
    """Whether some non-negative mix of the columns is (0, ..., 0, 1)."""
    size = columns.shape[1]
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
