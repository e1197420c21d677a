"""Where a panel's shapes differ from those that it drew last."""

import math
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from .box import Area, Box
from .shapes import Card, Shape, Text


class Footprint(NamedTuple):
    key: object  # equal only for shapes that paint alike
    reach: Box  # in pixels: nothing is painted outside it

    def meets(self, area: Area) -> bool:
        return self.reach.meets(Box(*area))


def footprints(
    shapes: Sequence[Shape], before: Sequence[Footprint], reach: Callable[[Shape], Box]
) -> list[Footprint]:
    """A shape that is as it was, in the same place in the order, keeps its footprint."""
    found = []
    for index, shape in enumerate(shapes):
        key = _key(shape)
        is_kept = index < len(before) and before[index].key == key
        found.append(before[index] if is_kept else Footprint(key, reach(shape)))
    return found


def damage(before: Sequence[Footprint], after: Sequence[Footprint], panel: Area) -> Area | None:
    """The part of the panel in which shapes came or went."""
    changed = (pair for pair in zip_longest(before, after) if pair[0] is not pair[1])
    reaches = [each.reach for pair in changed for each in pair if each and each.meets(panel)]
    if not reaches:
        return None
    left, top, right, bottom = Box.enclosing(reaches)
    area = Area(
        math.floor(max(left, panel.left)),
        math.floor(max(top, panel.top)),
        math.ceil(min(right, panel.right)),
        math.ceil(min(bottom, panel.bottom)),
    )
    return area if area.left < area.right and area.top < area.bottom else None


def _key(shape: Shape) -> object:
    if isinstance(shape, Text | Card):
        return shape
    return type(shape), np.asarray(shape.points, float).tobytes(), shape[1:]
