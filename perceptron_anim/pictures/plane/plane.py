"""The plane: two shaded regions, the boundary between them, and the points."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...canvas import SMALLEST, Box, Colour, Fill, Layer, Panel, Point, Shape, Stroke, faded, mix
from ...story.keyframes import Keyframe, Transition
from ...story.moments import Moment
from ..plot.axes import Axes
from .boundary import Boundary, crosses
from .placement import PointCounter
from .pointer import Pointer
from .projection import Projection
from .scatter import Scatter
from .straight import Straight
from .tags import Placed, RegionTag, RegionWords, Tag, region_tags

_GHOSTS = (0.5, 0.28, 0.14)  # opacities, the latest first
_CROWD = 300  # so many points would hide the boundary


class PlaneState(NamedTuple):
    transition: Transition
    ring: tuple[int, Colour] | None = None  # a point's row
    shows_best: bool = False
    paint: float = 1.0  # how far the regions have been shaded and named


class Best(NamedTuple):
    """Of the models that a run met, for a run that did not converge."""

    text: str
    boundary: Boundary | None = None


class PlaneWords(NamedTuple):
    regions: Sequence[RegionWords]  # of the negative and the positive side
    arrow: str  # a boundary with no arrow has no text for one
    remarks: Mapping[Keyframe, str] = {}
    best: Best | None = None
    unnamed: Sequence[Keyframe] = ()  # where neither side's condition holds


class Plane:
    def __init__(
        self,
        axes: Axes,
        projection: Projection,
        keyframes: Sequence[Keyframe],
        words: PlaneWords,
        avoid: Sequence[Box] = (),
        ghosts: int = len(_GHOSTS),
    ) -> None:
        self.axes, self.projection, self.look = axes, projection, axes.look
        self.box, self._best, self._avoid = projection.view.box, words.best, avoid
        self._scatter = Scatter(projection, self.look.theme)
        self._grid = axes.grid(faded(self.look.theme.paper, 0.9))
        boundaries = list(map(projection.boundary, keyframes))
        self._ghosts = {
            each: boundaries[max(0, k - ghosts) : k][::-1] for k, each in enumerate(keyframes)
        }
        self._remarks = {
            keyframe: self._note(text, [projection.boundary(keyframe)], at_top=True)
            for keyframe, text in words.remarks.items()
        }
        taken = {keyframe: list(avoid) for keyframe in keyframes}
        for keyframe, remark in self._remarks.items():
            taken[keyframe].append(self.box if keyframe in words.unnamed else remark.box)
        if words.best:
            self._key = self._note(
                words.best.text, [boundaries[-1], words.best.boundary], at_top=False
            )
            taken[keyframes[-1]].append(self._key.box)
        best = words.best.boundary if words.best else None
        counter = PointCounter(self.box, projection.points, self._scatter.radius + 2)
        self._region_tags = [
            RegionTag(
                region_tags(each, side, self.box, self.look), side, projection, counter, taken, best
            )
            for side, each in enumerate(words.regions)
        ]
        tagged = {
            keyframe: boxes
            + [tag.box for each in self._region_tags if (tag := each.places[keyframe])]
            for keyframe, boxes in taken.items()
        }
        self._pointer = (
            Pointer(words.arrow, projection, self.look, counter, tagged) if words.arrow else None
        )

    def panel(self, state: Callable[[Moment], PlaneState], beneath: Layer | None = None) -> Panel:
        """`beneath` is drawn over the regions, and under the words and the points."""
        scale, extra = self.look.scale, beneath or Layer()
        whole_dots = Box(*(round(edge * scale) / scale for edge in self.box))
        return Panel(
            self.box,
            lambda moment: (state(moment), extra.state(moment)),
            lambda both: self._draw(both[0], extra.draw(both[1])),
            [*self.axes.backdrop, Fill(whole_dots.corners, self.look.theme.shades[0])],
        )

    def _draw(self, state: PlaneState, beneath: Sequence[Shape]) -> list[Shape]:
        transition, theme = state.transition, self.look.theme
        shown, wrong = self.projection.boundaries(transition), self.projection.wrong(transition)
        best = self._best.boundary if self._best and state.shows_best else None
        ghosts = [
            shape
            for ghost, opacity in zip(
                () if best else self._ghosts[transition.end], _GHOSTS, strict=False
            )
            for shape in _stroke(ghost, faded(theme.ink, opacity), 1.8, dashed=True)
        ]
        tags, taken = list[Shape](), list(self._avoid)
        for placed, opacity in self._tags(state):
            if placed:
                tags += placed.tag.draw(placed.centre, self.look, opacity * state.paint)
                taken.append(placed.box)
        lines = self._outlines(shown, transition.progress, best)
        if self._pointer:
            lines += self._pointer.draw(transition, taken, state.paint)
        points = self._scatter.draw(wrong)
        ring = self._scatter.ring(*state.ring, wrong) if state.ring else []
        regions = self._regions(shown, transition.progress, state.paint)
        marks = points + lines if len(wrong) > _CROWD else lines + points
        return [*regions, *self._grid, *ghosts, *beneath, *tags, *marks, *ring]

    def _regions(self, shown: Sequence[Boundary], progress: float, paint: float) -> list[Shape]:
        theme, start, end = self.look.theme, shown[0], shown[-1]
        shades = [mix(theme.tint(theme.muted), shade, paint) for shade in theme.shades]
        ground = [Fill(self.box.inset(-2, -2).corners, shades[0])] if paint < 1 else []
        if len(shown) > 1 and isinstance(start, Straight) and isinstance(end, Straight):
            return [*ground, *start.fading_to(end, progress, shades)]
        return [*ground, *end.regions(shades, theme)]

    def _outlines(
        self, shown: Sequence[Boundary], progress: float, best: Boundary | None
    ) -> list[Shape]:
        theme, width, shapes = self.look.theme, 4.2 if self.box.width > 400 else 3.4, []
        opacities = (1.0,) if len(shown) == 1 else (1 - progress, progress)
        for boundary, opacity in zip(shown, opacities, strict=True):
            shapes += _stroke(boundary, faded(theme.ink, opacity), width)
        return shapes + (_stroke(best, theme.good, width, dashed=True) if best else [])

    def _tags(self, state: PlaneState) -> Iterator[tuple[Placed | None, float]]:
        transition = state.transition
        yield from (tag.at(transition) for tag in self._region_tags)
        line, *fading = self.projection.boundaries(transition)
        opacity = abs(2 * transition.progress - 1)
        if self._remarks.get(transition.start) == self._remarks.get(transition.end):
            opacity = 1
        elif isinstance(line, Straight) and not fading:  # "out of view" goes as the line comes in
            outside = abs(line.c) - line.reach(self.box.width, self.box.height)
            opacity = min(opacity, 1 + outside / 30)
        yield self._remarks.get(transition.nearer), opacity
        if state.shows_best and self._best:
            yield self._key, 1

    def _note(self, text: str, boundaries: Sequence[Boundary | None], at_top: bool) -> Placed:
        """A tag at the top or the bottom of the plot, clear of the boundaries if it can be."""
        theme, rows = self.look.theme, self.look.pen.wrap(text, self.box.width - 24, SMALLEST)
        ink = theme.ink if at_top else theme.good
        tag = Tag.of(rows, SMALLEST, self.look, ink, theme.paper, bold=False)
        room = self.box.inset(tag.width / 2 + 5, tag.height / 2 + 5)
        spots = [(x, room.top if at_top else room.bottom) for x in (room.x, room.right, room.left)]

        def crossings(spot: Point) -> int:
            return sum(
                int(crosses(each, *spot, tag.width, tag.height)) for each in boundaries if each
            )

        return Placed(tag, min(spots, key=crossings))


def _stroke(boundary: Boundary, colour: Colour, width: float, dashed: bool = False) -> list[Shape]:
    outline = boundary.outline()
    return [] if outline is None else [Stroke(outline, colour, width, dashed)]
