"""The regions' names, the arrow and the ring in a space, clear of the points and each other."""

from collections.abc import Callable, Collection, Sequence
from functools import cache, lru_cache

import numpy as np

from ...canvas import CENTRE, Box, Dots, Look, Point, Shape, Stroke, arrow, fade, stage
from ...learning.model import Floats, Mask
from ...story.keyframes import Keyframe
from ...story.moments import Shot
from ..plane.placement import PointCounter, overlaps, sticks_out
from ..plane.ring import Ring, covering, spots_beside
from ..plane.tags import Placed, RegionWords, region_tags
from ..plot.markers import markers
from . import signs
from .poses import Pose, Poses
from .space import Space, SpaceState

_Rest = tuple[Keyframe, int]  # the picture at the end of a shot


class Signposts:
    def __init__(
        self,
        box: Box,
        space: Space,
        poses: Poses,
        notes: Callable[[Keyframe, int], list[Placed]],
        look: Look,
    ) -> None:
        """They also keep clear of the `notes` that stand at the end of each shot."""
        self._box, self._space, self._poses, self._notes, self.look = box, space, poses, notes, look
        self._cuboid, self._scales, self._planes, self._surface = (
            space.cuboid,
            space.scales,
            space.planes,
            space.surface,
        )
        self.scale_labels = lru_cache(2)(space.scales.labels)
        self._counter, self._spot = cache(self._counter_of), cache(self._spot_for)
        self._tags: dict[_Rest, list[Placed | None]] = {}
        self._anchor = np.zeros(3)

    def place(
        self,
        keyframes: Sequence[Keyframe],
        shots: Sequence[Shot],
        words: Sequence[RegionWords],
        unnamed: Collection[Keyframe],
    ) -> None:
        first = [] if self._surface else [(keyframes[0], Shot.FIRST)]
        last = [(keyframes[-1], shot) for shot in (Shot.ALONG, Shot.ABOVE) if shot in shots]
        rests: list[_Rest] = [*first, *((each, Shot.RUN) for each in keyframes), *last]
        sights = list(map(self._sight, rests))
        for side, wording in enumerate(words):
            tags = region_tags(wording, side, self._scales.room, self.look)
            places = signs.tag_places(tags, side, sights, self._scales.room)
            for k, (rest, placed) in enumerate(zip(rests, places, strict=True)):
                is_named = rest[0] not in unnamed
                self._tags.setdefault(rest, []).append(placed if is_named else None)
                if placed:
                    sights[k] = sights[k]._replace(taken=[*sights[k].taken, placed.box])
        planes = [self._planes.boundary(keyframe) for keyframe, shot in rests if shot != Shot.ABOVE]
        self._anchor = signs.arrow_anchor(planes, sights[: len(planes)])

    def regions(self, state: SpaceState, taken: list[Box]) -> list[Shape]:
        """They fade out and in where they must move, and while the camera does."""
        (start, end, progress, _), (before, shot, turned) = state.transition, state.shots
        rests = (start, self._rest_of(before)), (end, self._rest_of(shot))
        lens, shapes = self._space.lens(state.pose.camera), list[Shape]()
        plane = max(self._planes.with_opacities(state.transition), key=lambda each: each[1])[0]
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

    def arrow(self, state: SpaceState, taken: Sequence[Box]) -> tuple[list[Shape], list[Shape]]:
        """Into the positive side; and its name."""
        plane, opacity = max(
            self._planes.with_opacities(state.transition), key=lambda each: each[1]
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

    def ring(self, ring: Ring, state: SpaceState, wrong: Mask, taken: list[Box]) -> list[Shape]:
        """With the shortest way from the point to the plane, which shows its side and its depth."""
        seen, theme = self._space.seen(state.pose), self.look.theme
        point, place, shapes = seen.points[ring.row], seen.places[ring.row], list[Shape]()
        if not self._cuboid.holds(point):
            return []
        for plane, opacity in self._planes.with_opacities(state.transition):
            foot = signs.foot_of(point, plane)
            if ring.text and plane.exists and self._cuboid.holds(foot):
                end = self._space.lens(state.pose.camera).place(foot)
                shapes += fade(
                    [Stroke([place, end], ring.colour, 2), Dots(end, 3.5, ring.colour)], opacity
                )
        side = int(self._planes.targets[ring.row])
        shapes.append(markers(place, side, wrong[ring.row], seen.sizes.item(ring.row), theme))
        shapes += ring.around(place, side, wrong[ring.row], self._space.marker, theme)
        if ring.text:
            tag = ring.tag(self.look)
            if centre := self._spot(ring.row, tag.width, tag.height, ring.keyframes):
                shapes += ring.label(place, centre, self._space.marker, self.look, taken)
        return fade(shapes, ring.entrance)

    def _sight(self, rest: _Rest) -> signs.Sight:
        pose, plane, surface = (
            self._poses.after(rest[1]),
            self._planes.boundary(rest[0]),
            self._surface,
        )

        def levels(points: Floats) -> Floats:
            return np.asarray(
                plane.distances(surface.over(points) if surface and pose.floor else points)
            )

        lens, notes = self._space.lens(pose.camera), tuple(note.box for note in self._notes(*rest))
        taken = [*notes, *(text.box for text in self.scale_labels(lens, pose.risen, notes))]
        return signs.Sight(lens, levels, self._counter(pose), taken)

    def _counter_of(self, pose: Pose) -> PointCounter:
        seen = self._space.seen(pose)
        return PointCounter(self._box, seen.places[seen.order], self._space.marker)

    def _rest_of(self, shot: int) -> int:
        """The shot that left the picture as it is after this one."""
        pose = self._poses.after(shot)
        return next(k for k in (Shot.RUN, *Shot) if self._poses.after(k) == pose)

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
            plane = self._planes.boundary(keyframe)
            shaft = signs.foot_of(self._anchor, plane) + np.outer(signs.SHAFT, plane.normal)
            ends = self._space.lens(pose.camera).place(shaft).tolist()
            costs[overlaps(spots, width, height, [Box.around(x, y, 22, 22) for x, y in ends])] += 9
            tags = [tag.box for tag in self._tags.get((keyframe, Shot.RUN), []) if tag]
            barred |= overlaps(
                spots, width, height, [*tags, *self._sight((keyframe, Shot.RUN)).taken]
            )
        x, y = spots[np.where(barred, np.inf, costs).argmin()].tolist()
        return None if barred.all() else (x, y)
