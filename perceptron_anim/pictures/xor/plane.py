"""XOR's four points: the diagonals that cross, two lines that cut off corners, and one for h."""

from fractions import Fraction

from ...canvas import (
    LEFT,
    RIGHT,
    Box,
    Dots,
    Fill,
    Look,
    Panel,
    Shape,
    Stroke,
    between,
    draw,
    fade,
    mix,
    stage,
)
from ..plot import Axes, View, markers
from .units import ACTS, AND, CORNERS, HALF, JOINS, NAND, OR, Shown, truth_table


def plane(box: Box, look: Look) -> Panel:
    pen, theme, ranges = look.pen, look.theme, [(-HALF, 3 * HALF)] * 2
    axes, hidden_axes = (
        Axes(
            box,
            look,
            lambda plot: View.around(plot, ranges, margins=(0, 0), equal=True),
            names,
            True,
        )
        for names in (("x₁", "x₂"), ("h₁", "h₂"))
    )
    ticks = [shape for shape in axes.backdrop if shape in hidden_axes.backdrop]
    x_names, h_names = (
        [s for s in each.backdrop if s not in ticks] for each in (axes, hidden_axes)
    )
    view, whole = axes.view, axes.view.box.corners
    spots = [view.place(CORNERS[row]) for row in range(4)]
    *lines, last = (view.line(unit.w[0], unit.w[1], unit.b) for unit in (OR, NAND, AND))
    hidden_spots = [view.place(tuple(map(Fraction, row[2:4]))) for row in truth_table()]
    diagonals = [
        Stroke(ends, colour, 5)
        for ends, colour in zip((spots[::3], spots[1:3]), theme.classes, strict=True)
    ]
    size, radius = (23, 14) if view.box.height > 350 else (18, 10)
    room, ink = view.box.inset(8, size * 0.8), theme.class_inks[0]
    names = [
        pen.at(look.say("xor.is_zero", gate="OR"), room.left, room.bottom, size, ink, LEFT, True),
        pen.at(look.say("xor.is_zero", gate="NAND"), room.right, room.top, size, ink, RIGHT, True),
    ]

    outputs = [
        pen.at("ŷ = 0", room.left, room.bottom, size, theme.class_inks[0], LEFT, True),
        pen.at("ŷ = 1", room.right, room.top, size, theme.class_inks[1], RIGHT, True),
    ]

    def shapes(shown: Shown) -> list[Shape]:
        band = mix(theme.tint(theme.muted), theme.shades[1], stage(shown.third, *ACTS))
        regions, marks = list[Shape]([Fill(whole, band)]), list[Shape]()
        for line, name, share in zip(lines, names, (shown.first, shown.second), strict=True):
            drawn, shaded = (stage(stage(share, *ACTS), *part) for part in ((0, 0.6), (0.6, 1)))
            regions.append(Fill(line.side(whole, False), mix(band, theme.shades[0], shaded)))
            if drawn:
                marks.append(draw(Stroke(line.chord() or [], theme.ink, 4), drawn))
            marks += fade([name], shaded)
        proof: list[Shape] = []
        for diagonal, part in zip(diagonals, ((0, 0.5), (0.5, 1)), strict=True):
            if drawn := stage(shown.diagonals, *part):
                proof.append(draw(diagonal, drawn))
        ring = Dots(
            view.place((HALF, HALF)), radius * (3 - 1.5 * shown.crossing), None, theme.accent, 4
        )
        proof = fade(proof + fade([ring], shown.crossing), 1 - stage(shown.first, *JOINS))
        gone, moved = stage(shown.hidden, 0, 0.25), stage(shown.hidden, 0.25, 1)
        drawn, shaded = stage(shown.enough, 0, 0.6), stage(shown.enough, 0.6, 1)
        regions += fade([Fill(whole, theme.tint(theme.muted))], gone)
        sides = [Fill(last.side(whole, bool(side)), theme.shades[side]) for side in (0, 1)]
        marks = fade(marks, 1 - gone) + fade(outputs, shaded)
        if drawn:
            marks.append(draw(Stroke(last.chord() or [], theme.ink, 4), drawn))
        points = [
            markers(between(start, end, moved), side, False, radius, theme)
            for start, end, side in zip(spots, hidden_spots, (0, 1, 1, 0), strict=True)
        ]
        axis_names = fade(x_names, 1 - 2 * gone) + fade(h_names, 2 * gone - 1)
        return [
            *regions,
            *fade(sides, shaded),
            *axes.grid(theme.paper),
            *marks,
            *proof,
            *points,
            *axis_names,
        ]

    return Panel(box.inset(-2, -2), Shown.at, shapes, ticks)
