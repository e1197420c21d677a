"""XOR's crossing diagonals; then three perceptrons that solve it, one for each cue."""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ..canvas import (
    CENTRE,
    RIGHT,
    SMALLEST,
    Box,
    Card,
    Dots,
    Fill,
    Look,
    Panel,
    Shape,
    Stroke,
    arrow,
    between,
    faded,
    mix,
)
from ..data.dataset import Points
from ..learning import Decision, Weights
from ..story import Moment
from .plot import Axes, View, markers

__all__ = ["three_perceptrons"]

ONE, HALF = Fraction(1), Fraction(1, 2)
OR, NAND = Weights((ONE, ONE), -HALF), Weights((-ONE, -ONE), 3 * HALF)
AND = Weights((ONE, ONE), -3 * HALF)
CORNERS = Points(np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), places=0)


class _Shown(NamedTuple):
    """How far each part has come in. Each has a cue, after the opening one."""

    diagonals: float
    crossing: float
    first: float
    second: float
    third: float

    @classmethod
    def at(cls, moment: Moment) -> "_Shown":
        return cls(*map(moment.through, range(1, 6)))


def truth_table() -> list[list[int]]:
    """x₁, x₂, the two hidden outputs, and the last perceptron's."""
    hidden = np.column_stack([Decision().predict(unit, CORNERS) for unit in (OR, NAND)]).astype(int)
    output = Decision().predict(AND, Points(hidden, places=0))
    return list(np.column_stack([CORNERS.units, hidden, output]).tolist())


def three_perceptrons(box: Box, look: Look) -> list[Panel]:
    plot, side = box.columns(None, None, gap=30)
    table, diagram = side.rows(190, None, gap=8)
    return [_plane(plot, look), _diagram(diagram, look), _table(table, look)]


def _plane(box: Box, look: Look) -> Panel:
    theme, ranges = look.theme, [(-HALF, 3 * HALF)] * 2
    axes = Axes(
        box,
        look,
        lambda plot: View.around(plot, ranges, margins=(0, 0), equal=True),
        ("x₁", "x₂"),
        True,
    )
    view, whole = axes.view, axes.view.box.corners
    spots = [view.place(CORNERS[row]) for row in range(4)]
    lines = [view.line(unit.w[0], unit.w[1], unit.b) for unit in (OR, NAND)]

    def name(gate: str, side: int, shown: float) -> Shape:
        x, y = view.place((HALF - side * Fraction(7, 10),) * 2)
        text, ink = look.say("xor.is_zero", gate=gate), faded(theme.class_inks[0], shown)
        return look.pen.at(text, x + side * 20, y + side * 10, SMALLEST, ink, CENTRE, True)

    def draw(shown: _Shown) -> list[Shape]:
        band, units = mix(theme.tint(theme.muted), theme.shades[1], shown.third), shown[2:4]
        shapes: list[Shape] = [Fill(whole, band)]
        for line, share in zip(lines, units, strict=True):
            shapes.append(Fill(line.side(whole, positive=False), mix(band, theme.shades[0], share)))
        shapes += axes.grid(theme.paper)
        for line, share, gate, side in zip(lines, units, ("OR", "NAND"), (1, -1), strict=True):
            shapes += [
                Stroke(line.chord() or [], faded(theme.ink, share), 4),
                name(gate, side, share),
            ]
        for side, (start, end) in enumerate([(spots[0], spots[3]), (spots[1], spots[2])]):
            reached = between(start, end, shown.diagonals)
            shapes.append(Stroke([start, reached], faded(theme.classes[side], 1 - shown.first), 5))
        crossing = faded(theme.accent, shown.crossing - shown.first)
        shapes.append(Dots(view.place((HALF, HALF)), 20, None, crossing, 4))
        sides = zip(spots, (0, 1, 1, 0), strict=True)
        return shapes + [markers(spot, side, False, 13, theme) for spot, side in sides]

    return Panel(view.box, _Shown.at, draw, axes.backdrop)


def _diagram(box: Box, look: Look) -> Panel:
    pen, theme, rise = look.pen, look.theme, min(80, box.height / 2 - 100)
    inputs = [(box.left + 30, box.y + k * rise) for k in (-1, 1)]
    upper, lower = hidden = [(box.x - 10, box.y + k * rise) for k in (-1, 1)]
    output = f"{look.say('xor.output')}: h₁ + h₂ − 1.5 ≥ 0"
    units = [  # each with its sources, its name and its sum
        (
            upper,
            inputs,
            "OR",
            pen.at("h₁: x₁ + x₂ − 0.5 ≥ 0", upper[0], upper[1] - 56, 19, theme.ink, CENTRE),
        ),
        (
            lower,
            inputs,
            "NAND",
            pen.at("h₂: −x₁ − x₂ + 1.5 ≥ 0", lower[0], lower[1] + 56, 19, theme.ink, CENTRE),
        ),
        (
            (box.right - 44, box.y),
            hidden,
            "AND",
            pen.at(output, box.right - 2, box.bottom - 14, 19, theme.ink, RIGHT),
        ),
    ]

    def draw(shown: _Shown) -> list[Shape]:
        wires, nodes = list[Shape](), list[Shape]()
        for (centre, sources, name, total), share in zip(units, shown[2:], strict=True):
            if not share:
                break
            for source in sources:
                tip = between(source, centre, 1 - 40 / math.dist(source, centre))
                wires += arrow(source, tip, faded(theme.muted, share), 2.6)
            ink = faded(theme.ink, share)
            nodes += [
                Dots(centre, 37, theme.paper, ink, 2.5),
                pen.at(name, *centre, 19, ink, CENTRE, True),
            ]
            nodes.append(total._replace(colour=ink))
        for spot, name in zip(inputs, ("x₁", "x₂"), strict=True) if wires else ():
            nodes.append(Dots(spot, 26, theme.paper, theme.muted, 2.5))
            nodes.append(pen.at(name, *spot, 22, theme.ink, CENTRE))
        return wires + nodes

    return Panel(box, _Shown.at, draw)


def _table(box: Box, look: Look) -> Panel:
    pen, theme = look.pen, look.theme
    head, *rows = (row.columns(34, 34, None, None, None, None) for row in box.rows(*[None] * 5))
    names = ["x₁", "x₂", "XOR", "h₁", "h₂", look.say("xor.output")]
    table = [[a, b, a ^ b, *rest] for a, b, *rest in truth_table()]
    hairline = Stroke(
        [(box.left, head[0].bottom), (box.right, head[0].bottom)], theme.hairline, 1.5
    )

    def draw(cue: int) -> list[Shape]:
        shapes: list[Shape] = []
        count = max(3, cue + 1)  # each perceptron adds its column
        for k in range(count):
            if count == len(names) and k in (2, 5):  # XOR, and the output that matches it
                shapes.append(Card(head[k]._replace(bottom=box.bottom), theme.tint(theme.good)))
            shapes.append(pen.at(names[k], head[k].x, head[k].y, 19, theme.muted, CENTRE))
            for values, row in zip(table, rows, strict=True):
                shapes.append(pen.at(str(values[k]), row[k].x, row[k].y, 22, theme.ink, CENTRE))
        return [*shapes, hairline]

    return Panel(box, lambda moment: moment.cue, draw)
