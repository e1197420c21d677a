"""Labels inside a plot, which follow their region and keep off the line and the points."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..drawing import Box, Card, Colour, Look, Shape, faded
from ..drawing.pen import CENTRE, SMALLEST
from ..drawing.shapes import Point
from ..geometry.field import Field, Leg, Station
from ..geometry.lines import between
from ..geometry.placement import IMPOSSIBLE, Crowd, cheapest_route, overlaps

_ACROSS, _DOWN = 9, 9


class Tag(NamedTuple):
    """A few lines of text on a ground that hides the grid and the ghosts."""

    lines: Sequence[str]
    size: float
    width: float
    ink: Colour
    ground: Colour
    bold: bool

    @classmethod
    def of(
        cls,
        lines: Sequence[str],
        size: float,
        look: Look,
        ink: Colour,
        ground: Colour,
        bold: bool = True,
    ) -> "Tag":
        return cls(lines, size, look.pen.widest(lines, size, bold) + 12, ink, ground, bold)

    @property
    def height(self) -> float:
        return 1.2 * self.size * len(self.lines) + 4

    def box(self, centre: Point) -> Box:
        return Box.around(*centre, self.width, self.height)

    def draw(self, centre: Point, look: Look, opacity: float = 1) -> list[Shape]:
        if opacity <= 0:
            return []
        ink, top = faded(self.ink, opacity), self.box(centre).top + 2
        return [
            Card(self.box(centre), faded(self.ground, opacity), radius=6),
            *(
                look.pen.at(
                    line,
                    centre[0],
                    top + 1.2 * self.size * (k + 0.5),
                    self.size,
                    ink,
                    CENTRE,
                    self.bold,
                )
                for k, line in enumerate(self.lines)
            ),
        ]


def region_tags(rules: Sequence[str], names: Sequence[str], plot: Box, look: Look) -> list[Tag]:
    """For the negative and the positive side: its rule and its class, as compactly as needed."""
    pen, theme = look.pen, look.theme
    pairs = list(zip(rules, names, strict=True))
    size, share = (21, 0.4) if plot.width > 480 else (SMALLEST, 0.62)
    choices = [
        [[f"{rule}: {name}"] for rule, name in pairs],
        [[f"{rule}: {name.removeprefix('predict ')}"] for rule, name in pairs],
        [[rule, name] for rule, name in pairs],
    ]
    for lines in choices:
        if pen.widest((line for each in lines for line in each), size, True) <= share * plot.width:
            break
    else:
        size, room = (
            SMALLEST,
            Box(0, 0, min(280, 0.8 * plot.width), 72 if plot.height > 250 else 48),
        )
        forms = [(each[0], short[0]) for each, short in zip(choices[0], choices[1], strict=True)]
        lines = [
            [t.text for t in pen.paragraph(each, room, size, theme.ink, bold=True)]
            for each in forms
        ]
    return [Tag.of(lines[k], size, look, theme.class_inks[k], theme.shades[k]) for k in (0, 1)]


class Follower:
    """Where one region's tag is at each station, and between them."""

    def __init__(
        self,
        tag: Tag,
        side: int,
        field: Field,
        crowd: Crowd,
        taken: Mapping[Station, Sequence[Box]],
    ) -> None:
        self.tag, self._sign, self._field, self._taken = tag, 1 if side else -1, field, taken
        room = field.view.box.inset(tag.width / 2 + 5, tag.height / 2 + 5)
        grid = (
            np.array(np.meshgrid(np.linspace(0, 1, _ACROSS), np.linspace(0, 1, _DOWN)))
            .reshape(2, -1)
            .T
        )
        spots = grid * (room.width, room.height) + (room.left, room.top)
        inwardness = np.minimum(grid, 1 - grid)
        covered = crowd.inside(spots, tag.width, tag.height)
        fixed = 10 * inwardness.min(axis=1) + inwardness.sum(axis=1) + 12 * np.log2(1 + covered)
        costs = []
        for station, boxes in taken.items():
            line = field.line(station)
            depth = self._sign * line.distance(*spots.T) - line.reach(tag.width, tag.height)
            barred = (depth < 4) | overlaps(spots, tag.width, tag.height, boxes) | (room.width < 0)
            cost = np.where(barred, IMPOSSIBLE, fixed + np.clip(1 - depth / 80, 0, 1))
            costs.append(np.append(cost, 500))  # the last choice is to hide
        apart = np.hypot(*(spots[:, None] - spots).T) / field.view.box.height
        moves = np.pad(3 * (apart > 0) + 5 * apart, (0, 1), constant_values=5)
        route = cheapest_route(np.array(costs), moves)
        choices: list[Point | None] = [*map(tuple, spots.tolist()), None]
        self.spots = {station: choices[k] for station, k in zip(taken, route, strict=True)}

    def at(self, leg: Leg) -> tuple[Point | None, float]:
        """The tag's centre and opacity. It slides to a near spot, and fades to a far one."""
        start, end = self.spots[leg.start], self.spots[leg.end]
        if start == end:
            return end, 1.0
        lines, box = self._field.lines(leg), self._field.view.box
        clear = len(lines) == 1 and not (self._taken[leg.start] or self._taken[leg.end])
        if start and end and clear and math.dist(start, end) < 0.6 * box.height * leg.seconds:
            spot, opacity = between(start, end, leg.progress), 1.0
        elif fading := (start if leg.progress < 0.5 else end):
            spot, opacity = fading, abs(2 * leg.progress - 1)
        else:
            return None, 0.0
        line = lines[0] if leg.progress < 0.5 else lines[-1]
        depth = self._sign * line.distance(*spot) - line.reach(self.tag.width, self.tag.height)
        return spot, min(opacity, depth / 4)
