"""Labels inside a plot, which follow their region and keep off the line and the points."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ...canvas import Box, Card, Colour, Look, Shape, faded
from ...canvas.pen import CENTRE, SMALLEST
from ...canvas.shapes import Point
from ..plot.lines import between
from .placement import IMPOSSIBLE, PointCounter, cheapest_route, overlaps
from .projection import Keyframe, Projection, Transition

_GRID = np.array([(x, y) for x in range(7) for y in range(7)]) / 6  # the places a tag may take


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
        box, ink = self.box(centre), faded(self.ink, opacity)
        rows = zip(self.lines, box.inset(0, 2).rows(*[None] * len(self.lines)), strict=True)
        texts = [look.pen.at(t, row.x, row.y, self.size, ink, CENTRE, self.bold) for t, row in rows]
        return [Card(box, faded(self.ground, opacity), radius=6), *texts] if opacity > 0 else []


class Placed(NamedTuple):
    tag: Tag
    centre: Point

    @property
    def box(self) -> Box:
        return self.tag.box(self.centre)


def region_tags(rule: str, name: str, side: int, plot: Box, look: Look) -> list[Tag]:
    """A region's rule and class, and then narrower forms for when the region is small."""
    pen, theme, short = look.pen, look.theme, name.removeprefix("predict ")
    size = 21 if plot.width > 480 else SMALLEST
    forms = [([f"{rule}: {name}"], size), ([rule, name], SMALLEST)]
    forms += [([rule, short], SMALLEST)] * (len(short) > 2 and short != name)
    if pen.width(short, SMALLEST, True) > min(170, 0.5 * plot.width):
        room = Box(0, 0, min(190, 0.85 * plot.width), 72 if plot.height > 250 else 48)
        wrapped = pen.paragraph(short, room, SMALLEST, theme.ink, bold=True)
        forms.append(([rule, *(text.text for text in wrapped)], SMALLEST))
    forms += [([f"{rule} → {short}"], SMALLEST)] * (len(short) <= 5)
    forms.append(([rule], SMALLEST))
    tags = [Tag.of(*form, look, theme.class_inks[side], theme.shades[side]) for form in forms]
    return [tag for tag in tags if tag.width < plot.width - 10 and tag.height < plot.height - 10]


class RegionTag:
    """Which form of a region's tag stands where, at each keyframe and between them."""

    def __init__(
        self,
        tags: Sequence[Tag],
        side: int,
        projection: Projection,
        counter: PointCounter,
        taken: Mapping[Keyframe, Sequence[Box]],
    ) -> None:
        self._sign, self._projection, self._taken = 1 if side else -1, projection, taken
        box, grid = projection.view.box, np.tile(_GRID, (len(tags), 1))
        form = np.repeat(np.arange(len(tags)), len(_GRID))
        width, height = np.array([(tag.width, tag.height) for tag in tags]).reshape(-1, 2)[form].T
        spots = (box.x, box.y) + (grid - 0.5) * np.column_stack(
            [box.width - width - 8, box.height - height - 8]
        )
        inwardness = np.minimum(grid, 1 - grid)
        fixed = 10 * inwardness.min(axis=1) + 3 * inwardness.sum(axis=1) + 4 * form
        fixed += 25 * np.log2(1 + counter.inside(spots, width, height))
        fixed += [20 * (k == len(tags) - 1) for k in form.tolist()]  # it names no class
        costs = []
        for keyframe, boxes in taken.items():
            line = projection.line(keyframe)
            depth = self._sign * line.distance(*spots.T) - line.reach(width, height)
            barred = (depth < 3) | overlaps(spots, width, height, boxes)
            cost = np.where(barred, IMPOSSIBLE, fixed + np.clip(1 - depth / 80, 0, 1))
            costs.append(np.append(cost, 500))  # the last choice is to hide
        apart = np.hypot(*(axis[:, None] - axis for axis in spots.T.astype(np.float32)))
        moves = np.pad(3 * (apart > 0) + 5 / box.height * apart, (0, 1), constant_values=5)
        self.places = {
            keyframe: Placed(tags[form[k]], tuple(spots[k].tolist())) if k < len(form) else None
            for keyframe, k in zip(taken, cheapest_route(np.array(costs), moves), strict=True)
        }

    def at(self, transition: Transition) -> tuple[Placed | None, float]:
        """The tag and its opacity. It slides to a near spot, and fades to a far one."""
        start, end = self.places[transition.start], self.places[transition.end]
        if start == end:
            return end, 1.0
        lines, reach = (
            self._projection.lines(transition),
            0.6 * self._projection.view.box.height * transition.seconds,
        )
        clear = len(lines) == 1 and not (
            self._taken[transition.start] or self._taken[transition.end]
        )
        placed, opacity = (
            start if transition.progress < 0.5 else end,
            abs(2 * transition.progress - 1),
        )
        if (
            start
            and end
            and clear
            and start.tag == end.tag
            and math.dist(start.centre, end.centre) < reach
        ):
            placed, opacity = (
                Placed(end.tag, between(start.centre, end.centre, transition.progress)),
                1,
            )
        if not placed:
            return None, 0.0
        line, tag = lines[0] if transition.progress < 0.5 else lines[-1], placed.tag
        depth = self._sign * line.distance(*placed.centre) - line.reach(tag.width, tag.height)
        return placed, min(opacity, depth / 3)
