"""The ring on a picked point, and the point's coordinates beside it."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ...canvas import Box, Colour, Dots, Look, Shape, Stroke, fade, faded
from ...learning.model import Mask
from ...story.keyframes import Keyframe
from ..plot.markers import markers
from .boundary import crosses
from .placement import Floats, PointCounter, overlaps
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
        self._radius = max(marker, _LEAST_RADIUS) * 1.3 + 9

    def draw(self, ring: Ring, wrong: Mask, taken: list[Box]) -> list[Shape]:
        """It closes in on its point. The text's box is added to those `taken`."""
        point, theme, shapes = self._projection.points[ring.row], self._look.theme, list[Shape]()
        if self._marker < _LEAST_RADIUS:
            side = int(self._projection.targets[ring.row])
            shapes.append(markers(point, side, wrong[ring.row], _LEAST_RADIUS, theme))
        shapes.append(
            Dots(point, self._radius * (1.9 - 0.9 * ring.entrance), None, ring.colour, 3.6)
        )
        if ring.text:
            tag = Tag.of([ring.text], 20, self._look, ring.colour, faded(theme.paper, 0.8))
            centre = self._place(ring.row, tag.width, tag.height, ring.keyframes)
            if centre:  # a region's name that slides past has the right of way
                box = tag.box(centre)
                label = [*self._leader(point, box, ring.colour), *tag.draw(centre, self._look)]
                shapes += fade(label, min([3, *map(box.gap_to, taken)]) / 3)
                taken.append(box)
        return fade(shapes, ring.entrance)

    def _leader(self, point: Floats, box: Box, colour: Colour) -> list[Shape]:
        end = np.clip(point, (box.left, box.top), (box.right, box.bottom))
        length = math.dist(point, end)
        if length < self._radius + _BESIDE:
            return []
        return [Stroke([point + (end - point) * self._radius / length, end], colour, 1.5)]

    def _best_place(
        self, row: int, width: float, height: float, keyframes: tuple[Keyframe, ...]
    ) -> tuple[float, float] | None:
        """On no point if it can be, off the line, and near the ring."""
        plot, gaps = self._projection.view.box, np.repeat(_GAPS, len(_WAYS))
        ways = np.tile(_WAYS, (len(_GAPS), 1))
        reach = (self._radius + gaps)[:, None] * ways + np.clip(1.5 * ways, -1, 1) * (
            width / 2,
            height / 2,
        )
        spots = self._projection.points[row] + reach
        covered = self._counter.inside(spots, width - 4, height - 4)
        costs = gaps / 15 + abs(ways[:, 1]) + 20 * np.minimum(covered, 1) + np.log2(1 + covered)
        barred = (
            abs(spots - (plot.x, plot.y)) > ((plot.width - width) / 2, (plot.height - height) / 2)
        ).any(axis=1)
        for keyframe in keyframes:
            boundary = self._projection.boundary(keyframe)
            costs[crosses(boundary, spots[:, 0], spots[:, 1], width, height)] += 5
            barred |= overlaps(spots, width, height, self._taken.get(keyframe, ()))
        x, y = spots[np.where(barred, np.inf, costs).argmin()].tolist()
        return None if barred.all() else (x, y)
