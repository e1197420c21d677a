"""Keeps labels clear of points and lines through a whole clip, while moving them little."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ...canvas import Box
from ...learning.model import Floats

Size = Floats | float
IMPOSSIBLE = 1e6
_CELL = 4


def cheapest_route(costs: Floats, moves: Floats) -> list[int]:
    """A choice for each row of costs, when changing from i to j costs moves[i, j] (Viterbi)."""
    totals = [costs[0]]
    for row in costs[1:]:
        open_ways = np.flatnonzero(totals[-1] <= totals[-1].min() + moves.max())
        totals.append((totals[-1][open_ways, None] + moves[open_ways]).min(axis=0) + row)
    route = [int(totals.pop().argmin())]
    for total in reversed(totals):
        route.append(int((total + moves[:, route[-1]]).argmin()))
    return route[::-1]


class PointCounter:
    """How many points lie in any rectangle, from a table of running sums."""

    def __init__(self, box: Box, points: Floats, radius: float) -> None:
        self._radius = radius
        self._edges = [np.arange(box[k], box[k + 2] + _CELL, _CELL) for k in (0, 1)]
        counts = np.histogram2d(points[:, 0], points[:, 1], self._edges)[0]
        self._sums = np.pad(counts.cumsum(0).cumsum(1), (1, 0))

    def inside(self, centres: Floats, width: Size, height: Size) -> Floats:
        left, right = self._cells(0, centres[:, 0], width)
        top, bottom = self._cells(1, centres[:, 1], height)
        sums = self._sums
        return np.asarray(
            sums[right, bottom] - sums[left, bottom] - sums[right, top] + sums[left, top]
        )

    def _cells(self, axis: int, middles: Floats, size: Size) -> NDArray[np.intp]:
        reach = size / 2 + self._radius
        return np.searchsorted(self._edges[axis][:-1], [middles - reach - _CELL, middles + reach])


def overlaps(centres: Floats, width: Size, height: Size, boxes: Sequence[Box]) -> NDArray[np.bool_]:
    """Whether a rectangle at each centre would touch any of the boxes."""
    touching = np.zeros(len(centres), bool)
    for box in boxes:
        across = np.abs(centres[:, 0] - box.x) < (box.width + width) / 2 + 4
        touching |= across & (np.abs(centres[:, 1] - box.y) < (box.height + height) / 2 + 4)
    return touching


def sticks_out(centres: Floats, width: float, height: float, box: Box) -> NDArray[np.bool_]:
    """Whether a rectangle at each centre would leave the box."""
    room = (box.width - width) / 2, (box.height - height) / 2
    return np.asarray((abs(centres - (box.x, box.y)) > room).any(axis=1))
