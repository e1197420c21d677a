"""How the space stands at the end of each shot."""

from typing import NamedTuple

from ...story.moments import Moment, Shot
from ..hyperplanes import Hyperplane
from .camera import Camera, along, swung


class Pose(NamedTuple):
    camera: Camera
    risen: float = 1.0  # how far lifted points stand above the floor
    walls: float = 1.0
    plane: float = 1.0
    curve: float = 0.0  # how much of it has been drawn
    floor: float = 0.0  # how far that has the curve's regions

    def towards(self, end: "Pose", share: float) -> "Pose":
        shares = (a + (b - a) * share for a, b in zip(self[1:], end[1:], strict=True))
        return Pose(self.camera.towards(end.camera, share), *shares)


class Poses:
    def __init__(self, camera: Camera, last: Hyperplane, rises: bool, has_curve: bool) -> None:
        """The run is watched from the `camera`."""
        run = Pose(camera)
        # Just off 0, the second axis's front edge is the left one.
        above = Camera(-1e-6, 90, 0)
        self._poses = {Shot.FIRST: Pose(swung(camera)), Shot.TURN: run}
        if rises:
            flat = Pose(above, risen=0, walls=0)
            self._poses = {Shot.FIRST: flat, Shot.TURN: Pose(camera, risen=0), Shot.RISE: run}
        self._poses[Shot.RUN] = run
        if last.in_view:
            self._poses[Shot.ALONG] = Pose(along(last, camera))
        if last.in_view and has_curve:
            down = Pose(camera, risen=0, plane=0, curve=1, floor=1)
            self._poses[Shot.CURVE] = Pose(camera, curve=1)
            self._poses |= {Shot.DOWN: down, Shot.ABOVE: down._replace(camera=above, walls=0)}
        self.shots = [shot for shot in self._poses if shot != Shot.RUN]

    def after(self, shot: int) -> Pose:
        """It stands still through a shot that only a picture beside it has."""
        return self._poses[max(each for each in self._poses if each <= max(shot, Shot.FIRST))]

    def at(self, moment: Moment) -> Pose:
        end = self.after(moment.shot)
        if moment.shot == Shot.RUN or moment.progress >= 1:
            return end
        return self.after(moment.shot - 1).towards(end, moment.progress)
