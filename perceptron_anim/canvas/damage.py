"""Where a panel's shapes differ from those that it drew last."""

import math
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from .box import Area, Box
from .painter import Paint
from .pixel_painter import PixelPainter
from .shapes import Card, Shape, Text


class Footprint(NamedTuple):
    key: object  # equal only for shapes that paint alike
    reach: Box  # in pixels: nothing is painted outside it
    paint: Paint


def footprints(
    shapes: Sequence[Shape], before: Sequence[Footprint], painter: PixelPainter, clip: Box
) -> list[Footprint]:
    """A shape that is as it was, in the same place in the order, keeps its footprint."""
    found = []
    for index, shape in enumerate(shapes):
        key = _key(shape)
        if index < len(before) and before[index].key == key:
            found.append(before[index])
        else:
            found.append(Footprint(key, painter.reach(shape), painter.prepared(shape, clip)))
    return found


def damage(before: Sequence[Footprint], after: Sequence[Footprint], panel: Area) -> Area | None:
    """The part of the panel in which shapes came or went."""
    changed = (pair for pair in zip_longest(before, after) if pair[0] is not pair[1])
    reaches = [each.reach for pair in changed for each in pair if each]
    if not reaches:
        return None
    left, top, right, bottom = Box.enclosing(reaches)
    left, top = max(left, panel.left), max(top, panel.top)
    right, bottom = min(right, panel.right), min(bottom, panel.bottom)
    if left >= right or top >= bottom:
        return None
    return Area(math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom))


def _key(shape: Shape) -> object:
    if isinstance(shape, (Text, Card)):
        return shape
    return type(shape), np.asarray(shape.points, float).tobytes(), shape[1:]
