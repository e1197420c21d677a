"""Inputs, hidden units and the output. A link is as wide as its weight, in its sign's colour."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ...canvas import (
    CENTRE,
    RIGHT,
    SMALLEST,
    Box,
    Card,
    Dots,
    Look,
    Panel,
    Point,
    Shape,
    Stroke,
    between,
    fade,
    mix,
)
from ...learning import Network, Snapshot
from ...learning.floats import as_written
from ...learning.learners.network import forward_pass
from ...story.keyframes import Playhead, Transition
from ...story.moments import Beat, Moment, Phase
from ...words import Notation, elided, subscript
from ..plane.run_plane import view_of
from .maps import Maps

_MOST_INPUTS = 6


class _State(NamedTuple):
    transition: Transition
    step: Snapshot | None = None  # whose values are shown
    reached: Phase = Phase.START
    flowing: tuple[Phase, float] | None = None


class NetworkDiagram:
    def __init__(
        self,
        box: Box,
        notation: Notation,
        beats: Sequence[Beat],
        look: Look,
        plot: Box | None = None,
    ) -> None:
        """Beside a `plot`, its maps show what that does. Alone, it shows each step's values."""
        self._box, self._notation, self._look = box, notation, look
        run, self._has_values = notation.run, not plot and box.width > 520
        self._playhead = Playhead(run)
        networks = [_network(Transition(each, each)) for each in self._playhead.keyframes(beats)]
        self._heaviest = (
            max(np.abs([*n.units[:, :-1].flat, *n.output[:-1]]).max() for n in networks) or 1
        )
        self._names = elided(notation.inputs, min(_MOST_INPUTS, max(3, int(box.height / 44))))
        self._place(run.options.hidden)
        self._maps = None
        if len(notation.inputs) == 2:
            view = view_of([run], plot or Box(0, 0, 500, 500), look).standardized(run.data.scaling)
            self._maps = Maps(view, self._units, self._output, look.theme)

    def panel(self) -> Panel:
        return Panel(self._box, self._state, self._draw)

    def _place(self, hidden: int) -> None:
        box, pen = self._box, self._look.pen
        pitch = box.height / hidden
        side = min(0.88 * pitch, 0.2 * box.width, 130)
        self._size = 22 if self._has_values else SMALLEST
        self._value_width = pen.width("σ(z) ≈ −00.000", self._size) if self._has_values else 0
        self._radius = min(34 if self._has_values else 23, 0.42 * box.height / len(self._names))
        left = box.left + self._value_width * 0.62 + self._radius + 2
        spread = min(box.height / len(self._names), max(0.36 * box.height, 2.4 * self._radius))
        self._inputs = [
            (left, box.y + (k - (len(self._names) - 1) / 2) * spread)
            for k in range(len(self._names))
        ]
        last = min(max(1.2 * side, 0.2 * box.width), 0.5 * box.height, 170)
        right = box.right - 2 - max(last, self._value_width, pen.width(self._label, SMALLEST)) / 2
        self._output = Box.around(right, box.y, last, last)
        middle = (left + self._radius + self._output.left) / 2
        self._units = [Box.around(middle, row.y, side, side) for row in box.rows(*[None] * hidden)]

    @property
    def _label(self) -> str:
        return self._look.say("neuron.output")

    def _state(self, moment: Moment) -> _State:
        transition = self._playhead.transition(moment)
        step = self._playhead.pick(moment) if self._has_values else None
        # Once the weights have changed, the old values no longer belong to them.
        if not step or moment.is_applied:
            return _State(transition, step, Phase.PICK if step else Phase.START)
        is_flowing = moment.progress < 1
        return _State(
            transition,
            step,
            moment.reached,
            (moment.phase, moment.progress) if is_flowing else None,
        )

    def _draw(self, state: _State) -> list[Shape]:
        network, pen, theme = _network(state.transition), self._look.pen, self._look.theme
        shapes = [*self._links(network, state.flowing)]
        for name, centre in zip(self._names, self._inputs, strict=True):
            if name != "…":
                shapes.append(Dots(centre, self._radius, theme.paper, theme.muted, 1.6))
            size = max(SMALLEST, 0.9 * self._radius)
            shapes.append(pen.at(name.replace("…", "⋮"), *centre, size, theme.ink, CENTRE))
        shapes += self._maps.draw(network) if self._maps else self._plain_units()
        below = self._output.x, self._output.bottom + 16
        shapes.append(pen.at(self._label, *below, SMALLEST, theme.muted, CENTRE))
        return shapes + (list(self._values(state.step, state.reached)) if state.step else [])

    def _links(self, network: Network, flowing: tuple[Phase, float] | None) -> Iterator[Shape]:
        theme, links = self._look.theme, list[tuple[Phase, Point, Point, float]]()
        for unit, weights, onward in zip(self._units, network.units, network.output, strict=False):
            for (x, y), feature in zip(self._inputs, self._features, strict=True):
                if feature is not None:
                    links.append(
                        (Phase.SUM, (x + self._radius, y), (unit.left, unit.y), weights[feature])
                    )
            links.append(
                (Phase.PREDICT, (unit.right, unit.y), (self._output.left, self._output.y), onward)
            )
        for _, start, end, weight in links:
            share = abs(weight) / self._heaviest
            colour = mix(theme.paper, theme.classes[int(weight > 0)], min(1, 0.45 + 2 * share))
            yield Stroke([start, end], colour, 1 + (9 if self._has_values else 6) * share)
        if flowing:  # each value travels along its links
            now, share = flowing
            dots = [between(start, end, share) for phase, start, end, _ in links if phase == now]
            yield from fade(
                [Dots(dots, 8, theme.accent, theme.paper, 2)], 8 * min(share, 1 - share)
            )

    @property
    def _features(self) -> list[int | None]:
        inputs = self._notation.inputs
        return [inputs.index(name) if name in inputs else None for name in self._names]

    def _plain_units(self) -> Iterator[Shape]:
        pen, theme = self._look.pen, self._look.theme
        names = [*(subscript("h", k) for k in range(1, len(self._units) + 1)), "σ"]
        for name, box in zip(names, [*self._units, self._output], strict=True):
            yield Card(box, theme.paper, theme.ink, box.width / 2)
            yield pen.at(
                name, box.x, box.y, max(SMALLEST, min(34, 0.4 * box.height)), theme.ink, CENTRE
            )

    def _values(self, step: Snapshot, reached: Phase) -> Iterator[Shape]:
        pen, theme, size = self._look.pen, self._look.theme, self._size
        precision = self._notation.precision.at_most(3)
        for (x, y), feature in zip(self._inputs, self._features, strict=True):
            if feature is not None:
                room = Box(self._box.left, y, x - self._radius - 8, y)
                forms = (precision.at_most(most).about(step.x[feature]) for most in (3, 2, 1))
                yield pen.line(forms, room, size, theme.ink, RIGHT)
        for k, unit in enumerate(self._units if reached >= Phase.SUM else ()):
            value = as_written(forward_pass(step).hidden[k])
            text = pen.at(
                precision.stated(subscript("h", k + 1), value),
                unit.right + 16,
                unit.y,
                size,
                theme.ink,
            )
            yield from (Card(text.box.inset(-6, -2), theme.paper, theme.hairline, 6), text)
        x, top, bottom = self._output.x, self._output.top, self._output.bottom
        room = Box.around(x, top - 20, 2 * (self._box.right - x), 0)
        if reached >= Phase.PREDICT:
            yield pen.line(
                [precision.stated("z", step.exact_z), "z"], room, size, theme.ink, CENTRE
            )
        if reached >= Phase.ERROR:
            chance = f"σ(z) ≈ {self._notation.probability(step.working.output)}"
            mark, tone = ("✗", theme.accent) if step.mistake else ("✓", theme.good)
            yield pen.line(
                [chance, "σ(z) ≈ 0.5"], room.shifted(0, bottom - top + 64), size, theme.ink, CENTRE
            )
            yield pen.at(f"{mark} y = {step.target}", x, bottom + 74, size, tone, CENTRE)


def _network(transition: Transition) -> Network:
    start, end = transition.start.model, transition.end.model
    assert isinstance(start, Network) and isinstance(end, Network)
    return start.mixed(end, transition.progress)
