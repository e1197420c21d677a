"""The part of the space that is shown. Its coordinates run to ±reach, with the third upwards."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from ...canvas import Box
from ...data.dataset import Dataset
from ...learning.model import Floats
from ...options import PictureOptions
from ..hyperplanes import Hyperplane
from ..plot.lines import cut
from ..plot.view import Range

Polygon = list[tuple[float, ...]]
_SQUARE = (-1, -1), (1, -1), (1, 1), (-1, 1)


@dataclass(frozen=True, eq=False)
class Cuboid:
    ranges: Sequence[Range]  # in the user's units
    trained: Sequence[Range]
    reach: Floats
    units: Sequence[Fraction]  # of each feature as trained on, in a coordinate of 1

    @classmethod
    def around(
        cls, data: Dataset, beside: Sequence[Dataset], options: PictureOptions, box: Box
    ) -> "Cuboid":
        """Scales are equal if no side is then under half of another, and it still suits the box."""
        bounds = [bound for each in beside for bound in each.original.bounds()]
        few = max(len(each.points) for each in beside) <= 12
        ranges = [_widened(values, 5 if few else 14) for values in zip(*bounds, strict=True)]
        for axis, limits in enumerate((options.xlim, options.ylim)):
            ranges[axis] = (limits[0], limits[1]) if limits else ranges[axis]
        trained = ranges
        if data.scaling:
            scalings = zip(ranges, data.scaling.centres, data.scaling.scales, strict=True)
            trained = [((low - c) / s, (high - c) / s) for (low, high), c, s in scalings]
        halves = [(high - low) / 2 for low, high in trained]
        height = Fraction(min(1.3, max(0.66, box.height / box.width - 0.08)))
        is_low = halves[2] <= Fraction(6, 5) * height * max(halves[:2])
        is_equal = is_low and 2 * min(halves) >= max(halves) and not data.lift
        reach, alike = [Fraction(1), Fraction(1), height], halves if is_equal else halves[:2]
        is_narrow = data.lift and 5 * halves[0] < 4 * halves[1]  # it is also seen from above
        if 2 * min(alike) >= max(alike) and not is_narrow:
            reach[: len(alike)] = [half / max(alike) for half in alike]
        units = [half / each for half, each in zip(halves, reach, strict=True)]
        return cls(ranges, trained, np.array(reach, float), units)

    @property
    def centre(self) -> list[Fraction]:
        return [(low + high) / 2 for low, high in self.trained]

    @property
    def is_equal(self) -> bool:
        return len(set(self.units)) == 1

    @cached_property
    def corners(self) -> Floats:
        return np.array(list(product(*((-each, each) for each in self.reach))))

    def holds(self, points: Floats) -> Any:
        return (abs(points) <= self.reach + 1e-9).all(axis=-1)

    def face(self, axis: int, side: int) -> Polygon:
        """`side` is 1 or −1."""
        corners = [(*pair[:axis], side, *pair[axis:]) for pair in _SQUARE]
        return list(map(tuple, (corners * self.reach).tolist()))

    def section(self, plane: Hyperplane) -> Polygon:
        """Where the plane lies inside it."""
        if not plane.in_view:
            return []
        axis = int(abs(plane.normal).argmax())
        corners = np.array(self.face(axis, 0))
        corners[:, axis] = -plane.distances(corners) / plane.normal[axis]
        polygon, reach = list(map(tuple, corners.tolist())), self.reach.item(axis)
        for side in (1, -1):
            polygon = cut(polygon, [reach - side * corner[axis] for corner in polygon])
        return polygon


def _widened(values: Sequence[Fraction], parts: int) -> Range:
    low, high = min(values), max(values)
    margin = (high - low) / parts or Fraction(1)
    return low - margin, high + margin
