"""How much room a line leaves to the nearest point, and the line that leaves the most."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..data.dataset import Dataset
from ..decimals import to_float
from .floats import as_written
from .model import Floats, Weights

_SLACK = 1e-7  # of the margin: a point this near its edge lies on it
_ROUNDS = 500


class Widest(NamedTuple):
    weights: Weights  # z is ±1 at the nearest points
    nearest: NDArray[np.intp]  # their rows


def margin(weights: Weights, data: Dataset) -> float:
    """The least distance of a point from the line, negative if it is on the wrong side."""
    size = max(map(abs, weights.w))
    if not size:
        return -np.inf
    w = np.array([float(each / size) for each in weights.w])
    z = data.points.floats @ w + to_float(weights.b / size)
    return float(np.where(data.targets, z, -z).min() / np.linalg.norm(w))


def widest(data: Dataset) -> Widest | None:
    """None if no line parts the classes.

    Its w is the shortest with w · (p − n) ≥ 2 for each positive p and negative n. Only a few of
    those pairs matter, so the pair that is worst served is added until none is.
    """
    middle = data.points.floats.mean(axis=0)
    size = np.abs(data.points.floats - middle).max() or 1
    points = (data.points.floats - middle) / size
    positive, negative = points[data.targets], points[~data.targets]
    pairs = [positive[0] - negative[0]]
    for _ in range(_ROUNDS):
        w = _shortest(np.array(pairs))
        if w is None:
            return None
        p, n = positive[(positive @ w).argmin()], negative[(negative @ w).argmax()]
        if (p - n) @ w >= 2 - _SLACK:
            z = (points - (p + n) / 2) @ w
            b = -(middle / size + (p + n) / 2) @ w
            weights = Weights(tuple(map(as_written, w / size)), as_written(b))
            return Widest(weights, np.flatnonzero(np.abs(z) <= 1 + 10 * _SLACK))
        pairs.append(p - n)
    return None


def nearest_mix(rows: Floats) -> Floats:
    """In these proportions, the rows give the place in their convex hull that is nearest to 0."""
    from scipy.optimize import nnls

    system = np.vstack([rows.T, np.ones(len(rows))])
    return np.asarray(nnls(system, np.eye(len(system))[-1], maxiter=50 * max(system.shape))[0])


def _shortest(pairs: Floats) -> Floats | None:
    """It points at the nearest place in the pairs' convex hull."""
    mix = nearest_mix(pairs)
    nearest = pairs.T @ mix / mix.sum()
    return 2 * nearest / (nearest @ nearest) if nearest @ nearest > 1e-14 else None
