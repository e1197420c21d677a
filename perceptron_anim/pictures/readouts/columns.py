"""An update as a sum in columns: the old line, the rate times the point, and the new line."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from ...canvas import CENTRE, SMALLEST, Box, Colour, Panel, Shape, Stroke, fade, mix, move
from ...decimals import MINUS, magnitude, rounded, spell
from ...learning import Snapshot, Weights
from ...learning.learner import Learner
from ...story.commentary import Commentary
from ...story.moments import Beat, Moment, Phase
from ...words import SETTINGS, Figures
from ...words.equation import counting_places
from ..run_picture import RunPicture


class _State(NamedTuple):
    line: tuple[str, ...]  # as it is on screen, or as the update will leave it
    step: Snapshot | None = None  # whose update is shown
    applied: bool = False
    entrance: float = 1.0  # of what is new: a row of the sum, or the new line on its way up
    is_end: bool = False


class Columns:
    def __init__(self, box: Box, plane: RunPicture, beats: Sequence[Beat]) -> None:
        self._box, self._plane, self._notation, self._look = box, plane, plane.notation, plane.look
        self._say = partial(plane.look.say, shape=plane.notation.shape)
        self._head, self._old, self._change, _, self._new = box.rows(None, None, None, 8, None)
        self._lines = [keyframe.weights for keyframe in plane.playhead.keyframes(beats)]
        self._steps = {step for beat in beats if (step := self._update(beat.moment))}
        self._users_line = Commentary(self._notation).users_line
        self._addends = lru_cache(1)(self._addends_of)
        self.fits = len(plane.notation.inputs) < 8 and any(
            self._fit(most) for most in (20, 4, 3, 2)
        )

    def panel(self) -> Panel:
        return Panel(self._box, self._state, self._draw)

    def _fit(self, most: int) -> bool:
        """Lay the columns out for numbers of so many figures, if there is room."""
        pen, say, notation = self._look.pen, self._say, self._notation
        self._places = counting_places(notation, self._lines)
        self._precision = notation.precision.at_most(most)
        rows = [self._counting(line) for line in self._lines]
        rows += [self._written(line, Figures(self._precision)) for line in self._lines]
        rows += [self._added(step, Figures(self._precision))[1] for step in self._steps]
        rows += [self._change_between(self._lines[0], self._lines[-1], Figures(self._precision))]
        names = [f"{say(key)} ≈" for key in ("readout.new_line", "readout.line")]
        names += [say("readout.old_line"), say("table.start"), f"+ {say('readout.change')}"]
        names += [self._placeholder()]
        names += [self._added(step, Figures(self._precision))[0] for step in self._steps]
        parts = [[text.partition(".") for text in column] for column in zip(*rows, strict=True)]
        wholes = [pen.widest((whole for whole, _, _ in each), 1, True) for each in parts]
        fractions = [
            pen.widest((point + rest for _, point, rest in each), 1, True) for each in parts
        ]
        widths = [max(1.6, a + b) for a, b in zip(wholes, fractions, strict=True)]
        room = self._box.width - pen.widest(names, 20, True) - 4
        self._size = min(24, int(room / (sum(widths) + 0.6 * len(widths))))
        gap = (room - self._size * sum(widths)) / len(widths)
        rights = [
            self._box.right - 2 - sum(w * self._size + gap for w in widths[k + 1 :])
            for k in range(len(widths))
        ]
        self._points = [
            right - each * self._size for right, each in zip(rights, fractions, strict=True)
        ]
        self._middles = [
            right - each * self._size / 2 for right, each in zip(rights, widths, strict=True)
        ]
        return self._size >= SMALLEST

    def _update(self, moment: Moment) -> Snapshot | None:
        step = self._plane.run.snapshot(moment.step)
        return step if moment.in_step and moment.is_judged and step.is_update else None

    def _state(self, moment: Moment) -> _State:
        step, n = self._update(moment), Figures(self._precision)
        if step:  # a sum must be right as shown, so its result does not count along
            line = self._written(self._plane.playhead.after(moment.step).weights, n)
        elif self._plane.playhead.transition(moment).moving:
            line = self._counting(self._plane.weights(moment))
        else:
            line = self._written(self._plane.weights(moment), n)
        before = moment.before or moment
        is_new = self._update(before) != step or (step and before.is_applied != moment.is_applied)
        is_end = moment.phase == Phase.END
        entrance = moment.entrance if is_new or (is_end and before.phase != Phase.END) else 1
        return _State(line, step, moment.is_applied, entrance, is_end)

    def _draw(self, state: _State) -> list[Shape]:
        pen, theme, say = self._look.pen, self._look.theme, self._say
        if state.is_end and self._users_line:
            forms = [say("readout.users_line", equation=self._users_line), self._users_line]
            return fade(pen.paragraph(forms, self._box, 24, theme.ink), state.entrance)
        names = zip(self._notation.weights, self._middles, strict=True)
        shapes: list[Shape] = [
            pen.at(n, x, self._head.y, 22, theme.muted, CENTRE) for n, x in names
        ]
        rule_y, faint = self._new.top - 4, mix(theme.paper, theme.muted, 0.7)
        rule = [(self._box.left, rule_y), (self._box.right, rule_y)]
        if state.is_end:
            return shapes + fade(
                [*self._whole_run(), Stroke(rule, theme.muted, 1.5)], state.entrance
            )
        if not state.step:
            line = self._row(say("readout.line"), state.line, self._old, theme.ink, bold=True)
            shapes += move(line, (0, self._new.y - self._old.y), state.entrance)
            return shapes + (self._symbols(faint, rule) if state.entrance == 1 else [])
        old, change, name = self._addends(state.step)
        shapes += [*old, *(change if state.applied else fade(change, state.entrance))]
        shapes.append(Stroke(rule, theme.muted, 1.5))
        if state.applied:
            total = self._row(name, state.line, self._new, theme.ink, bold=True)
            return shapes + fade(total, state.entrance)
        return [*shapes, pen.at(name, self._box.left, self._new.y, 20, faint)]

    def _addends_of(self, step: Snapshot) -> tuple[list[Shape], list[Shape], str]:
        """The rows above the rule, and the name of the one below."""
        say, theme, n = self._say, self._look.theme, Figures(self._precision)
        old = self._row(
            say("readout.old_line"), self._written(step.before, n), self._old, theme.muted
        )
        change = self._row(*self._added(step, n), self._change, theme.accent)
        self._written(step.after, n)  # so that n knows whether the sum is exact as shown
        return old, change, say("readout.new_line") + ("" if n.exact else " ≈")

    def _whole_run(self) -> list[Shape]:
        """All the updates as one."""
        say, theme, n = self._say, self._look.theme, Figures(self._precision)
        start, end = self._lines[0], self._lines[-1]
        rows = self._written(start, n), self._change_between(start, end, n), self._written(end, n)
        name = say("readout.line") + ("" if n.exact else " ≈")
        return [
            *self._row(say("table.start"), rows[0], self._old, theme.muted),
            *self._row(f"+ {say('readout.change')}", rows[1], self._change, theme.muted),
            *self._row(name, rows[2], self._new, theme.ink, bold=True),
        ]

    def _change_between(self, start: Weights, end: Weights, n: Figures) -> tuple[str, ...]:
        pairs = zip(self._notation.values(start), self._notation.values(end), strict=True)
        return tuple(n(new - old) for old, new in pairs)

    def _symbols(self, ink: Colour, rule: list[tuple[float, float]]) -> list[Shape]:
        """The sum that a mistake would bring."""
        pen, left, y = self._look.pen, self._box.left, self._change.y
        symbols = self._notation.ordered(self._notation.inputs, "1") if self._learner else []
        if self._plane.run.is_batch:
            symbols = [f"Σ±{symbol}" for symbol in symbols]
        return [
            pen.at(self._placeholder(), left, y, 20, ink),
            *(
                pen.at(s, x, y, 22, ink, CENTRE)
                for s, x in zip(symbols, self._middles, strict=False)
            ),
            Stroke(rule, self._look.theme.hairline, 1.5),
            pen.at(self._say("readout.new_line"), left, self._new.y, 20, ink),
        ]

    def _row(
        self, name: str, numbers: Sequence[str], row: Box, ink: Colour, bold: bool = False
    ) -> list[Shape]:
        """With the decimal points one above another."""
        pen, size = self._look.pen, self._size
        shapes: list[Shape] = [pen.at(name, row.left, row.y, 20, ink, bold=bold)]
        for text, point in zip(numbers, self._points, strict=True):
            left = point - pen.width(text.partition(".")[0], size, bold)
            shapes.append(pen.at(text, left, row.y, size, ink, bold=bold))
        return shapes

    def _written(self, weights: Weights, n: Figures) -> tuple[str, ...]:
        return tuple(map(n, self._notation.values(weights)))

    def _counting(self, weights: Weights) -> tuple[str, ...]:
        """With as many decimals all the way."""
        values = self._notation.values(weights)
        most = self._precision.most_figures
        places = [min(self._places, max(0, most - 1 - magnitude(value))) for value in values]
        return tuple(spell(rounded(v, k), k) for v, k in zip(values, places, strict=True))

    def _placeholder(self) -> str:
        learner = self._learner
        if not learner:
            return f"+ {self._say('readout.change')}"
        if self._plane.run.descends:
            return f"+ η{learner.factor} ×"
        return "+ η ×" if self._plane.run.is_batch else f"± {self._notation.step_size} ×"

    @property
    def _learner(self) -> Learner | None:
        """If its update is a multiple of the point. Otherwise only the change is shown."""
        learner = self._plane.run.learner
        return None if learner and learner.options.decay else learner

    def _added(self, step: Snapshot, n: Figures) -> tuple[str, tuple[str, ...]]:
        """The middle row's name and its numbers."""
        notation, learner = self._notation, self._learner
        if not learner:
            return self._placeholder(), self._change_between(step.before, step.after, n)
        factor, (*x, one) = learner.options.rate * step.working.factor, step.working.inputs
        size = n(abs(factor), SETTINGS.at_most(3 if self._plane.run.descends else 4))
        point = notation.ordered(x, one)
        return f"{'+' if factor > 0 else MINUS} {size} ×", tuple(map(n, point))
