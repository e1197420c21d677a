"""Labels inside a plot, which follow their region and keep off the line and the points."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ...canvas import CENTRE, SMALLEST, Box, Card, Colour, Look, Point, Shape, between, faded
from ...story.keyframes import Keyframe, Transition
from .boundary import Boundary, crosses
from .placement import IMPOSSIBLE, PointCounter, cheapest_route, overlaps
from .projection import Projection

_GRID = np.array([(x, y) for x in range(7) for y in range(7)]) / 6  # the places a tag may take
_FEW = 12  # among so few points, no label is better than one whose letters lie under a point
_RING = 10  # how far a ring reaches past the room that a point's marker is given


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


class RegionWords(NamedTuple):
    condition: str  # such as z ≥ 0; a curved boundary has none to show
    full: str  # such as predict setosa
    short: str


def region_tags(words: RegionWords, side: int, plot: Box, look: Look) -> list[Tag]:
    """A region's condition and class, and then narrower forms for when the region is small."""
    pen, theme, (condition, full, short) = look.pen, look.theme, words
    above = [condition] if condition else []
    forms = [([": ".join([*above, full])], 21 if plot.width > 480 else SMALLEST)]
    forms.append(([*above, full], SMALLEST))
    if len(short) > 2 and short != full:
        forms.append(([*above, short], SMALLEST))
    if pen.width(short, SMALLEST, True) > min(170, 0.5 * plot.width):
        room = Box(0, 0, min(190, 0.85 * plot.width), 72 if plot.height > 250 else 48)
        wrapped = pen.paragraph(short, room, SMALLEST, theme.ink, bold=True)
        forms.append(([*above, *(text.text for text in wrapped)], SMALLEST))
    if condition and len(short) <= 5:
        forms.append(([full], SMALLEST))
    forms.append(([condition or short], SMALLEST))
    ground = faded(theme.shades[side], 1 if condition else 0)  # it would show on graded shading
    tags = [Tag.of(*form, look, theme.class_inks[side], ground) for form in forms]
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
        best: Boundary | None,
    ) -> None:
        """The `best` boundary is drawn at the last keyframe."""
        self._side, self._projection, self._taken = side, projection, taken
        self._counter = counter
        box, grid = projection.view.box, np.tile(_GRID, (len(tags), 1))
        form = np.repeat(np.arange(len(tags)), len(_GRID))
        width, height = np.array([(tag.width, tag.height) for tag in tags]).reshape(-1, 2)[form].T
        spots = (box.x, box.y) + (grid - 0.5) * np.column_stack(
            [box.width - width - 8, box.height - height - 8]
        )
        inwardness = np.minimum(grid, 1 - grid)
        fixed = 10 * inwardness.min(axis=1) + 3 * inwardness.sum(axis=1) + 4 * form
        fixed += 25 * np.log2(1 + counter.inside(spots, width, height))
        if len(projection.points) <= _FEW:
            fixed[counter.inside(spots, width - 20, height - 12) > 0] = IMPOSSIBLE
        fixed += 12 * np.minimum(1, counter.inside(spots, width + 2 * _RING, height + 2 * _RING))
        fixed[form == len(tags) - 1] += 20  # the barest form
        costs = []
        for keyframe, boxes in taken.items():
            depth = projection.boundary(keyframe).clearance(
                side, spots[:, 0], spots[:, 1], width, height
            )
            barred = (depth < 3) | overlaps(spots, width, height, boxes)
            cost = np.where(barred, IMPOSSIBLE, fixed + np.clip(1 - depth / 80, 0, 1))
            costs.append(np.append(cost, 500))  # the last choice is to hide
        if best:
            costs[-1][:-1][crosses(best, spots[:, 0], spots[:, 1], width, height)] += 30
        apart = np.hypot(*(axis[:, None] - axis for axis in spots.T.astype(np.float32)))
        moves = np.pad(
            np.where(apart > 0, 3 + 5 / box.height * apart, 0), (0, 1), constant_values=5
        )
        self.places = {
            keyframe: Placed(tags[form[k]], tuple(spots[k].tolist())) if k < len(form) else None
            for keyframe, k in zip(taken, cheapest_route(np.array(costs), moves), strict=True)
        }

    def at(self, transition: Transition) -> tuple[Placed | None, float]:
        """The tag and its opacity. It slides to a near spot past no point, and otherwise fades."""
        first, last, progress, seconds = transition
        start, end = self.places[first], self.places[last]
        if start == end:
            return end, 1.0
        shown = self._projection.boundaries(transition)
        placed, opacity = self.places[transition.nearer], abs(2 * progress - 1)
        is_clear = len(shown) == 1 and not (self._taken[first] or self._taken[last])
        if start and end and is_clear and start.tag == end.tag:
            reach = 0.6 * self._projection.view.box.height * seconds
            if math.dist(start.centre, end.centre) < reach and not self._passes_points(start, end):
                placed, opacity = Placed(end.tag, between(start.centre, end.centre, progress)), 1
        if not placed:
            return None, 0.0
        boundary, tag = shown[0] if progress < 0.5 else shown[-1], placed.tag
        depth = boundary.clearance(self._side, *placed.centre, tag.width, tag.height)
        return placed, min(opacity, depth / 3)

    def _passes_points(self, start: Placed, end: Placed) -> bool:
        way = Box.enclosing([start.box, end.box]).inset(-_RING, -_RING)
        return bool(self._counter.inside(np.array([(way.x, way.y)]), way.width, way.height)[0])
