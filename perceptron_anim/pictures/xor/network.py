"""One perceptron in question, which steps aside for a second; and a third that joins them."""

from collections.abc import Sequence

from ...canvas import (
    CENTRE,
    Box,
    Card,
    Dots,
    Look,
    Panel,
    Point,
    Shape,
    arrow,
    between,
    fade,
    stage,
)
from ...story import Moment
from .units import JOINS, Shown

_QUESTION = "XOR?", "w₁x₁ + w₂x₂ + b ≥ 0"
_OR = "h₁: OR", "x₁ + x₂ − 0.5 ≥ 0"
_NAND = "h₂: NAND", "−x₁ − x₂ + 1.5 ≥ 0"
_AND = "ŷ: AND", "h₁ + h₂ − 1.5 ≥ 0"


def network(box: Box, look: Look) -> Panel:
    """It runs downwards, which leaves each perceptron room for its sum in any frame."""
    pen, theme = look.pen, look.theme
    size = min(25, int(box.width / 20), int(box.height / 9.7))
    radius, width, height = 0.92 * size, 9.6 * size, 2.7 * size
    reach = min(box.width / 2 - width / 2 - 2, 0.7 * width)
    inputs = [(box.x + side * reach, box.top + radius + 2) for side in (-1, 1)]
    bottom = box.bottom - height / 2 - 2
    middle = (inputs[0][1] + radius + bottom - height / 2) / 2 + 3
    alone = box.x, (middle + bottom) / 2  # where the one perceptron stands at first

    def wired(centre: Point, sources: Sequence[Point], share: float) -> list[Shape]:
        shapes: list[Shape] = []
        for source, side in zip(sources, (-1, 1), strict=True):
            tip = centre[0] + side * width / 4, centre[1] - height / 2 - 1
            shapes += arrow(source, between(source, tip, share), theme.muted, 2.4)
        return shapes

    def ground(centre: Point) -> Card:
        return Card(Box.around(*centre, width, height), theme.tint(theme.muted), theme.muted, 10)

    def words(centre: Point, texts: tuple[str, str]) -> list[Shape]:
        (x, y), (name, total) = centre, texts
        return [
            pen.at(name, x, y - 0.6 * size, size, theme.ink, CENTRE, True),
            pen.at(total, x, y + 0.56 * size, size, theme.ink, CENTRE),
        ]

    def state(moment: Moment) -> tuple[float, ...]:
        shown = Shown.at(moment)
        return tuple(stage(share, *JOINS) for share in (shown.first, shown.second, shown.third))

    def draw(joined: tuple[float, ...]) -> list[Shape]:
        first, second, third = joined
        left, right = between(alone, (box.x - reach, middle), first), (box.x + reach, middle)
        outlets = [(x, y + height / 2) for x, y in (left, right)]
        shapes = [*wired(left, inputs, 1), ground(left)]
        shapes += fade(words(left, _QUESTION), 1 - 2 * first) + fade(
            words(left, _OR), 2 * first - 1
        )
        for centre, sources, texts, share in (
            (right, inputs, _NAND, second),
            ((box.x, bottom), outlets, _AND, third),
        ):
            shapes += wired(centre, sources, share)
            shapes += fade([ground(centre), *words(centre, texts)], share)
        for spot, name in zip(inputs, ("x₁", "x₂"), strict=True):
            shapes.append(Dots(spot, radius, theme.paper, theme.muted, 2))
            shapes.append(pen.at(name, spot[0], spot[1] - 2, size, theme.ink, CENTRE))
        return shapes

    return Panel(box, state, draw)
