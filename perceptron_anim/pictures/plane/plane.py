"""The plane: two shaded regions, the boundary between them, and the points."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ...canvas import (
    SMALLEST,
    Box,
    Colour,
    Fill,
    Layer,
    Panel,
    Point,
    Shape,
    Stroke,
    draw,
    fade,
    faded,
    mix,
)
from ...canvas.pen import LEADING
from ...decimals import to_float
from ...story.keyframes import Keyframe, Transition
from ...story.moments import Moment
from ..plot.axes import Axes
from .bands import Bands, banded, flat
from .boundary import Boundary, crosses
from .placement import PointCounter
from .pointer import Pointer
from .projection import Projection
from .ring import Ring, Rings
from .scatter import Scatter
from .straight import Straight
from .tags import Placed, RegionTag, RegionWords, Tag, region_tags

_GHOSTS = (0.5, 0.28, 0.14)  # opacities, the latest first
_SWEPT = 0.17  # of a class's colour, in the area that an update has just won for it
_CROWD = 300  # so many points would hide the boundary


class PlaneState(NamedTuple):
    transition: Transition
    ring: Ring | None = None
    ending: float = 0.0  # how far the best boundary has come in
    paint: float = 1.0  # how far the regions have been shaded and named
    drawn: float = 1.0  # how much of the line has been drawn
    softness: float = 1.0  # how far a step has become the bands
    swept: tuple[Keyframe, float] | None = None  # where an update began, and its tint's strength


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
        avoid: Callable[[Keyframe], Sequence[Box]] = lambda keyframe: (),
        ghosts: int = len(_GHOSTS),
        bands: Bands = (),
    ) -> None:
        """With `bands`, the shading deepens with z."""
        self._bands = bands
        self.axes, self.projection, self.look = axes, projection, axes.look
        self.box, self._avoid = projection.view.box, avoid
        self._best = words.best if words.best and self._has_room_for(words.best.text) else None
        self._width = 4.2 if self.box.width > 400 else 3.4
        self._scatter = Scatter(projection, self.look.theme)
        self._counter = counter = PointCounter(
            self.box, projection.points, self._scatter.radius + 2
        )
        self._grid = axes.grid(self.look.theme.paper)
        boundaries = list(map(projection.boundary, keyframes))
        self._ghosts = {
            each: boundaries[max(0, k - ghosts) : k][::-1] for k, each in enumerate(keyframes)
        }
        self._remarks = {
            keyframe: self._note(text, [projection.boundary(keyframe)], at_top=True)
            for keyframe, text in words.remarks.items()
            if self._has_room_for(text)
        }
        taken = {keyframe: list(avoid(keyframe)) for keyframe in keyframes}
        for keyframe, remark in self._remarks.items():
            taken[keyframe].append(self.box if keyframe in words.unnamed else remark.box)
        if self._best:
            self._key = self._note(
                self._best.text, [boundaries[-1], self._best.boundary], at_top=False
            )
            taken[keyframes[-1]].append(self._key.box)
        best = self._best.boundary if self._best else None
        self._region_tags = [
            RegionTag(self._tag_forms(each, side), side, projection, counter, taken, best)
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
        for keyframe, boxes in tagged.items():
            boxes += self._pointer.boxes(keyframe) if self._pointer else []
        self._rings = Rings(projection, self._scatter.radius, counter, tagged, self.look)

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
        best = self._best.boundary if self._best and state.ending else None
        ghosts = fade(self._ghost_lines(transition), 1 - state.ending if best else 1)
        tags, taken = list[Shape](), list(self._avoid(transition.nearer))
        for placed, opacity in self._tags(state):
            if placed and opacity > 0:
                tags += placed.tag.draw(placed.centre, self.look, opacity * state.paint)
                taken.append(placed.box)
        ring = self._rings.draw(state.ring, wrong, taken) if state.ring else []
        lines = self._outlines(shown, state)
        if best:
            lines += fade(_stroke(best, theme.good, self._width, dashed=True), state.ending)
        if self._pointer:
            lines += self._pointer.draw(transition, taken, state.paint)
        points = self._scatter.draw(wrong if state.paint > 0.5 else np.zeros_like(wrong))
        regions = self._regions(shown, state) + self._swept(shown, state)
        marks = points + lines if len(wrong) > _CROWD else lines + points
        return [*regions, *self._grid, *ghosts, *beneath, *tags, *marks, *ring]

    def _ghost_lines(self, transition: Transition) -> list[Shape]:
        ink, ghosts = self.look.theme.ink, zip(self._ghosts[transition.end], _GHOSTS, strict=False)
        return [
            s for ghost, opacity in ghosts for s in _stroke(ghost, faded(ink, opacity), 1.8, True)
        ]

    def _swept(self, shown: Sequence[Boundary], state: PlaneState) -> list[Shape]:
        if not state.swept or len(shown) > 1 or self._bands:
            return []
        (keyframe, strength), theme, line = state.swept, self.look.theme, shown[0]
        start = self.projection.boundary(keyframe)
        if not (
            isinstance(start, Straight)
            and isinstance(line, Straight)
            and start.exists
            and line.exists
        ):
            return []
        pairs = zip(theme.shades, theme.classes, strict=True)
        return line.swept_from(start, [mix(*pair, _SWEPT * strength) for pair in pairs])

    def _regions(self, shown: Sequence[Boundary], state: PlaneState) -> list[Shape]:
        transition, paint = state.transition, state.paint
        theme, start, end = self.look.theme, shown[0], shown[-1]
        shades = [mix(theme.tint(theme.muted), shade, paint) for shade in theme.shades]
        ground = [Fill(self.box.inset(-2, -2).corners, shades[0])] if paint < 1 else []
        if self._bands and isinstance(end, Straight):
            return self._banded(transition, shades, state.softness)
        if len(shown) > 1 and isinstance(start, Straight) and isinstance(end, Straight):
            return [*ground, *start.fading_to(end, transition.progress, shades)]
        if not isinstance(end, Straight):
            return [*ground, *fade(end.regions(theme.shades, theme), paint)]
        return [*ground, *end.regions(shades, theme)]

    def _banded(
        self, transition: Transition, shades: Sequence[Colour], softness: float = 1
    ) -> list[Shape]:
        line, *fading = self.projection.boundaries(transition)
        if fading:
            start, end = (self._banded(Transition(each, each), shades) for each in transition[:2])
            return start + fade(end, transition.progress)
        assert isinstance(line, Straight)
        theme, whole = self.look.theme, self.box.inset(-2, -2)
        paper = theme.paper if self._bands[0][1] else theme.tint(theme.muted)  # of neither side
        if steepness := self.projection.steepness(transition) / max(softness, 1e-4):
            return banded(line._replace(box=whole), steepness, self._bands, shades, paper)
        z = to_float(self.projection.weights(transition).b - self.projection.threshold)
        return [Fill(whole.corners, flat(z, self._bands, shades, paper))]

    def _tag_forms(self, words: RegionWords, side: int) -> list[Tag]:
        tags = region_tags(words, side, self.box, self.look)
        if self._bands:  # a ground would show
            return [tag._replace(ground=faded(tag.ground, 0)) for tag in tags]
        return tags

    def _outlines(self, shown: Sequence[Boundary], state: PlaneState) -> list[Shape]:
        progress, shapes = state.transition.progress, list[Shape]()
        opacities = (1.0,) if len(shown) == 1 else (1 - progress, progress)
        for boundary, opacity in zip(shown if state.drawn else (), opacities, strict=False):
            strokes = _stroke(boundary, faded(self.look.theme.ink, opacity), self._width)
            if not isinstance(boundary, Straight):  # it follows from the regions
                strokes = [
                    each._replace(colour=faded(each.colour, state.paint)) for each in strokes
                ]
            elif state.drawn < 1:
                strokes = [draw(each, state.drawn) for each in strokes]
            shapes += strokes
        return shapes

    def _tags(self, state: PlaneState) -> Iterator[tuple[Placed | None, float]]:
        transition = state.transition
        yield from (tag.at(transition) for tag in self._region_tags)
        line, *fading = self.projection.boundaries(transition)
        opacity = abs(2 * transition.progress - 1)
        if self._remarks.get(transition.start) == self._remarks.get(transition.end):
            opacity = 1
        elif (
            isinstance(line, Straight) and not fading
        ):  # "out of view" goes before the line comes in
            outside = abs(line.c) - line.reach(self.box.width, self.box.height)
            opacity = min(opacity, outside / 4)
        yield self._remarks.get(transition.nearer), opacity
        if self._best:
            yield self._key, state.ending

    def _wrapped(self, note: str) -> list[str]:
        return self.look.pen.wrap(note, self.box.width - 24, SMALLEST)

    def _has_room_for(self, note: str) -> bool:
        """In a very small plot, it would hide the points."""
        return len(self._wrapped(note)) * SMALLEST * LEADING < 0.6 * self.box.height

    def _note(self, text: str, boundaries: Sequence[Boundary | None], at_top: bool) -> Placed:
        """A tag at the plot's top or bottom, clear of boundaries and points if it can be."""
        theme, rows = self.look.theme, self._wrapped(text)
        ink = theme.ink if at_top else theme.good
        tag = Tag.of(rows, SMALLEST, self.look, ink, theme.paper, bold=False)
        room = self.box.inset(tag.width / 2 + 5, tag.height / 2 + 5)
        spots = [(x, room.top if at_top else room.bottom) for x in (room.x, room.right, room.left)]

        def cost(spot: Point) -> tuple[int, int]:
            crossed = (crosses(each, *spot, tag.width, tag.height) for each in boundaries if each)
            covered = self._counter.inside(np.array([spot]), tag.width, tag.height)
            return sum(map(int, crossed)), int(covered[0])

        return Placed(tag, min(spots, key=cost))


def _stroke(boundary: Boundary, colour: Colour, width: float, dashed: bool = False) -> list[Stroke]:
    outline = boundary.outline()
    return [] if outline is None else [Stroke(outline, colour, width, dashed)]
