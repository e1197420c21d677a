"""The plane: two shaded regions, the line between them, and the points."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ...canvas import Box, Colour, Dots, Fill, Panel, Shape, Stroke, Theme, faded, mix
from ...canvas.pen import SMALLEST
from ...canvas.shapes import Point
from ...story.moments import Moment
from ..plot.axes import Axes
from ..plot.lines import Line
from .placement import PointCounter
from .pointer import Pointer
from .projection import Keyframe, Projection, Transition
from .tags import Placed, RegionTag, Tag, region_tags

_GHOSTS = (0.5, 0.28, 0.14)  # opacities, the latest first


class PlaneState(NamedTuple):
    transition: Transition
    ring: tuple[int, Colour] | None = None  # a point's row
    shows_best: bool = False
    paint: float = 1.0  # how far the regions have been shaded and named


class PlaneWords(NamedTuple):
    rules: Sequence[str]  # of the negative and the positive side
    names: Sequence[str]
    arrow: str
    remarks: Mapping[Keyframe, str] = {}
    best: tuple[Line | None, str] | None = None
    unruled: Sequence[Keyframe] = ()  # where neither side's rule holds


class Plane:
    def __init__(
        self,
        axes: Axes,
        projection: Projection,
        keyframes: Sequence[Keyframe],
        wording: PlaneWords,
        avoid: Sequence[Box] = (),
        ghosts: int = len(_GHOSTS),
    ) -> None:
        self.axes, self.projection, self.look, self.box = (
            axes,
            projection,
            axes.look,
            projection.view.box,
        )
        self.radius, self._best = dot_radius(len(projection.points), self.box), wording.best
        self._grid = axes.grid(faded(self.look.theme.paper, 0.9))
        self._ghosts = {
            keyframe: [projection.line(past) for past in keyframes[max(0, k - ghosts) : k][::-1]]
            for k, keyframe in enumerate(keyframes)
        }
        self._remarks = {
            keyframe: self._note(text, 0, [projection.line(keyframe)])
            for keyframe, text in wording.remarks.items()
        }
        taken = {keyframe: list(avoid) for keyframe in keyframes}
        for keyframe, remark in self._remarks.items():
            taken[keyframe].append(self.box if keyframe in wording.unruled else remark.box)
        if wording.best:
            self._key = self._note(
                wording.best[1], 1, [projection.line(keyframes[-1]), wording.best[0]]
            )
            taken[keyframes[-1]].append(self._key.box)
        self._avoid, self._drawn = avoid, _distinct_on_screen(projection, self.radius)
        self._stacked = _stacked(projection, self._drawn)
        counter = PointCounter(self.box, projection.points, self.radius + 2)
        self._region_tags = [
            RegionTag(
                region_tags(rule, name, side, self.box, self.look), side, projection, counter, taken
            )
            for side, (rule, name) in enumerate(zip(wording.rules, wording.names, strict=True))
        ]
        tagged = {
            keyframe: boxes
            + [tag.box for each in self._region_tags if (tag := each.places[keyframe])]
            for keyframe, boxes in taken.items()
        }
        self._pointer = Pointer(wording.arrow, projection, self.look, counter, tagged)

    def panel(self, pose: Callable[[Moment], PlaneState]) -> Panel:
        whole_dots = Box(*(round(edge * self.look.scale) / self.look.scale for edge in self.box))
        ground = Fill(whole_dots.corners, self.look.theme.shades[0])
        return Panel(self.box, pose, self.draw, [*self.axes.backdrop, ground])

    def draw(self, pose: PlaneState) -> list[Shape]:
        transition, theme = pose.transition, self.look.theme
        lines = self.projection.lines(transition)
        shapes = [*self._regions(lines, transition.progress, pose.paint), *self._grid]
        best = self._best[0] if self._best and pose.shows_best else None
        for ghost, opacity in zip(
            () if best else self._ghosts[transition.end], _GHOSTS, strict=False
        ):
            shapes += _stroke(ghost, faded(theme.ink, opacity), 1.8, dashed=True)
        opacities = (1.0,) if len(lines) == 1 else (1 - transition.progress, transition.progress)
        width, strokes = 4.2 if self.box.width > 400 else 3.4, list[Shape]()
        for line, opacity in zip(lines, opacities, strict=True):
            strokes += _stroke(line, faded(theme.ink, opacity), width)
        strokes += _stroke(best, theme.good, width, dashed=True) if best else []
        taken = list(self._avoid)
        for placed, opacity in self._tags(pose):
            if placed:
                shapes += placed.tag.draw(placed.centre, self.look, opacity * pose.paint)
                taken.append(placed.box)
        strokes += self._pointer.draw(transition, taken, pose.paint)
        points = self._points(pose)
        crowded = len(self.projection.points) > 300  # then the points would hide the line
        return [*shapes, *(points + strokes if crowded else strokes + points), *self._ring(pose)]

    def _tags(self, pose: PlaneState) -> Iterator[tuple[Placed | None, float]]:
        transition = pose.transition
        yield from (region_tag.at(transition) for region_tag in self._region_tags)
        before, after = self._remarks.get(transition.start), self._remarks.get(transition.end)
        opacity, (line, *fading) = (
            abs(2 * transition.progress - 1),
            self.projection.lines(transition),
        )
        if before == after:
            opacity = 1
        elif transition.moving and not fading:  # "out of view" goes as the line comes in
            opacity = min(
                opacity, 1 + (abs(line.c) - line.reach(self.box.width, self.box.height)) / 30
            )
        yield before if transition.progress < 0.5 else after, opacity
        if pose.shows_best and self._best:
            yield self._key, 1

    def _regions(self, lines: Sequence[Line], progress: float, paint: float) -> list[Shape]:
        theme, whole = self.look.theme, self.box.inset(-2, -2).corners
        negative, positive = (mix(theme.tint(theme.muted), shade, paint) for shade in theme.shades)
        before, after = lines[0].side(whole), lines[-1].side(whole)
        areas = [(whole * (paint < 1), negative), (after, positive)]  # the backdrop is negative
        if len(lines) > 1:
            areas[1:] = [
                (before, mix(positive, negative, progress)),
                (after, mix(negative, positive, progress)),
                (lines[0].side(after), positive),
            ]
        return [Fill(area, colour) for area, colour in areas if area]

    def _points(self, pose: PlaneState) -> list[Shape]:
        projection, theme = self.projection, self.look.theme
        wrong, shapes = projection.wrong(pose.transition), list[Shape]()

        def add(side: int, rows: np.ndarray, hollow: bool, radius: float) -> None:
            if len(points := projection.points[rows[wrong[rows] == hollow]]):
                shapes.append(markers(points, side, hollow, radius, theme))

        for hollow in (False, True):
            for side, rows in enumerate(self._drawn):
                add(side, rows[~self._stacked[rows]], hollow, self.radius)
        # Where the classes coincide, a small circle stands in a large square.
        for side, rows in enumerate(self._drawn) if self._stacked.any() else ():
            for hollow in (False, True):
                add(side, rows[self._stacked[rows]], hollow, self.radius * (0.72 if side else 1.3))
        return shapes

    def _ring(self, pose: PlaneState) -> list[Shape]:
        projection, theme, shapes = self.projection, self.look.theme, list[Shape]()
        if pose.ring:
            row, colour = pose.ring
            radius, point = max(self.radius, 6), projection.points[row]
            if self.radius < 6:  # it would be lost in the crowd
                shapes.append(
                    markers(
                        point,
                        int(projection.targets[row]),
                        projection.wrong(pose.transition)[row],
                        radius,
                        theme,
                    )
                )
            shapes.append(Dots(point, radius * 1.3 + 9, None, colour, 3.6))
        return shapes

    def _note(self, text: str, edge: int, lines: Sequence[Line | None]) -> Placed:
        """A tag at the top (0) or the bottom (1) of the plot, clear of the lines if it can be."""
        theme = self.look.theme
        rows = self.look.pen.wrap(text, self.box.width - 24, SMALLEST)
        tag = Tag.of(
            rows, SMALLEST, self.look, theme.good if edge else theme.ink, theme.paper, False
        )
        room = self.box.inset(tag.width / 2 + 5, tag.height / 2 + 5)
        spots = [(x, room.bottom if edge else room.top) for x in (room.x, room.right, room.left)]

        def crossed(spot: Point) -> int:
            return sum(
                abs(k.distance(*spot)) < k.reach(tag.width, tag.height) + 3 for k in lines if k
            )

        return Placed(tag, min(spots, key=crossed))


def markers(points: object, side: int, hollow: bool, radius: float, theme: Theme) -> Dots:
    """Circles for the positive class and squares for the negative."""
    colour, places = theme.classes[side], np.asarray(points)
    if hollow:
        return Dots(places, radius * 0.88, theme.paper, colour, min(3, radius * 0.33), not side)
    return Dots(places, radius, colour, theme.paper, min(1.2, radius * 0.14), not side)


def dot_radius(count: int, plot: Box) -> float:
    radius = np.interp(np.log10(max(count, 1)), [0.7, 1.5, 2, 3, 4], [13, 8.5, 7.5, 4.5, 2.6])
    return float(radius * np.clip(min(plot.width, plot.height) / 450, 0.6, 1))


def _stroke(line: Line, colour: Colour, width: float, dashed: bool = False) -> list[Shape]:
    chord = line.chord()
    return [Stroke(chord, colour, width, dashed)] if chord else []


def _stacked(projection: Projection, drawn: Sequence[np.ndarray]) -> np.ndarray:
    """Which points would hide one of the other class, or be hidden by one."""
    stacked = np.zeros(len(projection.points), bool)
    if sum(map(len, drawn)) > 1000:  # in such a crowd, markers overlap everywhere
        return stacked
    negative, positive = (projection.points[rows] for rows in drawn)
    close = np.abs(negative[:, None] - positive[None]).max(axis=2) < 3
    stacked[drawn[0]], stacked[drawn[1]] = close.any(axis=1), close.any(axis=0)
    return stacked


def _distinct_on_screen(projection: Projection, radius: float) -> list[np.ndarray]:
    """Each class's rows, less those out of view or, in a crowd, all but hidden by another."""
    box = projection.view.box.inset(-radius, -radius)
    seen = (np.abs(projection.points - (box.x, box.y)) < (box.width / 2, box.height / 2)).all(
        axis=1
    )
    classes = [np.flatnonzero(seen & (projection.targets == side)) for side in (False, True)]
    if seen.sum() <= 5000:
        return classes
    cells = ((projection.points[rows] // radius) @ (1, 1e6) for rows in classes)
    firsts = (np.sort(np.unique(each, return_index=True)[1]) for each in cells)
    return [rows[first] for rows, first in zip(classes, firsts, strict=True)]
