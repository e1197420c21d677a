"""The plane beside the graph. Four ideas come in one by one, and then the run begins."""

from collections.abc import Sequence
from dataclasses import replace

from ...canvas import Notes, Scene
from ...story.cues import Cue, beats_of
from ...story.moments import Moment, Part, Phase
from ...story.paces import WATCHING
from ..layouts.page import RunPage
from ..plane.guides import guide_entries
from ..plane.run_plane import RunPlane
from ..plot.legend import Legend, class_entries
from ..readouts.curves import loss_curve
from .graph import Progress, graph
from .pushes import pushes

_FIRST = len(Part) + 1  # lower cues would build the plane by parts


def arrange(cues: Sequence[Cue], page: RunPage) -> Scene:
    """After the first cue, there is one for each part of `Progress`."""
    look, body, notation = page.look, page.body, page.notations[0]
    legend = Legend(class_entries(notation, look) + guide_entries(notation, look), body.width, look)
    above, key = body.rows(None, legend.height, gap=2)
    if body.width >= 860:
        plot, side = above.columns(None, 0.42 * body.width, gap=24)
        curve, loss = side.rows(None, 124, gap=6)
    else:
        plot, curve, loss = above.rows(None, 0.36 * above.height, 0, gap=2)
    plane = RunPlane(plot, notation, look)
    opening = [
        beat._replace(
            moment=Moment(Phase.START, caption=beat.moment.caption, cue=_FIRST + beat.moment.cue)
        )
        for beat in beats_of(cues)
    ]
    page.spend(sum(beat.seconds for beat in opening))
    beats = opening + page.direct(WATCHING, [plane])[1:]

    def progress(moment: Moment) -> Progress:
        ideas = range(_FIRST + 1, _FIRST + 1 + len(Progress._fields))
        return Progress(*(moment.through(k) if moment.phase == Phase.START else 1 for k in ideas))

    plane.softness = lambda moment: progress(moment).softness
    arrows = pushes(plane, lambda moment: progress(moment).pushes, look.theme)
    panels = [
        plane.panel(beats, arrows),
        graph(curve, plane, beats, progress, look),
        legend.panel(key),
    ]
    if loss.height:
        losses = loss_curve(loss, plane.run, beats, look)
        panels.append(losses.revealed(lambda moment: progress(moment).errors))
    scene = page.scene(panels, beats)

    def notes(moment: Moment, before: Moment | None) -> Notes:
        if moment.phase == Phase.START:
            return Notes(cues[moment.cue - _FIRST].title, [moment.caption])
        return scene.notes(moment, before)

    return replace(scene, notes=notes)
