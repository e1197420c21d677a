"""Where a panel's shapes differ from those that it drew last."""

import math
from collections.abc import Sequence
from itertools import zip_longest

import numpy as np

from .box import Area, Box
from .pixel_painter import PixelPainter
from .shapes import Card, Shape, Text

# Past this share of a panel or of its many shapes, to spare the rest costs more than to paint it.
_MOST, _MANY = 0.75, 30


class Footprint:
    """A shape as it was drawn, ready to be painted again."""

    def __init__(self, shape: Shape, key: object, painter: PixelPainter, clip: Box) -> None:
        if not isinstance(shape, Text | Card):  # its owner may change the points in place
            shape = shape._replace(points=np.array(shape.points, float))
        self.key, self.paint = key, painter.prepared(shape, clip)
        self._shape, self._painter = shape, painter
        self._reach: Box | None = None

    def reach(self) -> Box:
        """In pixels: nothing is painted outside it."""
        self._reach = self._reach or self._painter.reach(self._shape)
        return self._reach


def footprints(
    shapes: Sequence[Shape], before: Sequence[Footprint], painter: PixelPainter, clip: Box
) -> list[Footprint]:
    """A shape that is as it was, in the same place in the order, keeps its footprint."""
    found = []
    for index, shape in enumerate(shapes):
        key = _key(shape)
        is_kept = index < len(before) and before[index].key == key
        found.append(before[index] if is_kept else Footprint(shape, key, painter, clip))
    return found


def damage(before: Sequence[Footprint], after: Sequence[Footprint], panel: Area) -> Area | None:
    """A part of the panel that holds all shapes that came or went."""
    left, top, right, bottom = panel.right, panel.bottom, panel.left, panel.top
    most = _MOST * (panel.right - panel.left) * (panel.bottom - panel.top)
    changed = [pair for pair in zip_longest(before, after) if pair[0] is not pair[1]]
    if len(changed) > max(_MANY, _MOST * len(after)):
        return panel
    for reach in (each.reach() for pair in changed for each in pair if each):
        left = math.floor(max(panel.left, min(left, reach.left)))
        top = math.floor(max(panel.top, min(top, reach.top)))
        right = math.ceil(min(panel.right, max(right, reach.right)))
        bottom = math.ceil(min(panel.bottom, max(bottom, reach.bottom)))
        if left < right and (right - left) * (bottom - top) > most:
            return panel
    return Area(left, top, right, bottom) if left < right and top < bottom else None


def _key(shape: Shape) -> object:
    if isinstance(shape, Text | Card):
        return shape
    return type(shape), np.asarray(shape.points, float).tobytes(), shape[1:]
