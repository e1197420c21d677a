"""The loop in Python. The current line is lit, and each line's values stand under it."""

from collections.abc import Iterator
from typing import NamedTuple

from ..canvas import SMALLEST, Box, Card, Look, Panel, Shape, mix
from ..learning import Snapshot
from ..story.keyframes import Playhead
from ..story.moments import Moment, Phase
from ..words import Figures, Notation
from ..words.program import loop

# When each line runs.
_PHASES = {
    "pick": Phase.PICK,
    "sum": Phase.SUM,
    "predict": Phase.PREDICT,
    "tie": Phase.PREDICT,
    "check": Phase.ERROR,
    "w": Phase.VERDICT,
    "bias": Phase.VERDICT,
}


class _State(NamedTuple):
    step: Snapshot | None
    reached: Phase


def listing(box: Box, notation: Notation, look: Look) -> Panel:
    pen, theme, playhead, lines = look.pen, look.theme, Playhead(notation.run), loop(notation)
    if box.width < 480:  # two spaces will do
        lines = {name: text.replace("    ", "  ") for name, text in lines.items()}
    inner = box.inset(12 if box.width > 400 else 6, 6)
    longest = max(pen.code(text, 0, 0, 1, theme.ink).box.width for text in lines.values())
    rows = dict(zip(lines, inner.rows(*[None] * len(lines)), strict=True))
    pitch = inner.height / len(lines)
    size = min(25, int(inner.width / longest), int(pitch / 1.3))
    has_values = pitch >= 1.2 * (size + SMALLEST)

    def values(name: str, step: Snapshot) -> Iterator[str]:
        def write(n: Figures) -> str:
            if name == "pick":
                return f"{n.join('x', n.vector(step.x, 4))},  y = {notation.code(step.target)}"
            if name == "sum":
                return n.join("z", n(step.exact_z))
            if name == "check":
                return str(step.mistake)
            if name == "w":
                return n.join("w", n.vector(step.after.w, 4))
            if name == "bias":
                return n.join(notation.bias, n(step.after.b))
            is_overruled = (
                name == "predict" and "tie" in lines and step.exact_z == step.run.decision.threshold
            )
            return f"ŷ = {notation.code(0 if is_overruled else step.prediction)}"

        return notation.precision.forms(write)

    def state(moment: Moment) -> _State:
        step = playhead.pick(moment) if moment.in_step else None
        last = Phase.VERDICT if step and step.mistake else Phase.ERROR
        return _State(step, min(moment.phase, last) if step else Phase.START)

    def draw(state: _State) -> list[Shape]:
        step, reached = state
        shapes: list[Shape] = []
        for name, text in lines.items():
            row, phase = rows[name], _PHASES[name]
            tone = theme.classes[1]
            if step and phase >= Phase.ERROR:
                tone = theme.accent if step.mistake else theme.good
            if phase == reached:
                shapes.append(Card(row.inset(-4, 1), mix(theme.paper, tone, 0.18), radius=6))
            code, said = (
                row.inset(0, 0.06 * pitch).rows(None, 0.38 * pitch) if has_values else (row, row)
            )
            left = row.left + pen.code(text[: -len(text.lstrip())], 0, 0, size, tone).box.width
            ink = theme.ink if phase <= reached or not step else theme.muted
            shapes.append(pen.code(text.lstrip(), left, code.y, size, ink))
            if step and has_values and phase <= reached:
                room = said._replace(left=left + 1.2 * size)
                shapes.append(
                    pen.line(
                        values(name, step),
                        room,
                        min(22, size),
                        tone if phase == reached else theme.muted,
                    )
                )
        return shapes

    return Panel(box, state, draw, [Card(box, theme.tint(theme.muted), radius=10)]).fading_in()
