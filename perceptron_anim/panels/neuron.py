"""The perceptron as a diagram, with a point's values flowing through it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ..decimals import about
from ..drawing import Box, Card, Colour, Dots, Look, Panel, Shape, Stroke, arrow
from ..drawing.pen import CENTRE, RIGHT, SMALLEST
from ..drawing.shapes import Point
from ..geometry.course import Course
from ..geometry.field import Leg
from ..geometry.lines import between
from ..timeline.beats import Beat, Moment, Phase
from ..training import Snapshot
from ..words.notation import Notation, stated

IN_FULL = 8
_ELIDED, _BIAS = -2, -1


class _State(NamedTuple):
    snapshot: Snapshot | None
    phase: Phase
    reached: Phase
    progress: float
    leg: Leg


class Neuron:
    def __init__(self, box: Box, notation: Notation, beats: Sequence[Beat], look: Look) -> None:
        self.box, self.notation, self.look, self.course = box, notation, look, Course(notation.run)
        size = len(notation.inputs)
        shown = [*range(size)] if size <= IN_FULL else [*range(IN_FULL - 2), _ELIDED, size - 1]
        self.rows = notation.ordered(shown, _BIAS)
        self._snapshots = {s for beat in beats if (s := self.course.snapshot(beat.moment))}
        self._stations = self.course.stations(beats)
        weights = (abs(value) for s in self._stations for value in notation.values(s.weights))
        self._heaviest = max(weights) or Fraction(1)
        self._pitch = min(140, box.height / len(self.rows))
        self._arrange()

    def panel(self) -> Panel:
        def state(moment: Moment) -> _State:
            snapshot, leg = self.course.snapshot(moment), self.course.leg(moment)
            progress = moment.progress if moment.phase < Phase.VERDICT else 1.0
            # Once the weights have changed, the old sum no longer belongs to them.
            stale = snapshot and snapshot.mistake and moment.phase > Phase.VERDICT
            reached = Phase.PICK if stale and leg.progress >= 0.5 else moment.reached
            return _State(snapshot, moment.phase, reached, progress, leg)

        return Panel(self.box, state, self._draw, self._names())

    def _arrange(self) -> None:
        """From the left: names, inputs, weights; then sum, step and output in a row or a column."""
        box, pen = self.box, self.look.pen
        self._wide = box.width >= 820
        self._size = min(27 if self._wide else 19, max(SMALLEST, int(self._pitch * 0.5)))
        chain = 500 if self._wide else 170 if box.width > 400 else 130
        names = [self.notation.feature(row) for row in self.rows if row >= 0]
        for self._digits, self._symbols in (
            (8, True),
            (5, True),
            (5, False),
            (3, False),
            (2, False),
        ):
            inputs = [self._input(row, s) for row in self.rows for s in [None, *self._snapshots]]
            weights = [self._weight(row, Leg(s, s)) for row in self.rows for s in self._stations]
            widths = [
                pen.widest(texts, self._size) + 0.9 * self._size for texts in (inputs, weights)
            ]
            if (spare := box.width - chain - sum(widths) - 12) >= 0:
                break
        self._named = (
            min(pen.widest(names, 19) + 12, spare * 0.85) if spare > 70 and any(names) else 0
        )
        spare = max(0, spare - self._named)
        self._inputs_x = box.left + self._named + 2 + widths[0] / 2 + 0.12 * spare
        self._weights_x = self._inputs_x + sum(widths) / 2 + 10 + 0.2 * spare
        self._widths = widths
        if self._wide:
            left = box.right - 400 - 0.25 * spare
            self.sum, self.step, self.output = (
                (left + k * (164 + 0.07 * spare), box.y) for k in range(3)
            )
            self._radius = 46.0
        else:
            gap, x = min(128, box.height / 2 - 42), box.right - (64 if box.width > 400 else 52)
            self.sum, self.step, self.output = ((x, box.y + k * gap) for k in (-0.85, 0.06, 0.85))
            self._radius = min(32, gap * 0.25)

    def place(self, row: int) -> Point:
        """The centre of an input."""
        return self._inputs_x, self.box.y + (
            self.rows.index(row) - (len(self.rows) - 1) / 2
        ) * self._pitch

    def _input(self, row: int, snapshot: Snapshot | None) -> str:
        if row < 0:
            return "1" if row == _BIAS else "⋮"
        symbol = self.notation.inputs[row]
        return self._valued(symbol, snapshot.x[row]) if snapshot else symbol

    def _weight(self, row: int, leg: Leg) -> str:
        if row == _ELIDED:
            return ""
        weights = (leg.end if leg.progress >= 0.5 else leg.start).weights
        symbol = self.notation.bias if row == _BIAS else self.notation.inputs[row].replace("x", "w")
        return self._valued(symbol, (*weights.w, weights.b)[row])

    def _valued(self, symbol: str, value: Fraction) -> str:
        return stated(symbol, value, self._digits) if self._symbols else about(value, self._digits)

    def _names(self) -> list[Shape]:
        shapes: list[Shape] = []
        for row in self.rows if self._named else []:
            right, y = self._inputs_x - self._widths[0] / 2 - 10, self.place(row)[1]
            room = Box(self.box.left, y - self._pitch / 2, right, y + self._pitch / 2)
            name = self.notation.feature(row) if row >= 0 else "bias" * (row == _BIAS)
            shapes += self.look.pen.paragraph(name, room, 19, self.look.theme.muted, RIGHT)
        return shapes

    def _draw(self, state: _State) -> list[Shape]:
        wires = [shape for row in self.rows if row != _ELIDED for shape in self._wire(row, state)]
        return [
            *wires,
            *(s for row in self.rows for s in self._cards(row, state)),
            *self._chain(state),
        ]

    def _wire(self, row: int, state: _State) -> list[Shape]:
        theme, leg = self.look.theme, state.leg
        old, new = (float((*s.weights.w, s.weights.b)[row] / self._heaviest) for s in leg[:2])
        start = self.place(row)
        bend = self._weights_x + self._widths[1] / 2 + 4, start[1]
        lit = state.phase == Phase.SUM
        width = 1.5 + 5.5 * abs(old + (new - old) * leg.progress)
        shapes: list[Shape] = [
            Stroke([start, bend, self.sum], theme.muted if lit else theme.rule, width)
        ]
        if lit and state.progress < 1:
            share = state.progress * 2
            spot = between(start, bend, share) if share < 1 else between(bend, self.sum, share - 1)
            shapes.append(self._pulse(spot))
        return shapes

    def _cards(self, row: int, state: _State) -> list[Shape]:
        theme, (x, y), snapshot = self.look.theme, self.place(row), state.snapshot
        if row == _ELIDED:
            return [self.look.pen.at("⋮", x, y, self._size, theme.muted, CENTRE)]
        changing = snapshot and Phase.VERDICT < state.phase <= Phase.REST
        changed = changing and snapshot and (snapshot.x[row] if row >= 0 else 1)
        tone = theme.accent if changed else theme.ink
        height = min(self._pitch - 4, 2 * self._size)
        return [
            *self._node(
                Box.around(x, y, self._widths[0], height),
                self._input(row, snapshot),
                theme.ink,
                theme.muted,
            ),
            *self._node(
                Box.around(self._weights_x, y, self._widths[1], height),
                self._weight(row, state.leg),
                tone,
                None,
            ),
        ]

    def _node(self, box: Box, text: str, ink: Colour, edge: Colour | None) -> list[Shape]:
        theme = self.look.theme
        ground = theme.paper if edge else theme.tint(theme.muted if ink == theme.ink else ink)
        label = self.look.pen.at(text, box.x, box.y, self._size, ink, CENTRE)
        return [Card(box, ground, edge, box.height / 2 if edge else 6), label]

    def _pulse(self, spot: Point) -> Shape:
        return Dots(spot, 9, self.look.theme.accent, self.look.theme.paper, 2)

    def _chain(self, state: _State) -> list[Shape]:
        pen, theme, notation, radius = self.look.pen, self.look.theme, self.notation, self._radius
        snapshot, reached = state.snapshot, state.reached
        shapes: list[Shape] = []
        for start, end in ((self.sum, self.step), (self.step, self.output)):
            length = abs(end[0] - start[0]) + abs(end[1] - start[1])
            shapes += arrow(start, between(start, end, 1 - (radius + 2) / length), theme.muted, 2.6)
        if state.phase == Phase.PREDICT and state.progress < 1:
            shapes.append(self._pulse(between(self.sum, self.output, state.progress)))
        (x, y), side = (
            self.step,
            snapshot.prediction if snapshot and reached >= Phase.PREDICT else None,
        )
        rise, run = 0.42 * radius, 0.66 * radius
        stair = [(x - run, y + rise), (x, y + rise), (x, y - rise), (x + run, y - rise)]
        ground, ink = (
            (theme.paper, theme.ink)
            if side is None
            else (theme.shades[side], theme.class_inks[side])
        )
        shapes += [
            Dots(self.sum, radius, theme.paper, theme.ink, 2.5),
            pen.at("Σ", *self.sum, max(SMALLEST, radius * 0.95), theme.ink, CENTRE),
            Card(Box.around(x, y, 2 * radius, 2 * radius), theme.paper, theme.ink),
            Stroke(stair, theme.ink, 3),
            Dots(self.output, radius, ground, ink, 2.5),
            pen.at(
                "ŷ" if side is None else notation.code(side),
                *self.output,
                max(SMALLEST, radius * 0.8),
                ink,
                CENTRE,
                side is not None,
            ),
        ]
        if side is not None:
            shapes.append(Stroke(stair[2:] if side else stair[:2], theme.classes[side], 6))
        return shapes + self._captions(snapshot, reached)

    def _captions(self, snapshot: Snapshot | None, reached: Phase) -> list[Shape]:
        pen, theme, notation, reach = (
            self.look.pen,
            self.look.theme,
            self.notation,
            self._radius + 20,
        )
        width = 168 if self._wide else 2 * (self.box.right - self.sum[0]) - 2

        def label(forms: str | Sequence[str], node: Point, offset: float, ink: Colour) -> Shape:
            return pen.line(
                forms, Box.around(node[0], node[1] + offset, width, 0), self._size, ink, CENTRE
            )

        shapes: list[Shape] = []
        if snapshot and reached >= Phase.SUM:
            sums = [stated("z", snapshot.exact_z, digits) for digits in (10, 6, 4, 3, 2, 1)]
            shapes.append(label([*sums, "z"], self.sum, -reach, theme.ink))
        if snapshot and reached >= Phase.ERROR:
            mark, tone = ("✗", theme.accent) if snapshot.mistake else ("✓", theme.good)
            target = f"{mark} y = {notation.code(snapshot.target)}"
            shapes.append(label(target, self.output, -reach if self._wide else reach - 2, tone))
        if self._wide:
            names = ("sum", self.sum), ("step", self.step), ("output", self.output)
            shapes += [label(name, node, reach, theme.muted) for name, node in names]
            shapes.append(label(f"{notation.condition(1)}?", self.step, -reach, theme.ink))
        return shapes
