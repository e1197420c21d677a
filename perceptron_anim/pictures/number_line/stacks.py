"""Points of one feature on screen. Those that would hide each other are stacked."""

import heapq
from collections import deque
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from ...learning import Run, Weights
from ..plane.projection import Projection
from ..plot.markers import marker_radius
from ..plot.view import View, measured


class Stacks(Projection):
    def __init__(self, view: View, run: Run, floor: float, tallest: float) -> None:
        """Stacks stand on the line at the height `floor`."""
        self._floor, self._tallest = floor, tallest
        super().__init__(view, run)

    def _placed(self, run: Run) -> NDArray[np.float64]:
        view = self.view
        xs = measured(run.data.original, view.x[:1], view.scales[:1], view.box[:1])[:, 0]
        width = 2 * marker_radius(len(xs), view.box)
        levels = _levels(xs, width)
        pitch = min(width, self._tallest / max(1, levels.max()))
        return np.column_stack([xs, self._floor - pitch * levels])

    def _on_the_axes(self, weights: Weights) -> Weights:
        (w,), b = super()._on_the_axes(weights)
        return Weights((w, Fraction(0)), b)


def _levels(xs: NDArray[np.float64], width: float) -> NDArray[np.intp]:
    """From the left, each point takes the lowest level that has room."""
    levels, free, taken = np.zeros(len(xs), np.intp), list[int](), deque[tuple[float, int]]()
    order = np.argsort(xs, kind="stable")
    for row, x in zip(order.tolist(), xs[order].tolist(), strict=True):
        while taken and taken[0][0] <= x - width:
            heapq.heappush(free, taken.popleft()[1])
        levels[row] = level = heapq.heappop(free) if free else len(taken)
        taken.append((x, level))
    return levels
