"""Numbers that travel from where they were read to their places in a sum."""

import re
from collections.abc import Sequence

from ...canvas import Card, Look, Shape, Text, fade, move, stage

NUMBER = re.compile(r"−?\d+(?:\.\d+)?(?:×10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?")
_SIGNS = re.compile(r"^z|(?<=\s)[=≈×+−](?=\s)")


def numbers_in(texts: Sequence[Text], look: Look) -> list[Text]:
    """Each number of these texts, as a text of its own in the same place."""
    return _found(NUMBER, texts, look)


def _found(pattern: re.Pattern[str], texts: Sequence[Text], look: Look) -> list[Text]:
    pen = look.pen
    return [
        pen.at(
            found[0],
            text.box.left + pen.width(text.text[: found.start()], text.size),
            text.box.y,
            text.size,
            text.colour,
        )
        for text in texts
        for found in pattern.finditer(text.text)
    ]


def flight(sources: Sequence[Text], line: Sequence[Text], share: float, look: Look) -> list[Shape]:
    """The line's numbers come from the sources, in order, into gaps between its signs."""
    theme, places = look.theme, numbers_in(line, look)[:-1]  # the last is the result
    if len(places) != len(sources):  # some were left out for lack of room
        return fade(line, share)
    if share > 0.88:  # all have landed
        shapes = list[Shape](line)
    else:
        shapes = fade(_found(_SIGNS, line, look), stage(share, 0, 0.15))
    for k, (source, place) in enumerate(zip(sources, places, strict=True)):
        leaves = 0.3 * k / len(places)
        chip: list[Shape] = [
            Card(place.box.inset(-4, -1), theme.tint(theme.accent), radius=5),
            place._replace(colour=theme.accent),
        ]
        away = source.box.x - place.box.x, source.box.y - place.box.y
        shapes += fade(
            move(chip, away, stage(share, leaves, leaves + 0.5)), 1 - stage(share, 0.88, 1)
        )
    return shapes
