"""The weights as bars, where there are too many for a sum in columns."""

import math
from collections.abc import Sequence
from fractions import Fraction

from ...canvas import CENTRE, Box, Fill, Panel, Shape, Stroke, Text
from ...learning import Weights
from ...story.moments import Beat
from ..run_picture import RunPicture


def weight_bars(box: Box, picture: RunPicture, beats: Sequence[Beat]) -> Panel:
    """Each has the colour of the class that a large input would favour."""
    pen, theme, notation = picture.look.pen, picture.look.theme, picture.notation
    lines = [notation.values(each.weights) for each in picture.playhead.keyframes(beats)]
    values = [Fraction(0), *(value for line in lines for value in line)]
    low, high = min(values), max(values)
    plot, foot = box.inset(0, 3).rows(None, 24, gap=4)
    slots = plot.columns(*[None] * len(notation.weights))

    def height(value: Fraction | int) -> float:
        return plot.bottom - plot.height * float((value - low) / (high - low or 1))

    stride = math.ceil((pen.widest(notation.weights, 20) + 13) / slots[0].width)
    zero, names = height(0), list[Text]()
    for k in (0, len(slots) - 1, *range(stride, len(slots) - 1, stride)):
        name = pen.at(notation.weights[k], slots[k].x, foot.y, 20, theme.muted, CENTRE)
        inwards = max(0, box.left + 1 - name.box.left) - max(0, name.box.right + 1 - box.right)
        name = name._replace(box=name.box.shifted(inwards, 0))
        if all(name.box.gap_to(other.box) > 12 for other in names):
            names.append(name)

    def draw(weights: Weights) -> list[Shape]:
        bars: list[Shape] = []
        for slot, value in zip(slots, notation.values(weights), strict=True):
            bar = Box.around(slot.x, 0, min(34, 0.7 * slot.width), 0)
            corners = bar._replace(top=height(value), bottom=zero).corners
            bars.append(Fill(corners, theme.classes[1 if value > 0 else 0]))
        return [*bars, Stroke([(plot.left, zero), (plot.right, zero)], theme.muted, 1.5)]

    return Panel(box, picture.weights, draw, names)
