"""Several runs on one plane. It is shaded where they agree."""

from collections.abc import Sequence

import numpy as np

from ...canvas import Box, Colour, Dots, Fill, Look, Panel, Point, Shape, Stroke, Text, between
from ...story.keyframes import KeptPlayhead, Playhead, Transition
from ...story.moments import Moment
from ...words import Notation
from ..plot.axes import Axes
from ..readouts.margins import Rival, badge
from .boundary import Boundary
from .placement import PointCounter
from .projection import Projection
from .reference import Reference
from .run_plane import view_of
from .scatter import Scatter
from .straight import Straight
from .tags import Placed, RegionWords, region_tags
from .track import Track

_BADGES = (0.06, 0.94, 0.15, 0.85)  # how far along each line its number stands


class SharedPlane:
    def __init__(
        self, box: Box, notations: Sequence[Notation], look: Look, reference: Reference | None
    ) -> None:
        runs, first = [notation.run for notation in notations], notations[0]
        self._look, self._notation = look, first
        self._axes = Axes(
            box,
            look,
            lambda plot: view_of(runs, plot, look),
            first.axis_names,
            whole=not first.run.data.original.places,
            scaling=first.run.data.scaling,
            room_for=[run.data.scaling for run in runs if run.data.scaling],
            symbols=first.inputs,
        )
        # Each run is shown by its answer.
        playheads = (KeptPlayhead(run) if run.kept else Playhead(run) for run in runs)
        self.tracks = [Track(Projection(self._axes.view, each.run), each) for each in playheads]
        self.reference = reference

    def panel(self, rivals: Sequence[Rival]) -> Panel:
        look, projection, box = self._look, self.tracks[0].projection, self._axes.view.box
        scatter, grid = Scatter(projection, look.theme), self._axes.grid(look.theme.paper)
        fixed = self.reference.shapes(projection, look) if self.reference else []
        counter = PointCounter(box, projection.points, scatter.radius + 2)
        tags = [self._tag(side, counter) for side in (0, 1)]

        def state(moment: Moment) -> tuple[Transition, ...]:
            return tuple(track.playhead.transition(moment) for track in self.tracks)

        def draw(transitions: Sequence[Transition]) -> list[Shape]:
            each = list(zip(self.tracks, transitions, rivals, strict=False))
            shown = [_nearer(track, now) for track, now, _ in each]
            wrong = np.any([track.projection.wrong(now) for track, now, _ in each], axis=0)
            lines = [s for track, now, rival in each for s in track.strokes(now, rival.colour, 3.8)]
            for line, (track, now, rival) in zip(shown, each, strict=True):
                if not track.projection.wrong(now).any():
                    lines += self._gap(line, scatter.radius, rival.colour)
            words = [
                s for side, tag in enumerate(tags) if tag for s in self._named(side, tag, shown)
            ]
            words += self._badges(shown, rivals, [s.box for s in words if isinstance(s, Text)])
            return [*self._agreed(shown), *grid, *fixed, *lines, *scatter.draw(wrong), *words]

        ground = Fill(box.corners, look.theme.tint(look.theme.hairline))
        return Panel(box, state, draw, [*self._axes.backdrop, ground])

    def _agreed(self, shown: Sequence[Boundary]) -> list[Shape]:
        shades: Sequence[Colour] = self._look.theme.shades
        lines = [each for each in shown if isinstance(each, Straight)]
        if len(lines) < len(shown):
            return []
        shapes: list[Shape] = []
        for side, shade in enumerate(shades):
            area: Sequence[Point] = self._axes.view.box.inset(-2, -2).corners
            for line in lines:
                area = line.side(area, bool(side))
            if area:
                shapes.append(Fill(area, shade))
        return shapes

    def _gap(self, line: Boundary, radius: float, colour: Colour) -> list[Shape]:
        """From the nearest point to the line, where the axes are equal and so show it truly."""
        view = self._axes.view.standardized(self._notation.run.data.scaling)
        if self.reference or not (isinstance(line, Straight) and line.exists and view.is_equal):
            return []
        points = self.tracks[0].projection.points
        point = points[np.abs(line.distance(*points.T)).argmin()]
        foot = point - line.distance(*point) * np.array([line.a, line.b])
        return [Stroke([point, foot], colour, 2.4), Dots(point, radius + 5, None, colour, 2.2)]

    def _tag(self, side: int, counter: PointCounter) -> Placed | None:
        """In the free corner that ends deepest in its side."""
        box, kind = self._axes.view.box, self._notation.classes[side]
        words = RegionWords(
            "", self._look.say("plane.predict", name=kind.predicted), kind.predicted
        )
        ends = [
            track.projection.boundary(track.playhead.after(track.run.steps))
            for track in self.tracks
        ]
        for tag in region_tags(words, side, box, self._look):
            corners = box.inset(tag.width / 2 + 5, tag.height / 2 + 5).corners
            free = counter.inside(np.array(corners), tag.width, tag.height) == 0
            placed = [Placed(tag, at) for at, is_free in zip(corners, free, strict=True) if is_free]
            placed = [each for each in placed if _depth(side, each, ends) > 3]
            if placed:
                return max(placed, key=lambda each: _depth(side, each, ends))
        return None

    def _named(self, side: int, placed: Placed, shown: Sequence[Boundary]) -> list[Shape]:
        """It fades as any line comes near."""
        return placed.tag.draw(placed.centre, self._look, _depth(side, placed, shown) / 12)

    def _badges(
        self, shown: Sequence[Boundary], rivals: Sequence[Rival], taken: list[Box]
    ) -> list[Shape]:
        shapes: list[Shape] = []
        for line, rival, share in zip(shown, rivals, _BADGES, strict=False):
            if isinstance(line, Straight) and (chord := line.chord()):
                box = Box.around(*between(*chord, share), 26, 26)
                if min([box.depth_in(line.box), *map(box.gap_to, taken)]) >= 0:
                    shapes += badge(rival, (box.x, box.y), self._look)
                    taken.append(box)
        return shapes


def _nearer(track: Track, transition: Transition) -> Boundary:
    return track.projection.boundaries(transition)[0 if transition.progress < 0.5 else -1]


def _depth(side: int, placed: Placed, boundaries: Sequence[Boundary]) -> float:
    size = placed.tag.width, placed.tag.height
    return min(float(each.clearance(side, *placed.centre, *size)) for each in boundaries)
