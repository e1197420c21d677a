"""An update as a sum of vectors, in symbols and numbers. Each term has its arrow's colour."""

from ...canvas import Box, Look, Panel, Shape
from ...canvas.pen import CENTRE, SMALLEST
from ...learning import Snapshot
from ...story.keyframes import Playhead
from ...story.moments import Moment, Phase
from ...words.figures import Figures
from ...words.notation import Notation
from .space import change, pair, pair_names

_SIGN = 34  # the room for + or =


def addition(box: Box, notation: Notation, look: Look) -> Panel:
    pen, theme, playhead = look.pen, look.theme, Playhead(notation.run)
    vector = "w" if len(notation.inputs) == 2 else f"({', '.join(pair_names(notation))})"
    symbols = [f"old {vector}", "+", f"{notation.step_rule}x", "=", f"new {vector}"]
    inks, room = (
        [theme.muted, theme.ink, theme.accent, theme.ink, theme.ink],
        box.width - 2 * _SIGN - 2,
    )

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

    def state(moment: Moment) -> Snapshot | None:
        snapshot = playhead.snapshot(moment)
        return snapshot if snapshot and snapshot.mistake and moment.phase >= Phase.VERDICT else None

    return Panel(box, state, draw)
