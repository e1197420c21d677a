"""The space, painted from the back: walls, what lies beyond the plane, the plane, and the rest."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...canvas import Colour, Dots, Look, Shape, Stroke, fade, faded, mix, stage
from ...learning.model import Floats, Mask
from ...story.keyframes import Keyframe, Transition
from ..hyperplanes import Hyperplane, Hyperplanes
from ..plane.ring import Ring
from ..plot.markers import Rows, marker_radius, unhidden
from . import solids
from .camera import Camera, Lens
from .cuboid import Cuboid, Polygon
from .poses import Pose
from .scales import Scales
from .surface import Surface

_SWEPT = 0.17  # of a class's colour, on the walls that an update has just won for it
_FEW = 12  # points
_GROWTH = 0.13  # of a marker, for each unit that it is nearer


class SpaceState(NamedTuple):
    transition: Transition
    pose: Pose
    shots: tuple[int, int, float]  # the one before, this one, and how far it has gone
    ring: Ring | None
    swept: tuple[Keyframe, float] | None
    drawn: float
    paint: float
    ending: float


class Seen(NamedTuple):
    """The points in one pose."""

    points: Floats
    places: Floats
    sizes: Floats
    order: Rows  # those to draw, from the furthest


class Space:
    def __init__(
        self,
        cuboid: Cuboid,
        scales: Scales,
        planes: Hyperplanes,
        surface: Surface | None,
        look: Look,
    ) -> None:
        self.cuboid, self.scales, self.planes, self.surface = cuboid, scales, planes, surface
        self._theme, self._width = look.theme, 3.4 if scales.room.width > 400 else 2.6
        self.marker = 0.92 * marker_radius(len(planes.points), scales.room)
        self.inside = np.flatnonzero(cuboid.holds(planes.points))
        self.lens, self.seen = lru_cache(8)(self._lens), lru_cache(2)(self._seen)
        self._grid, self._floor = lru_cache(1)(self._grid_of), lru_cache(1)(self._floor_of)

    def ground(self, state: SpaceState) -> list[Shape]:
        """The walls, in the shade of the side that each part is on."""
        theme, pose, lens = self._theme, state.pose, self.lens(state.pose.camera)
        shapes: list[Shape] = []
        for axis, side in lens.walls:
            opacity = 1 if (axis, side) == (2, -1) else pose.walls
            shapes += fade(self._shaded([self.cuboid.face(axis, side)], state, lens), opacity)
        shapes += fade(self._floor(lens), pose.floor) if pose.floor else []
        grid, edges = self._grid(lens, pose.walls)
        # A moving grid would only flicker, and would double the size of a GIF.
        shapes += fade(grid, stage(abs(2 * state.shots[2] - 1), 0.94, 1))
        for polygon, glass, opacity in self._panes(state):
            shapes += solids.filled([polygon], faded(glass, opacity), lens)
        shapes += edges + self._stems(pose)
        if state.swept:
            start = self.cuboid.section(self.planes.boundary(state.swept[0]))
            shapes += solids.outlined(
                [start], faded(theme.ink, 0.5 * state.swept[1]), 1.8, lens, True
            )
        return shapes

    def figures(self, state: SpaceState, wrong: Mask, arrow: Sequence[Shape]) -> list[Shape]:
        """Whatever is on the eye's side of the plane is painted after it, and the rest before."""
        pose, lens, theme = state.pose, self.lens(state.pose.camera), self._theme
        seen, shown = self.seen(pose), self.planes.with_opacities(state.transition)
        plane = max(shown, key=lambda each: each[1])[0]
        sign = 1 if pose.camera.sees_positive_side(plane) else -1
        is_near = sign * plane.distances(seen.points[seen.order]) >= 0
        far, near = (
            solids.in_depth(rows, seen.places, seen.sizes, self.planes.targets, wrong, theme)
            for rows in (seen.order[~is_near], seen.order[is_near])
        )
        sheets: list[Shape] = []
        for polygon, glass, opacity in self._panes(state):
            sheets += fade(solids.sheet(polygon, glass, self._width, lens, theme), opacity)
        behind, before = self._mesh(pose, plane, sign)
        between = [*sheets, *before, *self._curve(pose)]
        between = [*between, *arrow] if sign > 0 else [*arrow, *between]
        return [*behind, *far, *between, *near]

    def _lens(self, camera: Camera) -> Lens:
        return Lens(camera, self.cuboid, self.scales.room)

    def lowered(self, points: Floats, risen: float) -> Floats:
        if risen == 1:
            return points
        return np.asarray(points * (1, 1, risen) - (0, 0, (1 - risen) * self.cuboid.reach[2]))

    def _seen(self, pose: Pose) -> Seen:
        lens, points = self.lens(pose.camera), self.lowered(self.planes.points, pose.risen)
        depths, places = lens.depths(points), lens.place(np.clip(points, -2, 2))
        growth = _GROWTH * depths * min(1, 10 * pose.camera.nearness)
        order = self.inside[np.argsort(depths[self.inside], kind="stable")]
        order = unhidden(order, places, self.planes.targets, self.marker)
        return Seen(points, places, np.round(2 * self.marker * (1 + growth)) / 2, order)

    def _shaded(self, walls: list[Polygon], state: SpaceState, lens: Lens) -> list[Shape]:
        theme, paint = self._theme, state.paint * state.pose.plane
        shades = [mix(theme.tint(theme.muted), shade, paint) for shade in theme.shades]
        shown, shapes = self.planes.with_opacities(state.transition), list[Shape]()
        start, (end, share) = shown[0][0], shown[-1]
        if state.swept and len(shown) == 1:
            start = self.planes.boundary(state.swept[0])
        for was in (0, 1):
            parts = solids.part(walls, start, was)
            for now in (0, 1) if start is not end else (was,):
                shade = mix(shades[was], shades[now], share)
                if was != now and state.swept and len(shown) == 1:
                    shade = mix(shade, theme.classes[now], _SWEPT * state.swept[1])
                shapes += solids.filled(
                    parts if start is end else solids.part(parts, end, now), shade, lens
                )
        return shapes

    def _panes(self, state: SpaceState) -> Iterator[tuple[Polygon, Colour, float]]:
        """Each plane, the one colour of the walls as seen through it, and its opacity."""
        theme, pose = self._theme, state.pose
        for plane, opacity in self.planes.with_opacities(state.transition):
            beyond = theme.shades[0 if pose.camera.sees_positive_side(plane) else 1]
            glass = mix(mix(theme.paper, theme.muted, 0.22), beyond, 0.25 * state.paint)
            if polygon := self.cuboid.section(plane):
                yield polygon, glass, opacity * state.drawn * pose.plane**3

    def _grid_of(self, lens: Lens, upright: float) -> tuple[list[Shape], list[Shape]]:
        """The lines on the walls, and the walls' edges."""
        theme, grid, edges = self._theme, list[Shape](), list[Shape]()
        for axis, side in lens.walls:
            face, opacity = self.cuboid.face(axis, side), 1 if (axis, side) == (2, -1) else upright
            grid += fade(solids.ruled(face, self.scales.grid, theme.paper, lens), opacity)
            edges += fade(solids.outlined([face], theme.hairline, 1.3, lens), opacity)
        return grid, edges

    def _stems(self, pose: Pose) -> list[Shape]:
        """From the floor: a few points make no cloud by which to judge their depth."""
        if len(self.planes.points) > _FEW:
            return []
        seen, ink = self.seen(pose), self._theme.muted
        feet = self.lens(pose.camera).place(self.lowered(self.planes.points, 0))
        stems = (Stroke([feet[row], seen.places[row]], ink, 1.5) for row in self.inside)
        return [*stems, Dots(feet[self.inside], 3, ink)]

    def _floor_of(self, lens: Lens) -> list[Shape]:
        return self.surface.regions(lens, self._theme) if self.surface else []

    def _mesh(self, pose: Pose, plane: Hyperplane, sign: int) -> tuple[list[Shape], list[Shape]]:
        """The lifted surface's lines beyond the plane, and those before it."""
        if not self.surface or not pose.risen:
            return [], []
        points = self.lowered(self.surface.mesh, pose.risen)
        places, is_near = self.lens(pose.camera).place(points), sign * plane.distances(points) >= 0
        is_far = ~is_near | np.roll(~is_near, 1) | np.roll(~is_near, -1)  # so that the two meet
        ink = faded(self._theme.muted, 0.4 * min(1, 3 * pose.risen))
        far, near = (np.where(mask[:, None], places, np.nan) for mask in (is_far, is_near))
        return [Stroke(far, ink, 1.2)], [Stroke(near, ink, 1.2)]

    def _curve(self, pose: Pose) -> list[Shape]:
        if not self.surface or self.surface.curve is None or not pose.curve:
            return []
        points = self.lowered(self.surface.curve, pose.risen)
        points = points[: round(pose.curve * len(points))]
        points = np.where(self.cuboid.holds(points)[:, None], points, np.nan)
        colour = mix(self._theme.good, self._theme.ink, pose.floor)
        return [Stroke(self.lens(pose.camera).place(points), colour, self._width + 1.2)]
