"""One line on how a run is doing."""

from ...canvas import LEFT, RIGHT, Box, Panel, Shape
from ...story.commentary import Commentary
from ...story.moments import Moment, Part
from ...words import outcome
from ..run_picture import RunPicture


def status(box: Box, plane: RunPicture, align: float = LEFT) -> Panel:
    pen, theme, say, run = plane.look.pen, plane.look.theme, plane.look.say, plane.run
    commentary = Commentary(plane.notation)
    x = box.left + pen.width(say.number(len(run.data.points)), 19) + 1
    x += align * max(0, box.right - x - 4 - pen.width(say("readout.status"), 19))

    def state(moment: Moment) -> int | None:
        return None if plane.playhead.is_over(moment) else plane.count_wrong(moment)

    def draw(wrong: int | None) -> list[Shape]:
        if wrong is not None:
            return [
                pen.at(say.number(wrong), x, box.y, 19, theme.ink, RIGHT),
                pen.at(say("readout.status"), x + 2, box.y, 19, theme.muted),
            ]
        ending, line = commentary.ending, commentary.users_line
        heading, tone = ending.heading, ending.tone
        if run.outcome == "converged" and not outcome.has_own_ending(run):
            full = say("readout.converged", count=run.updates)
        else:
            full = say.sentences(say.ended(heading), outcome.explanation(run, say))
        with_line = [f"{say.ended(each)}  {line}" for each in (full, heading)] if line else []
        forms = [*with_line, full]
        if run.outcome != "converged":
            wrong_count = say("working.wrong_count", count=int(run.wrong(run.model).sum()))
            forms.append(say.sentences(say.ended(heading), wrong_count))
        return [pen.line([*forms, heading], box, 19, getattr(theme, tone), align, bold=True)]

    return Panel(box, state, draw).revealed(lambda moment: moment.built(Part.REGIONS))
