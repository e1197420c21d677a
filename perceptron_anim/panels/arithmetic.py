"""A step's arithmetic, one line at a time. Lines not yet reached show their rule."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ..drawing import Box, Card, Look, Panel, Shape
from ..drawing.pen import SMALLEST
from ..timeline.beats import Beat, Moment, Phase
from ..words.notation import Notation
from ..words.verdict import Commentary, Verdict
from ..words.working import Working
from .readouts import verdict_card

_LABELS = {
    Phase.PICK: "Point",
    Phase.SUM: "Sum",
    Phase.PREDICT: "Predict",
    Phase.ERROR: "Error",
    Phase.VERDICT: "Update",
}
_NO_UPDATE = "None: the prediction is right."


class _Reached(NamedTuple):
    step: int
    phase: Phase


class Arithmetic:
    def __init__(self, notation: Notation, beats: Sequence[Beat], look: Look) -> None:
        self.notation, self.look, self._commentary = notation, look, Commentary(notation)
        self._working = cache(lambda step: Working(notation, notation.run.snapshot(step)))
        self._steps = [beat.moment.step for beat in beats if beat.moment.phase == Phase.PICK]

    def heights(self, width: float, pitch: float) -> list[float]:
        """Of the rows from Point to Update."""
        sums = (next(self._working(step).sum()) for step in self._steps)
        long = self.look.pen.widest(sums, 21) > width - 112
        updates = min(max(3, len(self.notation.weights)), 5 if pitch > 28 else 3)
        return [pitch, pitch + (pitch * 0.8 + 2) * long, pitch, pitch + 6, pitch * updates + 10]

    def board(self, box: Box, pitch: float) -> Panel:
        """Every line of the step, each in its own row."""
        pen, theme = self.look.pen, self.look.theme
        rows = dict(zip(_LABELS, box.rows(*self.heights(box.width, pitch)), strict=True))
        block = rows[Phase.VERDICT]
        lines = block.inset(0, 5).rows(*[None] * round((block.height - 10) / pitch))
        fullest = [next(each) for step in self._steps for each in self._updates(step, len(lines))]
        size = pen.size_for(fullest, box.width - 112, min(24, pitch * 0.76))

        def draw(state: _Reached | Verdict) -> list[Shape]:
            step, reached = state if isinstance(state, _Reached) else (0, Phase.START)
            shapes: list[Shape] = []
            for phase, row in rows.items():
                if phase == Phase.VERDICT and isinstance(state, Verdict):
                    return shapes + verdict_card(block, state, self.look)
                done, row = phase <= reached, lines[0] if phase == Phase.VERDICT else row
                ink, label = theme.ink if done else theme.muted, theme.muted
                if phase == reached:
                    label = self._tone(step, phase)
                    ground = (
                        block
                        if phase == Phase.VERDICT
                        else row._replace(
                            bottom=row.top + (row.height if phase == Phase.SUM else pitch)
                        )
                    )
                    shapes.append(Card(ground, theme.tint(label)))
                first = row._replace(bottom=row.top + pitch)
                shapes.append(
                    pen.at(
                        _LABELS[phase],
                        row.left + 12,
                        first.y,
                        SMALLEST,
                        label,
                        bold=phase == reached,
                    )
                )
                if phase == Phase.VERDICT:
                    texts = self._updates(step, len(lines)) if done else self.notation.update_rules
                    for forms, line in zip(texts, lines, strict=False):
                        shapes.append(pen.line(forms, _past_label(line), size, ink))
                else:
                    forms = self._forms(step, phase) if done else [self._rule(phase)]
                    room = row if phase == Phase.SUM else first
                    inside = _past_label(room)._replace(top=room.top + (pitch - 1.3 * size) / 2)
                    shapes += pen.paragraph(map(_unbroken, forms), inside, size, ink, drop=0)
            return shapes

        return Panel(box, self._state, draw)

    def strip(self, box: Box, first: Phase = Phase.PICK) -> Panel:
        """Only the line being worked. Before the `first` phase, the rule."""
        pen, theme = self.look.pen, self.look.theme

        def draw(state: _Reached | Verdict) -> list[Shape]:
            if isinstance(state, Verdict):
                return verdict_card(box, state, self.look)
            step, phase = state
            if phase < first:
                label, tone = "Rule", theme.muted
                rules = [self.notation.sum_rule, self.notation.predict_rule]
                forms: Iterable[str] = ["\n".join(rules)]
            elif phase == Phase.VERDICT:
                label, tone = _LABELS[phase], self._tone(step, phase)
                forms = self._joined_updates(step)
            else:
                label, tone = _LABELS[phase], self._tone(step, phase)
                forms = map(_unbroken, self._forms(step, phase))
            return [
                Card(box, theme.tint(tone)),
                pen.at(label, box.left + 12, box.y, SMALLEST, tone, bold=True),
                *pen.paragraph(forms, _past_label(box.inset(0, 4)), 26, theme.ink),
            ]

        return Panel(box, self._state, draw)

    def _state(self, moment: Moment) -> _Reached | Verdict:
        if moment.phase > Phase.REST:
            return self._commentary(moment)
        # While values still flow towards a result, its line waits.
        flowing = moment.progress < 1 and moment.phase < Phase.VERDICT
        return _Reached(moment.step, Phase(min(moment.phase - flowing, Phase.VERDICT)))

    def _tone(self, step: int, phase: Phase) -> tuple[float, float, float, float]:
        theme = self.look.theme
        if phase < Phase.ERROR:
            return theme.muted
        return theme.accent if self._working(step).snapshot.mistake else theme.good

    def _rule(self, phase: Phase) -> str:
        notation = self.notation
        rules = [
            "x, with its target y",
            notation.sum_rule,
            notation.predict_rule,
            notation.error_rule,
        ]
        return rules[phase - Phase.PICK]

    def _forms(self, step: int, phase: Phase) -> Iterator[str]:
        working = self._working(step)
        return [working.point, working.sum, working.prediction, working.error][phase - Phase.PICK]()

    def _updates(self, step: int, most: int) -> list[Iterator[str]]:
        working, size = self._working(step), len(self.notation.weights)
        if not working.snapshot.mistake:
            return [iter([_NO_UPDATE])]
        lines = [working.update(index) for index in range(size)]
        return lines if size <= most else [*lines[: most - 2], iter(["⋮"]), lines[-1]]

    def _joined_updates(self, step: int) -> Iterator[str]:
        for most in (9, 5, 3):
            lines = [_unbroken(next(each), whole=True) for each in self._updates(step, most)]
            yield ("\n" if len(lines) <= 3 else "     ").join(lines).replace("⋮", "…")
        yield "\n".join(self.notation.update_rules)


def _past_label(row: Box) -> Box:
    return row._replace(left=row.left + 104, right=row.right - 8)


def _unbroken(equation: str, whole: bool = False) -> str:
    """Lets a line break only before the sign that starts a term, or nowhere."""
    return re.sub(" " if whole else r"(?<![,;:]) (?![+−=≈] )", "\u00a0", equation)
