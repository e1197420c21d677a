"""Five activation functions, with one z marked on them all."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ..canvas import Box, Card, Dots, Fill, Look, Panel, Shape, Stroke, faded
from ..decimals import magnitude, plain, rounded, spell
from ..story.moments import Moment
from ..words import Column, Precision, Table, Words
from .plot.axes import Axes
from .plot.view import View

__all__ = ["activations", "activations_table"]


class Activation(NamedTuple):
    name: str
    apply: Callable[[Fraction], Fraction | float]  # a float is a rounded value
    jumps: bool = False

    def at(self, z: Fraction, places: int) -> Fraction:
        value = self.apply(z)
        return round(Fraction(value), places) if isinstance(value, float) else value


ACTIVATIONS = [
    Activation("step", lambda z: Fraction(z >= 0), jumps=True),
    Activation("sign", lambda z: Fraction(1 if z >= 0 else -1), jumps=True),
    Activation("sigmoid", lambda z: (1 + math.tanh(z / 2)) / 2 if z else Fraction(1, 2)),
    Activation("tanh", lambda z: math.tanh(z) if z else z),
    Activation("ReLU", lambda z: max(z, Fraction(0))),
]


def activations_table(sums: Sequence[Fraction], say: Words) -> Table:
    columns = [Column(say(f"activations.names.{each.name}"), each.name) for each in ACTIVATIONS]
    rows = [[plain(z), *(plain(each.at(z, 4)) for each in ACTIVATIONS)] for z in sums]
    facts = [say("activations.facts")]
    return Table(say("activations.table"), [Column("z", "z", True), *columns], rows.copy, facts)


def activations(box: Box, sums: Sequence[Fraction], look: Look) -> list[Panel]:
    """After the first cue, z moves to each sum. The last picks out the perceptron's functions."""
    reach = max(Fraction(4), *(abs(z) * 5 / 4 for z in sums))
    path = [-rounded(reach * 7 / 8, 1 - magnitude(reach * 7 / 8)), *sums, sums[-1]]

    def z_at(moment: Moment) -> Fraction:
        start, end = path[max(0, moment.cue - 1)], path[moment.cue]
        if moment.progress == 1 or start == end:
            return end
        return round(start + (end - start) * Fraction(moment.progress), 1)

    def state(moment: Moment) -> tuple[Fraction, float]:
        return z_at(moment), moment.through(len(path) - 1)

    def readout(z: Fraction) -> list[Shape]:
        room = cells[-1]._replace(left=cells[-1].x - 70)
        forms = [Precision(look.options.digits).at_most(k).stated("z", z) for k in (6, 3, 1)]
        return [look.pen.line(forms, room, 40, look.theme.accent, bold=True)]

    cells = box.grid(3, 2, gap=24)
    plots = [
        _plot(cell, each, reach, state, look)
        for cell, each in zip(cells, ACTIVATIONS, strict=False)
    ]
    return [*plots, Panel(cells[-1], z_at, readout)]


def _plot(
    box: Box,
    function: Activation,
    reach: Fraction,
    state: Callable[[Moment], tuple[Fraction, float]],
    look: Look,
) -> Panel:
    pen, theme = look.pen, look.theme
    head, rest = box.rows(34, None)
    top = max(Fraction(7, 5), function.at(reach, 0))
    heights = (-top, top) if top < 2 else (-top / 5, top * 11 / 10)
    axes = Axes(rest, look, lambda plot: View(plot, (-reach, reach), heights), whole=True)
    view = axes.view

    def spot(z: Fraction) -> tuple[float, float]:
        return view.place((z, function.at(z, 4)))

    halves = [
        [spot(side * reach * Fraction(k) ** 2) for k in np.linspace(1e-4, 0.99, 40)]
        for side in (-1, 1)
    ]
    text, size = look.say(f"activations.names.{function.name}"), 22 if box.width > 300 else 18
    name = pen.at(text, view.box.left, head.y, size, theme.ink, bold=True)
    digits = look.options.digits
    places = 2 if digits is None else digits

    def draw(state: tuple[Fraction, float]) -> list[Shape]:
        z, chosen = state
        value, (x, y) = function.at(z, places), spot(z)
        forms = [Precision(digits).at_most(k).stated("", value).strip() for k in (6, 2)]
        if isinstance(function.apply(z), float):
            forms = [f"≈ {spell(value, places)}"]
        shapes: list[Shape] = [
            Stroke([(x, view.box.top), (x, view.box.bottom)], faded(theme.accent, 0.5), 2),
            Dots((x, y), 8, theme.accent, theme.paper, 1.5),
            pen.line(forms, head._replace(left=name.box.right + 8), name.size, theme.accent),
        ]
        if chosen and function.jumps:
            fill, edge = faded(theme.good, 0.1 * chosen), faded(theme.good, chosen)
            shapes.append(Card(view.box.inset(1, 1), fill, edge, 2))
        elif chosen:
            shapes.append(Fill(view.box.corners, faded(theme.paper, 0.55 * chosen)))
        return shapes

    backdrop: list[Shape] = [name, *axes.backdrop, Fill(view.box.corners, theme.tint(theme.muted))]
    backdrop += axes.grid(theme.paper)
    backdrop += [Stroke(half, theme.classes[1], 4) for half in halves]
    if function.jumps:
        backdrop.append(Stroke([halves[0][0], halves[1][0]], theme.classes[1], 1.5, dashed=True))
    return Panel(box, state, draw, backdrop)
