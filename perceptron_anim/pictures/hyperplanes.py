"""A flat boundary among any number of features, in coordinates in which the data spans about ±1."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from ..learning import Run, Weights
from ..learning.model import Floats
from ..story.keyframes import Keyframe
from .plane.straight import REVERSAL, TOP_SPEED
from .plot.view import measured
from .tracking import Tracking, length

_SHARES = np.linspace(0, 1, 33)
_FAR = Fraction(10**6)
_PROBES = 64
_HEIGHT = 2  # of a plot


@dataclass(frozen=True, eq=False)
class Hyperplane:
    normal: Floats  # of length 1, into the positive side; or 0 if w is
    offset: float  # the distance of the origin
    reach: Floats  # how far the view extends along each axis
    probes: Floats  # points by which to judge how far it moves

    @property
    def exists(self) -> bool:
        return bool(self.normal.any())

    @property
    def in_view(self) -> bool:
        return bool(abs(self.offset) < np.abs(self.normal) @ self.reach)

    def distances(self, points: Any) -> Any:
        """Signed, of a row for each point."""
        return np.asarray(points) @ self.normal + self.offset

    def distance(self, *coordinates: Any) -> Any:
        return self.distances(np.transpose(coordinates))

    def towards(self, end: "Hyperplane") -> "Tilt":
        return Tilt(self, end)


class Tilt:
    """Passes through the mixes of two hyperplanes, at a pace that is even to the eye."""

    def __init__(self, start: Hyperplane, end: Hyperplane) -> None:
        self._start, self._end, self.travel = start, end, 0.5
        seen = start.exists and end.exists and (start.in_view or end.in_view)
        self._possible = seen and start.normal @ end.normal > REVERSAL
        if not self._possible:
            return
        # A far one is scaled down, or it would stay out of view until the last instant.
        self._sizes = np.array([1 / math.hypot(1, each.offset / _HEIGHT) for each in (start, end)])
        mixtures = np.column_stack([1 - _SHARES, _SHARES]) * self._sizes
        lengths = np.linalg.norm(mixtures @ [start.normal, end.normal], axis=1)
        distances = mixtures @ [each.distances(start.probes) for each in (start, end)]
        seen_distances = np.clip(distances / lengths[:, None], -_HEIGHT, _HEIGHT)
        moves = np.abs(np.diff(seen_distances, axis=0)).max(axis=1)
        self._covered = np.concatenate([[0], np.cumsum(moves + 1e-9)])
        self.travel = float(self._covered[-1] / _HEIGHT)

    def mixture(self, progress: float) -> tuple[float, float]:
        """How much of each is in the one part of the way."""
        share = float(np.interp(progress * self._covered[-1], self._covered, _SHARES))
        return (1 - share) * self._sizes.item(0), share * self._sizes.item(1)

    def at(self, progress: float, seconds: float) -> Hyperplane | None:
        if not self._possible or self.travel > max(0.2, TOP_SPEED * seconds):
            return None
        (old, new), start, end = self.mixture(progress), self._start, self._end
        normal, offset = (
            old * start.normal + new * end.normal,
            old * start.offset + new * end.offset,
        )
        size = float(np.linalg.norm(normal))
        return Hyperplane(normal / size, offset / size, start.reach, start.probes)


class Hyperplanes(Tracking[Hyperplane]):
    def __init__(
        self, run: Run, centre: Sequence[Fraction], units: Sequence[Fraction], reach: Floats
    ) -> None:
        """A coordinate is (x − centre) / unit, for each feature as it was trained on."""
        points = measured(run.data.points, centre, [1 / unit for unit in units], [0] * len(units))
        super().__init__(run, points)
        self._centre, self._units, self._reach = centre, units, reach
        self._probes = points[:: len(points) // _PROBES + 1]

    def _boundary(self, keyframe: Keyframe) -> Hyperplane:
        weights = keyframe.weights
        z, slope = weights.z(self._centre), self._slope(weights)
        if not slope:
            return Hyperplane(0 * self._reach, self._only_side(z), self._reach, self._probes)
        normal = np.array([each / slope for each in self._slopes(weights)], float)
        offset = max(-_FAR, min(_FAR, (z - self._decision.threshold) / slope))
        return Hyperplane(normal, float(offset), self._reach, self._probes)

    def _slopes(self, weights: Weights) -> list[Fraction]:
        return [w * unit for w, unit in zip(weights.w, self._units, strict=True)]

    def _slope_of(self, weights: Weights) -> Fraction:
        return length(self._slopes(weights))
