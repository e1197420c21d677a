"""Whether any weights classify every point: proved, or else left open, but never guessed.

By Motzkin's theorem, either a vector meets all the constraints, or a non-negative mix of their
rows that includes a strict one sums to zero. For few features, the simplex method finds which.
For many, floats propose the vector or the mix, and it counts only once it is confirmed.
"""

from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from ...data.dataset import Whole
from . import simplex
from .mixes import confirmed_mix
from .sums import Constraints, within_one

_SAMPLE = 1_000  # rows, and more for many features
_NARROW = 12  # so many weights always get an answer
_QUICK_WORK = 2 * 10**9  # less than importing scipy
_MOST_WORK = 2 * 10**11  # a few seconds
_DEPENDENT = 1e-5  # a column with less than this share of its own nearly follows from the others
_NOISE = 1e-11
_FINE = 2**60  # beyond a float's digits


def separable(given: Constraints) -> bool | None:
    """None if neither answer could be proved."""
    # Classes that overlap mostly do so in a sample. An odd stride suits classes that alternate.
    stride = len(given.rows) // (_SAMPLE + 4 * given.rows.shape[1]) | 1
    if stride > 1 and _verdict(given.rows[::stride], given.strict[::stride]) is False:
        return False
    return _verdict(given.rows, given.strict)


def _verdict(rows: Whole, strict: NDArray[np.bool_]) -> bool | None:
    # The vector's last entry multiplies the threshold, so it must be positive.
    last = np.eye(rows.shape[1], dtype=int)[-1:].astype(rows.dtype)
    rows, strict = np.vstack([rows, last]), np.append(strict, True)
    rows //= np.maximum(np.gcd.reduce(rows), 1)  # a feature's unit makes no difference
    columns = np.column_stack([rows, strict.astype(int)])
    work = simplex.work(columns)
    if rows.shape[1] > _NARROW and work > _QUICK_WORK:
        verdict = _through_floats(rows, strict)
        if verdict is None and (spread := _spread_out(rows)) is not None:
            verdict = _through_floats(spread, strict)
        if verdict is not None or work > _MOST_WORK:
            return verdict
    return not simplex.mix_exists(columns)


def _through_floats(rows: Whole, strict: NDArray[np.bool_]) -> bool | None:
    from scipy.optimize import nnls

    (floats, scales), constraints = within_one(rows), Constraints(rows, strict)
    goal = np.eye(len(scales) + 1)[-1]
    # Asking for room at every row gives a vector that survives rounding. There may be none.
    for with_room in (np.ones(len(rows), bool), strict):
        system = np.vstack([floats.T, with_room])
        try:
            mix = nnls(system, goal, maxiter=50 * len(system))[0]
        except RuntimeError:  # it did not settle
            return None
        if constraints.slack(_whole(floats.T @ mix, scales)[None]).min() >= 0:
            return True
        mixed = _mixed_rows(np.column_stack([rows, with_room.astype(int)]), mix)
        if mixed is None:
            return None
        if strict[mixed].any():
            return False
    return None


def _mixed_rows(rows: Whole, guess: NDArray[np.float64]) -> NDArray[np.intp] | None:
    """Those of a confirmed mix. A share of the guess that is next to nothing is mostly rounding."""
    clear, every = np.flatnonzero(guess > _NOISE * guess.max()), np.flatnonzero(guess)
    for used in [clear, every] if len(clear) < len(every) else [every]:
        if (has_share := confirmed_mix(rows[used])) is not None:
            return used[has_share]
    return None


def _whole(vector: NDArray[np.float64], scales: Whole) -> Whole:
    """For the rows as they were before they were divided by these scales."""
    fine = int(scales.max()) << 200
    pairs = zip(vector.tolist(), scales.tolist(), strict=True)
    return np.array([int(Fraction(value) * fine) // scale for value, scale in pairs], object)


def _spread_out(rows: Whole) -> Whole | None:
    """The same question, with what floats could not see of it magnified.

    From a column that nearly follows from the others, their part is taken away, exactly.
    None if there is no such column.
    """
    from scipy.linalg import qr, solve_triangular

    floats, scales = within_one(rows)
    triangle, order = qr(floats, mode="raw", pivoting=True)[1:]
    own = np.abs(triangle.diagonal())
    rank = np.count_nonzero(own > _DEPENDENT * own[0])
    if not floats[:, order[rank:]].any():
        return None
    parts = solve_triangular(triangle[:rank, :rank], triangle[:rank, rank:])
    spread, free = rows.astype(object), order[:rank]
    others, finer = spread[:, free], int(scales.max()) * _FINE
    for column, part in zip(order[rank:], parts.T, strict=True):
        factors = [
            round(Fraction(share) * finer * int(scales[column]) / int(scale))
            for share, scale in zip(part.tolist(), scales[free], strict=True)
        ]
        spread[:, column] = finer * spread[:, column] - others @ np.array(factors, object)
    return spread
