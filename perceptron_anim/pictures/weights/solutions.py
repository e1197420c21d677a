"""Where two learned weights classify every point: each point allows half of their plane."""

import math
from fractions import Fraction

import numpy as np

from ...canvas.shapes import Point
from ...data.dataset import shrunk
from ...learning import Run
from ..plot.lines import Line
from ..plot.view import View


class Solutions:
    def __init__(self, run: Run, view: View) -> None:
        self._run, self._view = run, view

    def line(self, row: int) -> Line:
        """The weights for which this point ties. Those on its positive side get it right."""
        a, b, *_, c = self._run.problem.constraints.rows[row].tolist()
        return self._view.line(
            Fraction(a), Fraction(b), Fraction(c, self._run.problem.weight_scale)
        )

    def region(self) -> list[Point]:
        """The part in view. Cutting by the worst-served point first needs only a few cuts."""
        if self._run.outcome == "not-separable":
            return []
        view, problem = self._view, self._run.problem
        # Each point's half-plane, in coordinates that run from 0 to 1 across and down the view.
        (left, right), (low, high), units = view.x, view.y, Fraction(problem.weight_scale)
        exact = np.array([(right - left, 0, left), (0, low - high, high), (0, 0, 1 / units)])
        change = exact * math.lcm(*(value.denominator for value in exact.flat)) // 1
        rows = shrunk(problem.constraints.rows[:, [0, 1, -1]].astype(object) @ change)[0]
        rows /= np.maximum(np.hypot(rows[:, 0], rows[:, 1]), 1)[:, None]
        polygon, used = view.box.corners, set()
        while polygon:
            shares = (np.array(polygon) - view.box[:2]) / (view.box.width, view.box.height)
            depths = (rows[:, :2] @ shares.T).min(axis=1) + rows[:, 2]
            if (worst := int(depths.argmin())) in used or depths[worst] >= 0:
                break
            used.add(worst)
            polygon = self.line(worst).side(polygon)
        return polygon
