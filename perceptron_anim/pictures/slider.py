"""A number as a knob on a track."""

from fractions import Fraction
from typing import NamedTuple

from ..canvas import Box, Colour, Dots, Shape, Stroke, Theme


class Slider(NamedTuple):
    """Its range includes 0, from which a bar runs to the knob."""

    box: Box
    low: Fraction
    high: Fraction

    def x(self, value: Fraction) -> float:
        track = self.box.inset(12, 0)
        return track.left + track.width * float((value - self.low) / (self.high - self.low))

    def draw(self, value: Fraction, colour: Colour, theme: Theme) -> list[Shape]:
        y, zero, knob = self.box.y, self.x(Fraction(0)), self.x(value)
        return [
            Stroke([(self.x(self.low), y), (self.x(self.high), y)], theme.hairline, 4),
            Stroke([(zero, y - 8), (zero, y + 8)], theme.muted, 2),
            Stroke([(zero, y), (knob, y)], colour, 6),
            Dots((knob, y), 11, colour, theme.paper, 2),
        ]
