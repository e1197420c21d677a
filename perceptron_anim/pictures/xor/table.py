"""XOR's truth table, which makes room for each perceptron's column."""

from ...canvas import CENTRE, Box, Card, Look, Panel, Shape, Stroke, fade, stage
from .units import FILLS, JOINS, Shown, truth_table

_XOR, _OUTPUT = 2, 5


def table(box: Box, look: Look) -> Panel:
    pen, theme = look.pen, look.theme
    head, *rows = box.rows(*[None] * 5)
    size = min(28, int(head.height / 1.2), int(box.width / 13))
    names = ["x₁", "x₂", "XOR", "h₁", "h₂", "ŷ"]
    values = [[a, b, a ^ b, *rest] for a, b, *rest in truth_table()]
    rule = Stroke([(box.left, head.bottom), (box.right, head.bottom)], theme.hairline, 1.5)

    def column(k: int, cell: Box, matched: float) -> list[Shape]:
        shapes: list[Shape] = []
        if k in (_XOR, _OUTPUT):
            ground = Box.around(cell.x, cell.y, min(cell.width, 3 * size), cell.height)
            shapes += fade([Card(ground, theme.tint(theme.good))], matched)
        shapes.append(pen.at(names[k], cell.x, head.y - 1, size, theme.muted, CENTRE))
        for each, row in zip(values, rows, strict=True):
            is_answer = k in (_XOR, _OUTPUT)
            ink = theme.class_inks[each[k]] if is_answer else theme.ink
            shapes.append(pen.at(str(each[k]), cell.x, row.y, size, ink, CENTRE, is_answer))
        return shapes

    def draw(shown: Shown) -> list[Shape]:
        units = shown.first, shown.second, shown.third
        width = box.width / (3 + sum(stage(share, *JOINS) for share in units))
        filled = [1, 1, 1, *(stage(share, *FILLS) for share in units)]
        shapes: list[Shape] = []
        for k, share in enumerate(filled):
            cell = box._replace(left=box.left + k * width, right=box.left + (k + 1) * width)
            shapes += fade(column(k, cell, filled[_OUTPUT]), share)
        return [*shapes, rule]

    return Panel(box, Shown.at, draw)
