"""A plot's fixed frame: its view, ticks, grid and the names of its axes."""

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

import numpy as np

from ...canvas import CENTRE, RIGHT, SMALLEST, Box, Colour, Look, Point, Shape, Stroke, Text, faded
from ...canvas.shapes import Rules
from ...data.dataset import Scaling
from ...decimals import places_of, round_steps, spell
from ...words.figures import summed
from .view import View, multiples

_LIFT = (math.nan, math.nan)
_LONGEST_TICK = 10  # characters


class Axes:
    def __init__(
        self,
        box: Box,
        look: Look,
        view_in: Callable[[Box], View],
        names: Sequence[str] = ("", ""),
        whole: bool = False,
        scaling: Scaling | None = None,
        room_for: Sequence[Scaling] = (),
        symbols: Sequence[str] = (),
        ticked: Callable[[Fraction], bool] = lambda height: True,
    ) -> None:
        """`view_in` gives the view for a plot of any size. `whole` keeps ticks on integers.

        With a `scaling`, the top and the right carry the `symbols`. Plots that must be alike leave
        `room_for` the scales of them all. With one symbol, only the top has a scale. The vertical
        axis has ticks only where it is `ticked`.
        """
        self.look, self._scaling, self._ticked = look, scaling, ticked
        # Under a low plot, a short name stands at the end of the ticks, and saves a row.
        is_tucked = box.height < 330 and 0 < look.pen.width(names[0], 20) < 28
        tucked, names = (names[0], ("", names[1])) if is_tucked else ("", names)
        inner = names_taken(box, look, names)
        plot = Box(*map(round, (inner.left + 24, inner.top, inner.right, inner.bottom - 27)))
        plot = plot._replace(top=plot.top + 27) if room_for else plot
        for _ in range(2):  # the ticks' width decides the view, which decides the ticks
            view = view_in(plot)
            left = inner.left + self._widest(self._marks(view, 1, whole)[0].values())
            scaled = (
                self._scaled_marks(view.standardized(each), 1) for each in room_for if symbols[1:]
            )
            right = inner.right - max(
                (self._widest([f"{symbols[1]} ", *m.values()]) for m in scaled), default=0
            )
            plot = plot._replace(
                left=max(plot.left, math.ceil(left)), right=min(plot.right, math.floor(right))
            )
        self.view = view = view_in(plot)
        (across, x_note), (up, y_note) = self._marks(view, 0, whole), self._marks(view, 1, whole)
        self._xs = {view.place((value, view.y[0]))[0]: text for value, text in across.items()}
        self._ys = {view.place((view.x[0], value))[1]: text for value, text in up.items()}
        self.notes = x_note, y_note
        self.backdrop = [*self._tick_labels(inner), *axis_names(box, plot, look, names, self.notes)]
        if tucked:
            self._tuck(tucked + x_note)
        if scaling:
            self.backdrop += self._second_scales(view.standardized(scaling), symbols)

    @property
    def origin(self) -> Point:
        """Where x₁ and x₂ are 0."""
        return self.view.standardized(self._scaling).place((Fraction(0), Fraction(0)))

    @property
    def is_equal(self) -> bool:
        """Whether x₁ and x₂ have the same scale."""
        return self.view.standardized(self._scaling).is_equal

    def grid(self, colour: Colour) -> list[Shape]:
        """Lines at the ticks, and stronger ones through the origin."""
        x, y = self.origin
        origin = faded(self.look.theme.muted, 0.35)
        return [self._grid_lines(self._xs, self._ys, colour), self._grid_lines([x], [y], origin)]

    def _tuck(self, name: str) -> None:
        plot, look = self.view.box, self.look
        text = look.pen.at(name, plot.right, plot.bottom + 14, 20, look.theme.ink, RIGHT)
        hidden = [s for s in self.backdrop if isinstance(s, Text) and s.box.gap_to(text.box) < 6]
        self.backdrop = [*(shape for shape in self.backdrop if shape not in hidden), text]

    def _grid_lines(self, xs: Iterable[float], ys: Iterable[float], colour: Colour) -> Rules:
        box, scale = self.view.box, self.look.scale
        pixels = max(1, round(1.2 * scale))

        def crisp(place: float) -> float:
            return (round(place * scale - pixels / 2) + pixels / 2) / scale

        downs = [
            [(crisp(x), box.top), (crisp(x), box.bottom)] for x in xs if box.left < x < box.right
        ]
        acrosses = [
            [(box.left, crisp(y)), (box.right, crisp(y))] for y in ys if box.top < y < box.bottom
        ]
        points = np.array([point for line in downs + acrosses for point in (*line, _LIFT)])
        return Rules(points, colour, pixels / scale)

    def _marks(self, view: View, axis: int, whole: bool) -> tuple[dict[Fraction, str], str]:
        """Ticks and their labels. Very long ones count from the first, and the name says so."""
        ends, scale = (view.x, view.y)[axis], abs(view.scales[axis])
        roomy = min(72, max(36, min(view.box.width, view.box.height) / 4))
        finest = max(26 / scale, Fraction(whole and ends[1] - ends[0] >= 1))
        found: tuple[dict[Fraction, str], str] = {}, ""
        for step in round_steps(finest):
            values = [v for v in multiples(step, ends) if not axis or self._ticked(v)]
            if not values and step > ends[1] - ends[0]:
                break
            if found[0] and len(values) < 2:
                break  # closer ticks are better than a lone one
            long = any(len(spell(value)) > _LONGEST_TICK for value in values)
            base, places = values[0] if long else Fraction(0), places_of(step)
            marks = {v: spell(v - base, places if v != base and places < 6 else 0) for v in values}
            if axis or self.look.pen.widest(marks.values(), SMALLEST) + 10 <= step * scale:
                found = marks, summed(["", spell(-base)]) if base else ""
                if step * scale >= roomy:
                    break
        return found

    def _widest(self, labels: Iterable[str]) -> float:
        return self.look.pen.widest(labels, SMALLEST) + 8

    def _scaled_marks(self, view: View, axis: int) -> dict[Fraction, str]:
        marks, note = self._marks(view, axis, whole=False)
        return {} if note else marks  # there is no name here to carry a note

    def _second_scales(self, view: View, symbols: Sequence[str]) -> list[Shape]:
        pen, theme, plot = self.look.pen, self.look.theme, view.box
        top, right = plot.top - 16, plot.right + 8
        names = [pen.at(symbols[0], plot.right - 2, top, 20, theme.ink, RIGHT)]
        names += [pen.at(symbol, right, plot.top + 10, 20, theme.ink) for symbol in symbols[1:]]
        marks = []
        for value, text in self._scaled_marks(view, 0).items():
            x = view.place((value, view.y[0]))[0]
            label = pen.at(text, x, top, SMALLEST, theme.muted, CENTRE)
            marks.append((label, [(x, plot.top), (x, plot.top - 4)]))
        for value, text in self._scaled_marks(view, 1).items() if symbols[1:] else ():
            y = view.place((view.x[0], value))[1]
            label = pen.at(text, right, y, SMALLEST, theme.muted)
            marks.append((label, [(plot.right, y), (plot.right + 4, y)]))
        shapes: list[Shape] = [*names]
        for label, tick in marks:
            inside = label.box.left > plot.left and label.box.bottom < plot.bottom + 4
            if inside and min(label.box.gap_to(name.box) for name in names) > 6:
                shapes += [label, Stroke(tick, theme.muted, 1.2)]
        return shapes

    def _tick_labels(self, inner: Box) -> list[Shape]:
        pen, muted, plot = self.look.pen, self.look.theme.muted, self.view.box
        labels = [
            pen.at(t, x, plot.bottom + 16, SMALLEST, muted, CENTRE) for x, t in self._xs.items()
        ]
        labels += [pen.at(t, plot.left - 8, y, SMALLEST, muted, RIGHT) for y, t in self._ys.items()]
        room = inner.inset(-8, -4)
        return [
            label
            for label in labels
            if label.box.depth_in(room) >= 0
            and not (label.box.right < plot.left and label.box.bottom > plot.bottom + 4)
        ]


