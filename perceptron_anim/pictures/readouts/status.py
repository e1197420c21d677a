"""One line on how a run is doing."""

from ...canvas import Box, Panel, Shape
from ...errors import counted
from ...story.commentary import Commentary
from ...story.moments import Moment
from ...words import outcome
from ..plane.run_plane import RunPlane


def status(box: Box, plane: RunPlane) -> Panel:
    pen, theme, run = plane.look.pen, plane.look.theme, plane.run
    commentary = Commentary(plane.notation)
    x = box.left + pen.width(f"{len(run.data.points):,}", 19) + 1

    def state(moment: Moment) -> int | None:
        return None if plane.playhead.is_over(moment) else plane.count_wrong(moment)

    def draw(wrong: int | None) -> list[Shape]:
        if wrong is not None:
            return [
                pen.at(f"{wrong:,}", x, box.y, 19, theme.ink, align=1),
                pen.at(" misclassified", x, box.y, 19, theme.muted),
            ]
        (heading, _, tone), why = commentary.ending, outcome.explanation(run)
        detail = f": {counted(run.updates, 'update')}" if run.outcome == "converged" else f". {why}"
        forms = [heading + detail, heading]
        if line := commentary.users_line:
            forms[:0] = [f"{heading}{detail.rstrip('.')}.  {line}", f"{heading}.  {line}"]
        return [pen.line(forms, box, 19, getattr(theme, tone), bold=True)]

    return Panel(box, state, draw)
