"""The perceptron as a diagram, with a point's values flowing through it."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...canvas import (
    Box,
    Card,
    Colour,
    Dots,
    Look,
    Panel,
    Point,
    Shape,
    Stroke,
    Text,
    arrow,
    between,
    count,
    fade,
    give_way,
    mix,
    stage,
)
from ...canvas.pen import CENTRE, RIGHT, SMALLEST, Forms
from ...decimals import magnitude, rounded, spell, to_float
from ...learning import Snapshot, Weights
from ...story.keyframes import Playhead, Transition
from ...story.moments import Beat, Moment, Phase
from ...words import Notation, Precision
from .plan import BIAS, ELIDED, NeuronPlan

_THREE_LEVELS = [(-1, -1), (-0.35, -1), (-0.35, 0), (0.35, 0), (0.35, 1), (1, 1)]


class State(NamedTuple):
    snapshot: Snapshot | None
    phase: Phase
    reached: Phase
    flow: float  # how far the values have travelled
    transition: Transition


class Neuron:
    is_smooth = False  # whether its weights count in fine steps

    def __init__(
        self,
        box: Box,
        notation: Notation,
        beats: Sequence[Beat],
        look: Look,
        plan: NeuronPlan | None = None,
    ) -> None:
        """With a `plan` that other scenes share, it stays in place from one to the next."""
        self.notation, self.pen, self.theme = notation, look.pen, look.theme
        self.playhead = Playhead(notation.run)
        snapshots = {each for beat in beats if (each := self.playhead.pick(beat.moment))}
        weights = [keyframe.weights for keyframe in self.playhead.keyframes(beats)]
        self.plan = plan or NeuronPlan(box, notation, snapshots, weights, look)
        self._rows = [row for row in self.plan.rows if row != BIAS or notation.run.has_bias]
        nodes, size = (self.plan.sum, self.plan.step, self.plan.output), 2 * self.plan.radius
        self._solid = [card for row in self._rows for card in self.plan.cards(row)]
        self._solid += [Box.around(*node, size, size + 70) for node in nodes]  # with their names

    def panel(self) -> Panel:
        return Panel(self.plan.box, self.state, self._draw, list(self._names(self._rows)))

    def state(self, moment: Moment) -> State:
        snapshot, transition = self.playhead.pick(moment), self.playhead.transition(moment)
        flow = moment.progress if moment.phase < Phase.VERDICT else 1.0
        # Once the weights have changed, the old sum no longer belongs to them.
        stale = snapshot and snapshot.is_update and moment.is_applied
        reached = Phase.PICK if stale else moment.reached
        return State(snapshot, moment.phase, reached, flow, transition)

    def _names(self, rows: Sequence[int]) -> Iterator[Shape]:
        plan = self.plan
        for row in rows if plan.names_width else ():
            card = plan.cards(row)[0]
            room = Box(
                plan.box.left, card.y - plan.pitch / 2, card.left - 10, card.y + plan.pitch / 2
            )
            yield from self.pen.paragraph(plan.name(row), room, 19, self.theme.muted, RIGHT)

    def _draw(self, state: State) -> list[Shape]:
        rows = self._rows
        wires = [shape for row in rows if row != ELIDED for shape in self._wire(row, state)]
        cards = [shape for row in rows for shape in self._cards(row, state)]
        # Values slide out from behind one card and in behind the next, and so cover no text.
        flying = list[Shape]()
        for shape in self._in_flight(state):
            flying = [*give_way(flying, [shape]), shape]
        return [*wires, *flying, *cards, *self._labels(state), *self._chain(state)]

    def _in_flight(self, state: State) -> Iterator[Shape]:
        """Each input travels to its weight, and their product on to the sum; then z to the step."""
        step, plan, about = state.snapshot, self.plan, self.notation.precision.at_most(4).about
        if not step or state.flow == 1:
            return
        if state.phase == Phase.PREDICT and state.flow < 0.5:
            yield from self._chip(about(step.exact_z), plan.sum, plan.step, 2 * state.flow)
        elif state.phase == Phase.PREDICT:
            yield from self._chip(self._output(step), plan.step, plan.output, 2 * state.flow - 1)
        for turn, row in enumerate(self._rows if state.phase == Phase.SUM else ()):
            if row == ELIDED:
                continue
            given, weight = plan.cards(row)
            x, w = (*step.x, Fraction(1))[row], (*step.before.w, step.before.b)[row]
            if state.flow < 0.4:
                yield from self._chip(
                    about(x), (given.right, given.y), (weight.left, given.y), state.flow / 0.4
                )
            else:
                bend = weight.right + 4, given.y  # where its wire turns towards the sum
                leaves = 0.4 + 0.3 * turn / max(1, len(self._rows) - 1)  # or they would collide
                share = stage(state.flow, leaves, leaves + 0.3)
                yield from self._chip(about(w * x), bend, plan.sum, share)

    def _chip(self, text: str, start: Point, end: Point, share: float) -> list[Shape]:
        theme, number = (
            self.theme,
            self.pen.at(
                text, *between(start, end, share), self.plan.size, self.theme.paper, CENTRE, True
            ),
        )
        chip: list[Shape] = [Card(number.box.inset(-7, -2), theme.accent, radius=20), number]
        # Where a card would hide some of its digits, it travels as a dot.
        legible = min(map(number.box.gap_to, self._solid)) / 6
        return [Dots((number.box.x, number.box.y), 8, theme.accent), *fade(chip, legible)]

    def _wire(self, row: int, state: State) -> Iterator[Shape]:
        """Thicker for a larger weight, and in the colour of the class that it speaks for."""
        transition, lit, plan = state.transition, state.phase == Phase.SUM, self.plan
        shares = ((*s.weights.w, s.weights.b)[row] / plan.heaviest for s in transition[:2])
        old, new = (max(-1, min(1, to_float(share))) for share in shares)  # b may be larger
        given, weight = plan.cards(row)
        start, bend = (given.right - 10, given.y), (weight.right + 4, given.y)
        end = plan.sum[0] - 0.7 * plan.radius, plan.sum[1]
        weight_now = old + (new - old) * transition.progress
        leaning = mix(
            self.theme.muted, self.theme.classes[weight_now > 0], min(1, 8 * abs(weight_now))
        )
        colour = leaning if lit else mix(self.theme.paper, leaning, 0.6)
        yield Stroke([start, bend, end], colour, 1.5 + 5.5 * abs(weight_now))

    def _cards(self, row: int, state: State) -> Iterator[Shape]:
        plan, theme, snapshot, transition = self.plan, self.theme, state.snapshot, state.transition
        given, weight = plan.cards(row)
        if row != ELIDED:
            updating = Phase.VERDICT < state.phase <= Phase.REST
            changed = snapshot and updating and _changes(snapshot, row)
            ink, ground = (theme.accent,) * 2 if changed else (theme.ink, theme.muted)
            text = plan.weight(row, self.counted(transition))
            yield Card(given, theme.paper, theme.muted, given.height / 2)
            yield Card(weight, theme.tint(ground), radius=6)
            yield self.pen.at(text, weight.x, weight.y, plan.size, ink, CENTRE)
        yield self.pen.at(plan.input(row, snapshot), given.x, given.y, plan.size, theme.ink, CENTRE)

    def counted(self, transition: Transition) -> Weights:
        start, end, share, _ = transition
        return on_the_way(
            start.weights, end.weights, share, self.notation.precision, self.is_smooth
        )

    def _chain(self, state: State) -> Iterator[Shape]:
        """The sum, the step and the output."""
        plan, theme, radius = self.plan, self.theme, self.plan.radius
        for start, end in ((plan.sum, plan.step), (plan.step, plan.output)):
            tip = between(start, end, 1 - (radius + 2) / math.dist(start, end))
            yield from arrow(start, tip, theme.muted, 2.6)
        yield from self._circle(plan.sum, "Σ", theme.ink, theme.paper)
        (x, y), rise, run = plan.step, 0.42 * radius, 0.66 * radius
        stair = [(x - run, y + rise), (x, y + rise), (x, y - rise), (x + run, y - rise)]
        yield Card(Box.around(x, y, 2 * radius, 2 * radius), theme.paper, theme.ink)
        if self.notation.is_probable:
            stair = [(x + run * k / 8, y - rise * math.tanh(k / 3)) for k in range(-8, 9)]
        elif self.notation.run.decision.dead_zone:
            stair = [(x + run * a, y - rise * b) for a, b in _THREE_LEVELS]
        yield Stroke(stair, theme.ink, 3)
        if not state.snapshot or state.reached < Phase.PREDICT:
            yield from self._circle(
                plan.output, "σ(z)" if self.notation.is_probable else "ŷ", theme.ink, theme.paper
            )
            return
        side = state.snapshot.prediction
        if self.notation.run.decision.is_undecided(state.snapshot.exact_z):
            yield from self._circle(plan.output, "0", theme.ink, theme.paper)
            return
        half = max(2, len(stair) // 2 - 1)
        yield Stroke(stair[-half:] if side else stair[:half], theme.classes[side], 6)
        answer = self._output(state.snapshot)
        yield from self._circle(plan.output, answer, theme.class_inks[side], theme.shades[side])

    def _output(self, step: Snapshot) -> str:
        if self.notation.is_probable:
            return "≈" + spell(rounded(step.working.output, 2), 2)
        return self.notation.answer(step)

    def _labels(self, state: State) -> Iterator[Shape]:
        plan, theme, snapshot = self.plan, self.theme, state.snapshot
        if snapshot and state.reached >= Phase.SUM and not state.transition.moving:
            precisions = map(self.notation.precision.at_most, (10, 4, 3, 2, 1))
            sums = [precision.stated("z", snapshot.exact_z) for precision in precisions]
            total = self._label([*sums, "z"], plan.sum, -1, theme.ink)
            yield from (Card(total.box.inset(-3, 0), theme.paper), total)
        if snapshot and state.reached >= Phase.ERROR:
            mark, tone = ("✗", theme.accent) if snapshot.mistake else ("✓", theme.good)
            code = self.notation.code(snapshot.target)
            forms = [f"{mark} y = {code}"]
            if snapshot.mistake:  # a cross before the equation would seem to deny it
                forms = [
                    f"{mark} {self.notation.say('neuron.should_be', target=code)}",
                    f"y = {code}",
                ]
            yield self._label(forms, plan.output, -1 if plan.wide else 1, tone)
        if plan.wide:
            middle = "sigmoid" if self.notation.is_probable else "step"
            for name, node in (("sum", plan.sum), (middle, plan.step), ("output", plan.output)):
                yield self._label(self.notation.say(f"neuron.{name}"), node, 1, theme.muted)
        if plan.wide and not self.notation.is_probable:
            yield self._label(f"{self._condition(state)}?", plan.step, -1, theme.ink)

    def _condition(self, state: State) -> str:
        return self.notation.condition(1)

    def _label(self, forms: Forms, node: Point, below: int, ink: Colour) -> Text:
        plan = self.plan
        width = 2 * (plan.box.right - node[0]) - 2
        width = min(160, width) if plan.wide else width
        line = Box.around(node[0], node[1] + below * (plan.radius + 19), width, 0)
        return self.pen.line(forms, line, plan.size, ink, CENTRE)

    def _circle(self, centre: Point, text: str, ink: Colour, ground: Colour) -> Iterator[Shape]:
        yield Dots(centre, self.plan.radius, ground, ink, 2.5)
        size = self.plan.radius * (0.9 if len(text) < 3 else 0.6)
        yield self.pen.at(text, *centre, max(SMALLEST, size), ink, CENTRE)


def on_the_way(
    start: Weights, end: Weights, share: float, precision: Precision, is_smooth: bool
) -> Weights:
    """With no more decimals than the ends have or, if smooth, enough for ten steps."""

    def counted(old: Fraction, new: Fraction) -> Fraction:
        places = max(precision.places(old), precision.places(new))
        return count(
            old, new, share, max(places, 1 - magnitude(new - old)) if is_smooth else places
        )

    *w, b = map(counted, (*start.w, start.b), (*end.w, end.b))
    return Weights(tuple(w), b)


def _changes(step: Snapshot, row: int) -> bool:
    before, after = ((*w, b)[row] for w, b in (step.before, step.after))
    return before != after
