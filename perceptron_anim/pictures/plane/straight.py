"""A straight boundary, and the way from one to another at a pace that is even to the eye."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...canvas import Colour, Fill, Point, Shape, Theme, mix
from ..plot.lines import Line

_SHARES = np.linspace(0, 1, 65)
REVERSAL = math.cos(math.radians(150))
TOP_SPEED = 1.65  # plot heights a second; any faster would whip across the view


class Straight(Line):
    __slots__ = ()

    def clearance(self, side: int, x: Any, y: Any, width: Any, height: Any) -> Any:
        distance = self.distance(x, y)
        return (distance if side else -distance) - self.reach(width, height)

    def outline(self) -> tuple[Point, Point] | None:
        return self.chord()

    def regions(self, shades: Sequence[Colour], theme: Theme) -> list[Shape]:
        return _fills((self._positive_area(), shades[1]))

    def fading_to(self, end: "Straight", progress: float, shades: Sequence[Colour]) -> list[Shape]:
        """The regions of both, where this one cannot glide to the other."""
        (negative, positive), after = shades, end._positive_area()
        return _fills(
            (self._positive_area(), mix(positive, negative, progress)),
            (after, mix(negative, positive, progress)),
            (self.side(after), positive),
        )

    def swept_from(self, start: "Straight", shades: Sequence[Colour]) -> list[Shape]:
        """The areas that have changed sides, each in the shade for the side that it is on now."""
        whole = self.box.inset(-2, -2).corners
        areas = (self.side(start.side(whole, not side), bool(side)) for side in (0, 1))
        return _fills(*zip(areas, shades, strict=True))

    def towards(self, end: "Straight") -> "Turn":
        return Turn(self, end)

    def _positive_area(self) -> list[Point]:
        return self.side(self.box.inset(-2, -2).corners)


def _fills(*areas: tuple[list[Point], Colour]) -> list[Shape]:
    return [Fill(area, colour) for area, colour in areas if area]


class Turn:
    """Passes through the mixes of the two lines, so it turns about the point where they cross."""

    def __init__(self, start: Straight, end: Straight) -> None:
        self._box = box = start.box
        cosine = start.a * end.a + start.b * end.b
        seen = start.in_view or end.in_view
        self._possible = start.exists and end.exists and cosine > REVERSAL and seen
        self.travel = 0.5
        if not self._possible:
            return
        # A far line is scaled down, or it would stay out of view until the last instant.
        self._ends = np.array(
            [np.array(k[:3]) / math.hypot(1, k.c / box.height) for k in (start, end)]
        )
        a, b, c = np.outer(self._ends[0], 1 - _SHARES) + np.outer(self._ends[1], _SHARES)
        a, b, c = np.array([a, b, c]) / np.hypot(a, b)
        across, down = a * box.width / 2, b * box.height / 2
        reach = abs(across) + abs(down)
        corners = np.array([across + down, across - down, down - across, -across - down])
        moves = np.abs(np.diff(corners + np.clip(c, -reach, reach))).max(axis=0)
        moves[(abs(c) > reach)[1:] & (abs(c) > reach)[:-1]] = 0
        self._covered = np.concatenate([[0], np.cumsum(moves + 1e-9)])
        self.travel = float(self._covered[-1] / box.height)

    def mixture(self, progress: float) -> tuple[float, float]:
        """How much of each line, with a normal of length 1, is in the one part of the way."""
        share = float(np.interp(progress * self._covered[-1], self._covered, _SHARES))
        start, end = np.hypot(*self._ends[:, :2].T).tolist()
        return (1 - share) * start, share * end

    def at(self, progress: float, seconds: float) -> Straight | None:
        if not self._possible or self.travel > max(0.2, TOP_SPEED * seconds):
            return None
        share = np.interp(progress * self._covered[-1], self._covered, _SHARES)
        a, b, c = ((1 - share) * self._ends[0] + share * self._ends[1]).tolist()
        return Straight.through(a, b, c, self._box)
