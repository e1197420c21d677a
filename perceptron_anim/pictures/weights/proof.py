"""The convergence proof's quantities, each drawn while a caption speaks of it."""

import math
from collections.abc import Callable, Mapping
from enum import Enum, auto
from fractions import Fraction
from typing import Any

from ...canvas import (
    CENTRE,
    Dots,
    Fill,
    Layer,
    Look,
    Point,
    Shape,
    Stroke,
    arrow,
    between,
    fade,
    faded,
)
from ...learning import Run
from ...learning.exact.margin import Bound
from ...story.keyframes import Playhead
from ...story.moments import Moment
from ..plot.view import View
from .space import pair

_ZERO = Fraction(0)


class Topic(Enum):
    SIZES = auto()  # R and γ are defined
    PROGRESS = auto()
    GROWTH = auto()


Topics = Mapping[str, Topic]  # by caption


def among_points(run: Run, bound: Bound, look: Look, topics: Topics, view: View) -> Layer:
    """R as a circle that holds every point, and γ as the clearance of the best line.

    They are named only while the line is still. Only where they can be drawn truly.
    """
    if run.has_bias or run.data.scaling or not view.is_equal:
        return Layer()
    margin, radius, names = _sizes(run, bound, view, look)
    # Later on, R's arrow would be taken for an update.
    shapes = {
        Topic.SIZES: margin + radius + names,
        Topic.PROGRESS: margin,
        Topic.GROWTH: radius[:1],
    }
    return _by_topic(topics, lambda moment: None, lambda topic, _: shapes[topic])


def among_weights(run: Run, bound: Bound, look: Look, topics: Topics, view: View) -> Layer:
    """How far w has come in the best direction, and a circle as far out as w."""
    if len(run.data.features) + run.has_bias != 2:
        return Layer()
    theme, playhead, origin = look.theme, Playhead(run), view.place((_ZERO, _ZERO))
    best = view.line(Fraction(bound.direction[0]), Fraction(bound.direction[1]), _ZERO)

    def tip(moment: Moment) -> Point:
        start, end, progress, _ = playhead.transition(moment)
        return between(view.place(pair(start.weights)), view.place(pair(end.weights)), progress)

    def along(length: float) -> Point:
        return origin[0] + best.a * length, origin[1] + best.b * length

    def draw(topic: Topic, tip: Point) -> list[Shape]:
        if topic == Topic.GROWTH:
            return [Dots(origin, math.dist(origin, tip), None, faded(theme.ink, 0.55), 2)]
        foot = along(best.distance(*tip))
        return [
            Stroke([origin, along(view.box.width + view.box.height)], theme.good, 2, dashed=True),
            Stroke([origin, foot], theme.good, 7),
            Stroke([foot, tip], theme.good, 1.5, dashed=True),
        ]

    return _by_topic({k: v for k, v in topics.items() if v != Topic.SIZES}, tip, draw)


def _by_topic(
    topics: Topics, state: Callable[[Moment], Any], draw: Callable[[Topic, Any], list[Shape]]
) -> Layer:
    """One topic's shapes give way to the next one's as a beat opens."""

    def shown(moment: Moment) -> tuple[tuple[tuple[Topic, float], ...], Any]:
        now, before = topics.get(moment.caption), topics.get((moment.before or moment).caption)
        share = 1.0 if now == before else moment.entrance
        seen = [(before, 1 - share), (now, share)]
        return tuple((topic, opacity) for topic, opacity in seen if topic), state(moment)

    def shapes(both: tuple[tuple[tuple[Topic, float], ...], Any]) -> list[Shape]:
        return [s for topic, opacity in both[0] for s in fade(draw(topic, both[1]), opacity)]

    return Layer(shown, shapes)


def _sizes(
    run: Run, bound: Bound, view: View, look: Look
) -> tuple[list[Shape], list[Shape], list[Shape]]:
    """The shapes of γ, those of R, and their names."""
    theme, scale, origin = look.theme, view.scales[0], view.place((_ZERO, _ZERO))
    best = view.line(Fraction(bound.direction[0]), Fraction(bound.direction[1]), _ZERO)
    margin, farthest = float(bound.margin * scale), view.place(run.data.points[bound.longest])
    band = best._replace(c=best.c + margin).side(view.box.corners)
    edge = origin[0] + best.a * margin, origin[1] + best.b * margin
    clearance = [
        Fill(best._replace(c=best.c - margin).side(band, positive=False), faded(theme.good, 0.16)),
        Stroke(best.chord() or [], theme.good, 2.5, dashed=True),
        *arrow(origin, edge, theme.good, 3),
    ]
    circle = [
        Dots(origin, float(bound.radius * scale), None, theme.accent, 2),
        *arrow(origin, between(origin, farthest, 0.95), theme.accent, 3),
    ]
    (x, y), pen = between(origin, farthest, 0.6), look.pen
    gamma = pen.at("γ", edge[0] + best.a * 15, edge[1] + best.b * 15, 22, theme.good, CENTRE, True)
    radius = pen.at("R", x, y - 22, 22, theme.accent, CENTRE, True)
    names = [gamma, radius] if gamma.box.gap_to(radius.box) > 0 else [radius]
    return clearance, circle, [n for n in names if n.box.depth_in(view.box.inset(0, 34)) > 0]
