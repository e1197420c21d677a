"""XOR's crossing diagonals; then three perceptrons that solve it, one for each cue."""

from fractions import Fraction

from ..canvas import Box, Card, Dots, Fill, Look, Panel, Shape, Stroke, arrow, faded, mix
from ..canvas.pen import CENTRE, SMALLEST
from ..story.moments import Moment
from .line_board.line import line_of, value
from .plane.plane import markers
from .plot.axes import Axes
from .plot.lines import between
from .plot.view import View

ONE, HALF = Fraction(1), Fraction(1, 2)
OR, NAND, AND = (
    line_of(ONE, ONE, -HALF),
    line_of(-ONE, -ONE, 3 * HALF),
    line_of(ONE, ONE, -3 * HALF),
)
CORNERS = [(Fraction(a), Fraction(b)) for a in (0, 1) for b in (0, 1)]
_DIAGONALS, _CROSSING, _FIRST = 1, 2, 3  # cues


def truth_table() -> list[list[int]]:
    """x₁, x₂, the two hidden outputs, and the last perceptron's."""
    rows = []
    for corner in CORNERS:
        first, second = (Fraction(value(line, corner) >= 0) for line in (OR, NAND))
        rows.append([*map(int, (*corner, first, second)), int(value(AND, (first, second)) >= 0)])
    return rows


def network(box: Box, look: Look) -> list[Panel]:
    plot, side = box.columns(None, None, gap=30)
    table, diagram = side.rows(190, None, gap=8)
    return [_plane(plot, look), _diagram(diagram, look), _table(table, look)]


def _time(moment: Moment) -> float:
    return moment.since + (moment.step - moment.since) * moment.progress


def _shown(time: float, cue: int) -> float:
    return min(1, max(0, time - cue + 1))


def _plane(box: Box, look: Look) -> Panel:
    theme, ranges = look.theme, [(-HALF, 3 * HALF)] * 2
    axes = Axes(
        box, look, lambda plot: View.around(plot, ranges, margins=(0, 0)), ("x₁", "x₂"), True
    )
    view, whole = axes.view, axes.view.box.corners
    spots, lines = (
        list(map(view.place, CORNERS)),
        [view.line(k.w[0], k.w[1], k.b) for k in (OR, NAND)],
    )

    def draw(time: float) -> list[Shape]:
        first, second = _shown(time, _FIRST), _shown(time, _FIRST + 1)
        blank, both = theme.tint(theme.muted), _shown(time, _FIRST + 2)
        shapes: list[Shape] = [Fill(whole, mix(blank, theme.shades[1], both))]
        for line, shown in zip(lines, (first, second), strict=True):
            shapes.append(
                Fill(
                    line.side(whole, False),
                    mix(mix(blank, theme.shades[1], both), theme.shades[0], shown),
                )
            )
        shapes += axes.grid(theme.paper)
        for line, shown, name, sign in zip(
            lines, (first, second), ("OR", "NAND"), (1, -1), strict=True
        ):
            label = view.place((HALF - sign * Fraction(7, 10),) * 2)
            shapes.append(Stroke(line.chord() or [], faded(theme.ink, shown), 4))
            shapes.append(
                look.pen.at(
                    f"{name} is 0",
                    label[0] + sign * 20,
                    label[1] + sign * 10,
                    SMALLEST,
                    faded(theme.class_inks[0], shown),
                    CENTRE,
                    True,
                )
            )
        for side, (start, end) in enumerate([(spots[0], spots[3]), (spots[1], spots[2])]):
            reached = between(start, end, _shown(time, _DIAGONALS))
            shapes.append(Stroke([start, reached], faded(theme.classes[side], 1 - first), 5))
        crossing = faded(theme.accent, _shown(time, _CROSSING) - first)
        shapes.append(Dots(view.place((HALF, HALF)), 20, None, crossing, 4))
        return shapes + [
            markers(spot, int(a != b), False, 13, theme)
            for spot, (a, b) in zip(spots, CORNERS, strict=True)
        ]

    return Panel(view.box, _time, draw, axes.backdrop)


def _diagram(box: Box, look: Look) -> Panel:
    pen, theme, rise = look.pen, look.theme, min(80, box.height / 2 - 100)
    inputs = [(box.left + 30, box.y + k * rise) for k in (-1, 1)]
    hidden = [(box.x - 10, box.y + k * rise) for k in (-1, 1)]
    units = [
        (hidden[0], inputs, "OR"),
        (hidden[1], inputs, "NAND"),
        ((box.right - 44, box.y), hidden, "AND"),
    ]
    sums = "h₁: x₁ + x₂ − 0.5 ≥ 0", "h₂: −x₁ − x₂ + 1.5 ≥ 0"

    def draw(time: float) -> list[Shape]:
        wires, nodes = list[Shape](), list[Shape]()
        for k, (centre, sources, name) in enumerate(units):
            if shown := _shown(time, _FIRST + k):
                ink = faded(theme.ink, shown)
                for source in sources:
                    length = abs(complex(*source) - complex(*centre))
                    wires += arrow(
                        source,
                        between(source, centre, 1 - 40 / length),
                        faded(theme.muted, shown),
                        2.6,
                    )
                nodes += [
                    Dots(centre, 37, theme.paper, ink, 2.5),
                    pen.at(name, *centre, 19, ink, CENTRE, True),
                ]
                if k == 2:
                    nodes.append(
                        pen.at(
                            "output: h₁ + h₂ − 1.5 ≥ 0", box.right - 2, box.bottom - 14, 19, ink, 1
                        )
                    )
                else:
                    nodes.append(
                        pen.at(sums[k], centre[0], centre[1] + 56 * (2 * k - 1), 19, ink, CENTRE)
                    )
        for spot, name in zip(inputs, ("x₁", "x₂"), strict=True) if wires else ():
            nodes += [
                Dots(spot, 26, theme.paper, theme.muted, 2.5),
                pen.at(name, *spot, 22, theme.ink, CENTRE),
            ]
        return wires + nodes

    return Panel(box, _time, draw)


def _table(box: Box, look: Look) -> Panel:
    pen, theme = look.pen, look.theme
    head, *rows = (row.columns(34, 34, None, None, None, None) for row in box.rows(*[None] * 5))
    names, table = (
        ["x₁", "x₂", "XOR", "h₁", "h₂", "output"],
        [[a, b, a ^ b, *rest] for a, b, *rest in truth_table()],
    )

    def draw(cue: int) -> list[Shape]:
        shapes: list[Shape] = []
        matched = (2, 5) if cue == _FIRST + 2 else ()
        for k in range(max(3, cue + 1)):
            if k in matched:
                shapes.append(Card(head[k]._replace(bottom=box.bottom), theme.tint(theme.good)))
            shapes.append(pen.at(names[k], head[k].x, head[k].y, 19, theme.muted, CENTRE))
            shapes += [
                pen.at(str(line[k]), row[k].x, row[k].y, 22, theme.ink, CENTRE)
                for line, row in zip(table, rows, strict=True)
            ]
        return [
            *shapes,
            Stroke([(box.left, head[0].bottom), (box.right, head[0].bottom)], theme.hairline, 1.5),
        ]

    return Panel(box, lambda moment: moment.step, draw)
