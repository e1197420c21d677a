"""Where two learned weights classify every point: each point allows half of their plane."""

from fractions import Fraction

import numpy as np

from ..drawing.shapes import Point
from ..training import Run
from .lines import Line
from .view import View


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
        rows = problem.constraints.approximate[[0, 1, -1]].T / (1, 1, float(problem.weight_scale))
        rows /= np.maximum(np.hypot(rows[:, 0], rows[:, 1]), 1)[:, None]
        corner, scales = np.array([view.x[0], view.y[1]], float), np.array(view.scales, float)
        polygon, used = view.box.corners, set()
        while polygon:
            weights = (np.array(polygon) - view.box[:2]) / scales + corner
            depths = (rows[:, :2] @ weights.T).min(axis=1) + rows[:, 2]
            if (worst := int(depths.argmin())) in used or depths[worst] >= 0:
                break
            used.add(worst)
            polygon = self.line(worst).side(polygon)
        return polygon
