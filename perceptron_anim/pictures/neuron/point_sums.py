"""The z of every point, which slides as the weights change."""

from fractions import Fraction
from functools import lru_cache

import numpy as np

from ...decimals import to_float
from ...learning import Run
from ...learning.model import Floats, Mask
from ...story.keyframes import Keyframe, Transition
from ..plot.markers import few_rows


class PointSums:
    def __init__(self, run: Run) -> None:
        self.run, self.drawn = run, few_rows(len(run.data.points))
        self._wrong_at_rest = lru_cache(4)(lambda keyframe: run.wrong(keyframe.model))

    def z(self, transition: Transition, rows: np.ndarray) -> Floats:
        start, end = (self._at_rest(keyframe, rows) for keyframe in transition[:2])
        return start + (end - start) * transition.progress

    def wrong(self, transition: Transition) -> Mask:
        """Exact at rest. On the way, a point changes as its z passes the threshold."""
        wrong: Mask = self._wrong_at_rest(transition.end).copy()
        if transition.moving:
            crossing = np.flatnonzero(wrong != self._wrong_at_rest(transition.start))
            beyond = self.z(transition, crossing) - to_float(self.run.decision.threshold)
            room = np.where(self.run.data.targets[crossing], beyond, -beyond)
            wrong[crossing] = room <= to_float(self.run.decision.dead_zone or Fraction(0))
        return wrong

    def _at_rest(self, keyframe: Keyframe, rows: np.ndarray) -> Floats:
        w, b = keyframe.weights
        with np.errstate(all="ignore"):  # a sum too large for a float is drawn at the scale's end
            z = self.run.data.points.floats[rows] @ [*map(to_float, w)] + to_float(b)
        return np.asarray(np.nan_to_num(z).clip(-1e300, 1e300))
