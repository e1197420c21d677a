"""One example's sum on a number line, which the threshold parts into the two answers."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise

from ...canvas import (
    CENTRE,
    LEFT,
    RIGHT,
    Box,
    Card,
    Dots,
    Layer,
    Look,
    Shape,
    Stroke,
    Text,
    arrow,
    fade,
    stage,
)
from ...story.moments import Moment, Phase
from ...words import Notation
from ..slider import Slider

HEIGHT = 104


def gauge(box: Box, notation: Notation, answers: Sequence[str], look: Look) -> Layer:
    """Each product is an arrow from where the one before it ended."""
    pen, theme, step, threshold = (
        look.pen,
        look.theme,
        notation.run[0],
        notation.run.decision.threshold,
    )
    terms = [w * x for w, x in zip(step.before.w, step.x, strict=True)]
    totals = list(accumulate([*terms, step.before.b], initial=Fraction(0)))
    low, high = min(*totals, threshold), max(*totals, threshold)
    span = high - low or Fraction(1)
    # Each side keeps room for its answer.
    line = Slider(
        box,
        min(low - span / 20, threshold - span * 3 / 5),
        max(high + span / 20, threshold + span * 3 / 5),
    )
    band, marks = box.rows(None, 30)
    names, lanes = band.inset(10, 3).rows(26, None)
    cut, xs = line.x(threshold), list(map(line.x, totals))
    scale: list[Shape] = [
        Card(band._replace(right=cut), theme.shades[0], radius=0),
        Card(band._replace(left=cut), theme.shades[1], radius=0),
        Stroke([(cut, band.top), (cut, band.bottom + 2)], theme.ink, 3),
        pen.line(answers[0], names._replace(right=cut - 6), 20, theme.class_inks[0], LEFT, True),
        pen.line(answers[1], names._replace(left=cut + 6), 20, theme.class_inks[1], RIGHT, True),
    ]
    label = notation.precision.at_most(4).stated("θ", threshold) if threshold else "0"
    scale.append(pen.at(label, cut, marks.y + 2, 20, theme.ink, CENTRE))
    if abs(xs[0] - cut) > pen.width(label, 20) / 2 + 14:
        scale.append(pen.at("0", xs[0], marks.y + 2, 20, theme.muted, CENTRE))

    def state(moment: Moment) -> tuple[float, float]:
        """How much of the sum has arrived, and how far it has gone out of date."""
        if moment.phase == Phase.SUM:
            return stage(moment.progress, 0.5, 1), 0
        return float(moment.phase > Phase.SUM), moment.progress if moment.is_applied else 0

    def draw(state: tuple[float, float]) -> list[Shape]:
        arrived, stale = state
        shapes = list[Shape]()
        for k, (start, end) in enumerate(pairwise(xs)):
            share = stage(arrived * (len(xs) - 1), k, k + 1)
            y = lanes.y - 9 if end >= start else lanes.y + 9  # one that goes back has its own lane
            shapes += arrow((start, y), (start + (end - start) * share, y), theme.accent, 3.4)
        if arrived == 1:
            spot = xs[-1], band.bottom
            shapes += [
                Stroke([(xs[-1], lanes.top + 4), spot], theme.accent, 2),
                Dots(spot, 6, theme.accent),
            ]
            name = pen.at("z", xs[-1], marks.y + 2, 20, theme.accent, CENTRE, True)
            if all(name.box.gap_to(each.box) > 2 for each in scale if isinstance(each, Text)):
                shapes.append(name)
        return [*scale, *fade(shapes, 1 - stale)]

    return Layer(state, draw)
