"""A step's arithmetic, one line at a time. Lines not yet reached show their rule."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ...canvas import Box, Card, Colour, Layer, Look, Panel, Shape, Text, fade, mix, stage
from ...canvas.pen import SMALLEST, Forms, unbroken
from ...story.commentary import Commentary, Verdict
from ...story.moments import Beat, Moment, Phase
from ...words.notation import Notation
from ...words.working import board_for
from ..readouts.card import verdict_card
from .flight import flight, numbers_in
from .ledger import Ledger
from .scorecard import scorecard

_PHASES = (Phase.PICK, Phase.SUM, Phase.PREDICT, Phase.ERROR, Phase.VERDICT)  # of the five rows
_BRIEFEST_FLIGHT = 1.1  # seconds; a quicker one could not be followed
_LEAST_BESIDE = 23  # the smallest that the working is set, to make room for a scorecard


class _Reached(NamedTuple):
    step: int
    phase: Phase
    outdated: float = 0  # rises to 1 as the update changes the weights that its sum used


class _Flight(NamedTuple):
    step: int
    share: float
    is_slow: bool  # or else the sum only fades in


class Arithmetic:
    def __init__(self, notation: Notation, beats: Sequence[Beat], look: Look) -> None:
        self.notation, self.look, self._commentary = notation, look, Commentary(notation)
        self._board = board = board_for(notation)
        self._working = cache(lambda step: board(notation, notation.run.snapshot(step)))
        names = (look.say(f"working.{label}") for label in board.labels)
        self._labels = dict(zip(_PHASES, names, strict=True))
        self._steps = [beat.moment.step for beat in beats if beat.moment.phase == Phase.PICK]

    def heights(self, width: float, pitch: float) -> list[float]:
        """Of the rows from Point to Update."""

        def height(phase: Phase) -> float:
            fullest = (next(self._forms(step, phase)) for step in self._steps)
            long = self.look.pen.widest(fullest, 20) > width - self._label_width(width)
            return pitch + (max(24, 0.8 * pitch) if long else 0)

        lines = 2 if self.notation.is_network else max(3, len(self.notation.weights))
        updates = pitch * min(lines, 5 if pitch > 28 else 3) + 10
        total = height(Phase.PREDICT) if self.notation.is_network else pitch
        return [pitch, height(Phase.SUM), total, pitch, max(updates, 2.4 * pitch + 10)]

    def board(self, box: Box, pitch: float, table: Ledger) -> Panel:
        """Every line of the step, each in its own row, and under them the table."""
        pen, theme, notation = self.look.pen, self.look.theme, self.notation
        rows = dict(zip(_PHASES, box.rows(*self.heights(box.width, pitch)), strict=True))
        block = rows[Phase.VERDICT]._replace(top=rows[Phase.VERDICT].top + 2)
        lines = block.inset(0, 4).rows(*[None] * round((block.height - 8) / pitch))
        fullest = [next(each) for step in self._steps for each in self._updates(step, len(lines))]
        size = pen.size_for(
            fullest, box.width - self._label_width(box.width), min(28, int(pitch * 0.76))
        )
        if rows[Phase.SUM].height < 1.5 * pitch:
            sums = [next(self._forms(step, Phase.SUM)) for step in self._steps]
            size = pen.size_for(sums, box.width - self._label_width(box.width), size)
        rules, update_rules = self._board.rules(notation), self._board.update_rules(notation)
        above = Box.enclosing([*rows.values()][:-1])
        size, free, score = self._beside_a_scorecard(above, size) or (size, above, None)
        below = Layer(table.panel.state, table.panel.draw)
        tables = Layer.stack(below, score) if score else below

        @lru_cache(16)  # the rows stand still while numbers fly over them
        def row_of(phase: Phase, step: int, reached: Phase) -> list[Shape]:
            return list(written(phase, step, reached))

        def written(phase: Phase, step: int, reached: Phase) -> Iterator[Shape]:
            done, current, is_update = phase <= reached, phase == reached, phase == Phase.VERDICT
            row = block if is_update else rows[phase]
            first = lines[0] if is_update else row._replace(bottom=row.top + pitch)
            tone = self._tone(step, phase) if current else theme.muted
            ink = theme.ink if done else mix(theme.paper, theme.muted, 0.8)
            if current:
                lit = row._replace(right=free.left - 8) if score and not is_update else row
                yield Card(lit, theme.tint(tone))
            yield pen.at(self._labels[phase], row.left + 10, first.y, SMALLEST, tone, bold=current)
            if is_update:
                texts: list[Forms] = [*(self._updates(step, len(lines)) if done else update_rules)]
                if done and len(texts) == len(notation.weights) < len(lines) and self._moves(step):
                    texts.insert(0, ",  ".join(update_rules))
                for forms, line in zip(texts, lines, strict=False):
                    yield pen.line(forms, self._past_label(line), size, ink)
            else:
                said = self._forms(step, phase) if done else [rules[phase - Phase.PICK]]
                room = self._past_label(row if row.height > 1.5 * pitch else first)
                yield from pen.equation(list(said), room, size, ink, first.y)

        def draw(state: _Reached | Verdict) -> list[Shape]:
            if isinstance(state, Verdict):
                idle = (shape for phase in [*rows][:-1] for shape in row_of(phase, 0, Phase.START))
                return [*idle, *verdict_card(block, state, self.look)]
            step, reached, outdated = state
            opacity = dict.fromkeys(_PHASES[1:-1], 1 - 0.45 * outdated)
            return [s for p in rows for s in fade(row_of(p, step, reached), opacity.get(p, 1))]

        def flying(moment: Moment) -> _Flight | None:
            if moment.phase == Phase.SUM and moment.progress < 1 and self._board.has_products:
                return _Flight(moment.step, moment.progress, moment.seconds > _BRIEFEST_FLIGHT)
            return None

        @cache
        def route(step: int) -> tuple[list[Text], list[Text]]:
            """Where the sum's numbers come from, and the sum."""
            point, total = (
                [s for s in row_of(phase, step, phase) if isinstance(s, Text)][1:]
                for phase in (Phase.PICK, Phase.SUM)
            )
            x = numbers_in(point, self.look)[-1 - len(notation.inputs) : -1]
            weights = dict(zip(notation.weights, table.weights_before(step), strict=False))
            factors = [each for name, each in weights.items() if name != notation.bias]
            pairs = [list(pair) for pair in zip(factors, x, strict=False)]
            terms = notation.ordered(
                pairs, [weights[notation.bias]] if notation.bias in weights else []
            )
            return [source for term in terms for source in term], total

        def draw_all(state: tuple[_Reached | Verdict, object, _Flight | None]) -> list[Shape]:
            own, rows_shown, flown = state
            if not flown:
                return [*draw(own), *tables.draw(rows_shown)]
            step, share, is_slow = flown
            labels = [
                s for p in rows for s in row_of(p, step, Phase.SUM)[: 2 if p == Phase.SUM else 1]
            ]
            point = row_of(Phase.PICK, step, Phase.SUM)[1:]
            # The rules of the later rows make way.
            rules = (s for p in rows if p > Phase.SUM for s in row_of(p, step, Phase.SUM)[1:])
            cleared = max(stage(share, 0.08, 0), stage(share, 0.9, 1), not is_slow)
            still = [*labels, *point, *fade(rules, cleared), *tables.draw(rows_shown)]
            sources, total = route(step)
            return [*still, *flight(sources if is_slow else [], total, share, still, self.look)]

        def state(moment: Moment) -> tuple[_Reached | Verdict, object, _Flight | None]:
            return self._state(moment), tables.state(moment), flying(moment)

        whole = box._replace(bottom=table.panel.box.bottom)
        return Panel(whole, state, draw_all, table.panel.backdrop).fading_in(
            unless=lambda m: m.phase == Phase.SUM or (m.in_step and m.is_applied)
        )

    def strip(self, box: Box, first: Phase = Phase.PICK, rule: str = "") -> Panel:
        """Only the line being worked. Before the `first` phase, the perceptron's rule or this."""
        pen, theme = self.look.pen, self.look.theme

        def draw(state: _Reached | Verdict) -> list[Shape]:
            if isinstance(state, Verdict):
                return verdict_card(box, state, self.look)
            step, phase, _ = state
            room, is_rule = self._past_label(box.inset(0, 4)), phase < first
            tone = theme.muted if is_rule else self._tone(step, phase)
            label = self.look.say("working.rule") if is_rule else self._labels[phase]
            if is_rule:
                rules = rule or f"{self.notation.sum_rule}\n{self.notation.predict_rule()}"
                texts = pen.paragraph(rules, room, 26, theme.ink)
            elif phase == Phase.VERDICT:
                texts = self._update_grid(step, room)
            else:
                texts = pen.paragraph(map(unbroken, self._forms(step, phase)), room, 26, theme.ink)
            name = pen.at(label, box.left + 12, box.y, SMALLEST, tone, bold=True)
            return [Card(box, theme.tint(tone)), name, *texts]

        return Panel(box, self._state, draw).fading_in()

    def _beside_a_scorecard(self, box: Box, size: float) -> tuple[float, Box, Layer] | None:
        """The text size at which the lines above the update leave room for one, and that room."""
        lines = [next(self._forms(step, phase)) for step in self._steps for phase in _PHASES[:-1]]
        ems = self.look.pen.widest([*lines, *self._board.rules(self.notation)], 1)
        for smaller in range(int(size), _LEAST_BESIDE - 1, -1):
            left = self._past_label(box).left + ems * smaller + 20
            free = box._replace(left=left, bottom=box.bottom - 3)
            if score := scorecard(free, self.notation, self.look):
                return smaller, free, score
        return None

    def _past_label(self, row: Box) -> Box:
        return row._replace(left=row.left + self._label_width(row.width) - 8, right=row.right - 8)

    def _label_width(self, width: float) -> float:
        labels = [*self._labels.values(), self.look.say("working.rule")]
        return max(112 if width > 420 else 88, self.look.pen.widest(labels, SMALLEST, True) + 24)

    def _state(self, moment: Moment) -> _Reached | Verdict:
        if moment.phase > Phase.REST:
            return self._commentary(moment)
        is_update = moment.is_applied and self._working(moment.step).step.is_update
        outdated = 1 if moment.phase == Phase.TURN else stage(moment.progress, 0, 0.3)
        return _Reached(moment.step, min(moment.reached, Phase.VERDICT), outdated * is_update)

    def _tone(self, step: int, phase: Phase) -> Colour:
        theme = self.look.theme
        if phase < Phase.ERROR:
            return theme.muted
        return theme.accent if self._working(step).is_wrong else theme.good

    def _forms(self, step: int, phase: Phase) -> Iterator[str]:
        return self._working(step).lines()[phase - Phase.PICK]

    def _moves(self, step: int) -> bool:
        return self.notation.run.is_linear and self._working(step).step.is_update

    def _updates(self, step: int, most: int) -> list[Iterator[str]]:
        lines = self._working(step).updates()
        return lines if len(lines) <= most else [*lines[: most - 2], iter(["⋮"]), lines[-1]]

    def _update_grid(self, step: int, room: Box) -> list[Text]:
        """Up to three lines in a column, and a second column where there is room."""
        pen = self.look.pen
        updates = [list(each) for each in self._updates(step, 6 if room.width > 800 else 3)]
        columns = room.columns(*[None] * -(-len(updates) // 3), gap=16)
        cells = [
            cell
            for column in columns
            for cell in column.rows(*[None] * -(-len(updates) // len(columns)))
        ]
        size = pen.size_for([forms[0] for forms in updates], cells[0].width, 26)
        return [
            pen.line(forms, cell, size, self.look.theme.ink)
            for forms, cell in zip(updates, cells, strict=False)
        ]
