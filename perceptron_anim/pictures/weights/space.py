"""The update as vector addition, tip to tail, and the run's path among the weights."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from operator import sub
from typing import NamedTuple

import numpy as np

from ...canvas import (
    CENTRE,
    Box,
    Card,
    Dots,
    Fill,
    Layer,
    Look,
    Panel,
    Point,
    Shape,
    Stroke,
    arrow,
    between,
    faded,
    give_way,
    mix,
)
from ...learning import Run, Snapshot, Weights
from ...story.keyframes import Keyframe, Playhead
from ...story.moments import Beat, Moment, Phase
from ...words.figures import elided, subscript
from ...words.notation import Notation
from ..plot.axes import Axes
from ..plot.legend import Entry
from ..plot.view import View
from .solutions import Solutions


class _State(NamedTuple):
    tail: Keyframe  # the weights that the update is added to
    head: Keyframe
    carried: float  # how far the update has slid from the origin to the old tip
    tip: Point
    name: Point
    row: int | None
    entrance: float  # of the picked point's line


def pair(weights: Weights) -> tuple[Fraction, Fraction]:
    """The two weights that are drawn: the first two, or the only one and the bias."""
    first, second, *_ = *weights.w, weights.b
    return first, second


def change(snapshot: Snapshot) -> tuple[Fraction, ...]:
    return tuple(map(sub, pair(snapshot.after), pair(snapshot.before)))


def added_step(moment: Moment, run: Run) -> Snapshot | None:
    """The step whose update is being added, if there is one."""
    step = run.snapshot(moment.step)
    return step if Phase.VERDICT <= moment.phase <= Phase.REST and step.is_update else None


def pair_names(notation: Notation) -> tuple[str, str]:
    first, second, *_ = *(subscript("w", number) for number in notation.numbers), notation.bias
    return first, second


def has_solution_region(notation: Notation) -> bool:
    return len(notation.weights) == 2


def entries(notation: Notation, look: Look) -> list[Entry]:
    theme, say = look.theme, look.say
    if not has_solution_region(notation):
        others = [name for name in notation.weights if name not in pair_names(notation)]
        return (
            [Entry(say("legend.not_drawn", names=", ".join(elided(others, 3))))] if others else []
        )
    if notation.run.outcome == "not-separable":
        return [Entry(say("legend.no_solutions"))]
    swatch = mix(theme.paper, theme.good, 0.3)
    return [
        Entry(
            say("legend.solutions"),
            lambda x, y: [Card(Box.around(x + 9, y, 18, 18), swatch, radius=3)],
            24,
        ),
        Entry(
            say("legend.tie_line"),
            lambda x, y: [
                Card(Box(x, y, x + 26, y + 9), theme.tint(theme.accent), radius=0),
                Stroke([(x, y), (x + 26, y)], theme.accent, 2, True),
            ],
            32,
        ),
    ]


def weight_space(
    box: Box,
    notation: Notation,
    beats: Sequence[Beat],
    look: Look,
    beneath: Callable[[View], Layer],
) -> Panel:
    theme, run, playhead = look.theme, notation.run, Playhead(notation.run)
    keyframes = playhead.keyframes(beats)
    sampled = map(playhead.keyframe, np.linspace(0, run.updates, 200).astype(int).tolist())
    path = sorted({*keyframes, *sampled}, key=lambda keyframe: keyframe.updates)
    added = [step for beat in beats if (step := added_step(beat.moment, run))]
    seen = [(Fraction(0),) * 2, *(pair(keyframe.weights) for keyframe in path), *map(change, added)]
    ranges = [(min(values), max(values)) for values in zip(*seen, strict=True)]
    axes = Axes(
        box,
        look,
        lambda plot: View.around(plot, ranges, margins=(36, 36), equal=True),
        pair_names(notation),
    )
    view, origin = axes.view, axes.view.place((Fraction(0), Fraction(0)))
    spots = {keyframe: view.place(pair(keyframe.weights)) for keyframe in path}
    solutions = Solutions(run, view) if has_solution_region(notation) else None

    region = solutions.region() if solutions else []
    label = _region_name(region, origin, list(spots.values()), look)

    grid, zero_lines = axes.grid(faded(theme.paper, 0.8))
    extra, bearings = (
        beneath(view),
        dict(zip(spots, _bearings(origin, [*spots.values()]), strict=True)),
    )

    def state(moment: Moment) -> _State:
        transition, pick = playhead.transition(moment), playhead.pick(moment)
        tip = between(spots[transition.start], spots[transition.end], transition.progress)
        name = _name_spot(
            tip, bearings[transition.start], bearings[transition.end], transition.progress
        )
        row = pick.row if pick and moment.in_step else None
        entrance = moment.entrance if moment.before and moment.before.step != moment.step else 1
        if added_step(moment, run):
            carried = 1.0 if moment.is_applied else moment.progress
            return _State(
                playhead.after(moment.since),
                playhead.after(moment.step),
                carried,
                tip,
                name,
                row,
                entrance,
            )
        return _State(transition.start, transition.start, 1.0, tip, name, row, entrance)

    def draw(state: _State, beneath: Sequence[Shape]) -> list[Shape]:
        tail, head = spots[state.tail], spots[state.head]
        trail = [spot for keyframe, spot in spots.items() if keyframe.updates <= state.tail.updates]
        shapes = list[Shape]()
        if solutions and state.row is not None:
            line = solutions.line(state.row)
            if wrong_side := line.side(view.box.corners, False):
                tint = mix(theme.tint(theme.muted), theme.tint(theme.accent), state.entrance)
                shapes += [Fill(wrong_side, tint), zero_lines]
            if chord := line.chord():
                shapes.append(
                    Stroke(chord, faded(theme.accent, 0.7 * state.entrance), 2, dashed=True)
                )
        shapes += [*beneath, Stroke(trail, faded(theme.muted, 0.7), 2)]
        if len(spots) < 60:
            shapes.append(Dots(trail, 3.6, theme.muted))
        if state.head is not state.tail:
            start = between(origin, tail, state.carried)
            end = start[0] + head[0] - tail[0], start[1] + head[1] - tail[1]
            shapes += arrow(origin, tail, theme.hairline, 5) + arrow(start, end, theme.accent, 5)
        shapes += [*arrow(origin, state.tip, theme.ink, 5), Dots(origin, 4.5, theme.ink)]
        name = look.pen.at("w", *state.name, 24, theme.ink, CENTRE, True)
        halo = Dots((name.box.x, name.box.y + 2), 12, faded(theme.paper, 0.7))
        return [*give_way(label, [name]), *shapes, halo, name]

    ground: list[Shape] = [Fill(view.box.corners, theme.tint(theme.muted))]
    if region:
        outline = Stroke([*region, region[0]], faded(theme.good, 0.5), 1.5)
        ground += [Fill(region, mix(theme.paper, theme.good, 0.3)), outline]
    return Panel(
        view.box,
        lambda moment: (state(moment), extra.state(moment)),
        lambda both: draw(both[0], extra.draw(both[1])),
        [*axes.backdrop, *ground, grid, zero_lines],
    )


def _region_name(
    region: Sequence[Point], origin: Point, tips: Sequence[Point], look: Look
) -> list[Shape]:
    """Wholly inside the region if it can be, and clear of the arrows to these tips."""
    if not region:
        return []
    name = look.pen.at(look.say("legend.solutions"), 0, 0, 20, look.theme.good, CENTRE, True)
    grid = np.linspace(np.min(region, axis=0), np.max(region, axis=0), 30).T
    spots = np.array(list(product(*grid)))
    from matplotlib.path import Path

    outline = Path(region)
    for corner in name.box.inset(-5, -4).corners:
        spots = spots[outline.contains_points(spots + corner)]
    if not len(spots):
        return []
    arrows = np.linspace([origin], tips[-12:], 12).reshape(-1, 2)  # only the last come near
    gaps = (abs(spots[:, None] - arrows) - (name.box.width / 2, name.box.height / 2)).max(axis=2)
    x, y = spots[gaps.min(axis=1).argmax()]
    return [name._replace(box=name.box.shifted(x, y))]


def _bearings(origin: Point, path: Sequence[Point]) -> list[float]:
    """From each spot, the angle that is furthest from the arrows that begin or end there."""
    angles, found = np.linspace(-math.pi, math.pi, 24, endpoint=False), []
    for k, (x, y) in enumerate(path):
        others = [origin, *path[max(0, k - 1) : k + 2]]
        taken = [math.atan2(b - y, a - x) for a, b in others if math.dist((a, b), (x, y)) > 1]
        nearness = np.cos(angles[:, None] - (taken or [math.pi / 4])).max(axis=1)
        found.append(float(angles[nearness.argmin()]))
    return found


def _name_spot(tip: Point, first: float, last: float, progress: float) -> Point:
    angle = first + progress * math.remainder(last - first, math.tau)
    return tip[0] + 22 * math.cos(angle), tip[1] + 22 * math.sin(angle)