def names_taken(box: Box, look: Look, names: Sequence[str]) -> Box:
    """What is left of a box beside the names of the axes."""
    below = _lines(names[0], box.width - 100, look) * 24
    beside = _lines(names[1], box.height - 24 - below, look) * 24 + (4 if names[1] else 0)
    return Box(box.left + beside, box.top, box.right, box.bottom - below)


def axis_names(
    box: Box, plot: Box, look: Look, names: Sequence[str], notes: tuple[str, str]
) -> list[Shape]:
    pen, ink, inner = look.pen, look.theme.ink, names_taken(box, look, names)
    names = names[0] and names[0] + notes[0], names[1] and names[1] + notes[1]
    under = Box.around(plot.x, (inner.bottom + box.bottom) / 2, plot.width + 16, 0)
    under = under._replace(top=inner.bottom - 2, bottom=box.bottom + 2)
    shapes: list[Shape] = [*pen.paragraph(names[0], under, 20, ink, CENTRE)]
    x = (box.left + inner.left) / 2 - 3
    if pen.width(names[1], 20) < 28:
        return [*shapes, pen.at(names[1], x, plot.y, 20, ink, CENTRE)]
    level = Box.around(0, 0, box.height, inner.left - box.left)
    for text in pen.paragraph(names[1], level, 20, ink, CENTRE):
        reach = text.box.width / 2  # beside a low plot, a long name may run on past it
        y = min(max(plot.y, box.top + reach), box.bottom - reach)
        turned = Box.around(x + text.box.y, y, text.box.height, text.box.width)
        shapes.append(text._replace(box=turned, sideways=True))
    return shapes


def _lines(name: str, length: float, look: Look) -> int:
    return min(3, len(look.pen.wrap(name, length, SMALLEST))) if name else 0
