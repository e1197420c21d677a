"""A sum on a number line, with a lane for each term. Each arrow starts where the last ended."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...canvas import (
    CENTRE,
    SMALLEST,
    Box,
    Card,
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
from .sliding import SlidingNeuron

_ABOVE, _LANE, _BELOW = 26, 28, 28  # z stands above the lanes, and the ticks below
_TERMS, _ANSWER = 176, 130  # the widths of the terms' column, and of an answer at each end


class _State(NamedTuple):
    weights: Weights
    threshold: Fraction
    arrived: float  # the share of the sum


def height(run: Run) -> float:
    """The first lane is kept for a bias."""
    return _ABOVE + _LANE * (1 + len(run[0].x)) + 8 + _BELOW


class Waterfall:
    """Of a run's first step. All `runs` share a scale, on which the threshold keeps its place."""

    def __init__(self, box: Box, neuron: SlidingNeuron, runs: Sequence[Run], look: Look) -> None:
        self._box, self._neuron, self._look = box, neuron, look
        self._run, self._precision = neuron.notation.run, neuron.notation.precision.at_most(4)
        self._above, middle, self._below = box.rows(_ABOVE, None, _BELOW)
        terms, self._band = middle.columns(_TERMS, None)
        self._lanes = terms.inset(6, 4).rows(*[None] * (1 + len(self._run[0].x)))
        offsets = [Fraction(0)]
        for run in runs:
            offsets += (total - run.decision.threshold for total in _totals(run, run[0].before))
        spare = (max(offsets) - min(offsets)) / 20 or Fraction(1)
        # It measures from the threshold.
        self._line = Slider(
            self._band.inset(_ANSWER, 0), min(offsets) - spare, max(offsets) + spare
        )

    def panel(self, answers: Sequence[str]) -> Panel:
        pen, theme, band = self._look.pen, self._look.theme, self._band
        cut = self._line.x(Fraction(0))
        backdrop: list[Shape] = [
            Card(band._replace(right=cut), theme.shades[0], radius=0),
            Card(band._replace(left=cut), theme.shades[1], radius=0),
        ]
        ends = band.inset(8, 4).columns(_ANSWER - 6, None, _ANSWER - 6)[::2]
        for answer, end, ink in zip(answers, ends, theme.class_inks, strict=True):
            backdrop += pen.paragraph(answer, end, 26, ink, CENTRE, True)
        return Panel(self._box, self._state, self._draw, backdrop)

    def _state(self, moment: Moment) -> _State:
        neuron, arrived = self._neuron, 1.0
        if neuron.is_first and moment.phase <= Phase.SUM:
            arrived = stage(moment.progress, 0.55, 1) if moment.phase == Phase.SUM else 0
        transition = neuron.state(moment).transition
        return _State(neuron.counted(transition), neuron.threshold(transition), arrived)

    def _draw(self, state: _State) -> list[Shape]:
        return [*self._scale(state.threshold), *self._terms(state)]

    def _scale(self, threshold: Fraction) -> Iterator[Shape]:
        pen, theme, band, line = self._look.pen, self._look.theme, self._band, self._line
        cut, y = line.x(Fraction(0)), self._below.y + 2
        about, stated = self._precision.about, self._precision.stated
        name = about(threshold) if self._run.has_bias else stated("θ", threshold)
        own = pen.at(name, cut, y, 22, theme.ink, CENTRE, True)
        step = next(round_steps((line.high - line.low) / 8))
        for value in multiples(step, (line.low + threshold, line.high + threshold)):
            x = line.x(value - threshold)
            yield Stroke([(x, band.top), (x, band.bottom)], faded(theme.paper, 0.8), 1.5)
            tick = pen.at(about(value), x, y, SMALLEST, theme.muted, CENTRE)
            if tick.box.width < line.x(step) - cut - 8:
                yield from fade([tick], tick.box.gap_to(own.box) / 12)
        yield from (Stroke([(cut, band.top + 1), (cut, band.bottom + 2)], theme.ink, 3), own)

    def _terms(self, state: _State) -> Iterator[Shape]:
        """Each is written at the head of its lane."""
        pen, theme, notation = self._look.pen, self._look.theme, self._neuron.notation
        totals = _totals(self._run, state.weights)
        products = zip(notation.numbers, notation.inputs, strict=True)
        symbols = [notation.bias, *(subscript("w", number) + x for number, x in products)]
        terms = list(zip(symbols, pairwise(totals), self._lanes, strict=True))
        terms = terms if self._run.has_bias else terms[1:]
        yield from fade(self._total(totals[-1], state.threshold), stage(state.arrived, 0.85, 1))
        for k, (symbol, (start, end), lane) in enumerate(terms):
            share = stage(state.arrived, 0.85 * k / len(terms), 0.85 * (k + 1) / len(terms))
            tail, tip = (self._line.x(each - state.threshold) for each in (start, end))
            ink = theme.class_inks[end >= start]
            if k and share:
                yield Stroke([(tail, lane.y - lane.height), (tail, lane.y)], theme.muted, 1.2)
            yield from arrow((tail, lane.y), (tail + (tip - tail) * share, lane.y), ink, 5)
            forms = [self._precision.at_most(most).stated(symbol, end - start) for most in (4, 2)]
            yield from fade([pen.line([*forms, symbol], lane, 23, ink)], share)

    def _total(self, z: Fraction, threshold: Fraction) -> list[Shape]:
        x, band = self._line.x(z - threshold), self._band
        ink = self._look.theme.class_inks[z >= threshold]
        name = self._precision.stated("z", z)
        return [
            Stroke([(x, band.top), (x, band.bottom - 3)], ink, 2.5),
            Dots((x, band.top + 3), 5, ink),
            self._look.pen.at(name, x, self._above.y - 1, 22, ink, CENTRE, True),
        ]


def _totals(run: Run, weights: Weights) -> list[Fraction]:
    """From 0, after each term. With the bias first, the products lie as they do with θ = −b."""
    products = (w * x for w, x in zip(weights.w, run[0].x, strict=True))
    return list(accumulate([weights.b, *products], initial=Fraction(0)))
