"""The output against z. Each point stands at its z and its y, on a stem as long as its error."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ...canvas import (
    CENTRE,
    RIGHT,
    SMALLEST,
    Box,
    Dots,
    Look,
    Panel,
    Shape,
    Stroke,
    Text,
    fade,
    faded,
)
from ...decimals import round_steps, spell
from ...learning import Run, Weights
from ...learning.floats import scores_of
from ...learning.model import Floats
from ...learning.network import ACTIVATIONS
from ...story.keyframes import Transition
from ...story.moments import Beat, Moment
from ..plane.track import Track
from ..plot.markers import both_classes, few_rows

probabilities = ACTIVATIONS["sigmoid"].of


class Progress(NamedTuple):
    """How far each idea has come in."""

    softness: float
    points: float
    errors: float
    pushes: float


def sums(weights: Weights, run: Run) -> Floats:
    """The z of the points that are drawn."""
    return scores_of([*map(float, weights.w), float(weights.b)], run.data.points.floats[drawn(run)])


def drawn(run: Run) -> np.ndarray:
    return few_rows(len(run.data.points))


def graph(
    box: Box,
    track: Track,
    beats: Sequence[Beat],
    progress: Callable[[Moment], Progress],
    look: Look,
) -> Panel:
    pen, theme, run, rows = look.pen, look.theme, track.run, drawn(track.run)
    furthest = max(
        np.abs(sums(each.weights, run)).max() for each in track.playhead.keyframes(beats)
    )
    step = next(round_steps(Fraction(max(4, furthest)) / 3))
    reach, targets = max(4.4, 1.06 * furthest), run.data.targets[rows]
    plot = Box(box.left + 42, box.top + 54, box.right - 22, box.bottom - 44)

    def place(z: Floats, output: Floats) -> Floats:
        return np.column_stack(
            [plot.x + z / reach * plot.width / 2, plot.bottom - output * plot.height]
        )

    backdrop: list[Shape] = [
        Stroke([(plot.x, plot.top - 8), (plot.x, plot.bottom + 8)], theme.hairline, 1.5),
        pen.at("z", box.right - 2, plot.bottom, 22, theme.ink, RIGHT),
    ]
    for output, y in (("1", plot.top), ("0.5", plot.y), ("0", plot.bottom)):
        backdrop.append(Stroke([(plot.left, y), (plot.right, y)], theme.hairline, 1.2))
        backdrop.append(pen.at(output, plot.left - 12, y, SMALLEST, theme.muted, RIGHT))
    for k in range(-math.floor(reach / step), math.floor(reach / step) + 1):
        x = plot.x + float(k * step) / reach * plot.width / 2
        backdrop.append(pen.at(spell(k * step), x, plot.bottom + 26, SMALLEST, theme.muted, CENTRE))

    def heading(softness: float) -> Text:
        text = "σ(z) = 1 / (1 + exp(−z))" if softness > 0.5 else look.say("activations.names.step")
        row = Box(plot.left, box.top, plot.right, box.top + 30)
        return pen.line(text, row, 23, faded(theme.ink, abs(2 * softness - 1)), CENTRE)

    def state(moment: Moment) -> tuple[Transition, Progress, int | None]:
        pick = track.playhead.pick(moment)
        return track.playhead.transition(moment), progress(moment), pick.row if pick else None

    def draw(state: tuple[Transition, Progress, int | None]) -> list[Shape]:
        transition, now, picked = state
        weights, wrong = track.projection.weights(transition), track.projection.wrong(transition)
        along = np.linspace(-1, 1, 121) ** 3 * reach  # closest where it is steepest
        curve = place(along, probabilities(along / max(now.softness, 1e-4)))
        z, shapes = sums(weights, run), list[Shape]()
        ends = place(z, targets.astype(float))
        tips = place(z, targets + now.errors * (probabilities(z) - targets))
        marks: list[Shape] = [*both_classes(ends, targets, wrong[rows], 7.5, theme)]
        for side in (0, 1):
            own = targets == side
            stems = np.stack([ends[own], tips[own], np.full_like(ends[own], np.nan)], axis=1)
            if now.errors:
                shapes.append(Stroke(stems.reshape(-1, 2), faded(theme.classes[side], 0.75), 2.2))
        if picked is not None and picked in rows:
            marks.append(Dots(ends[rows == picked], 16, None, theme.ink, 3))
        return [
            heading(now.softness),
            *shapes,
            Stroke(curve, theme.ink, 4),
            *fade(marks, now.points),
        ]

    return Panel(box, state, draw, backdrop)
