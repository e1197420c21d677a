"""The neuron, large, above the line of arithmetic being worked."""

from functools import cache

from ..geometry.course import Course
from ..panels import readouts
from ..panels.arithmetic import Arithmetic
from ..panels.neuron import Neuron
from ..stage import Scene
from ..timeline.paces import FLOWING
from .page import Page


def arrange(page: Page) -> Scene:
    look, notation, run = page.look, page.notations[0], page.runs[0]
    beats, course = page.direct(FLOWING), Course(run)
    diagram, strip = page.body.rows(None, 112, gap=10)
    panels = [Neuron(diagram, notation, beats, look).panel()]
    if strip.width > 860:
        strip, count = strip.columns(None, 220, gap=24)
        wrong = cache(lambda station: int(run.wrong(station.weights).sum()))
        total = len(run.data.points)
        panels.append(
            readouts.count(count.inset(0, 18), lambda m: wrong(course.leg(m).start), total, look)
        )
    return page.scene([*panels, Arithmetic(notation, beats, look).strip(strip)], beats)
