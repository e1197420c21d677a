"""A plane with one line on it, drawn from its very numbers, and room beside it for working."""

from collections.abc import Sequence

from ...canvas import CENTRE, Box, Fill, Look, Shape, Stroke, Text, arrow, between, fade, faded, mix
from ...learning import Weights
from ...words.figures import SETTINGS, Figures
from ..plot import Axes, Line, View
from .line import Spot, near, terms, unit

_CLEAR = 8  # a name this far from the line is at full strength


class LineBoard:
    def __init__(
        self, box: Box, line: Weights, spots: Sequence[Spot], look: Look, below: float
    ) -> None:
        """The view is round the line and the spots. A narrow frame has its working `below`."""
        self.look, self.is_wide = look, box.width > 860
        if self.is_wide:
            plot, self.side = box.columns(None, 0.4 * box.width, gap=28)
        else:
            plot, self.side = box.rows(None, below, gap=2)
        size, ranges = unit(line), []
        for axis, middle in enumerate(near(line, 0, 0)):
            ends = [middle - 3 * size, middle + 3 * size, *(spot[axis] for spot in spots)]
            room = (max(ends) - min(ends)) / 5  # for a point's coordinates
            ranges.append((min(ends) - room, max(ends) + room))
        names = look.options.xlabel or "x", look.options.ylabel or "y"
        limits = look.options.xlim, look.options.ylim
        self.axes = Axes(
            plot, look, lambda inner: View.around(inner, ranges, limits, (8, 8), equal=True), names
        )
        self.view, self._size = self.axes.view, 23 if self.is_wide else 19

    def place(self, line: Weights) -> Line:
        return self.view.line(*terms(line))

    def regions(self, line: Weights, paint: float = 1) -> list[Shape]:
        """Shaded outwards from the line, as far as `paint` has got."""
        theme, placed, whole = self.look.theme, self.place(line), self.view.box.corners
        reach = paint * max(abs(placed.distance(*corner)) for corner in whole)
        shapes: list[Shape] = [Fill(whole, theme.tint(theme.muted))]
        for side, sign in enumerate((-1, 1)):
            area = placed.side(whole, bool(side))
            if paint < 1:
                area = placed._replace(c=placed.c - sign * reach).side(area, not side)
            if area and paint:
                shapes.append(Fill(area, theme.shades[side]))
        return shapes

    def swept(self, old: Weights, new: Weights) -> list[Shape]:
        """The area that has changed sides."""
        theme, whole = self.look.theme, self.view.box.corners
        shapes: list[Shape] = []
        for side in (False, True):
            if area := self.place(new).side(self.place(old).side(whole, not side), side):
                shapes.append(Fill(area, mix(theme.shades[side], theme.classes[side], 0.17)))
        return shapes

    def grid(self) -> list[Shape]:
        return self.axes.grid(faded(self.look.theme.paper, 0.9))

    def stroke(self, line: Weights, is_ghost: bool = False) -> list[Shape]:
        theme, chord = self.look.theme, self.place(line).chord()
        if not chord:
            return []
        return [Stroke(chord, theme.muted, 1.8, True) if is_ghost else Stroke(chord, theme.ink, 4)]

    def pointer(self, line: Weights, along: float) -> list[Shape]:
        """An arrow into the positive side, from this share of the way along the line."""
        placed = self.place(line)
        if not (chord := placed.chord()):
            return []
        (x, y), length = between(*chord, along), 0.1 * self.view.box.height
        tip = x + placed.a * length, y + placed.b * length
        room = Box.around(*tip, 0, 0).depth_in(self.view.box)
        return fade(arrow((x, y), tip, self.look.theme.ink, 3.2), room / 6)

    def coordinates(self, spot: Spot, lines: Sequence[Weights]) -> Text:
        """Beside a point: above or below it unless these lines, or the plot's edge, are there."""
        (x, y), text = self.view.place(spot), Figures(SETTINGS).vector(spot)
        label = self.look.pen.at(text, x, y, self._size, self.look.theme.ink, CENTRE, True)
        across, placed = label.box.width / 2, list(map(self.place, lines))
        shifts = [(0, -32), (0, 32), (across + 23, 0), (-across - 23, 0)]
        shifts += [(side * (across + 8), rise) for side in (1, -1) for rise in (-28, 28)]

        def room(box: Box) -> tuple[bool, float]:
            gaps = (max(_depth(line, box, 0), _depth(line, box, 1)) for line in placed)
            return box.depth_in(self.view.box) > 2, min(12, *gaps)

        return label._replace(box=max((label.box.shifted(*each) for each in shifts), key=room))

    def is_in_view(self, spot: Spot) -> bool:
        return Box.around(*self.view.place(spot), 0, 0).depth_in(self.view.box) > 0

    def corner_names(self, lines: Sequence[Weights], avoid: Sequence[Box]) -> list[Text]:
        """Each region's name, at the spot on the plot's rim that these lines leave clearest."""
        pen, theme, placed = self.look.pen, self.look.theme, list(map(self.place, lines))

        def options(text: str, side: int) -> list[Text]:
            room = self.view.box.inset(pen.width(text, self._size, True) / 2 + 10, 19)
            return [
                pen.at(text, x, y, self._size, theme.class_inks[side], CENTRE, True)
                for x in (room.left, room.right, room.x)
                for y in (room.top, room.bottom)
            ]

        def best(side: int) -> Text:
            condition = "z > 0" if side else "z < 0"
            name = self.look.say("regions.positive" if side else "regions.negative")

            def merit(option: Text) -> tuple[bool, bool, int, float]:
                depths = [_depth(line, option.box, side) for line in placed]
                is_free = all(option.box.gap_to(box) > 2 for box in avoid)
                return is_free, depths[0] > _CLEAR, len(option.text), min(depths)

            return max(options(f"{condition}: {name}", side) + options(condition, side), key=merit)

        return [best(0), best(1)]

    def named(self, names: Sequence[Text], line: Weights) -> list[Shape]:
        """A name fades before the line reaches it."""
        placed = self.place(line)
        return [
            shape
            for side, name in enumerate(names)
            for shape in fade([name], _depth(placed, name.box, side) / _CLEAR)
        ]


def _depth(line: Line, box: Box, side: int) -> float:
    """How far inside its region a box is."""
    distance = line.distance(box.x, box.y)
    return float((distance if side else -distance) - line.reach(box.width, box.height))
