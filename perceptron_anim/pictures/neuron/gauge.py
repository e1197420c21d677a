"""The sum on a number line, which the threshold parts into the two answers."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise

import numpy as np

from ...canvas import (
    CENTRE,
    LEFT,
    RIGHT,
    Box,
    Card,
    Dots,
    Layer,
    Look,
    Panel,
    Shape,
    Stroke,
    Text,
    arrow,
    fade,
    stage,
)
from ...decimals import to_float
from ...learning import Snapshot
from ...story.keyframes import Transition
from ...story.moments import Beat, Moment, Phase
from ..plot.markers import both_classes
from ..slider import Slider
from .diagram import Neuron
from .point_sums import PointSums

_HEIGHT, _WITH_POINTS = 104, 146
_State = tuple[Snapshot, float, float] | None  # how much has arrived, and how far it is out of date


def with_gauge(
    neuron: Neuron,
    beats: Sequence[Beat],
    answers: Sequence[str],
    look: Look,
    sums: PointSums | None = None,
) -> Panel:
    """The diagram, and under its sum and its step the number line, if there is room."""
    plan = neuron.plan
    room = plan.box.bottom - (plan.sum[1] + plan.radius + 40)
    if not plan.wide or room < _HEIGHT or neuron.notation.run.decision.dead_zone:  # three answers
        return neuron.panel()
    sums = sums if room >= _WITH_POINTS else None
    height = _WITH_POINTS if sums else _HEIGHT
    box = plan.box._replace(left=plan.sum[0] - plan.radius, top=plan.box.bottom - height)
    return neuron.panel().with_overlay(_gauge(box, neuron, beats, answers, look, sums))


def _totals(step: Snapshot) -> list[Fraction]:
    """From 0, after each term of the sum."""
    terms = [w * x for w, x in zip(step.before.w, step.x, strict=True)]
    if len(terms) > 3:  # more arrows would be a tangle
        return [Fraction(0), step.exact_z]
    return list(accumulate([*terms, step.before.b], initial=Fraction(0)))


def _gauge(
    box: Box,
    neuron: Neuron,
    beats: Sequence[Beat],
    answers: Sequence[str],
    look: Look,
    sums: PointSums | None,
) -> Layer:
    """Each product is an arrow from where the one before it ended."""
    pen, theme, notation, playhead = look.pen, look.theme, neuron.notation, neuron.playhead
    threshold = notation.run.decision.threshold
    worked = {playhead.pick(beat.moment) for beat in beats if beat.moment.in_step}
    values = [Fraction(0), threshold, *(z for step in worked if step for z in _totals(step))]
    if sums:
        for keyframe in playhead.keyframes(beats):
            z = sums.z(Transition(keyframe, keyframe), sums.drawn)
            values += map(Fraction, np.quantile(z, [0.03, 0.97]))  # the rest stand at the ends
    span = max(values) - min(values) or Fraction(1)
    spare, least = span / 20, span * 3 / 5  # each side keeps room for its answer
    line = Slider(
        box,
        min(min(values) - spare, threshold - least),
        max(max(values) + spare, threshold + least),
    )
    band, marks = box.rows(None, 30)
    names, lanes = band.inset(10, 3).rows(26, None)
    apart = 5 if sums else 9  # arrows to the right run above those to the left
    cut, zero, y = line.x(threshold), line.x(Fraction(0)), marks.y + 2
    label = notation.precision.at_most(4).stated("θ", threshold) if threshold else "0"
    forms = [(answers[side], f"ŷ = {notation.code(side)}") for side in (0, 1)]
    scale: list[Shape] = [
        Card(band._replace(right=cut), theme.shades[0], radius=0),
        Card(band._replace(left=cut), theme.shades[1], radius=0),
        Stroke([(cut, band.top), (cut, band.bottom + 2)], theme.ink, 3),
        pen.line(forms[0], names._replace(right=cut - 6), 20, theme.class_inks[0], LEFT, True),
        pen.line(forms[1], names._replace(left=cut + 6), 20, theme.class_inks[1], RIGHT, True),
        pen.at(label, cut, y, 20, theme.ink, CENTRE),
    ]
    if abs(zero - cut) > pen.width(label, 20) / 2 + 14:
        scale.append(pen.at("0", zero, y, 20, theme.muted, CENTRE))

    def state(moment: Moment) -> _State:
        step = playhead.pick(moment)
        if not (step and moment.in_step) or moment.phase < Phase.SUM:
            return None
        if moment.phase == Phase.SUM:
            if neuron.state(moment).transition.moving:  # the bias is still sliding into place
                return None
            return step, stage(moment.progress, 0.5, 1), 0
        return step, 1, moment.progress if step.is_update and moment.is_applied else 0

    def draw(state: _State) -> list[Shape]:
        if not state:
            return []
        step, arrived, stale = state
        xs, shapes = list(map(line.x, _totals(step))), list[Shape]()
        for k, (start, end) in enumerate(pairwise(xs)):
            tip = start + (end - start) * stage(arrived * (len(xs) - 1), k, k + 1)
            lane = lanes.y - apart if end >= start else lanes.y + apart
            shapes += arrow((start, lane), (tip, lane), theme.accent, 3.4)
        if arrived == 1:
            spot = xs[-1], band.bottom
            shapes.append(Stroke([(xs[-1], lanes.top + 4), spot], theme.accent, 2))
            shapes.append(Dots(spot, 6, theme.accent))
            name = pen.at("z", xs[-1], y, 20, theme.accent, CENTRE, True)
            if all(name.box.gap_to(each.box) > 2 for each in scale if isinstance(each, Text)):
                shapes.append(name)
        return fade(shapes, 1 - stale)

    points = _points(sums, line, lanes, neuron, look) if sums else Layer()
    return Layer.stack(Layer(draw=lambda _: scale), points, Layer(state, draw))


def _points(sums: PointSums, line: Slider, box: Box, neuron: Neuron, look: Look) -> Layer:
    """Each class in a row of its own, on either side of the arrows."""
    rows = sums.drawn
    targets, ends = sums.run.data.targets[rows], (to_float(line.low), to_float(line.high))
    jitter = 10 * (np.arange(len(rows)) * 0.618 % 1 - 0.5) if len(rows) > 20 else 0
    heights = np.where(targets, box.top + 13, box.bottom - 13) + jitter
    radius = 7 if len(rows) <= 20 else 5

    def draw(transition: Transition) -> Sequence[Shape]:
        xs = np.interp(sums.z(transition, rows), ends, (line.x(line.low), line.x(line.high)))
        places = np.column_stack([xs, heights])
        return both_classes(places, targets, sums.wrong(transition)[rows], radius, look.theme)

    return Layer(neuron.playhead.transition, draw)
