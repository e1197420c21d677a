"""Where two learned weights classify every point: each point allows half of their plane."""

import math
from fractions import Fraction

import numpy as np

from ...canvas import Point
from ...data.dataset import shrunk
from ...learning import Run
from ...learning.exact.sums import with_constants
from ..plot.lines import Line
from ..plot.view import View


class Solutions:
    def __init__(self, run: Run, view: View) -> None:
        self._run, self._view = run, view
        points, targets, threshold = run.data.points, run.data.targets, run.decision.threshold
        one, fine = 10**points.places, threshold.denominator
        inputs = with_constants(points.units, one)[:, :2].astype(object) * fine
        rows = with_constants(inputs, -one * threshold.numerator)
        self._rows = np.where(targets[:, None], rows, -rows)  # each is y·(x, −θ)

    def line(self, row: int) -> Line:
        """The weights for which this point ties. Those on its positive side get it right."""
        return self._view.line(*map(Fraction, self._rows[row]))

    def region(self) -> list[Point]:
        """The part in view. Cutting by the worst-served point first needs only a few cuts."""
        if self._run.outcome == "not-separable":
            return []
        view = self._view
        # Each point's half-plane, in coordinates that run from 0 to 1 across and down the view.
        (left, right), (low, high) = view.x, view.y
        exact = np.array([(right - left, 0, left), (0, low - high, high), (0, 0, 1)])
        change = exact * math.lcm(*(value.denominator for value in exact.flat)) // 1
        rows = shrunk(self._rows @ change)[0]
        rows /= np.maximum(np.hypot(rows[:, 0], rows[:, 1]), 1)[:, None]
        polygon, used = view.box.corners, set()
        while polygon:
            shares = (np.array(polygon) - view.box[:2]) / (view.box.width, view.box.height)
            depths = (rows[:, :2] @ shares.T).min(axis=1) + rows[:, 2]
            worst = int(depths.argmin())
            if worst in used or depths[worst] >= 0:
                break
            used.add(worst)
            polygon = self.line(worst).side(polygon)
        return polygon
