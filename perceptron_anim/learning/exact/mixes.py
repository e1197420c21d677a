"""Proofs that a non-negative mix of some rows is exactly (0, ..., 0, 1)."""

import numpy as np
from numpy.typing import NDArray

from ...data.dataset import Whole
from .equations import solution
from .sums import within_one

_ONE = 2**80  # in the whole units that shares are counted in


def confirmed_mix(rows: Whole) -> NDArray[np.bool_] | None:
    """Which rows have a share in it. None if it could not be confirmed."""
    if not rows[:, -1].any():
        return None
    rows = rows[:, (rows != 0).any(axis=0)]
    if rows.shape[0] == rows.shape[1] and _is_clearly_positive(rows):
        return np.ones(len(rows), bool)
    shares = solution(rows.T)
    if shares is None or shares.min() < 0:
        return None
    *zeros, last = shares @ rows.astype(object)
    return np.asarray(shares > 0) if last > 0 and not any(zeros) else None


def _is_clearly_positive(rows: Whole) -> bool:
    """Whether each share is further above 0 than all rounding together could have moved it.

    If R is any matrix with ‖I − RA‖ ≤ 1/2, then A has an inverse, and the solution of Ax = b is
    within 2‖R(b − As)‖ of any s.
    """
    floats, scales = within_one(rows)
    try:
        inverse = np.linalg.inv(floats.T)
    except np.linalg.LinAlgError:
        return False
    if not np.abs(inverse).max() < 1e100:  # below this, what underflowed cannot matter
        return False
    rounding = (len(rows) + 4) * 2.0**-52 * (np.abs(inverse) @ np.abs(floats.T))
    error = np.abs(np.eye(len(rows)) - inverse @ floats.T) + rounding
    if not error.sum(axis=1).max() < 1 / 4:
        return False
    shares = np.array([int(share * _ONE) for share in inverse[:, -1].tolist()], object)
    missed = shares @ rows.astype(object)
    missed[-1] -= _ONE
    doubt = np.abs(inverse) @ np.abs(missed / scales.astype(object)).astype(float)
    return bool(shares.min() > 4 * doubt.max() + 1)
