"""The plane: two shaded regions, the line between them, and the points."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..drawing import Box, Colour, Dots, Fill, Panel, Shape, Stroke, Theme, faded, mix
from ..drawing.pen import SMALLEST
from ..drawing.shapes import Point
from ..geometry.field import Field, Leg, Station
from ..geometry.lines import Line
from ..geometry.placement import Crowd
from ..timeline.beats import Moment
from .axes import Axes
from .pointer import Pointer
from .tags import Follower, Placed, Tag, region_tags

_GHOSTS = (0.5, 0.28, 0.14)  # opacities, the latest first


class Pose(NamedTuple):
    leg: Leg
    ring: tuple[int, Colour] | None = None  # a point's row
    shows_best: bool = False
    paint: float = 1.0  # how far the regions have been shaded and named


class Wording(NamedTuple):
    rules: Sequence[str]  # of the negative and the positive side
    names: Sequence[str]
    arrow: str
    remarks: Mapping[Station, str] = {}
    best: tuple[Line | None, str] | None = None
    unruled: Sequence[Station] = ()  # where neither side's rule holds


class Plane:
    def __init__(
        self,
        axes: Axes,
        field: Field,
        stations: Sequence[Station],
        wording: Wording,
        avoid: Sequence[Box] = (),
        ghosts: int = len(_GHOSTS),
    ) -> None:
        self.axes, self.field, self.look, self.box = axes, field, axes.look, field.view.box
        self.radius, self._best = dot_radius(len(field.points), self.box), wording.best
        self._grid = axes.grid(faded(self.look.theme.paper, 0.9))
        self._ghosts = {
            station: [field.line(past) for past in stations[max(0, k - ghosts) : k][::-1]]
            for k, station in enumerate(stations)
        }
        self._remarks = {
            station: self._note(text, 0, [field.line(station)])
            for station, text in wording.remarks.items()
        }
        taken = {station: list(avoid) for station in stations}
        for station, remark in self._remarks.items():
            taken[station].append(self.box if station in wording.unruled else remark.box)
        if wording.best:
            self._key = self._note(wording.best[1], 1, [field.line(stations[-1]), wording.best[0]])
            taken[stations[-1]].append(self._key.box)
        self._avoid, self._drawn = avoid, _distinct_on_screen(field, self.radius)
        self._stacked = _stacked(field, self._drawn)
        crowd = Crowd(self.box, field.points, self.radius + 2)
        self._followers = [
            Follower(region_tags(rule, name, side, self.box, self.look), side, field, crowd, taken)
            for side, (rule, name) in enumerate(zip(wording.rules, wording.names, strict=True))
        ]
        tagged = {
            station: boxes + [tag.box for each in self._followers if (tag := each.places[station])]
            for station, boxes in taken.items()
        }
        self._pointer = Pointer(wording.arrow, field, self.look, crowd, tagged)

    def panel(self, pose: Callable[[Moment], Pose]) -> Panel:
        whole_dots = Box(*(round(edge * self.look.scale) / self.look.scale for edge in self.box))
        ground = Fill(whole_dots.corners, self.look.theme.shades[0])
        return Panel(self.box, pose, self.draw, [*self.axes.backdrop, ground])

    def draw(self, pose: Pose) -> list[Shape]:
        leg, theme = pose.leg, self.look.theme
        lines = self.field.lines(leg)
        shapes = [*self._regions(lines, leg.progress, pose.paint), *self._grid]
        best = self._best[0] if self._best and pose.shows_best else None
        for ghost, opacity in zip(() if best else self._ghosts[leg.end], _GHOSTS, strict=False):
            shapes += _stroke(ghost, faded(theme.ink, opacity), 1.8, dashed=True)
        opacities = (1.0,) if len(lines) == 1 else (1 - leg.progress, leg.progress)
        width, strokes = 4.2 if self.box.width > 400 else 3.4, list[Shape]()
        for line, opacity in zip(lines, opacities, strict=True):
            strokes += _stroke(line, faded(theme.ink, opacity), width)
        strokes += _stroke(best, theme.good, width, dashed=True) if best else []
        taken = list(self._avoid)
        for placed, opacity in self._tags(pose):
            if placed:
                shapes += placed.tag.draw(placed.centre, self.look, opacity * pose.paint)
                taken.append(placed.box)
        strokes += self._pointer.draw(leg, taken, pose.paint)
        points = self._points(pose)
        crowded = len(self.field.points) > 300  # then the points would hide the line
        return [*shapes, *(points + strokes if crowded else strokes + points), *self._ring(pose)]

    def _tags(self, pose: Pose) -> Iterator[tuple[Placed | None, float]]:
        leg = pose.leg
        yield from (follower.at(leg) for follower in self._followers)
        before, after = self._remarks.get(leg.start), self._remarks.get(leg.end)
        opacity, (line, *fading) = abs(2 * leg.progress - 1), self.field.lines(leg)
        if before == after:
            opacity = 1
        elif leg.moving and not fading:  # "out of view" goes as the line comes in
            opacity = min(
                opacity, 1 + (abs(line.c) - line.reach(self.box.width, self.box.height)) / 30
            )
        yield before if leg.progress < 0.5 else after, opacity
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

    def _points(self, pose: Pose) -> list[Shape]:
        field, theme = self.field, self.look.theme
        wrong, shapes = field.wrong(pose.leg), list[Shape]()

        def add(side: int, rows: np.ndarray, hollow: bool, radius: float) -> None:
            if len(points := field.points[rows[wrong[rows] == hollow]]):
                shapes.append(markers(points, side, hollow, radius, theme))

        for hollow in (False, True):
            for side, rows in enumerate(self._drawn):
                add(side, rows[~self._stacked[rows]], hollow, self.radius)
        # Where the classes coincide, a small circle stands in a large square.
        for side, rows in enumerate(self._drawn) if self._stacked.any() else ():
            for hollow in (False, True):
                add(side, rows[self._stacked[rows]], hollow, self.radius * (0.72 if side else 1.3))
        return shapes

    def _ring(self, pose: Pose) -> list[Shape]:
        field, theme, shapes = self.field, self.look.theme, list[Shape]()
        if pose.ring:
            row, colour = pose.ring
            radius, point = max(self.radius, 6), field.points[row]
            if self.radius < 6:  # it would be lost in the crowd
                shapes.append(
                    markers(
                        point, int(field.targets[row]), field.wrong(pose.leg)[row], radius, theme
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


def _stacked(field: Field, drawn: Sequence[np.ndarray]) -> np.ndarray:
    """Which points would hide one of the other class, or be hidden by one."""
    stacked = np.zeros(len(field.points), bool)
    if sum(map(len, drawn)) > 1000:  # in such a crowd, markers overlap everywhere
        return stacked
    negative, positive = (field.points[rows] for rows in drawn)
    close = np.abs(negative[:, None] - positive[None]).max(axis=2) < 3
    stacked[drawn[0]], stacked[drawn[1]] = close.any(axis=1), close.any(axis=0)
    return stacked


def _distinct_on_screen(field: Field, radius: float) -> list[np.ndarray]:
    """Each class's rows, less those out of view or, in a crowd, all but hidden by another."""
    box = field.view.box.inset(-radius, -radius)
    seen = (np.abs(field.points - (box.x, box.y)) < (box.width / 2, box.height / 2)).all(axis=1)
    classes = [np.flatnonzero(seen & (field.targets == side)) for side in (False, True)]
    if seen.sum() <= 5000:
        return classes
    cells = ((field.points[rows] // radius) @ (1, 1e6) for rows in classes)
    firsts = (np.sort(np.unique(each, return_index=True)[1]) for each in cells)
    return [rows[first] for rows, first in zip(classes, firsts, strict=True)]
