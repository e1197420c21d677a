"""An update as a sum of vectors, in symbols and numbers. Each term has its arrow's colour."""

from ...canvas import CENTRE, SMALLEST, Box, Look, Panel, Shape
from ...learning import Snapshot
from ...words.figures import Figures
from ...words.notation import Notation
from .space import added_step, change, pair, pair_names

_SIGN = 34  # the room for + or =


def addition(box: Box, notation: Notation, look: Look) -> Panel:
    pen, theme, say = look.pen, look.theme, look.say
    vector = "w" if len(notation.inputs) == 2 else f"({', '.join(pair_names(notation))})"
    old_name, new_name = say("readout.old", vector=vector), say("readout.new", vector=vector)
    symbols = [old_name, "+", notation.change, "=", new_name]
    inks = [theme.muted, theme.ink, theme.accent, theme.ink, theme.ink]
    room = box.width - 2 * _SIGN - 2

    def widths(rows: list[list[str]]) -> list[float]:
        """Of the three terms, in ems."""
        return [pen.widest((row[k] for row in rows), 1) for k in (0, 2, 4)]

    def rows_for(snapshot: Snapshot) -> list[list[str]]:
        for n in (Figures(notation.precision.at_most(most)) for most in (8, 4, 3, 2, 1)):
            old, step, new = map(
                n.vector, (pair(snapshot.before), change(snapshot), pair(snapshot.after))
            )
            rows = [symbols, [old, "+", step, "=" if n.exact else "≈", new]]
            if sum(widths(rows)) * SMALLEST <= room:
                return rows
        return [symbols]

    def draw(snapshot: Snapshot | None) -> list[Shape]:
        rows = rows_for(snapshot) if snapshot else [symbols]
        size = max(SMALLEST, min(23, int(room / sum(widths(rows)))))
        old, step, new = (size * width for width in widths(rows))
        return [
            pen.at(text, cell.x, cell.y, size, ink, CENTRE)
            for row, line in zip(rows, box.rows(None, None), strict=False)
            for text, ink, cell in zip(
                row, inks, line.columns(None, old, _SIGN, step, _SIGN, new, None)[1:-1], strict=True
            )
        ]

    return Panel(box, lambda moment: added_step(moment, notation.run), draw).fading_in()
