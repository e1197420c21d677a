"""A fixed line to compare with: the widest margin, or the lecturer's own."""

from fractions import Fraction
from typing import NamedTuple

from ...canvas import Dots, Look, Shape, Stroke, faded
from ...errors import InputError, counted
from ...learning import Run, Weights
from ...learning.margins import margin, widest
from ..plot.markers import marker_radius
from .projection import Projection

_MOST_RINGS = 8


class Reference(NamedTuple):
    weights: Weights  # in the user's units
    nearest: list[int]  # the rows that set the widest margin; none for another line

    @classmethod
    def of(cls, run: Run, asked: str | tuple[Fraction, ...]) -> "Reference":
        data = run.data
        if len(data.features) != 2:
            there = counted(len(data.features), "feature")
            raise InputError(f"--reference is a line among two features, but the data has {there}")
        if not isinstance(asked, str):  # its positive side is the one that suits the points
            ways = (
                Weights((sign * asked[0], sign * asked[1]), sign * asked[2]) for sign in (1, -1)
            )
            return cls(max(ways, key=lambda way: margin(way.scaled(data.scaling), data)), [])
        found = widest(data) if data.targets.any() and not data.targets.all() else None
        if not found:
            raise InputError(
                "--reference widest needs classes that a line can separate: give a line of your "
                "own as A,B,C, or leave it out"
            )
        return cls(found.weights.unscaled(data.scaling), found.nearest.tolist())

    def shapes(self, projection: Projection, look: Look) -> list[Shape]:
        (a, b), c = self.weights
        green, shapes = look.theme.good, list[Shape]()
        if chord := projection.view.line(a, b, c).chord():
            shapes.append(Stroke(chord, green, 3.4, dashed=True))
        for z in (-1, 1) if self.nearest else ():
            if chord := projection.view.line(a, b, c - z).chord():
                shapes.append(Stroke(chord, faded(green, 0.7), 1.3))
        if self.nearest:
            radius = marker_radius(len(projection.points), projection.view.box) * 1.3 + 5
            shapes.append(
                Dots(projection.points[self.nearest[:_MOST_RINGS]], radius, None, green, 2)
            )
        return shapes
