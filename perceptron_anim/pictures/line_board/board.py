"""A plane with one line on it, and lines of text beside it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...canvas import Box, Colour, Look, Panel, Shape
from ...learning import Weights
from ...story.keyframes import Keyframe, Transition
from ...story.moments import Moment
from ..plane.plane import Plane, PlaneState, PlaneWords
from ..plane.projection import Projection
from ..plane.tags import RegionWords
from ..plot.axes import Axes
from ..plot.view import View
from .line import Spot, unit


class Row(NamedTuple):
    forms: Sequence[str]
    colour: Colour
    bold: bool = False


class LineBoard:
    """`lines` has the line that each cue ends on."""

    def __init__(self, box: Box, lines: Sequence[Weights], look: Look) -> None:
        self.look, reach = look, 5 * unit(lines[0])
        beside = box.width > 860
        plot, self.side = (
            box.columns(None, 0.46 * box.width, gap=24) if beside else box.rows(None, 170, gap=4)
        )
        names = look.options.xlabel or "x", look.options.ylabel or "y"
        limits = look.options.xlim, look.options.ylim
        self.axes = Axes(
            plot,
            look,
            lambda inner: View.around(inner, [(-reach, reach)] * 2, limits, (8, 8), equal=True),
            names,
        )
        self.view, self._keyframes = self.axes.view, list[Keyframe]()
        self._projection = Projection(self.view)
        for line in lines:
            same = self._keyframes and self._keyframes[-1].weights == line
            self._keyframes.append(
                self._keyframes[-1] if same else Keyframe(len(self._keyframes), line)
            )

    def transition(self, moment: Moment) -> Transition:
        start, end = self._keyframes[max(0, moment.cue - 1)], self._keyframes[moment.cue]
        return Transition.at(moment, start, end)

    def is_positive(self, moment: Moment, spot: Spot) -> bool:
        """Whether the line on screen has this point on its positive side."""
        line = self._projection.boundaries(self.transition(moment))[-1]
        return bool(line.distance(*self.view.place(spot)) > 0)

    def plane(self, paint: Callable[[Moment], float], avoid: Sequence[Box]) -> Panel:
        negative, positive = self.look.say("regions.negative"), self.look.say("regions.positive")
        regions = RegionWords("z < 0", negative, negative), RegionWords("z > 0", positive, positive)
        keyframes, words = list(dict.fromkeys(self._keyframes)), PlaneWords(regions, "+")
        plane = Plane(self.axes, self._projection, keyframes, words, avoid, ghosts=1)
        return plane.panel(lambda moment: PlaneState(self.transition(moment), paint=paint(moment)))

    def text(self, rows: Callable[[int], Sequence[Row]], most: int) -> Panel:
        """The rows of each cue."""
        side = self.side._replace(bottom=min(self.side.bottom, self.side.top + 66 * most))
        boxes = side.rows(*[None] * most)

        def draw(cue: int) -> list[Shape]:
            pen, shapes = self.look.pen, list[Shape]()
            for (forms, colour, bold), box in zip(rows(cue), boxes, strict=False):
                size = min(32 if bold else 22, int(box.height / 1.3))
                if bold:
                    shapes.append(pen.line(forms, box, size, colour, bold=True))
                else:
                    shapes += pen.equation(forms, box, size, colour, box.y)
            return shapes

        return Panel(self.side, lambda moment: moment.cue, draw)
