"""Strips that stand over a plot, to compare its run with those beside it."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ..canvas import CENTRE, Box, Card, Fill, Look, Panel, Shape, Stroke, mix
from ..decimals import rounded, spell
from ..story.moments import Beat, Moment
from ..words.equation import counting_places
from .plane.run_plane import RunPlane
from .plot.legend import Entry
from .slider import Slider

__all__ = ["BIAS", "TALLY", "TRUTH_TABLE", "Strip"]

_MOST_BARS = 90


class Strip(NamedTuple):
    height: float
    panel: Callable[[Box, RunPlane, Sequence[RunPlane], Sequence[Beat]], Panel]  # among all planes
    shape: float  # the least height over width that it may leave the plot
    key: Callable[[Look], list[Entry]] = lambda look: []


def _tally(box: Box, plane: RunPlane, planes: Sequence[RunPlane], _: Sequence[Beat]) -> Panel:
    """A bar for the start and for each update, as high as the count of wrong points."""
    run, theme, chart = plane.run, plane.look.theme, box.inset(0, 4)
    longest = max(each.run.updates for each in planes)  # all runs share both scales
    top = max(1, *(int(each.run.misclassified.max()) for each in planes))
    stride = 1 + longest // _MOST_BARS  # the updates that one bar stands for
    pitch = min(24, chart.width / (1 + longest // stride))
    heights = np.maximum(2, run.misclassified[::stride] / top * chart.height)
    lefts = chart.left + pitch * np.arange(len(heights))
    bars = [
        Box(left, chart.bottom - height, left + 0.8 * pitch, chart.bottom)
        for left, height in zip(lefts, heights, strict=True)
    ]

    def state(moment: Moment) -> int:
        return 1 + int(plane.playhead.transition(moment).nearer.updates) // stride

    def draw(count: int) -> list[Shape]:
        return [_bars(bars[:count], plane.look)]

    return Panel(box, state, draw, [Stroke(chart.corners[2:], theme.hairline, 1.5)])


def _bars(boxes: Sequence[Box], look: Look) -> Fill:
    outlines = [point for box in boxes for point in (*box.corners, (np.nan, np.nan))]
    return Fill(outlines, mix(look.theme.paper, look.theme.accent, 0.75))


def _tally_key(look: Look) -> list[Entry]:
    def sample(x: float, y: float) -> list[Shape]:
        boxes = [Box(x + 7 * k, y - 8 + 5 * k, x + 7 * k + 5, y + 8) for k in range(3)]
        return [_bars(boxes, look)]

    return [Entry(look.say("legend.tally"), sample, 26)]


def _truth_table(box: Box, plane: RunPlane, *_: object) -> Panel:
    """A column for each point: its inputs, its target, and what the line on screen makes of it."""
    pen, theme, data = plane.look.pen, plane.look.theme, plane.run.data
    names, *columns = box.inset(0, 5).columns(54, *[None] * len(data.targets))

    def cell(text: str, column: Box, row: int, side: int | None = None) -> Shape:
        ink = theme.muted if side is None else theme.class_inks[side]
        y = column.rows(None, None, None)[row].y
        return pen.at(text, column.x, y, 20, ink, CENTRE, side is not None)

    def state(moment: Moment) -> tuple[tuple[bool, ...], int | None]:
        pick = plane.playhead.pick(moment)
        wrong = plane.projection.wrong(plane.playhead.transition(moment))
        return tuple(wrong.tolist()), pick.row if pick else None

    def draw(state: tuple[tuple[bool, ...], int | None]) -> list[Shape]:
        wrong, picked = state
        shapes: list[Shape] = []
        for row, column in enumerate(columns):
            target, is_wrong = int(data.targets[row]), wrong[row]
            output = 1 - target if is_wrong else target
            if row == picked:
                shapes.append(Card(column.inset(1, 0), theme.tint(theme.muted), radius=6))
            if is_wrong:
                mark = column.rows(None, None, None)[2].inset(7, 1)
                shapes.append(Card(mark, theme.tint(theme.accent), theme.accent, 6))
            shapes += [
                cell(", ".join(map(spell, data.original[row])), column, 0),
                cell(plane.notation.code(target), column, 1, target),
                cell(plane.notation.code(output), column, 2, output),
            ]
        return shapes

    headings = [cell(text, names, row) for row, text in enumerate(("x₁, x₂", "y", "ŷ"))]
    return Panel(box, state, draw, headings)


def _bias(box: Box, plane: RunPlane, planes: Sequence[RunPlane], beats: Sequence[Beat]) -> Panel:
    """The bias of the line on screen, on a slider that the runs share."""
    pen, theme, name = plane.look.pen, plane.look.theme, plane.notation.bias
    lines = [keyframe.weights for each in planes for keyframe in each.playhead.keyframes(beats)]
    biases = [Fraction(0), *(line.b for line in lines)]
    spare = (max(biases) - min(biases)) / 20 or Fraction(1)
    label, track = box.columns(124, None)
    slider = Slider(track, min(biases) - spare, max(biases) + spare)
    ink = theme.accent if plane.run.has_bias else theme.muted
    places = counting_places(plane.notation, lines)

    def state(moment: Moment) -> tuple[Fraction, bool]:
        value = plane.weights(moment).b
        is_counting = plane.run.has_bias and plane.playhead.transition(moment).moving
        return rounded(value, places) if is_counting else value, is_counting

    def draw(state: tuple[Fraction, bool]) -> list[Shape]:
        value, is_counting = state
        stated = plane.notation.precision.stated(name, value)
        text = f"{name} = {spell(value, places)}" if is_counting else stated
        return [pen.line([text, name], label, 22, ink, bold=True), *slider.draw(value, ink, theme)]

    return Panel(box, state, draw)


TALLY = Strip(56, _tally, 0.85, _tally_key)
TRUTH_TABLE = Strip(96, _truth_table, 0.85)
BIAS = Strip(30, _bias, 0.5)
