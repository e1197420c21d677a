"""The ring on a picked point, and the point's coordinates beside it."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ...canvas import Box, Colour, Dots, Look, Point, Shape, Stroke, Theme, between, fade, faded
from ...learning.model import Floats, Mask
from ...story.keyframes import Keyframe
from ..plot.markers import markers
from .boundary import crosses
from .placement import PointCounter, overlaps, sticks_out
from .projection import Projection
from .tags import Tag

_WAYS = np.array([(math.cos(k * math.tau / 24), math.sin(k * math.tau / 24)) for k in range(24)])
_GAPS = (4, 16, 36, 60, 90, 125)  # from the ring to its text
_BESIDE = 24  # a text further off than this is tied to its ring
_LEAST_RADIUS = 6  # a smaller marker would be lost in the crowd


class Ring(NamedTuple):
    row: int
    colour: Colour
    entrance: float = 1.0
    text: str = ""
    keyframes: tuple[Keyframe, ...] = ()  # that the picture passes while the text is shown

    def around(
        self, point: Floats, side: int, hollow: bool, marker: float, theme: Theme
    ) -> list[Shape]:
        """`marker` is the radius of the picture's points."""
        ring = Dots(point, _radius(marker) * (1.9 - 0.9 * self.entrance), None, self.colour, 3.6)
        if marker < _LEAST_RADIUS:
            return [markers(point, side, hollow, _LEAST_RADIUS, theme), ring]
        return [ring]

    def tag(self, look: Look) -> Tag:
        return Tag.of([self.text], 20, look, self.colour, faded(look.theme.paper, 0.8))

    def label(
        self, point: Floats, centre: Point, marker: float, look: Look, taken: list[Box]
    ) -> list[Shape]:
        """The text, whose box joins those `taken`. They have the right of way."""
        tag, radius = self.tag(look), _radius(marker)
        box, shapes = tag.box(centre), tag.draw(centre, look)
        x, y = point.tolist()
        end = min(max(x, box.left), box.right), min(max(y, box.top), box.bottom)
        if (length := math.dist((x, y), end)) >= radius + _BESIDE:
            start = between((x, y), end, radius / length)
            shapes.insert(0, Stroke([start, end], self.colour, 1.5))
        gap = min([3, *map(box.gap_to, taken)])
        taken.append(box)
        return fade(shapes, gap / 3)


def covering(counter: PointCounter, spots: Floats, width: float, height: float) -> Floats:
    """The cost of the points that a text would hide."""
    covered = counter.inside(spots, width - 4, height - 4)
    return np.asarray(20 * np.minimum(covered, 1) + np.log2(1 + covered))


def spots_beside(
    point: Floats, marker: float, width: float, height: float
) -> tuple[Floats, Floats]:
    """Centres for a text of this size beside a ring, and a cost for each."""
    gaps, ways = np.repeat(_GAPS, len(_WAYS)), np.tile(_WAYS, (len(_GAPS), 1))
    reach = (_radius(marker) + gaps)[:, None] * ways
    reach += np.clip(1.5 * ways, -1, 1) * (width / 2, height / 2)
    return point + reach, gaps / 15 + abs(ways[:, 1])


def _radius(marker: float) -> float:
    return max(marker, _LEAST_RADIUS) * 1.3 + 9


class Rings:
    def __init__(
        self,
        projection: Projection,
        marker: float,
        counter: PointCounter,
        taken: Mapping[Keyframe, Sequence[Box]],
        look: Look,
    ) -> None:
        self._projection, self._marker, self._counter = projection, marker, counter
        self._taken, self._look, self._place = taken, look, cache(self._best_place)

    def draw(self, ring: Ring, wrong: Mask, taken: list[Box]) -> list[Shape]:
        """It closes in on its point. The text's box is added to those `taken`."""
        point, side = self._projection.points[ring.row], int(self._projection.targets[ring.row])
        shapes = ring.around(point, side, wrong[ring.row], self._marker, self._look.theme)
        if ring.text:
            tag = ring.tag(self._look)
            centre = self._place(ring.row, tag.width, tag.height, ring.keyframes)
            if centre:
                shapes += ring.label(point, centre, self._marker, self._look, taken)
        return fade(shapes, ring.entrance)

    def _best_place(
        self, row: int, width: float, height: float, keyframes: tuple[Keyframe, ...]
    ) -> tuple[float, float] | None:
        """On no point if it can be, off the line, and near the ring."""
        point, plot = self._projection.points[row], self._projection.view.box
        spots, costs = spots_beside(point, self._marker, width, height)
        costs += covering(self._counter, spots, width, height)
        barred = sticks_out(spots, width, height, plot)
        for keyframe in keyframes:
            boundary = self._projection.boundary(keyframe)
            costs[crosses(boundary, spots[:, 0], spots[:, 1], width, height)] += 5
            barred |= overlaps(spots, width, height, self._taken.get(keyframe, ()))
        x, y = spots[np.where(barred, np.inf, costs).argmin()].tolist()
        return None if barred.all() else (x, y)
