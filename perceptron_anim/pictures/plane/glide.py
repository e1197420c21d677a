"""The way from one line to another, at a pace that is even to the eye."""

import math

import numpy as np

from ..plot.lines import Line

_SHARES = np.linspace(0, 1, 65)
_REVERSAL = math.cos(math.radians(150))
_TOP_SPEED = 1.65  # plot heights a second; any faster would whip across the view


class Glide:
    """Passes through the mixes of the two lines, so it turns about the point where they cross."""

    def __init__(self, start: Line, end: Line) -> None:
        self.start, self.end, box = start, end, start.box
        turn = start.a * end.a + start.b * end.b
        seen = start.in_view or end.in_view
        self.possible = start.exists and end.exists and turn > _REVERSAL and seen
        self.travel = 0.5  # in plot heights
        if not self.possible:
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

    def at(self, progress: float, seconds: float) -> Line | None:
        """The line part of the way, or None where the two must cross-fade instead."""
        if not self.possible or self.travel > max(0.2, _TOP_SPEED * seconds):
            return None
        share = np.interp(progress * self._covered[-1], self._covered, _SHARES)
        a, b, c = ((1 - share) * self._ends[0] + share * self._ends[1]).tolist()
        return Line.through(a, b, c, self.start.box)
