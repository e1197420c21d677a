"""A line on screen and its two sides, found by clipping: a vertical line is nothing special."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from ...canvas import Box, Point


def cut(polygon: Sequence[Any], depths: Sequence[float]) -> list[Any]:
    """The part of a convex polygon, in any dimension, where a linear depth is not negative."""
    kept = []
    for index, (end, depth) in enumerate(zip(polygon, depths, strict=True)):
        start, before = polygon[index - 1], depths[index - 1]
        if (before < 0) != (depth < 0):
            share = before / (before - depth)
            kept.append(tuple([a + (b - a) * share for a, b in zip(start, end, strict=True)]))
        if depth >= 0:
            kept.append(end)
    return kept


class Line(NamedTuple):
    """(a, b) is the unit normal into the positive side, or (0, 0) if there is no line."""

    a: float
    b: float
    c: float  # the distance of the box's centre, positive on the positive side
    box: Box

    @classmethod
    def through(cls, a: float, b: float, c: float, box: Box) -> Self:
        size = math.hypot(a, b) or abs(c) or 1
        return cls(a / size, b / size, c / size, box)

    @property
    def exists(self) -> bool:
        return bool(self.a or self.b)

    @property
    def in_view(self) -> bool:
        return bool(abs(self.c) < self.reach(self.box.width, self.box.height))

    def reach(self, width: Any, height: Any) -> Any:
        """How far a box of this size extends from its centre towards the line."""
        return (abs(self.a) * width + abs(self.b) * height) / 2

    def distance(self, x: Any, y: Any) -> Any:
        """Signed, of one point or of arrays of them."""
        offsets = self.a * (x - self.box.x) + self.b * (y - self.box.y)
        return offsets + (self.c if self.exists else self.c * 1e9)

    def side(self, polygon: Sequence[Point], positive: bool = True) -> list[Point]:
        """The part of a convex polygon that lies on one side."""
        a, b, x0, y0 = self.a, self.b, self.box.x, self.box.y
        centre, sign = self.distance(x0, y0), 1 if positive else -1
        return cut(polygon, [(a * (x - x0) + b * (y - y0) + centre) * sign for x, y in polygon])

    def chord(self) -> tuple[Point, Point] | None:
        """Where the line enters and leaves the box, with the positive side always on one hand."""
        if not self.in_view:
            return None
        x, y = self.box.x - self.a * self.c, self.box.y - self.b * self.c
        first, last = -math.inf, math.inf
        left, top, right, bottom = self.box
        for start, pace, low, high in ((x, -self.b, left, right), (y, self.a, top, bottom)):
            if pace:
                enters, leaves = sorted([(low - start) / pace, (high - start) / pace])
                first, last = max(first, enters), min(last, leaves)
        return (x - self.b * first, y + self.a * first), (x - self.b * last, y + self.a * last)
