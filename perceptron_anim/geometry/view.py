"""The part of a plane that a plot shows. Exact, so that any offset and scale draw rightly."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count

import numpy as np
from numpy.typing import NDArray

from ..drawing import Box
from .lines import Line

Range = tuple[Fraction, Fraction]
_FAR = Fraction(10**12)  # a line further off than this looks no different
_COMPARABLE = 3  # ranges within this ratio share one scale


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
        equal: bool = False,
    ) -> "View":
        """Shows the ranges inside margins that leave room for labels, unless limits are given."""
        sides = Fraction(box.width), Fraction(box.height)
        spans = [high - low for low, high in ranges]
        spans = [span or max(spans) or Fraction(2) for span in spans]
        rooms = [
            max(side - 2 * Fraction(m), side / 2) for side, m in zip(sides, margins, strict=True)
        ]
        scales = [span / room for span, room in zip(spans, rooms, strict=True)]
        if equal or max(spans) <= _COMPARABLE * min(spans):
            scales = [max(scales)] * 2

        def axis(k: int) -> Range:
            middle, reach = sum(ranges[k], Fraction(0)) / 2, scales[k] * sides[k] / 2
            low, high = limits[k] or (middle - reach, middle + reach)
            return low, high

        return cls(box, axis(0), axis(1))

    @property
    def scales(self) -> tuple[Fraction, Fraction]:
        """Units on screen for a step of 1 along each axis. The second is negative: y runs down."""
        (left, right), (low, high) = self.x, self.y
        return Fraction(self.box.width) / (right - left), Fraction(self.box.height) / (low - high)

    @property
    def is_equal(self) -> bool:
        across, down = self.scales
        return abs(across / down + 1) < 0.005

    def place(self, point: Sequence[Fraction]) -> tuple[float, float]:
        across, down = self.scales
        x, y = float((point[0] - self.x[0]) * across), float((point[1] - self.y[1]) * down)
        return self.box.left + x, self.box.top + y

    def place_all(
        self, units: NDArray[np.int64], origin: Sequence[Fraction], unit: Sequence[Fraction]
    ) -> NDArray[np.float64]:
        """The points origin + units × unit. Only differences are rounded to floats."""
        first = [
            start + k * size for start, k, size in zip(origin, units[0].tolist(), unit, strict=True)
        ]
        sizes = [float(size * scale) for size, scale in zip(unit, self.scales, strict=True)]
        return np.asarray((units - units[0]).astype(float) * sizes + self.place(first))

    def line(self, a: Fraction, b: Fraction, c: Fraction, fires_on_tie: bool = True) -> Line:
        """The line ax + by + c = 0 on screen."""
        across, down = self.scales
        slopes, middle = (a / across, b / down), a * sum(self.x) / 2 + b * sum(self.y) / 2 + c
        if not (size := max(map(abs, slopes))):
            return Line(0, 0, 1 if c > 0 or (c == 0 and fires_on_tie) else -1, self.box)
        offset = max(-_FAR, min(_FAR, middle / size))
        return Line.through(
            float(slopes[0] / size), float(slopes[1] / size), float(offset), self.box
        )


def with_origin(ranges: Sequence[Range]) -> list[Range]:
    """Widened to show the origin, unless that would leave the data a speck."""
    wider = [(min(low, Fraction(0)), max(high, Fraction(0))) for low, high in ranges]
    near = all(b - a <= 3 * (high - low) for (a, b), (low, high) in zip(wider, ranges, strict=True))
    return wider if near else list(ranges)


def round_steps(least: Fraction) -> Iterator[Fraction]:
    """..., 0.5, 1, 2, 5, 10, ... from the first that is at least this."""
    powers = (Fraction(10) ** power for power in count(math.floor(math.log10(least))))
    return (power * k for power in powers for k in (1, 2, 5) if power * k >= least)


def multiples(step: Fraction, ends: Range) -> list[Fraction]:
    return [step * k for k in range(math.ceil(ends[0] / step), math.floor(ends[1] / step) + 1)]
