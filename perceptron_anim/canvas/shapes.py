"""The five things a panel can draw, in units of which a frame is 720 high."""

import math
from typing import NamedTuple

from numpy.typing import ArrayLike

from .box import Box

Colour = tuple[float, float, float, float]
Point = tuple[float, float]


class Text(NamedTuple):
    box: Box
    text: str
    size: float
    colour: Colour
    bold: bool = False
    sideways: bool = False  # reads upwards
    code: bool = False  # in a face whose letters are all as wide

    @property
    def origin(self) -> Point:
        """Where the baseline starts."""
        drop = 0.36 * self.size
        if self.sideways:
            return self.box.x + drop, self.box.bottom
        return self.box.left, self.box.y + drop


class Stroke(NamedTuple):
    points: ArrayLike  # a row of NaN lifts the pen
    colour: Colour
    width: float
    dashed: bool = False


class Rules(Stroke):
    """Lines on whole pixels, each running right or down: two points, then a row of NaN."""

    __slots__ = ()


class Fill(NamedTuple):
    points: ArrayLike  # a row of NaN starts another outline; one that runs the other way is a hole
    colour: Colour


class Card(NamedTuple):
    box: Box
    fill: Colour
    edge: Colour | None = None
    radius: float = 8


class Dots(NamedTuple):
    points: ArrayLike
    radius: float
    fill: Colour | None
    edge: Colour | None = None
    width: float = 0
    square: bool = False


Shape = Text | Stroke | Fill | Card | Dots


def colours_of(shape: Shape) -> list[Colour]:
    if isinstance(shape, Card | Dots):
        return [colour for colour in (shape.fill, shape.edge) if colour]
    return [shape.colour]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def arrow(tail: Point, tip: Point, colour: Colour, width: float) -> list[Shape]:
    length = math.dist(tail, tip)
    if length < 1:
        return []
    head = min(4.6 * width, 0.7 * length)
    dx, dy = ((end - start) / length * head for start, end in zip(tail, tip, strict=True))
    x, y = tip[0] - dx, tip[1] - dy
    barbs = [(x - 0.46 * dy, y + 0.46 * dx), tip, (x + 0.46 * dy, y - 0.46 * dx)]
    return [Stroke([tail, (x, y)], colour, width), Fill(barbs, colour)]
