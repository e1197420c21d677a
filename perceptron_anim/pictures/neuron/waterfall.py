"""A sum on a number line, with a lane for each term. Each arrow starts where the last ended."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise

from ...canvas import (
    CENTRE,
    LEFT,
    RIGHT,
    SMALLEST,
    Box,
    Card,
    Colour,
    Dots,
    Look,
    Panel,
    Shape,
    Stroke,
    arrow,
    fade,
    faded,
    stage,
)
from ...decimals import round_steps
from ...learning import Run, Weights
from ...story.moments import Moment, Phase
from ...words import subscript
from ..plot.view import multiples
from ..slider import Slider
from .diagram import Neuron

_ABOVE, _LANE, _BELOW = 26, 25, 28  # z stands above the lanes, and the ticks below
_ANSWER = 150  # the width kept for an answer at each end
_State = tuple[Weights, float] | None  # with the share of the sum that has arrived


def height(run: Run) -> float:
    """The first lane is the bias's, or the threshold's."""
    return _ABOVE + _LANE * (1 + len(run[0].x)) + 8 + _BELOW


class Waterfall:
    """Of a run's first step. All `runs` share a scale, on which the threshold keeps its place."""

    def __init__(self, box: Box, neuron: Neuron, runs: Sequence[Run], look: Look) -> None:
        self._box, self._neuron, self._look = box, neuron, look
        self._run, self._precision = neuron.notation.run, neuron.notation.precision.at_most(4)
        self._above, self._band, self._below = box.rows(_ABOVE, None, _BELOW)
        self._lanes = self._band.inset(0, 4).rows(*[None] * (1 + len(self._run[0].x)))
        offsets = [Fraction(0)] + [
            total - run.decision.threshold for run in runs for total in _totals(run, run[0].before)
        ]
        low, high = (self._run.decision.threshold + each for each in (min(offsets), max(offsets)))
        spare = (high - low) / 20 or Fraction(1)
        self._line = Slider(self._band.inset(_ANSWER, 0), low - spare, high + spare)

    def panel(self, answers: Sequence[str]) -> Panel:
        return Panel(self._box, self._state, self._draw, [*self._scale(answers)])

    def _scale(self, answers: Sequence[str]) -> Iterator[Shape]:
        pen, theme, band, line = self._look.pen, self._look.theme, self._band, self._line
        threshold = self._run.decision.threshold
        cut, y = line.x(threshold), self._below.y + 2
        yield Card(band._replace(right=cut), theme.shades[0], radius=0)
        yield Card(band._replace(left=cut), theme.shades[1], radius=0)
        ends = band.inset(10, 4).columns(_ANSWER - 12, None, _ANSWER - 12)[::2]
        for answer, end, ink in zip(answers, ends, theme.class_inks, strict=True):
            yield from pen.paragraph(answer, end, 26, ink, CENTRE, True)
        own = pen.at(self._precision.about(threshold), cut, y, 20, theme.ink, CENTRE, True)
        step = next(round_steps((line.high - line.low) / 10))
        for value in multiples(step, (line.low, line.high)):
            x = line.x(value)
            yield Stroke([(x, band.top), (x, band.bottom)], faded(theme.paper, 0.7), 1.2)
            tick = pen.at(self._precision.about(value), x, y, SMALLEST, theme.muted, CENTRE)
            if tick.box.gap_to(own.box) > 8 and tick.box.width < line.x(value + step) - x - 8:
                yield tick
        yield from (Stroke([(cut, band.top), (cut, band.bottom + 2)], theme.ink, 3), own)
        if not self._run.has_bias:
            name = self._precision.stated("θ", threshold)
            yield from self._term(name, Fraction(0), threshold, self._lanes[0], theme.ink, 1)

    def _state(self, moment: Moment) -> _State:
        if moment.phase < Phase.SUM:
            return None
        arrived = stage(moment.progress, 0.4, 1) if moment.phase == Phase.SUM else 1
        return self._neuron.counted(self._neuron.playhead.transition(moment)), arrived

    def _draw(self, state: _State) -> list[Shape]:
        if not state:
            return []
        (weights, arrived), theme, notation = state, self._look.theme, self._neuron.notation
        totals = _totals(self._run, weights)
        products = zip(notation.numbers, notation.inputs, strict=True)
        symbols = [notation.bias, *(subscript("w", number) + x for number, x in products)]
        terms = list(zip(symbols, pairwise(totals), self._lanes, strict=True))
        terms = terms if self._run.has_bias else terms[1:]
        shapes = fade(self._total(totals[-1]), stage(arrived, 0.85, 1))
        for k, (symbol, (start, end), lane) in enumerate(terms):
            name, ink = self._precision.stated(symbol, end - start), theme.class_inks[end >= start]
            share = stage(arrived, 0.85 * k / len(terms), 0.85 * (k + 1) / len(terms))
            if k and share:
                x = self._line.x(start)
                shapes.append(Stroke([(x, lane.y - lane.height), (x, lane.y)], theme.muted, 1.2))
            shapes += self._term(name, start, end, lane, ink, share)
        return shapes

    def _term(
        self, name: str, start: Fraction, end: Fraction, lane: Box, ink: Colour, share: float
    ) -> list[Shape]:
        """Its name stands on the arrow if that is long enough, and else on its roomier side."""
        pen, tail, tip = self._look.pen, self._line.x(start), self._line.x(end)
        left, right = sorted((tail, tip))
        if pen.width(name, 20) + 50 < right - left:
            label = pen.at(name, (left + right) / 2, lane.y, 20, ink, CENTRE)
        elif left + right > 2 * lane.x:
            label = pen.at(name, left - 10, lane.y, 20, ink, RIGHT)
        else:
            label = pen.at(name, right + 10, lane.y, 20, ink, LEFT)
        ground = Card(label.box.inset(-5, 0), self._look.theme.paper, radius=5)
        grown = arrow((tail, lane.y), (tail + (tip - tail) * share, lane.y), ink, 4)
        return [*grown, *fade([ground, label], stage(share, 0.5, 1))]

    def _total(self, z: Fraction) -> list[Shape]:
        x, band, accent = self._line.x(z), self._band, self._look.theme.accent
        name = self._precision.stated("z", z)
        return [
            Stroke([(x, band.top), (x, band.bottom - 3)], accent, 2.5),
            Dots((x, band.top + 3), 5, accent),
            self._look.pen.at(name, x, self._above.y - 1, 22, accent, CENTRE, True),
        ]


def _totals(run: Run, weights: Weights) -> list[Fraction]:
    """From 0, after each term. With the bias first, the products lie as they do with θ = −b."""
    products = (w * x for w, x in zip(weights.w, run[0].x, strict=True))
    return list(accumulate([weights.b, *products], initial=Fraction(0)))
