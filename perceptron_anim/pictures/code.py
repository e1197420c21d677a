"""The loop in Python. The current line is lit, and each line's values stand under it."""

from functools import partial
from typing import NamedTuple

from ..canvas import SMALLEST, Box, Card, Look, Panel, Shape, mix
from ..learning import Snapshot
from ..story.moments import Moment, Phase
from ..words import Notation
from ..words.loop import loop
from ..words.working import board_for


class _State(NamedTuple):
    step: Snapshot | None
    reached: int  # the stage


def listing(box: Box, notation: Notation, look: Look) -> Panel:
    pen, theme, lines, board = look.pen, look.theme, loop(notation), board_for(notation)
    if box.width < 480:  # two spaces will do
        lines = [line._replace(text=line.text.replace("    ", "  ")) for line in lines]
    inner = box.inset(12 if box.width > 400 else 6, 6)
    longest = max(pen.code(line.text, 0, 0, 1, theme.ink).box.width for line in lines)
    # A line with a value has half as much room again, for that to stand under it.
    shares = [1.6 if line.value else 1.0 for line in lines]
    has_values = inner.height / sum(shares) >= 1.3 * (SMALLEST + 4)
    shares = shares if has_values else [1] * len(lines)
    pitch = inner.height / sum(shares)
    rows = inner.rows(*(pitch * share for share in shares))
    size = min(25, int(inner.width / longest), int(pitch / 1.3))

    def state(moment: Moment) -> _State:
        if not moment.in_step:
            return _State(None, -1)
        step = notation.run.snapshot(moment.step)
        now = min(moment.phase, Phase.VERDICT) - Phase.PICK
        return _State(step, max(k.stage for k in lines if k.stage <= now and k.runs(step)))

    def draw(state: _State) -> list[Shape]:
        step, reached = state
        is_wrong = step is not None and board(notation, step).is_wrong
        shapes: list[Shape] = []
        for line, row in zip(lines, rows, strict=True):
            has_run = step is not None and line.stage <= reached and line.runs(step)
            is_lit, tone = has_run and line.stage == reached, theme.classes[1]
            if line.stage >= Phase.ERROR - Phase.PICK:
                tone = theme.accent if is_wrong else theme.good
            if is_lit:
                shapes.append(Card(row.inset(-4, 1), mix(theme.paper, tone, 0.18), radius=6))
            text, code = line.text.lstrip(), row._replace(bottom=row.top + pitch)
            left = row.left + pen.code(line.text[: -len(text)], 0, 0, size, tone).box.width
            ink = theme.ink if has_run or not step else theme.muted
            shapes.append(pen.code(text, left, code.y, size, ink))
            if step and has_run and has_values and line.value:
                room = Box(left + 1.2 * size, code.bottom - 0.2 * pitch, row.right, row.bottom)
                forms = notation.precision.forms(partial(line.value, step))
                ink = tone if is_lit else theme.muted
                shapes.append(pen.line(forms, room, min(22, int(0.68 * pitch)), ink))
        return shapes

    return Panel(box, state, draw, [Card(box, theme.tint(theme.muted), radius=10)]).fading_in()
