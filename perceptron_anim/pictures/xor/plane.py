"""XOR's four points: the diagonals that cross, and then two lines that cut off two corners."""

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
    draw,
    fade,
    mix,
    stage,
)
from ..plot import Axes, View, markers
from .units import ACTS, CORNERS, HALF, JOINS, NAND, OR, Shown


def plane(box: Box, look: Look) -> Panel:
    pen, theme, ranges = look.pen, look.theme, [(-HALF, 3 * HALF)] * 2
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
        points = [
            markers(p, k, False, radius, theme) for p, k in zip(spots, (0, 1, 1, 0), strict=True)
        ]
        return [*regions, *axes.grid(theme.paper), *marks, *proof, *points]

    return Panel(view.box, Shown.at, shapes, axes.backdrop)
