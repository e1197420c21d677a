"""Five activation functions, with one z marked on them all."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ..canvas import (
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
    mix,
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
    jumps: bool = False

    def at(self, z: Fraction, places: int) -> Fraction:
        value = self.apply(z)
        return round(Fraction(value), places) if isinstance(value, float) else value


ACTIVATIONS = [
    Activation("step", lambda z: Fraction(z >= 0), jumps=True),
    Activation("sign", lambda z: Fraction(1 if z >= 0 else -1), jumps=True),
    Activation("sigmoid", lambda z: (1 + math.tanh(z / 2)) / 2 if z else Fraction(1, 2)),
    Activation("tanh", lambda z: math.tanh(z) if z else z),
    Activation("ReLU", lambda z: max(z, Fraction(0))),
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
    chosen: float  # how far the perceptron's functions are picked out


def activations(box: Box, sums: Sequence[Fraction], look: Look) -> list[Panel]:
    """The first cue draws the curves, then z moves to each sum, and the last picks out two."""
    pen, theme = look.pen, look.theme
    reach = max(Fraction(4), *(abs(z) * 5 / 4 for z in sums))
    path = [-rounded(reach * 7 / 8, 1 - magnitude(reach * 7 / 8)), *sums, sums[-1]]
    places = max(0, 2 - magnitude(reach))

    def state(moment: Moment) -> _Shown:
        start, end = path[max(0, moment.cue - 1)], path[moment.cue]
        is_counting = moment.progress < 1 and start != end
        z = count(start, end, moment.progress, places) if is_counting else end
        return _Shown(z, is_counting, moment.through(0), moment.through(len(path) - 1))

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
    halves = [Stroke(points, theme.classes[1], 4) for points in (below[::-1], above)]
    text, size = look.say(f"activations.names.{function.name}"), 26 if box.width > 300 else 19
    name = pen.at(text, view.box.left, head.y, size, theme.ink, bold=True)
    digits = look.options.digits
    places = 2 if digits is None else digits

    def marks(shown: _Shown) -> list[Shape]:
        value, (x, y) = function.at(shown.z, places), spot(shown.z)
        forms = [Precision(digits).at_most(k).stated("", value).strip() for k in (6, 2)]
        if isinstance(function.apply(shown.z), float):
            forms = [f"≈ {spell(value, places)}"]
        return [
            Stroke([(x, view.box.top), (x, view.box.bottom)], faded(theme.accent, 0.5), 2),
            Stroke([(view.box.left, y), (x, y)], faded(theme.accent, 0.6), 1.5, dashed=True),
            Dots((x, y), 8, theme.accent, theme.paper, 1.5),
            pen.line(forms, head._replace(left=name.box.right + 8), size, theme.accent),
        ]

    def shapes(shown: _Shown) -> list[Shape]:
        turns = shown.built * (len(ACTIVATIONS) + 1)
        drawn = [stage(turns - index, *part) for part in ((0, 0.5), (0.5, 1))]
        found: list[Shape] = [
            draw(h, share) for h, share in zip(halves, drawn, strict=True) if share
        ]
        found += fade(marks(shown), turns - len(ACTIVATIONS))
        if function.jumps:
            cover: Shape = Card(view.box.inset(1, 1), faded(theme.good, 0.1), theme.good, 2)
        else:
            cover = Fill(view.box.corners, faded(theme.paper, 0.55))
        return found + fade([cover], shown.chosen)

    ground = theme.tint(theme.muted)
    backdrop: list[Shape] = [name, *axes.backdrop, Fill(view.box.corners, ground)]
    backdrop += axes.grid(theme.paper)
    # A pale trace makes the first frame a whole picture.
    backdrop += [half._replace(colour=mix(ground, half.colour, 0.4), width=3) for half in halves]
    if function.jumps:
        backdrop.append(Stroke([below[0], above[0]], theme.classes[1], 1.5, dashed=True))
    return Panel(box, state, shapes, backdrop)
