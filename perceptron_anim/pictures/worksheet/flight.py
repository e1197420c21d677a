"""Numbers that travel from where they were read to their places in a sum."""

import re
from collections.abc import Sequence

from ...canvas import RIGHT, Box, Card, Dots, Look, Shape, Text, fade, faded, move, stage
from ...decimals import MINUS

NUMBER = re.compile(r"−?\d+(?:\.\d+)?(?:×10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?")
_FLIGHT, _LANDED = 0.36, 0.92  # shares of the whole: that each takes, and when the last arrives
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


def flight(
    sources: Sequence[Text], line: Sequence[Text], share: float, still: Sequence[Shape], look: Look
) -> list[Shape]:
    """The line's numbers come from the sources in turn, each with the sign before it.

    Where one would hide any text that is `still`, it travels as a dot.
    """
    places = numbers_in(line, look)[:-1]  # the last is the result
    if len(places) != len(sources):  # as when some were left out for lack of room
        return fade(line, share)
    if share > _LANDED:
        return list(line)
    departures = [(_LANDED - _FLIGHT) * k / max(1, len(places) - 1) for k in range(len(places))]
    shares = [stage(share, leaves, leaves + _FLIGHT) for leaves in departures]
    signs = _found(_SIGNS, line, look)
    shapes: list[Shape] = [*signs[:2]]  # z and =
    for sign in signs[2:]:
        after = (k for k, place in enumerate(places) if _precedes(sign, place))
        if shares[next(after, -1)] == 1:
            shapes.append(sign)
    for source, place, flown in zip(sources, places, shares, strict=True):
        if flown == 1:
            shapes.append(place)
        elif flown:
            taken = [each.box for each in (*still, *shapes) if isinstance(each, Text) and each.text]
            shapes += _on_its_way(source, _with_its_sign(place, source, look), flown, taken, look)
    return shapes


def _precedes(sign: Text, number: Text) -> bool:
    return (round(sign.box.y), sign.box.x) < (round(number.box.y), number.box.x)


def _on_its_way(
    source: Text, number: Text, share: float, taken: Sequence[Box], look: Look
) -> list[Shape]:
    """With a tint on the place that it came from."""
    theme, away = look.theme, (source.box.x - number.box.x, source.box.y - number.box.y)
    (text,) = move([number._replace(colour=theme.classes[1])], away, share)
    assert isinstance(text, Text)
    legible = min(1, max(0, min(map(text.box.gap_to, taken)) / 4))
    origin = Card(source.box.inset(-2, 0), faded(theme.ink, 0.16), radius=5)
    dot = Dots((text.box.x, text.box.y), 5, theme.ink)  # a coloured one would be a point
    return [origin, *fade([dot], 1 - legible), *fade([text], legible)]


def _with_its_sign(place: Text, source: Text, look: Look) -> Text:
    """A negative term keeps its minus on the way, though the sum will write that apart."""
    if source.text != MINUS + place.text:
        return place
    return look.pen.at(source.text, place.box.right, place.box.y, place.size, place.colour, RIGHT)
