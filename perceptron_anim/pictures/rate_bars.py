"""The updates that each learning rate needs, as bars."""

from collections.abc import Collection, Mapping
from fractions import Fraction

from ..canvas import CENTRE, Box, Card, Look, Panel, Shape, Stroke, fade, mix, stage
from ..story.moments import Moment
from ..words import SETTINGS

__all__ = ["rate_bars"]

_SEEN, _OTHERS, _FEWEST = range(3)  # the cues


def rate_bars(
    updates: Mapping[Fraction, int], seen: Collection[Fraction], box: Box, look: Look
) -> list[Panel]:
    """First the rates that have been `seen`, then the others, and then the best is marked."""
    pen, theme, say = look.pen, look.theme, look.say
    heading, chart, ticks, foot = box.rows(34, None, 34, 30, gap=2)
    slots = chart.inset(0.03 * box.width, 0).columns(*[None] * len(updates))
    most, fewest = max(updates.values()), min(updates.values())
    rates, counts = list(map(SETTINGS.about, updates)), list(map(say.number, updates.values()))
    size = pen.size_for(rates + counts, slots[0].width - 6, 28, True)
    backdrop: list[Shape] = [
        pen.line(say("learning-rate.needed"), heading, 24, theme.muted),
        Stroke(chart.corners[2:], theme.muted, 2),
        pen.line(say("learning-rate.axis"), foot, 24, theme.muted, CENTRE),
    ]
    for rate, slot in zip(rates, slots, strict=True):
        row = ticks._replace(left=slot.left + 1, right=slot.right - 1)
        backdrop.append(pen.line([rate, ""], row, size, theme.ink, CENTRE))

    def state(moment: Moment) -> tuple[float, ...]:
        return tuple(map(moment.through, (_SEEN, _OTHERS, _FEWEST)))

    def draw(shares: tuple[float, ...]) -> list[Shape]:
        shapes = list[Shape]()
        for (rate, count), text, slot in zip(updates.items(), counts, slots, strict=True):
            grown = shares[_SEEN if rate in seen else _OTHERS]
            usual = theme.classes[1] if rate in seen else theme.muted
            ink = mix(usual, theme.good, shares[_FEWEST] if count == fewest else 0)
            top = slot.bottom - (slot.height - 44) * grown * count / most
            bar = slot.inset(0.18 * slot.width, 0)._replace(top=top)
            label = pen.at(text, slot.x, top - 20, size, ink, CENTRE, True)
            if grown:
                shapes.append(Card(bar, mix(theme.paper, ink, 0.75), radius=0))
                shapes += fade([label], stage(grown, 0.7, 1))
        return shapes

    return [Panel(chart, state, draw, backdrop)]
