"""The cuboid's ticks and the names of its axes, along the edges that face the camera."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ...canvas import CENTRE, SMALLEST, Box, Look, Text, faded, stage
from ...decimals import places_of, round_steps, spell
from ...learning.model import Floats
from ...words import Notation
from ..plot.view import Range, multiples
from .camera import Lens
from .cuboid import Cuboid

_LINE = 23
_LONGEST_TICK = 10  # characters


class _Scale(NamedTuple):
    axis: int
    ticks: dict[float, str]  # by coordinate
    name: Sequence[str]  # in lines
    is_second: bool = False  # it stands on the opposite edge


class Scales:
    def __init__(self, box: Box, cuboid: Cuboid, notation: Notation, look: Look) -> None:
        """A small plot of standardized data has room only for the scales that it is trained on."""
        self._box, self._cuboid, self._look = box, cuboid, look
        pen, data, self._most = look.pen, notation.run.data, 6 if box.height > 420 else 4
        names = notation.axis_names
        if notation.lift:
            names[2] = notation.lift
        widths = 0.42 * box.width, 0.42 * box.width, 0.8 * box.height
        lines = [pen.wrap(name, width, SMALLEST) for name, width in zip(names, widths, strict=True)]
        is_roomy = min(box.width, box.height) > 400
        are_named = max(map(len, lines)) <= (2 if is_roomy else 1) and (
            is_roomy or not data.scaling
        )
        symbols = [[symbol] for symbol in notation.inputs]
        ranges, lines = (cuboid.ranges, lines) if are_named else (cuboid.trained, symbols)
        whole = not (data.original if are_named else data.points).places
        self._scales = [_Scale(k, self._ticks(k, ranges[k], whole), lines[k]) for k in range(3)]
        self.grid = [list(scale.ticks) for scale in self._scales]
        has_second = are_named and data.scaling
        if has_second:
            self._scales += [
                _Scale(k, self._ticks(k, cuboid.trained[k], False), symbols[k], True)
                for k in range(2 if data.lift else 3)
            ]
        left = self._thickness(self._scales[2]) + _LINE * len(lines[2]) + 10
        bottom = 30 + _LINE * max(map(len, lines[:2]))
        top, right = (52, 68) if has_second else (12, 26)
        self.room = Box(box.left + left, box.top + top, box.right - right, box.bottom - bottom)

    def labels(self, lens: Lens, risen: float, taken: Sequence[Box]) -> list[Text]:
        """Less those that would touch another. The third axis is there as far as it has `risen`."""
        names, ticks = list[list[Text]](), list[list[Text]]()
        for scale in self._scales:
            ends, opacity = self._edge(scale, lens)
            if (opacity := opacity * (risen if scale.axis == 2 else 1)) > 0:
                name, *marks = self._along(scale, ends, lens, opacity)
                names.append(name)
                ticks += marks
        boxes, shown = list(taken), list[Text]()
        for texts in names + ticks:
            gaps = [text.box.gap_to(box) - 2 for text in texts for box in boxes]
            if min(*gaps, *(text.box.depth_in(self._box) for text in texts), 1) > 0:
                shown += texts
                boxes += [text.box for text in texts]
        return shown

    def _ticks(self, axis: int, ends: Range, whole: bool) -> dict[float, str]:
        (low, high), reach = ends, self._cuboid.reach.item(axis)
        steps = round_steps(max((high - low) / 20, Fraction(whole and high - low >= 1)))
        step = next(each for each in steps if len(multiples(each, ends)) <= self._most)
        if len(multiples(step, ends)) < 2:  # closer ticks are better than a lone one
            step /= 2
        places = places_of(step)
        texts = {v: spell(v, places if v and places < 6 else 0) for v in multiples(step, ends)}
        return {
            reach * float(2 * (value - low) / (high - low) - 1): text
            for value, text in texts.items()
            if len(text) <= _LONGEST_TICK
        }

    def _thickness(self, scale: _Scale) -> float:
        return self._look.pen.widest(scale.ticks.values(), SMALLEST) + 10

    def _edge(self, scale: _Scale, lens: Lens) -> tuple[Floats, float]:
        """Its ends, and an opacity that falls to 0 where another edge is about to take over."""
        (x, y, _), (azimuth, elevation, _) = lens.front, lens.camera
        sides = np.array([(0, y, -1), (x, 0, -1), (y, -x, 0)][scale.axis])
        way = np.eye(3)[scale.axis]
        ends = (np.array([-way, way]) + (-sides if scale.is_second else sides)) * self._cuboid.reach
        off_head_on = abs((azimuth + 90 * scale.axis) % 180 - 90), 45 - abs(azimuth % 90 - 45)
        from_above = stage(elevation, 45, 70)
        if scale.axis == 2:
            return ends, min(stage(off_head_on[1], 0, 6), 1 - from_above)
        return ends, max(stage(off_head_on[0], 2, 10), from_above)

    def _along(
        self, scale: _Scale, ends: Floats, lens: Lens, opacity: float
    ) -> Iterator[list[Text]]:
        """The lines of the name, and then each tick."""
        pen, theme = self._look.pen, self._look.theme
        points = np.tile(ends.mean(axis=0), (len(scale.ticks) + 4, 1))
        points[1:3], points[3], points[4:, scale.axis] = ends, 0, list(scale.ticks)
        middle, start, end, centre, *spots = lens.place(points).tolist()
        out = np.array([start[1] - end[1], end[0] - start[0]]) / (math.dist(start, end) or 1)
        dx, dy = (out if out @ np.subtract(middle, centre) > 0 else -out).tolist()

        def beyond(spot: Sequence[float], gap: float, width: float, height: float) -> Box:
            reach = gap + (abs(dx) * width + abs(dy) * height) / 2
            return Box.around(spot[0] + dx * reach, spot[1] + dy * reach, width, height)

        size = 20 if len(scale.name) == 1 else SMALLEST
        width, height = pen.widest(scale.name, size), _LINE * len(scale.name)
        gap = abs(dx) * self._thickness(scale) + abs(dy) * 26 + 2
        is_sideways = abs(dx) > 0.9 and width > 30
        box = _inside(
            beyond(middle, gap, *((height, width) if is_sideways else (width, height))), self._box
        )
        turning = max(0.7, stage(abs(abs(dx) - 0.9), 0, 0.03)) if width > 30 else 1
        ink, lines = faded(theme.ink, opacity * turning), []
        cells = (box.columns if is_sideways else box.rows)(*[None] * len(scale.name))
        for line, cell in zip(scale.name, cells, strict=True):
            text = pen.at(line, cell.x, cell.y, size, ink, CENTRE)
            turned = Box.around(cell.x, cell.y, text.box.height, text.box.width)
            lines.append(text._replace(box=turned, sideways=True) if is_sideways else text)
        yield lines
        for tick, spot in zip(scale.ticks.values(), spots, strict=True):
            box = beyond(spot, 6, pen.width(tick, SMALLEST), SMALLEST)
            yield [pen.at(tick, box.x, box.y, SMALLEST, faded(theme.muted, opacity), CENTRE)]


def _inside(box: Box, outer: Box) -> Box:
    x = max(0, outer.left + 1 - box.left) - max(0, box.right + 1 - outer.right)
    return box.shifted(x, max(0, outer.top + 1 - box.top) - max(0, box.bottom + 1 - outer.bottom))
