"""Rectangles, and the ways layouts divide them. y runs downwards."""

from collections.abc import Iterable
from typing import NamedTuple


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def enclosing(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def corners(self) -> list[tuple[float, float]]:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def inset(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.top + y, self.right - x, self.bottom - y)

    def shifted(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def meets(self, other: "Box") -> bool:
        """A quick test for a negative gap."""
        is_level = self.top < other.bottom and other.top < self.bottom
        return is_level and self.left < other.right and other.left < self.right

    def gap_to(self, other: "Box") -> float:
        """Negative if the two overlap."""
        across = max(other.left - self.right, self.left - other.right)
        return max(across, other.top - self.bottom, self.top - other.bottom)

    def depth_in(self, outer: "Box") -> float:
        """Negative if this sticks out of the other."""
        across = min(self.left - outer.left, outer.right - self.right)
        return min(across, self.top - outer.top, outer.bottom - self.bottom)

    def rows(self, *heights: float | None, gap: float = 0) -> list["Box"]:
        """Cut into rows of these heights. Each None gets an equal share of the rest."""
        spans = _spans(self.top, self.bottom, heights, gap)
        return [Box(self.left, top, self.right, bottom) for top, bottom in spans]

    def columns(self, *widths: float | None, gap: float = 0) -> list["Box"]:
        spans = _spans(self.left, self.right, widths, gap)
        return [Box(left, self.top, right, self.bottom) for left, right in spans]

    def grid(self, across: int, down: int, gap: float) -> list["Box"]:
        rows = self.rows(*[None] * down, gap=gap / 2)
        return [cell for row in rows for cell in row.columns(*[None] * across, gap=gap)]


class Area(NamedTuple):
    """A box in whole pixels."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def cut(self) -> tuple[slice, slice]:
        """Its index in an array of rows."""
        return slice(self.top, self.bottom), slice(self.left, self.right)


def _spans(
    start: float, end: float, sizes: tuple[float | None, ...], gap: float
) -> list[tuple[float, float]]:
    spare = end - start - sum(size or 0 for size in sizes) - gap * (len(sizes) - 1)
    spans = []
    for size in sizes:
        length = spare / sizes.count(None) if size is None else size
        spans.append((start, start + length))
        start += length + gap
    return spans
