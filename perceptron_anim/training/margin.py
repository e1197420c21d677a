"""The numbers in the convergence theorem."""

from fractions import Fraction
from math import sqrt
from typing import NamedTuple

import numpy as np

from .run import Run


class Bound(NamedTuple):
    radius: float  # R: the length of the longest input, extended by 1 if a bias is learned
    margin: float  # γ
    updates: Fraction  # (R/γ)²
    direction: tuple[int, ...]  # of the weights with that margin
    longest: int  # the row whose length is R


def mistake_bound(run: Run) -> Bound | None:
    """None unless the run starts from zero, has no threshold, and its data has a margin."""
    from scipy.optimize import nnls

    if any(run.problem.start) or run.threshold:
        return None
    rows = run.problem.constraints.rows[:, :-1].astype(object)  # each is y·x
    floats = rows.astype(float) / max(1, np.abs(rows).max())
    # The widest margin points at the nearest place in the rows' convex hull.
    system = np.vstack([floats.T, np.ones(len(rows))])
    mix, _ = nnls(system, np.eye(len(system))[-1], maxiter=50 * max(system.shape))
    direction = np.array([int(value * 2**120) for value in floats.T @ mix], object)
    if (least := (rows @ direction).min()) <= 0:  # exact, so the bound holds whatever floats did
        return None
    lengths = (rows * rows).sum(axis=1)
    radius, margin = lengths.max(), Fraction(least**2, direction @ direction)
    scale = run.problem.input_scale
    return Bound(
        sqrt(radius) / scale,
        sqrt(margin) / scale,
        radius / margin,
        tuple(direction),
        int(lengths.argmax()),
    )
