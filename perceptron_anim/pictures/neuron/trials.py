"""Signals that run through the nerve cell and its model: first weak ones, then strong."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...canvas import Colour, Dots, Point, Shape, Stroke, Theme, between, fade, faded, stage
from ...story.moments import Moment

_WEAK, _STRONG = 4, 5  # their cues


class Trial(NamedTuple):
    """Each part of it runs from 0 to 1."""

    fires: bool
    begun: float  # the first trial brings in the threshold
    arrived: float  # the signals, from the tips of the dendrites
    total: float  # as a share of the threshold, which a strong one passes
    sent: float  # the spike, down the axon

    @classmethod
    def at(cls, moment: Moment) -> "Trial | None":
        share = moment.progress
        if moment.cue == _WEAK:
            total = 0.6 * stage(share, 0.6, 1)
            return cls(False, stage(share, 0, 0.1), stage(share, 0.05, 0.7), total, 0)
        if moment.cue == _STRONG:
            total = 0.6 * (1 - stage(share, 0, 0.1)) + 1.25 * stage(share, 0.4, 0.6)
            return cls(True, 1, stage(share, 0.03, 0.45), total, stage(share, 0.57, 1))
        return None

    @property
    def axon(self) -> float:
        """How much of it is lit."""
        return self.sent if self.fires else 1 - self.begun

    @property
    def answer(self) -> str:
        """Once it is known."""
        if self.fires:
            return "1" if self.sent == 1 else ""
        return "0" if self.arrived == 1 else ""

    def signal(self, path: Sequence[Point], size: float, theme: Theme) -> list[Shape]:
        """On its way in."""
        return pulse(path, self.arrived, size * (1 if self.fires else 0.55), theme.accent, theme)

    def level(self, centre: Point, radius: float, theme: Theme) -> list[Shape]:
        """The total as a disc, and the threshold as a ring of this radius."""
        around = np.linspace(0, math.tau, 60)
        ring = np.column_stack([np.cos(around), np.sin(around)]) * radius + centre
        disc = Dots(centre, self.total * radius, faded(theme.accent, 0.55))
        threshold = fade([Stroke(ring, theme.ink, 2, dashed=True)], self.begun)
        return [disc, *threshold] if self.total else threshold


def pulse(
    path: Sequence[Point], share: float, radius: float, colour: Colour, theme: Theme
) -> list[Shape]:
    """A bead so far along the path, which fades at both ends."""
    leg, within = divmod(min(share, 0.999) * (len(path) - 1), 1)
    spot = between(path[int(leg)], path[int(leg) + 1], within)
    bead = [
        Dots(spot, 1.7 * radius, faded(colour, 0.25)),
        Dots(spot, radius, colour, theme.paper, 2),
    ]
    return fade(bead, 12 * min(share, 1 - share))
