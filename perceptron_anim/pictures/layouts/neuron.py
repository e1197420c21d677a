"""The neuron, large, above the line of arithmetic being worked."""

from functools import cache

from ...canvas import Scene
from ...story.keyframes import Playhead
from ...story.paces import FLOWING
from ..diagrams import diagram
from ..readouts.count import count
from ..worksheet.arithmetic import Arithmetic
from .page import RunPage


def arrange(page: RunPage) -> Scene:
    look, notation, run = page.look, page.notations[0], page.runs[0]
    beats, playhead = page.direct(FLOWING), Playhead(run)
    above, strip = page.body.rows(None, 112, gap=10)
    panels = [diagram(above, notation, beats, look)]
    if strip.width > 860:
        strip, beside = strip.columns(None, 250, gap=24)
        wrong = cache(lambda keyframe: int(run.wrong(keyframe.model).sum()))
        box, total = beside.inset(0, 28), len(run.data.points)
        panels.append(count(box, lambda m: wrong(playhead.transition(m).start), total, look))
    return page.scene([*panels, Arithmetic(notation, beats, look).strip(strip)], beats)
