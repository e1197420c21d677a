"""How many points each of many linear models gets wrong, without taking every sum.

Models that face much the same way agree on all but the points near their lines. So the models are
halved again and again, and each half passes on only the points that it leaves in doubt.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from .model import Floats

Counts = NDArray[np.int64]
Indices = NDArray[np.intp]
Count = Callable[[Indices, Indices | slice], Counts]  # for these models, among these points

AT_ONCE = 200_000  # sums that stay in the processor's cache
_FEW_MODELS = 100  # halving so few costs more than it saves
_WIDEST = 8  # with more weights, few models face the same way
_ROOM = 1e-9  # far more than rounding can move a sum of numbers within ±1
_RANGE = 1e100  # within it, no sum overflows or vanishes


def wrong_counts(models: Floats, rows: Floats, count: Count) -> Counts:
    """A point is wrong where model · row is clearly negative. `count` decides the close calls."""
    everything, sizes = np.arange(len(models)), np.abs(rows).max(axis=0)
    with np.errstate(over="ignore", invalid="ignore"):
        lengths = np.abs(models) @ sizes
    in_range = (lengths > 1 / _RANGE) & (lengths < _RANGE)
    is_worth_it = len(models) > _FEW_MODELS and len(models) * len(rows) > 10 * AT_ONCE
    if not is_worth_it or len(sizes) > _WIDEST:
        return _in_turn(count, everything, slice(None), len(rows))
    counts = np.zeros(len(models), np.int64)
    counts[~in_range] = _in_turn(count, everything[~in_range], slice(None), len(rows))

    def settle(group: Indices, ways: Floats, points: Indices, columns: Floats) -> None:
        low, high = ways.min(axis=0), ways.max(axis=0)
        sums, doubt = (low + high) / 2 @ columns, (high - low) / 2 @ np.abs(columns) + _ROOM
        counts[group] += np.count_nonzero(sums < -doubt)
        close = np.flatnonzero(np.abs(sums) <= doubt)
        points = points[close]
        if len(group) <= _FEW_MODELS or len(group) * len(points) <= AT_ONCE:
            counts[group] += _in_turn(count, group, points, len(points))
            return
        columns = columns.take(close, axis=1)
        for half in np.array_split(ways[:, (high - low).argmax()].argsort(), 2):
            settle(group[half], ways[half], points, columns)

    if in_range.any():
        ways = models[in_range] * sizes / lengths[in_range, None]
        columns = np.ascontiguousarray((rows / np.where(sizes, sizes, 1)).T)
        settle(everything[in_range], ways, np.arange(len(rows)), columns)
    return counts


def count_in_rows(wrong: NDArray[np.bool_]) -> Counts:
    """Several times quicker than counting along an axis."""
    return np.asarray(np.bitwise_count(np.packbits(wrong, axis=1)).sum(axis=1, dtype=np.int64))


def _in_turn(count: Count, models: Indices, points: Indices | slice, size: int) -> Counts:
    """A few models at a time, for `size` points."""
    counts, step = np.zeros(len(models), np.int64), AT_ONCE // max(1, size) + 1
    for first in range(0, len(models) if size else 0, step):
        counts[first : first + step] = count(models[first : first + step], points)
    return counts
