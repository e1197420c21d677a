"""Numbers that travel from where they were read to their places in a sum."""

import re
from collections.abc import Sequence

from ...canvas import RIGHT, Card, Look, Shape, Text, fade, give_way, move, stage
from ...decimals import MINUS

NUMBER = re.compile(r"−?\d+(?:\.\d+)?(?:×10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?")
_LANDED = 0.88  # of the flight
_WORDS = re.compile(r"[(),]|[^\s(),]+")
_SIGNS = re.compile(r"^z|(?<=\s)[=≈×+−](?=\s)")


def numbers_in(texts: Sequence[Text], look: Look) -> list[Text]:
    """Each number of these texts, as a text of its own in the same place."""
    return _found(NUMBER, texts, look)


def _found(pattern: re.Pattern[str], texts: Sequence[Text], look: Look) -> list[Text]:
    pen = look.pen
    return [
        pen.at(
            found[0],
            text.box.left + pen.width(text.text[: found.start()], text.size, text.bold),
            text.box.y,
            text.size,
            text.colour,
            bold=text.bold,
        )
        for text in texts
        for found in pattern.finditer(text.text)
    ]


def flight(sources: Sequence[Text], line: Sequence[Text], share: float, look: Look) -> list[Shape]:
    """The line's numbers come from the sources, in order, into gaps between its signs."""
    places = numbers_in(line, look)[:-1]  # the last is the result
    if len(places) != len(sources):  # some were left out for lack of room
        return fade(line, share)
    if share > _LANDED:  # the result comes
        return list(line)
    shapes = fade(_found(_SIGNS, line, look), stage(share, 0, 0.15))
    for k, (source, place) in enumerate(zip(sources, places, strict=True)):
        leaves = 0.48 * k / max(1, len(places) - 1)
        if share > leaves:
            number = _with_its_sign(place, source, look)
            away = source.box.x - number.box.x, source.box.y - number.box.y
            card, text = move(_chip(number, look), away, stage(share, leaves, leaves + 0.4))
            card_left = stage(share, leaves + 0.4, leaves + 0.32)  # so that the sum can be read
            shapes = [*give_way(shapes, [text]), *fade([card], card_left), text]
    return shapes


def under(flying: Sequence[Shape], shapes: Sequence[Shape], look: Look) -> list[Shape]:
    """The shapes, less the words that a number is passing over; and then what flies."""
    numbers = [each for each in flying if isinstance(each, Text) and NUMBER.fullmatch(each.text)]
    reaches, kept = [each.box for each in numbers], list[Shape]()
    for shape in shapes:
        if isinstance(shape, Text) and any(map(shape.box.meets, reaches)):
            words = _found(_WORDS, [shape], look)
            kept += [word for word in words if not any(map(word.box.inset(0.3, 0).meets, reaches))]
        else:
            kept.append(shape)
    return [*kept, *flying]


def _with_its_sign(place: Text, source: Text, look: Look) -> Text:
    """A negative term keeps its minus on the way, though the sum will write that apart."""
    if source.text != MINUS + place.text:
        return place
    return look.pen.at(source.text, place.box.right, place.box.y, place.size, place.colour, RIGHT)


def _chip(number: Text, look: Look) -> list[Shape]:
    theme = look.theme
    return [Card(number.box.inset(-4, -1), theme.paper, theme.muted, radius=5), number]
