"""Proofs that a non-negative mix of some rows is exactly (0, ..., 0, 1)."""

import numpy as np
from numpy.typing import NDArray

from ...data.dataset import Whole
from .equations import solution
from .sums import within_one


def confirmed_mix(rows: Whole) -> NDArray[np.bool_] | None:
    """Which rows have a share in it. None if it could not be confirmed."""
    if not rows[:, -1].any():
        return None
    rows = rows[:, (rows != 0).any(axis=0)]
    if rows.shape[0] == rows.shape[1] and _is_clearly_positive(within_one(rows)[0].T):
        return np.ones(len(rows), bool)
    shares = solution(rows.T)
    if shares is None or shares.min() < 0:
        return None
    *zeros, last = shares @ rows.astype(object)
    return np.asarray(shares > 0) if last > 0 and not any(zeros) else None


def _is_clearly_positive(system: NDArray[np.float64]) -> bool:
    """Whether the solution is further above 0 than all rounding together could have moved it.

    If R is any matrix with ‖I − RA‖ ≤ e ≤ 1/2, then A has an inverse, and the solution of Ax = b
    is within 2e‖Rb‖ of Rb. Here Rb is the last column of R.
    """
    try:
        inverse = np.linalg.inv(system)
    except np.linalg.LinAlgError:
        return False
    if not np.abs(inverse).max() < 1e100:  # below this, what underflowed cannot matter
        return False
    rounding = (len(system) + 4) * 2.0**-52 * (np.abs(inverse) @ np.abs(system))
    error = (np.abs(np.eye(len(system)) - inverse @ system) + rounding).sum(axis=1).max()
    shares = inverse[:, -1]
    return bool(error < 1 / 4 and shares.min() > 4 * error * shares.max())
