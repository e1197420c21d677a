"""An update as a sum of vectors, in symbols and numbers. Each term has its arrow's colour."""

from fractions import Fraction
from operator import sub
from typing import NamedTuple

from ...canvas import CENTRE, SMALLEST, Box, Card, Look, Panel, Shape
from ...story.moments import Moment, Phase
from ...words.figures import Figures
from ...words.notation import Notation
from .space import added_step, pair, pair_names

_SIGN = 30  # the room for + or =


class _Sum(NamedTuple):
    old: tuple[Fraction, Fraction]
    new: tuple[Fraction, Fraction] | None = None  # until there is an update to add
    is_whole_run: bool = False


def addition(box: Box, notation: Notation, look: Look) -> Panel:
    pen, theme, say, run = look.pen, look.theme, look.say, notation.run
    vector = "w" if len(notation.inputs) == 2 else f"({', '.join(pair_names(notation))})"
    old_name, new_name = say("readout.old", vector=vector), say("readout.new", vector=vector)
    symbols = [old_name, "+", notation.change, "=", new_name]
    whole_run = [say("table.start"), "+", say("readout.change"), "=", vector]
    inks = [theme.muted, theme.ink, theme.accent, theme.ink, theme.ink]
    room = box.width - 2 * _SIGN - 8

    def widths(rows: list[list[str]]) -> list[float]:
        """Of the three terms, in ems."""
        return [pen.widest((row[k] for row in rows), 1) for k in (0, 2, 4)]

    def rows_for(shown: _Sum) -> list[list[str]]:
        heads = whole_run if shown.is_whole_run else symbols
        for n in (Figures(notation.precision.at_most(most)) for most in (8, 4, 3, 2, 1)):
            numbers = [n.vector(shown.old), "", "", "", ""]
            if shown.new is not None:
                step, new = n.vector(tuple(map(sub, shown.new, shown.old))), n.vector(shown.new)
                numbers[1:] = "+", step, "=" if n.exact else "≈", new
            if sum(widths([heads, numbers])) * SMALLEST <= room:
                return [heads, numbers]
        return [heads]

    def state(moment: Moment) -> _Sum:
        now = pair(run.exact(run.updates_by(moment.steps_done)))
        if step := added_step(moment, run):
            return _Sum(pair(step.before), pair(step.after))
        return _Sum(pair(run.exact(0)), now, True) if moment.phase == Phase.END else _Sum(now)

    def draw(shown: _Sum) -> list[Shape]:
        rows = rows_for(shown)
        largest = min(25, int(box.height / 2.7))
        size = max(SMALLEST, min(largest, int(room / sum(widths(rows)))))
        old, step, new = (size * width for width in widths(rows))
        if max(old, step, new) <= room / 3:  # the signs then stand still from one sum to the next
            old = step = new = room / 3
        lines = box.inset(0, box.height / 14).rows(None, None)
        return [
            pen.at(text, cell.x, cell.y, size, ink, CENTRE)
            for row, line in zip(rows, lines, strict=False)
            for text, ink, cell in zip(
                row, inks, line.columns(None, old, _SIGN, step, _SIGN, new, None)[1:-1], strict=True
            )
        ]

    return Panel(box, state, draw, [Card(box, theme.tint(theme.muted))]).fading_in()
