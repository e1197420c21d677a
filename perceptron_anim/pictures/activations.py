"""Five activation functions, with one z marked on them all."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ..canvas import (
    RIGHT,
    Box,
    Card,
    Dots,
    Fill,
    Look,
    Panel,
    Shape,
    Stroke,
    count,
    draw,
    fade,
    faded,
    stage,
)
from ..decimals import magnitude, plain, rounded, spell
from ..story.moments import Moment
from ..words import Column, Precision, Table, Words
from .plot.axes import Axes
from .plot.view import View
from .slider import Slider

__all__ = ["activations", "activations_table"]


class Activation(NamedTuple):
    name: str
    apply: Callable[[Fraction], Fraction | float]  # a float is a rounded value
    slope: Callable[[Fraction], Fraction | float]  # where z is not 0
    formulas: tuple[str, ...]  # for all z, or for z below 0 and from 0 up
    jumps: bool = False

    def at(self, z: Fraction, places: int) -> Fraction:
        value = self.apply(z)
        return round(Fraction(value), places) if isinstance(value, float) else value


def _sigmoid(z: Fraction) -> Fraction | float:
    return (1 + math.tanh(z / 2)) / 2 if z else Fraction(1, 2)


def _tanh(z: Fraction) -> Fraction | float:
    return math.tanh(z) if z else z


def _flat(z: Fraction) -> Fraction:
    return Fraction(0)


ACTIVATIONS = [
    Activation("step", lambda z: Fraction(z >= 0), _flat, ("z < 0 → 0", "z ≥ 0 → 1"), jumps=True),
    Activation(
        "sign",
        lambda z: Fraction(1 if z >= 0 else -1),
        _flat,
        ("z < 0 → −1", "z ≥ 0 → 1"),
        jumps=True,
    ),
    Activation("sigmoid", _sigmoid, lambda z: _sigmoid(z) * _sigmoid(-z), ("1 / (1 + exp(−z))",)),
    Activation("tanh", _tanh, lambda z: 1 - _tanh(z) ** 2, ("tanh(z)",)),
    Activation("ReLU", lambda z: max(z, Fraction(0)), lambda z: Fraction(z > 0), ("max(0, z)",)),
]


def activations_table(sums: Sequence[Fraction], say: Words) -> Table:
    columns = [Column(say(f"activations.names.{each.name}"), each.name) for each in ACTIVATIONS]
    rows = [[plain(z), *(plain(each.at(z, 4)) for each in ACTIVATIONS)] for z in sums]
    facts = [say("activations.facts")]
    return Table(say("activations.table"), [Column("z", "z", True), *columns], rows.copy, facts)


class _Shown(NamedTuple):
    z: Fraction
    is_counting: bool
    built: float  # through the opening: each curve in turn, and then the marks of z
    sloping: float  # how far the tangents have come in
    chosen: float  # how far the perceptron's functions are picked out


def activations(box: Box, sums: Sequence[Fraction], look: Look) -> list[Panel]:
    """The cues draw the curves, move z to each sum, show the slopes, and pick out two."""
    pen, theme = look.pen, look.theme
    reach = max(Fraction(4), *(abs(z) * 5 / 4 for z in sums))
    first = -rounded(reach * 7 / 8, 1 - magnitude(reach * 7 / 8))
    steep = rounded(reach / 4, -magnitude(reach / 4))
    steep = -steep if sums[-1] < 0 else steep  # so that no jump lies on the way
    path = [first, *sums, steep, steep]
    places = max(0, 2 - magnitude(reach))

    def state(moment: Moment) -> _Shown:
        start, end = path[max(0, moment.cue - 1)], path[moment.cue]
        is_counting = moment.progress < 1 and start != end
        z = count(start, end, moment.progress, places) if is_counting else end
        sloping = stage(moment.through(len(path) - 2), 0, 0.2) if z else 0
        return _Shown(z, is_counting, moment.through(0), sloping, moment.through(len(path) - 1))

    *cells, control = box.grid(3, 2, gap=24) if box.width > 560 else box.grid(2, 3, gap=10)
    control = control._replace(
        left=control.left + 24, top=control.top + 34, bottom=control.bottom - 27
    )
    value, track = control.inset(10, control.height / 8).rows(None, control.height / 3)
    slider, size = Slider(track, -reach, reach), min(48, int(control.width / 5.5))
    left = max(value.left, value.x - pen.width("z = −0.00", size, True) / 2)

    def readout(shown: _Shown) -> list[Shape]:
        forms = [Precision(look.options.digits).at_most(k).stated("z", shown.z) for k in (6, 3, 1)]
        if shown.is_counting:  # its decimals stay, so that its digits stand still
            forms.insert(0, f"z = {spell(shown.z, places)}")
        text = pen.line(
            forms, value._replace(left=left, right=control.right), size, theme.accent, bold=True
        )
        return [text, *slider.draw(shown.z, theme.accent, theme)]

    plots = [_plot(cell, k, reach, state, look) for k, cell in enumerate(cells)]
    return [*plots, Panel(control, state, readout, [Card(control, theme.tint(theme.accent))])]


def _plot(
    box: Box, index: int, reach: Fraction, state: Callable[[Moment], _Shown], look: Look
) -> Panel:
    pen, theme, function = look.pen, look.theme, ACTIVATIONS[index]
    head, rest = box.rows(34, None)
    top = max(Fraction(7, 5), function.at(reach, 0))
    heights = (-top, top) if top < 2 else (-top / 5, top * 11 / 10)
    axes = Axes(rest, look, lambda plot: View(plot, (-reach, reach), heights), whole=True)
    view = axes.view

    def spot(z: Fraction) -> tuple[float, float]:
        return view.place((z, function.at(z, 4)))

    below, above = (
        [spot(side * reach * Fraction(k) ** 2) for k in np.linspace(1e-4, 0.99, 40)]
        for side in (-1, 1)
    )
    halves = [Stroke(points, theme.ink, 4) for points in (below[::-1], above)]
    text, size = look.say(f"activations.names.{function.name}"), 26 if box.width > 300 else 19
    name = pen.at(text, view.box.left, head.y, size, theme.ink, bold=True)
    digits = look.options.digits
    places = 2 if digits is None else digits

    plot, (middle, level) = view.box, axes.origin

    def stated(value: Fraction | float) -> list[str]:
        if isinstance(value, float):
            return [f"≈ {spell(round(Fraction(value), places), places)}"]
        return [Precision(digits).at_most(k).stated("", value).strip() for k in (6, 2)]

    def guides(z: Fraction) -> list[Shape]:
        (x, y), colour = spot(z), faded(theme.accent, 0.6)
        return [
            Stroke([(x, level), (x, y)], colour, 2),
            Stroke([(plot.left, y), (x, y)], colour, 1.5, dashed=True),
        ]

    def marks(shown: _Shown) -> list[Shape]:
        z, after_name = shown.z, head._replace(left=name.box.right + 8)
        if shown.sloping < 0.5:
            forms, colour = stated(function.apply(z)), theme.accent
        else:
            words = look.say("activations.slope"), "f′"
            forms = [f"{word} {each}" for word in words for each in stated(function.slope(z))]
            colour = theme.good
        return [
            *fade([tangent(z)], shown.sloping),
            Dots(spot(z), 8, theme.accent, theme.paper, 1.5),
            *fade([pen.line(forms, after_name, size, colour)], abs(2 * shown.sloping - 1)),
        ]

    def tangent(z: Fraction) -> Stroke:
        slope, (across, up) = function.slope(z), map(abs, view.scales)
        heading = np.array([across, -slope * up], float)
        length = min(plot.width, plot.height) / 3.2
        if function.jumps:
            length = min(length, abs(spot(z)[0] - middle))
        arm = heading / np.hypot(*heading) * length
        return Stroke([spot(z) - arm, spot(z) + arm], theme.good, 5)

    def shapes(shown: _Shown) -> list[Shape]:
        turns = shown.built * (len(ACTIVATIONS) + 1)
        drawn = [stage(turns - index, *part) for part in ((0, 0.5), (0.5, 1))]
        marked = turns - len(ACTIVATIONS)
        found = fade(guides(shown.z), marked)
        found += [draw(half, share) for half, share in zip(halves, drawn, strict=True) if share]
        found += fade(marks(shown), marked)
        if function.jumps:
            cover: Shape = Stroke([*plot.corners, plot.corners[0]], theme.ink, 4)
        else:
            cover = Fill(view.box.corners, faded(theme.paper, 0.4))
        return found + fade([cover], shown.chosen)

    sides = plot._replace(right=middle), plot._replace(left=middle)
    backdrop: list[Shape] = [name, *axes.backdrop]
    backdrop += [Fill(side.corners, shade) for side, shade in zip(sides, theme.shades, strict=True)]
    backdrop += axes.grid(theme.paper)
    # A pale trace makes the first frame a whole picture.
    backdrop += [half._replace(colour=theme.hairline, width=3) for half in halves]
    if function.jumps:
        backdrop.append(Stroke([below[0], above[0]], theme.ink, 1.5, dashed=True))
    backdrop += _formulas(function, plot, look)
    return Panel(box, state, shapes, backdrop)


def _formulas(function: Activation, plot: Box, look: Look) -> list[Shape]:
    """In the bottom right corner, which every curve leaves free, if there is room."""
    room = plot.width / 2 if function.name in ("sign", "tanh") else plot.width
    rows, pen = function.formulas[::-1], look.pen
    if pen.widest(rows, 21) > room - 14 or plot.height < 150:
        return []
    return [
        pen.at(text, plot.right - 8, plot.bottom - 16 - 25 * k, 21, look.theme.ink, RIGHT)
        for k, text in enumerate(rows)
    ]
