"""How many points are misclassified."""

from collections.abc import Callable

from ...canvas import RIGHT, Box, Look, Panel, Shape
from ...story.moments import Moment


def count(box: Box, wrong: Callable[[Moment], int], total: int, look: Look) -> Panel:
    pen, theme = look.pen, look.theme
    name, figure = box.rows(26, None)
    rest = look.say("readout.of", total=total)
    size = pen.size_for(
        [look.say.number(total) + rest], box.width, min(38, figure.height * 0.85), True
    )
    x = box.left + pen.width(look.say.number(total), size, True) + 1

    def draw(number: int) -> list[Shape]:
        colour = theme.ink if number else theme.good
        return [pen.at(look.say.number(number), x, figure.y, size, colour, RIGHT, True)]

    backdrop = [
        pen.line(look.say("readout.misclassified"), name, 19, theme.muted),
        pen.at(rest, x, figure.y, size, theme.muted),
    ]
    return Panel(box, wrong, draw, backdrop)
