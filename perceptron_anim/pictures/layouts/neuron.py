"""The neuron, large, above the line of arithmetic being worked."""

from functools import cache

from ...canvas import Scene
from ...story.keyframes import Playhead
from ...story.moments import Moment
from ...story.paces import FLOWING
from ..diagrams import diagram
from ..neuron.point_sums import PointSums
from ..readouts.count import count
from ..worksheet.arithmetic import Arithmetic
from .page import RunPage


def arrange(page: RunPage) -> Scene:
    look, notation, run = page.look, page.notations[0], page.runs[0]
    beats, playhead = page.direct(FLOWING), Playhead(run)
    above, strip = page.body.rows(None, 112, gap=10)
    sums = PointSums(run) if run.is_linear else None
    panels = [diagram(above, notation, beats, look, sums)]
    count_at_rest = cache(lambda keyframe: int(run.wrong(keyframe.model).sum()))

    def wrong(moment: Moment) -> int:
        transition = playhead.transition(moment)
        if sums and transition.moving:
            return int(sums.wrong(transition).sum())
        return count_at_rest(transition.start)

    if strip.width > 860:
        strip, beside = strip.columns(None, 250, gap=24)
        panels.append(count(beside.inset(0, 28), wrong, len(run.data.points), look))
    return page.scene([*panels, Arithmetic(notation, beats, look).strip(strip)], beats)
