"""Each point at its signed distance from the boundary. As that moves, points cross a fixed line."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import numpy as np

from ...canvas import SMALLEST, Box, Fill, Look, Panel, Shape, Stroke, fade, faded, mix
from ...learning import Run
from ...learning.model import Floats, Mask
from ...story.keyframes import KeptPlayhead, Keyframe, Playhead, Transition
from ...story.moments import Beat, Moment, Part, Phase
from ...words import Notation
from ..hyperplanes import Hyperplane, Hyperplanes
from ..plane.placement import PointCounter, sticks_out
from ..plane.ring import Ring, covering, spots_beside
from ..plane.tags import Placed, Tag, region_tags
from ..plot.axes import Axes
from ..plot.markers import both_classes, marker_radius, unhidden
from ..plot.view import View
from ..run_picture import RunPicture, sampled_updates
from ..tracking import Timeline, length

_FURTHEST = 2.2  # times the data's radius: a wider view would leave it a speck
_CROWD = 300  # so many points would hide the line


class _State(NamedTuple):
    transition: Transition
    ring: Ring | None
    trail: tuple[Keyframe, float] | None  # where the update began, and the trail's opacity
    drawn: float
    paint: float
    ending: float


class RunDistances(RunPicture):
    projection: Hyperplanes

    def __init__(
        self, box: Box, notation: Notation, look: Look, beside: Sequence[Run] = ()
    ) -> None:
        super().__init__(notation, look)
        self.projection, self._radius = _hyperplanes(self.run)
        if self.run.kept:
            self.kept = Timeline(_hyperplanes(self.run)[0], KeptPlayhead(self.run))
        say, options = look.say, look.options
        furthest = max(map(_furthest, beside or [self.run]))
        low, high = options.xlim or (-furthest, furthest)
        short = say("distances.short")
        across = look.pen.choose([say("distances.across"), short], box.width - 100, SMALLEST)
        up = say("distances.up") if box.height > 330 and not beside else ""
        self._axes = Axes(
            box,
            look,
            lambda plot: View(plot, (low, high), (Fraction(1), Fraction(2))),
            (options.xlabel or across, options.ylabel or up),
            ticked=lambda height: False,
        )
        view = self._axes.view
        self._plot, self._line = view.box, view.place((Fraction(0), Fraction(1)))[0]
        self._scale = float(min(view.scales[0] * self._radius, Fraction(10**9)))
        self._marker = marker_radius(len(self.run.data.points), view.box)
        self._tags = self._region_tags()
        top = max((tag.box.bottom for tag in self._tags.values()), default=view.box.top)
        margin = self._marker + 8
        foot = 34 if self._has_best else 0
        self._field = view.box._replace(top=top, bottom=view.box.bottom - foot)
        last = self.projection.boundary(self.playhead.keyframe(self.run.updates))
        shares = _spread(self.projection.points, last.normal)
        self._ys = self._field.bottom - margin - shares * (self._field.height - 2 * margin)
        self._offset = cache(self._label_offset)
        self._grid = self._axes.grid(look.theme.paper)[:1]

    @property
    def shows_coordinates(self) -> bool:
        return self._plot.width > 380

    def panel(self, beats: Sequence[Beat]) -> Panel:
        ground = Fill(self._plot.corners, self.look.theme.shades[0])
        return Panel(self._plot, self._state, self._draw, [*self._axes.backdrop, ground])

    def _state(self, moment: Moment) -> _State:
        return _State(
            self.playhead.transition(moment),
            self._ring(moment),
            self._swept(moment) if moment.in_step and moment.is_applied else None,
            moment.built(Part.LINE),
            moment.built(Part.REGIONS),
            moment.entrance if moment.phase == Phase.END else 0,
        )

    def _draw(self, state: _State) -> list[Shape]:
        theme, plot, targets = self.look.theme, self._plot, self.projection.targets
        shown = self.projection.with_opacities(state.transition)
        wrong = self.projection.wrong(state.transition) & (state.paint > 0.5)
        there = sum(opacity for plane, opacity in shown if plane.exists)
        ends = [(self._line, plot.top), (self._line, plot.bottom)]
        line = fade(
            [Stroke(ends, theme.ink, 4.2 if plot.width > 400 else 3.4)], there * state.drawn
        )
        points: list[Shape] = []
        for plane, opacity in shown:
            places = self._places(plane)
            seen = np.flatnonzero(abs(places[:, 0] - plot.x) < plot.width / 2 + self._marker)
            rows = unhidden(seen, places, targets, self._marker)
            dots = both_classes(places[rows], targets[rows], wrong[rows], self._marker, theme)
            points += fade(dots, opacity)
        places = self._places(max(shown, key=lambda each: each[1])[0])
        notes, taken = self._notes(state, places)
        return [
            *self._regions(shown, state.paint),
            *self._grid,
            *self._names(shown, state.paint),
            *self._trail(state, places),
            *(points + line if len(targets) > _CROWD else line + points),
            *notes,
            *(self._ringed(state.ring, places, wrong, taken) if state.ring else []),
        ]

    def _places(self, plane: Hyperplane) -> Floats:
        """With no boundary there is no distance, and the points wait in the middle."""
        distances = plane.distances(self.projection.points) if plane.exists else 0 * self._ys
        return np.column_stack([self._line + self._scale * distances, self._ys])

    def _regions(self, shown: Sequence[tuple[Hyperplane, float]], paint: float) -> list[Shape]:
        theme, whole = self.look.theme, self._plot.inset(-2, -2)
        halves = whole._replace(right=self._line), whole._replace(left=self._line)
        shapes: list[Shape] = []
        for side, half in enumerate(halves):
            positive = sum(
                opacity for plane, opacity in shown if (side if plane.exists else plane.offset > 0)
            )
            shade = mix(theme.shades[0], theme.shades[1], positive)
            if half.width > 0 and (positive or paint < 1):
                shapes.append(Fill(half.corners, mix(theme.tint(theme.muted), shade, paint)))
        return shapes

    def _region_tags(self) -> dict[int, Placed]:
        """The fullest that fit in the top corners."""
        plot, placed = self._plot, {}
        for side, words in enumerate(self._region_words()):
            room = min(plot.width, plot.right - self._line if side else self._line - plot.left) - 12
            tags = region_tags(words, side, plot, self.look)
            fitting = (tag for tag in tags if tag.width < room and tag.height < plot.height / 4)
            if tag := next(fitting, None):
                x = plot.right - 5 - tag.width / 2 if side else plot.left + 5 + tag.width / 2
                placed[side] = Placed(tag, (x, plot.top + 5 + tag.height / 2))
        return placed

    def _names(self, shown: Sequence[tuple[Hyperplane, float]], paint: float) -> list[Shape]:
        shapes: list[Shape] = []
        for side, (tag, centre) in self._tags.items():
            holds = sum(
                opacity
                for plane, opacity in shown
                if plane.exists
                or (side == (plane.offset > 0) and self.run.decision.tie != "mistake")
            )
            shapes += tag.draw(centre, self.look, holds * paint)
        return shapes

    def _trail(self, state: _State, places: Floats) -> list[Shape]:
        """From where the picked point stood before the update."""
        if not (state.ring and state.trail):
            return []
        start, row = self.projection.boundary(state.trail[0]), state.ring.row
        ends = [self._places(start)[row], places[row]]
        return [Stroke(ends, faded(state.ring.colour, 0.45), 5)] if start.exists else []

    def _notes(self, state: _State, places: Floats) -> tuple[list[Shape], list[Box]]:
        keyframe, plot, theme = state.transition.nearer, self._plot, self.look.theme
        unseen = int(np.count_nonzero(abs(places[:, 0] - plot.x) > plot.width / 2))
        text, ink, opacity = self._best_count() if state.ending else "", theme.good, state.ending
        if not self.projection.boundary(keyframe).exists:
            text, ink, opacity = self._no_weights(keyframe), theme.ink, 1
        elif unseen:
            text, ink, opacity = self.look.say("plane.unseen", count=unseen), theme.ink, 1
        if not text:
            return [], []
        rows = self.look.pen.wrap(text, plot.width - 24, SMALLEST)
        tag = Tag.of(rows, SMALLEST, self.look, ink, theme.paper, bold=False)
        centre = plot.left + 5 + tag.width / 2, plot.bottom - 5 - tag.height / 2
        return tag.draw(centre, self.look, opacity), [tag.box(centre)]

    def _ringed(self, ring: Ring, places: Floats, wrong: Mask, taken: list[Box]) -> list[Shape]:
        point, side = places[ring.row], int(self.projection.targets[ring.row])
        shapes = ring.around(point, side, wrong[ring.row], self._marker, self.look.theme)
        if ring.text and abs(point[0] - self._plot.x) < self._plot.width / 2:
            tag = ring.tag(self.look)
            x, y = point + self._offset(ring.row, tag.width, tag.height, ring.keyframes)
            room = self._field.inset(tag.width / 2, tag.height / 2)
            centre = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
            if room.width > 0:
                shapes += ring.label(point, centre, self._marker, self.look, taken)
        return fade(shapes, ring.entrance)

    def _label_offset(
        self, row: int, width: float, height: float, keyframes: tuple[Keyframe, ...]
    ) -> Floats:
        """One that suits the point both before the update and after it."""
        offsets, costs = spots_beside(np.zeros(2), self._marker, width, height)
        for keyframe in keyframes:
            places = self._places(self.projection.boundary(keyframe))
            spots, counter = places[row] + offsets, PointCounter(self._plot, places, self._marker)
            costs += covering(counter, spots, width, height)
            costs[abs(spots[:, 0] - self._line) < width / 2 + 3] += 4
            costs[sticks_out(spots, width, height, self._field)] += 50
        return np.asarray(offsets[costs.argmin()])


def _hyperplanes(run: Run) -> tuple[Hyperplanes, Fraction]:
    """With one unit for every feature, so that distances are true; and that unit."""
    lows, highs = run.data.points.bounds()
    centre = [(low + high) / 2 for low, high in zip(lows, highs, strict=True)]
    halves = [high - middle for high, middle in zip(highs, centre, strict=True)]
    radius = length(halves) or Fraction(1)
    reach = np.array([half / radius for half in halves], float) + 0.1
    return Hyperplanes(run, centre, [radius] * len(centre), reach), radius


def _furthest(run: Run) -> Fraction:
    """How far from the boundary the view must reach to show the points throughout."""
    (planes, radius), playhead = _hyperplanes(run), Playhead(run)
    sampled = (planes.boundary(playhead.keyframe(update)) for update in sampled_updates(run))
    reaches = [abs(each.distances(planes.points)).max() for each in sampled if each.exists]
    return radius * Fraction(1.08 * min(_FURTHEST, max(reaches, default=0) or 1))


def _spread(points: Floats, normal: Floats) -> Floats:
    """From 0 to 1, along the direction within the boundary in which the points vary most."""
    sample = points[:: len(points) // 500 + 1]
    flat = sample - sample.mean(axis=0)
    flat -= np.outer(flat @ normal, normal)
    direction = np.linalg.svd(flat, full_matrices=False)[2][0]
    along = points @ direction * np.sign(direction[abs(direction).argmax()])
    span = np.ptp(along)
    return np.asarray((along - along.min()) / span if span > 1e-9 else np.full(len(along), 0.5))
