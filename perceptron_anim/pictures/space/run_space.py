"""The space of a run: its data, its plane at each moment, and the words among them."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

import numpy as np

from ...canvas import (
    CENTRE,
    SMALLEST,
    Box,
    Dots,
    Layer,
    Look,
    Panel,
    Point,
    Shape,
    Stroke,
    Text,
    arrow,
    fade,
    faded,
    stage,
)
from ...learning import Run
from ...learning.model import Mask
from ...story.keyframes import KeptPlayhead, Keyframe, Playhead, Transition
from ...story.moments import Beat, Moment, Part, Phase, Shot
from ...words import Notation
from ..hyperplanes import Floats, Hyperplanes
from ..plane.placement import PointCounter, overlaps, sticks_out
from ..plane.ring import Ring, covering, spots_beside
from ..plane.tags import Placed, Tag, region_tags
from ..plot.markers import markers
from ..run_picture import RunPicture, sampled_updates
from ..tracking import Timeline
from . import signs, solids
from .camera import watching
from .cuboid import Cuboid, Polygon
from .poses import Pose, Poses
from .scales import Scales
from .space import Space, SpaceState
from .surface import Surface

_Rest = tuple[Keyframe, int]  # the picture at the end of a shot


class RunSpace(RunPicture):
    projection: Hyperplanes

    def __init__(
        self, box: Box, notation: Notation, look: Look, beside: Sequence[Run] = ()
    ) -> None:
        """Runs `beside` each other are watched from the same place."""
        super().__init__(notation, look)
        runs, data = beside or [self.run], self.run.data
        sets, self._box, planes = [run.data for run in runs], box, []
        for run in runs:
            cuboid = Cuboid.around(run.data, sets, look.options, box)
            hyperplanes, playhead = (
                Hyperplanes(run, cuboid.centre, cuboid.units, cuboid.reach),
                Playhead(run),
            )
            planes += [hyperplanes.boundary(playhead.keyframe(k)) for k in sampled_updates(run)]
            if run is self.run:
                self._cuboid, self.projection = cuboid, hyperplanes
        if self.run.kept:
            cuboid = self._cuboid
            own = Hyperplanes(self.run, cuboid.centre, cuboid.units, cuboid.reach)
            self.kept = Timeline(own, KeptPlayhead(self.run))
        last = self.projection.boundary(self.playhead.keyframe(self.run.updates))
        self._surface = Surface(data.lift, self._cuboid, last) if data.lift else None
        has_curve = bool(self._surface and self._surface.curve is not None)
        self._poses = Poses(watching(planes, bool(data.lift)), last, bool(data.lift), has_curve)
        is_a_loop = look.options.is_even and not data.lift  # it starts at once
        self.shots = [shot for shot in self._poses.shots if shot > Shot.RUN or not is_a_loop]
        self._scales = Scales(box, self._cuboid, notation, look)
        self._space = Space(self._cuboid, self._scales, self.projection, self._surface, look)
        self._counter, self._notes = cache(self._counter_of), cache(self._notes_of)
        self._spot, self._labels = cache(self._spot_for), lru_cache(2)(self._scales.labels)
        self._tags: dict[_Rest, list[Placed | None]] = {}
        self._anchor = np.zeros(3)

    @property
    def shows_coordinates(self) -> bool:
        return self._scales.room.width > 380

    def panel(self, beats: Sequence[Beat]) -> Panel:
        self._place_signs(self.playhead.keyframes(beats))
        panel = Panel(self._box, self._state, self._draw)
        return panel.with_overlay(self._kept_plane(self.kept)) if self.kept else panel

    def _kept_plane(self, kept: Timeline) -> Layer:
        """The outline of the pocket's plane or of the mean. After a lift it comes down too."""
        green, cuboid = faded(self.look.theme.good, 0.75), self._cuboid
        last = kept.projection.boundary(kept.playhead.after(self.run.steps))
        curve = Surface(self.run.data.lift, cuboid, last).curve if self._surface else None

        def draw(state: tuple[Transition, Pose, float]) -> list[Shape]:
            (transition, pose, drawn), shapes = state, list[Shape]()
            lens = self._space.lens(pose.camera)
            for plane, opacity in kept.projection.with_opacities(transition):
                outline = solids.outlined([cuboid.section(plane)], green, 5, lens)
                shapes += fade(outline, opacity * drawn * pose.plane**3)
            if curve is not None:
                on_the_floor = lens.place(self._space.lowered(curve, 0))
                shapes += fade([Stroke(on_the_floor, green, 5)], pose.floor**3)
            return shapes

        return Layer(
            lambda m: (kept.playhead.transition(m), self._poses.at(m), m.built(Part.LINE)), draw
        )

    def _place_signs(self, keyframes: Sequence[Keyframe]) -> None:
        first = [] if self._surface else [(keyframes[0], Shot.FIRST)]
        last = [(keyframes[-1], shot) for shot in (Shot.ALONG, Shot.ABOVE) if shot in self.shots]
        rests: list[_Rest] = [*first, *((each, Shot.RUN) for each in keyframes), *last]
        sights = list(map(self._sight, rests))
        for side, words in enumerate(self._region_words()):
            tags = region_tags(words, side, self._scales.room, self.look)
            places = signs.tag_places(tags, side, sights, self._scales.room)
            for k, (rest, placed) in enumerate(zip(rests, places, strict=True)):
                is_named = not (self.run.decision.tie == "mistake" and self._all_tie(rest[0]))
                self._tags.setdefault(rest, []).append(placed if is_named else None)
                if placed:
                    sights[k] = sights[k]._replace(taken=[*sights[k].taken, placed.box])
        planes = [
            self.projection.boundary(keyframe) for keyframe, shot in rests if shot != Shot.ABOVE
        ]
        self._anchor = signs.arrow_anchor(planes, sights[: len(planes)])

    def _sight(self, rest: _Rest) -> signs.Sight:
        pose, plane, surface = (
            self._poses.after(rest[1]),
            self.projection.boundary(rest[0]),
            self._surface,
        )

        def levels(points: Floats) -> Floats:
            return np.asarray(
                plane.distances(surface.over(points) if surface and pose.floor else points)
            )

        lens, notes = self._space.lens(pose.camera), tuple(note.box for note in self._notes(*rest))
        taken = [*notes, *(text.box for text in self._labels(lens, pose.risen, notes))]
        return signs.Sight(lens, levels, self._counter(pose), taken)

    def _counter_of(self, pose: Pose) -> PointCounter:
        seen = self._space.seen(pose)
        return PointCounter(self._box, seen.places[seen.order], self._space.marker)

    def _state(self, moment: Moment) -> SpaceState:
        pose, shot = self._poses.at(moment), moment.shot
        is_moving = pose != self._poses.after(shot)
        has_ended = moment.phase == Phase.END
        return SpaceState(
            self.playhead.transition(moment),
            pose,
            (shot - 1, shot, moment.progress) if is_moving else (shot, shot, 1.0),
            self._ring(moment),
            self._swept(moment),
            moment.built(Part.LINE),
            moment.built(Part.REGIONS),
            (moment.entrance if shot == Shot.RUN else 1) if has_ended else 0,
        )

    def _draw(self, state: SpaceState) -> list[Shape]:
        lens, words, taken = self._space.lens(state.pose.camera), list[Shape](), list[Box]()
        wrong = self.projection.wrong(state.transition) & (state.paint > 0.5)
        shot = state.shots[1 if state.shots[2] >= 0.5 else 0]
        for note in self._notes(state.transition.nearer, shot, bool(state.ending)):
            words += note.tag.draw(note.centre, self.look, state.paint)
            taken.append(note.box)
        labels = self._labels(lens, stage(state.pose.risen, 0, 0.3), tuple(taken))
        taken += [text.box for text in labels]
        tags = self._region_tags(state, taken)
        ring = self._ringed(state.ring, state, wrong, taken) if state.ring else []
        pointer, name = self._arrow(state, taken)
        figures = self._space.figures(state, wrong, pointer)
        return [
            *self._space.ground(state),
            *self._best(state),
            *(shape for shape in tags if not isinstance(shape, Text)),
            *figures,
            *(shape for shape in tags if isinstance(shape, Text)),
            *labels,
            *name,
            *words,
            *ring,
        ]

    def _notes_of(self, keyframe: Keyframe, shot: int, has_ended: bool = True) -> list[Placed]:
        """In the top left corner, one under another."""
        say, theme, plane = self.look.say, self.look.theme, self.projection.boundary(keyframe)
        unseen = len(self.projection.points) - len(self._space.inside)
        texts = [(say("plane.unseen", count=unseen), theme.ink)] if unseen else []
        if not plane.exists:
            texts = [(self._no_weights(keyframe), theme.ink)]
        elif not plane.in_view:
            texts = [(say("space.out_of_view"), theme.ink)]
        if has_ended and shot >= Shot.RUN and keyframe.updates == self.run.updates:
            texts.append((self._best_words(is_drawn=shot == Shot.RUN), theme.good))
        notes, top = [], self._box.top + 2
        for text, ink in (each for each in texts if each[0]):
            rows = self.look.pen.wrap(text, self._box.width - 24, SMALLEST)
            tag = Tag.of(rows, SMALLEST, self.look, ink, theme.paper, bold=False)
            notes.append(Placed(tag, (self._box.left + 2 + tag.width / 2, top + tag.height / 2)))
            top += tag.height
        return notes

    def _best_words(self, is_drawn: bool) -> str:
        if is_drawn and self._best_section:
            count = int(self.run.misclassified[self.run.best_update])
            return self.look.say("plane.best", count=count, shape=self.notation.shape)
        return self._best_count()

    @cached_property
    def _best_section(self) -> Polygon:
        """Of the best plane that a run met, if it ended on a worse one."""
        run = self.run
        if not self._has_best or run.misclassified[run.best_update] == run.misclassified[-1]:
            return []
        return self._cuboid.section(
            self.projection.boundary(self.playhead.keyframe(run.best_update))
        )

    def _best(self, state: SpaceState) -> list[Shape]:
        before, shot, progress = state.shots
        opacity = (
            state.ending
            if shot == Shot.RUN
            else 1 - stage(progress, 0, 0.5)
            if before == Shot.RUN
            else 0
        )
        lens = self._space.lens(state.pose.camera)
        return fade(
            solids.outlined([self._best_section], self.look.theme.good, 3, lens, True), opacity
        )

    def _region_tags(self, state: SpaceState, taken: list[Box]) -> list[Shape]:
        """They fade out and in where they must move, and while the camera does."""
        (start, end, progress, _), (before, shot, turned) = state.transition, state.shots
        rests = (start, self._rest_of(before)), (end, self._rest_of(shot))
        lens, shapes = self._space.lens(state.pose.camera), list[Shape]()
        plane = max(self.projection.with_opacities(state.transition), key=lambda each: each[1])[0]
        for side in (0, 1):
            old, new = (self._tags.get(rest, [None, None])[side] for rest in rests)
            share = min(progress, turned)
            placed, opacity = old if share < 0.5 else new, 1.0
            if before != shot:
                opacity = stage(abs(2 * share - 1), 0.9, 1)
            elif old != new:
                opacity = abs(2 * share - 1)
            if placed and state.transition.moving:
                opacity = min(opacity, signs.clearance(placed, side, lens, plane) / 0.02)
            if placed and opacity > 0 and min(map(placed.box.gap_to, taken), default=1) > 0:
                shapes += placed.tag.draw(placed.centre, self.look, opacity * state.paint)
                taken.append(placed.box)
        return shapes

    def _rest_of(self, shot: int) -> int:
        """The shot that left the picture as it is after this one."""
        pose = self._poses.after(shot)
        return next(k for k in (Shot.RUN, *Shot) if self._poses.after(k) == pose)

    def _arrow(self, state: SpaceState, taken: Sequence[Box]) -> tuple[list[Shape], list[Shape]]:
        """Into the positive side; and its name."""
        plane, opacity = max(
            self.projection.with_opacities(state.transition), key=lambda each: each[1]
        )
        foot, ink = signs.foot_of(self._anchor, plane), self.look.theme.ink
        inside = (self._cuboid.reach - abs(foot)).min() / 0.04
        opacity = min(2 * opacity - 1, inside) * state.paint * (1 - stage(state.pose.curve, 0, 0.3))
        if not plane.exists or opacity <= 0:
            return [], []
        lens = self._space.lens(state.pose.camera)
        tail, tip = lens.place([foot, foot + signs.ARROW * plane.normal])
        x, y = (tip + 15 * (tip - tail) / (np.linalg.norm(tip - tail) or 1)).tolist()
        name = self.look.pen.at("w" if self._cuboid.is_equal else "+", x, y, 22, ink, CENTRE, True)
        room = min([name.box.depth_in(self._box), *map(name.box.gap_to, taken)])
        shapes = [Dots(tail, 3.5, ink), *arrow(tuple(tail), tuple(tip), ink, 3.2)]
        return fade(shapes, opacity), fade([name], min(opacity, room / 3))

    def _ringed(self, ring: Ring, state: SpaceState, wrong: Mask, taken: list[Box]) -> list[Shape]:
        """With the shortest way from the point to the plane, which shows its side and its depth."""
        seen, theme = self._space.seen(state.pose), self.look.theme
        point, place, shapes = seen.points[ring.row], seen.places[ring.row], list[Shape]()
        if not self._cuboid.holds(point):
            return []
        for plane, opacity in self.projection.with_opacities(state.transition):
            foot = signs.foot_of(point, plane)
            if ring.text and plane.exists and self._cuboid.holds(foot):
                end = self._space.lens(state.pose.camera).place(foot)
                shapes += fade(
                    [Stroke([place, end], ring.colour, 2), Dots(end, 3.5, ring.colour)], opacity
                )
        side = int(self.projection.targets[ring.row])
        shapes.append(markers(place, side, wrong[ring.row], seen.sizes.item(ring.row), theme))
        shapes += ring.around(place, side, wrong[ring.row], self._space.marker, theme)
        if ring.text:
            tag = ring.tag(self.look)
            if centre := self._spot(ring.row, tag.width, tag.height, ring.keyframes):
                shapes += ring.label(place, centre, self._space.marker, self.look, taken)
        return fade(shapes, ring.entrance)

    def _spot_for(
        self, row: int, width: float, height: float, keyframes: tuple[Keyframe, ...]
    ) -> Point | None:
        """For a point's coordinates: near its ring, and clear of points and words."""
        pose = self._poses.after(Shot.RUN)
        spots, costs = spots_beside(
            self._space.seen(pose).places[row], self._space.marker, width, height
        )
        costs += covering(self._counter(pose), spots, width, height)
        barred = sticks_out(spots, width, height, self._box)
        for keyframe in keyframes:
            plane = self.projection.boundary(keyframe)
            shaft = signs.foot_of(self._anchor, plane) + np.outer(signs.SHAFT, plane.normal)
            ends = self._space.lens(pose.camera).place(shaft).tolist()
            costs[overlaps(spots, width, height, [Box.around(x, y, 22, 22) for x, y in ends])] += 9
            tags = [tag.box for tag in self._tags.get((keyframe, Shot.RUN), []) if tag]
            barred |= overlaps(
                spots, width, height, [*tags, *self._sight((keyframe, Shot.RUN)).taken]
            )
        x, y = spots[np.where(barred, np.inf, costs).argmin()].tolist()
        return None if barred.all() else (x, y)
