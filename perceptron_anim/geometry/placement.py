"""Keeps labels clear of points and lines through a whole clip, while moving them little."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..drawing import Box

Floats = NDArray[np.float64]
IMPOSSIBLE = 1e6


def cheapest_route(costs: Floats, moves: Floats) -> list[int]:
    """A choice for each row of costs, when changing from i to j costs moves[i, j] (Viterbi)."""
    total, came_from = costs[0], []
    for row in costs[1:]:
        ways = total[:, None] + moves
        came_from.append(ways.argmin(axis=0))
        total = ways.min(axis=0) + row
    route = [int(total.argmin())]
    for best in reversed(came_from):
        route.append(int(best[route[-1]]))
    return route[::-1]


class Crowd:
    """How many points lie in any rectangle, from a table of running sums."""

    def __init__(self, box: Box, points: Floats, radius: float) -> None:
        self._radius = radius
        self._edges = np.arange(box.left, box.right + 4, 4), np.arange(box.top, box.bottom + 4, 4)
        counts = np.histogram2d(points[:, 0], points[:, 1], self._edges)[0]
        self._sums = np.pad(counts.cumsum(0).cumsum(1), (1, 0))

    def inside(self, centres: Floats, width: float, height: float) -> Floats:
        (left, right), (top, bottom) = (
            np.searchsorted(edges[:-1], [middle - reach - 4, middle + reach])
            for edges, middle, reach in zip(
                self._edges, centres.T, np.array([width, height]) / 2 + self._radius, strict=True
            )
        )
        sums = self._sums
        return np.asarray(
            sums[right, bottom] - sums[left, bottom] - sums[right, top] + sums[left, top]
        )


def overlaps(
    centres: Floats, width: float, height: float, boxes: Sequence[Box]
) -> NDArray[np.bool_]:
    """Whether a rectangle at each centre would touch any of the boxes."""
    touching = np.zeros(len(centres), bool)
    for box in boxes:
        reach = (box.width + width) / 2 + 4, (box.height + height) / 2 + 4
        touching |= (np.abs(centres - (box.x, box.y)) < reach).all(axis=1)
    return touching
