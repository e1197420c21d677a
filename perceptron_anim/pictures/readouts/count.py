"""How many points are misclassified."""

from collections.abc import Callable

from ...canvas import RIGHT, Box, Look, Panel, Shape
from ...story.moments import Moment


def count(box: Box, wrong: Callable[[Moment], int], total: int, look: Look) -> Panel:
    pen, theme, number = look.pen, look.theme, look.say.number
    size = pen.size_for([number(total)], box.width / 2.5, min(44, box.height * 0.85), True)
    figure, rest = box.columns(pen.width(number(total), size, True) + 1, None, gap=10)

    def draw(shown: int) -> list[Shape]:
        colour = theme.ink if shown else theme.good
        return [pen.at(number(shown), figure.right, figure.y, size, colour, RIGHT, True)]

    words = pen.paragraph(look.say("readout.count", total=total), rest, 22, theme.muted, drop=0.75)
    return Panel(box, wrong, draw, words)
