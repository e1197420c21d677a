"""The part of a plane that a plot shows. Exact, so that any offset and scale draw rightly."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from ...canvas import Box
from ...data.dataset import Points, Scaling, shrunk
from .lines import Line

Range = tuple[Fraction, Fraction]
_FAR = Fraction(10**12)  # a line further off than this looks no different


@dataclass(frozen=True)
class View:
    box: Box
    x: Range
    y: Range

    @classmethod
    def around(
        cls,
        box: Box,
        ranges: Sequence[Range],
        limits: Sequence[Sequence[Fraction] | None] = (None, None),
        margins: tuple[float, float] = (24, 44),
        equal: bool | None = None,
        units: Sequence[Fraction] = (Fraction(1), Fraction(1)),
    ) -> "View":
        """Shows the ranges inside margins that leave room for labels, unless limits are given.

        Unless `equal` decides, the two `units` are equally long on screen if the ranges then
        still fill half of each axis.
        """
        sides = Fraction(box.width), Fraction(box.height)
        extents = [(high - low) / unit for (low, high), unit in zip(ranges, units, strict=True)]
        spans = [extent or max(extents) or Fraction(2) for extent in extents]
        rooms = [
            max(side - 2 * Fraction(m), side / 2) for side, m in zip(sides, margins, strict=True)
        ]
        scales = [span / room for span, room in zip(spans, rooms, strict=True)]
        shares = [span / max(scales) / side for span, side in zip(spans, sides, strict=True)]
        if equal is None:
            equal = all(2 * share >= 1 for share, e in zip(shares, extents, strict=True) if e)
        if equal:
            scales = [max(scales)] * 2

        def axis(k: int) -> Range:
            middle, reach = sum(ranges[k], Fraction(0)) / 2, units[k] * scales[k] * sides[k] / 2
            low, high = limits[k] or (middle - reach, middle + reach)
            return low, high

        return cls(box, axis(0), axis(1))

    @property
    def scales(self) -> tuple[Fraction, Fraction]:
        """Units on screen for a step of 1 along each axis. The second is negative: y runs down."""
        (left, right), (low, high) = self.x, self.y
        return Fraction(self.box.width) / (right - left), Fraction(self.box.height) / (low - high)

    def standardized(self, scaling: Scaling | None) -> "View":
        """The same view, in the units that were trained on."""
        if not scaling:
            return self
        x, y = (
            ((low - centre) / scale, (high - centre) / scale)
            for (low, high), centre, scale in zip(
                (self.x, self.y), scaling.centres, scaling.scales, strict=True
            )
        )
        return View(self.box, x, y)

    @property
    def is_equal(self) -> bool:
        across, down = self.scales
        return abs(across / down + 1) < Fraction(1, 200)

    def place(self, point: Sequence[Fraction]) -> tuple[float, float]:
        across, down = self.scales
        x, y = (point[0] - self.x[0]) * across, (point[1] - self.y[1]) * down
        return self.box.left + _within_reach(x), self.box.top + _within_reach(y)

    def place_all(self, points: Points) -> NDArray[np.float64]:
        return measured(points, (self.x[0], self.y[1]), self.scales, self.box[:2])

    def line(self, a: Fraction, b: Fraction, c: Fraction) -> Line:
        """The line ax + by + c = 0 on screen."""
        across, down = self.scales
        slopes, middle = (a / across, b / down), a * sum(self.x) / 2 + b * sum(self.y) / 2 + c
        size = max(map(abs, slopes))
        if not size:
            return Line(0, 0, 1 if c >= 0 else -1, self.box)
        offset = _within_reach(middle / size)
        return Line.through(float(slopes[0] / size), float(slopes[1] / size), offset, self.box)


def measured(
    points: Points, corner: Sequence[Fraction], scales: Sequence[Fraction], starts: Sequence[float]
) -> NDArray[np.float64]:
    """start + (value − corner) × scale, for each feature. Only differences are rounded."""
    unit, columns = Fraction(1, 10**points.places), []
    for units, edge, scale, start in zip(points.units.T, corner, scales, starts, strict=True):
        base = round(edge / unit)
        differences, divisor = shrunk(units.astype(object) - base)
        offset = start + _within_reach((base * unit - edge) * scale)
        size = min(abs(unit * divisor * scale), _FAR**9) * (1 if scale > 0 else -1)
        columns.append(differences * float(size) + offset)
    return np.clip(np.column_stack(columns), -float(_FAR), float(_FAR))


def _within_reach(distance: Fraction) -> float:
    return float(max(-_FAR, min(_FAR, distance)))


def with_origin(ranges: Sequence[Range]) -> list[Range]:
    """Widened to show the origin, unless that would leave the data a speck."""
    wider = [(min(low, Fraction(0)), max(high, Fraction(0))) for low, high in ranges]
    return _unless_a_speck(ranges, wider, Fraction(3))


def with_line(ranges: Sequence[Range], w: Sequence[Fraction], b: Fraction) -> list[Range]:
    """Widened to the spot of the line w·x + b = 0 that is nearest their middle, if that is near."""
    middle = [(low + high) / 2 for low, high in ranges]
    z = b + sum(weight * x for weight, x in zip(w, middle, strict=True))
    length = sum(weight * weight for weight in w) or Fraction(1)
    spot = (x - weight * z / length for weight, x in zip(w, middle, strict=True))
    wider = [(min(low, x), max(high, x)) for (low, high), x in zip(ranges, spot, strict=True)]
    return _unless_a_speck(ranges, wider, Fraction(3, 2))


def _unless_a_speck(ranges: Sequence[Range], wider: list[Range], most: Fraction) -> list[Range]:
    pairs = zip(wider, ranges, strict=True)
    is_near = all(b - a <= most * (high - low) for (a, b), (low, high) in pairs)
    return wider if is_near else list(ranges)


def multiples(step: Fraction, ends: Range) -> list[Fraction]:
    return [step * k for k in range(math.ceil(ends[0] / step), math.floor(ends[1] / step) + 1)]
