"""The neuron, large, above the line of arithmetic being worked."""

from functools import cache

from ...canvas import Scene
from ...story.keyframes import Playhead
from ...story.paces import FLOWING
from ..neuron.diagram import Neuron
from ..readouts import readouts
from ..worksheet.arithmetic import Arithmetic
from .page import Page


def arrange(page: Page) -> Scene:
    look, notation, run = page.look, page.notations[0], page.runs[0]
    beats, playhead = page.direct(FLOWING), Playhead(run)
    diagram, strip = page.body.rows(None, 112, gap=10)
    panels = [Neuron(diagram, notation, beats, look).panel()]
    if strip.width > 860:
        strip, count = strip.columns(None, 220, gap=24)
        wrong = cache(lambda keyframe: int(run.wrong(keyframe.weights).sum()))
        total = len(run.data.points)
        panels.append(
            readouts.count(
                count.inset(0, 18), lambda m: wrong(playhead.transition(m).start), total, look
            )
        )
    return page.scene([*panels, Arithmetic(notation, beats, look).strip(strip)], beats)
