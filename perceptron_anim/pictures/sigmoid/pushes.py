"""An arrow at each point: the way that it would move the line, as long as its error."""

from collections.abc import Callable

import numpy as np

from ...canvas import Layer, Shape, Theme, arrow
from ...story.keyframes import Transition
from ...story.moments import Moment
from ..plane.straight import Straight
from ..plane.track import Track
from .graph import drawn, probabilities, sums

_LONGEST, _CLEAR = 62, 9  # of an error of 1; and where an arrow starts, clear of its marker


def pushes(track: Track, grown: Callable[[Moment], float], theme: Theme) -> Layer:
    projection, rows = track.projection, drawn(track.run)
    targets = track.run.data.targets[rows]

    def draw(state: tuple[Transition, float]) -> list[Shape]:
        transition, share = state
        line, *fading = projection.boundaries(transition)
        assert isinstance(line, Straight)
        if fading or not share or not line.exists:
            return []
        errors = targets - probabilities(sums(projection.weights(transition), track.run))
        shapes: list[Shape] = []
        for point, error, target in zip(projection.points[rows], errors, targets, strict=True):
            way = -np.sign(error) * np.array([line.a, line.b])  # its own side grows
            tail, tip = point + _CLEAR * way, point + (_CLEAR + _LONGEST * share * abs(error)) * way
            shapes += arrow(tuple(tail), tuple(tip), theme.class_inks[int(target)], 2.4)
        return shapes

    return Layer(lambda moment: (track.playhead.transition(moment), grown(moment)), draw)
