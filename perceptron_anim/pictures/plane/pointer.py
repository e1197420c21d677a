"""The arrow from the line into the positive side."""

from collections.abc import Mapping, Sequence

import numpy as np

from ...canvas import CENTRE, Box, Look, Shape, arrow, between, faded
from ...story.keyframes import Keyframe, Transition
from ..plot.lines import Line
from .boundary import Boundary
from .placement import PointCounter, cheapest_route, overlaps
from .projection import Projection

_SHARES = np.linspace(0.04, 0.96, 24)  # of the way along the visible line
_LABEL = 22


class Pointer:
    def __init__(
        self,
        label: str,
        projection: Projection,
        look: Look,
        counter: PointCounter,
        taken: Mapping[Keyframe, Sequence[Box]],
    ) -> None:
        self._label, self._projection, self._look = label, projection, look
        box = projection.view.box
        self._length = min(58, 0.16 * min(box.width, box.height))
        costs = [
            self._costs(_line(projection.boundary(keyframe)), counter, boxes)
            for keyframe, boxes in taken.items()
        ]
        route = cheapest_route(np.array(costs), 14 * abs(_SHARES[:, None] - _SHARES))
        self._shares = {
            keyframe: float(_SHARES[k]) for keyframe, k in zip(taken, route, strict=True)
        }

    def draw(self, transition: Transition, taken: Sequence[Box], opacity: float) -> list[Shape]:
        lines = list(map(_line, self._projection.boundaries(transition)))
        start, end = self._shares[transition.start], self._shares[transition.end]
        line, share = lines[0], start + (end - start) * transition.progress
        if len(lines) > 1:
            line, share = (lines[0], start) if transition.progress < 0.5 else (lines[1], end)
            opacity *= abs(2 * transition.progress - 1)
        chord = line.chord()
        if not chord:
            return []
        tail = between(*chord, share)
        tip, beyond = (
            (tail[0] + line.a * length, tail[1] + line.b * length)
            for length in (self._length, self._length + 15)
        )
        label = self._look.pen.at(self._label, *beyond, _LABEL, self._look.theme.ink, CENTRE, True)
        ink = faded(label.colour, opacity * min(1, Box.around(*tip, 0, 0).depth_in(line.box) / 6))
        room = min([label.box.depth_in(line.box), *map(label.box.gap_to, taken)])
        return [*arrow(tail, tip, ink, 3.2), label._replace(colour=faded(ink, room / 3))]

    def boxes(self, keyframe: Keyframe) -> list[Box]:
        """Those that the arrow and its label cover at rest."""
        line = _line(self._projection.boundary(keyframe))
        if not (chord := line.chord()):
            return []
        x, y = between(*chord, self._shares[keyframe])
        alongs = np.linspace(15, self._length + 15, 3).tolist()
        return [Box.around(x + line.a * k, y + line.b * k, _LABEL + 4, _LABEL + 4) for k in alongs]

    def _costs(self, line: Line, counter: PointCounter, taken: Sequence[Box]) -> np.ndarray:
        costs = np.abs(_SHARES - 0.5)
        if chord := line.chord():
            tails = np.outer(1 - _SHARES, chord[0]) + np.outer(_SHARES, chord[1])
            for along in np.linspace(0, self._length + 15, 4):
                spots = tails + along * np.array([line.a, line.b])
                outside = ~overlaps(spots, 0, 0, [line.box.inset(22, 22)])
                costs += 4 * np.log2(1 + counter.inside(spots, 26, 26))
                costs[outside | overlaps(spots, _LABEL + 4, _LABEL + 4, taken)] += 30
        return costs


def _line(boundary: Boundary) -> Line:
    assert isinstance(boundary, Line)
    return boundary
