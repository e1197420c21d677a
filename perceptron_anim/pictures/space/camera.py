"""Where the space is seen from, and where its points then fall on screen."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ...canvas import Box
from ...learning.model import Floats
from ..hyperplanes import Hyperplane
from .cuboid import Cuboid

_NEARNESS = 0.13
_SLANT = 0.42  # the sine of the angle at which a plane shows best: open, with a side each way
_SWING = 20  # degrees


class Camera(NamedTuple):
    azimuth: float  # degrees: at 0 the first axis runs to the right, and the second away
    elevation: float
    nearness: float = _NEARNESS  # 1 / its distance; at 0 there is no perspective

    @property
    def axes(self) -> Floats:
        """Rows for rightwards, upwards, and towards the eye."""
        turn, tilt = math.radians(self.azimuth), math.radians(self.elevation)
        x, y, level, up = math.cos(turn), math.sin(turn), math.cos(tilt), math.sin(tilt)
        return np.array([(x, y, 0), (-y * up, x * up, level), (y * level, -x * level, up)])

    def towards(self, end: "Camera", share: float) -> "Camera":
        return Camera(*(a + (b - a) * share for a, b in zip(self, end, strict=True)))

    def sees_positive_side(self, plane: Hyperplane) -> bool:
        """Whether the eye is on that side."""
        return bool(plane.normal @ self.axes[2] + plane.offset * self.nearness > 0)


class Lens:
    """A camera's picture of the cuboid, as large as fits the room."""

    def __init__(self, camera: Camera, cuboid: Cuboid, room: Box) -> None:
        self.camera, self.cuboid, self._axes = camera, cuboid, camera.axes
        flat = self._flat(cuboid.corners)
        low, high = flat.min(axis=0), flat.max(axis=0)
        self._zoom = float(((room.width, room.height) / (high - low)).min())
        self._origin = (room.x, room.y) - self._zoom * (low + high) / 2
        facing = np.where(self._axes[2] > 0, 1, -1)
        self.front: list[int] = facing.tolist()  # the side of each axis that is nearer the eye
        eye, reach = self._axes[2], cuboid.reach * camera.nearness
        # The faces that are seen from inside, each as its axis and its side.
        self.walls = [(k, s) for k in range(3) for s in (-1, 1) if s * eye[k] < reach[k] - 1e-9]

    def place(self, points: Any) -> Floats:
        return np.asarray(self._origin + self._zoom * self._flat(np.asarray(points, float)))

    def depths(self, points: Floats) -> Floats:
        """Larger nearer the eye."""
        return np.asarray(points @ self._axes[2])

    def through(self, spots: Floats) -> tuple[Floats, Floats, Any]:
        """Where each spot's line of sight enters and leaves the cuboid, and whether it does."""
        starts = ((spots - self._origin) / (self._zoom, -self._zoom)) @ self._axes[:2]
        ways = self.camera.nearness * starts - self._axes[2]
        ways[abs(ways) < 1e-12] = 1e-12
        reach = self.cuboid.reach * np.sign(ways)
        first = ((-reach - starts) / ways).max(axis=-1, keepdims=True)
        last = ((reach - starts) / ways).min(axis=-1, keepdims=True)
        return starts + first * ways, starts + last * ways, (first < last)[..., 0]

    def _flat(self, points: Floats) -> Floats:
        seen = points @ self._axes.T
        return np.asarray(seen[..., :2] * (1, -1) / (1 - self.camera.nearness * seen[..., 2:]))


def watching(planes: Sequence[Hyperplane], from_the_front: bool) -> Camera:
    """The view that shows these planes best, and does not lie far from that along the last."""
    corners = (-90, 0) if from_the_front else (-90, 0, -180, 90)
    cameras = [
        Camera(corner + turn, elevation)
        for corner in corners
        for turn in range(20, 71, 5)
        for elevation in (20, 14, 27)
    ]
    eyes = np.array([camera.axes[2] for camera in cameras])
    costs = [0.001 * abs(each.azimuth + 35) + 0.004 * abs(each.elevation - 20) for each in cameras]
    seen = [plane for plane in planes if plane.in_view]
    if seen:
        slants = eyes @ np.transpose([plane.normal for plane in seen])
        slants += [plane.offset * _NEARNESS for plane in seen]
        misses = 4 * (abs(slants) - _SLANT) ** 2
        costs += misses.mean(axis=1) + 0.5 * misses[:, -1]
    return cameras[int(np.argmin(costs))]


def swung(camera: Camera) -> Camera:
    """A view to turn to this one from, which shows the same walls."""
    way = 1 if camera.azimuth % 90 < 45 else -1
    return camera._replace(azimuth=camera.azimuth + way * _SWING)


def along(plane: Hyperplane, start: Camera) -> Camera:
    """A view near this one, from no lower than the floor, in which the plane is a line."""
    first = np.cross(plane.normal, np.eye(3)[abs(plane.normal).argmin()])
    first /= np.linalg.norm(first)
    angles = np.radians(np.arange(360))[:, None]
    eyes = np.cos(angles) * first + np.sin(angles) * np.cross(plane.normal, first)
    elevations = np.degrees(np.arcsin(np.clip(eyes[:, 2], -1, 1)))
    turns = (np.degrees(np.arctan2(eyes[:, 0], -eyes[:, 1])) - start.azimuth + 180) % 360 - 180
    azimuths = start.azimuth + turns
    head_on = np.maximum(0, abs(azimuths % 90 - 45) - 30)  # one axis would be lost
    costs = abs(turns) + 2 * abs(elevations - start.elevation) + 3 * head_on
    best = np.where(elevations < -1e-9, np.inf, costs).argmin()
    return Camera(azimuths.item(best), elevations.item(best), 0)
