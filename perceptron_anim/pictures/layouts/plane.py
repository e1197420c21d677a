"""The plot, with its equation, a verdict on each point and the count of mistakes."""

from ...canvas import Scene
from ...story.commentary import Commentary
from ...story.paces import WATCHING
from ..plane.run_plane import RunPlane
from ..plot.legend import Legend, class_entries
from ..readouts import readouts
from .page import Page


def arrange(page: Page) -> Scene:
    look, body, notation = page.look, page.body, page.notations[0]
    beside = body.width >= 860
    width = min(350, 0.37 * body.width) if beside else body.width
    legend = Legend(class_entries(notation, look), width, look)
    if beside:
        plot, side = body.columns(None, width, gap=26)
        tall = 164 if notation.run.data.scaling else 140  # to end on the line in the user's units
        formula, card, count, history, key = side.rows(60, tall, 72, None, legend.height, gap=12)
    elif body.width >= 560:
        plot, formula, foot, key = body.rows(None, 30, 108, legend.height, gap=6)
        card, count = foot.columns(None, 210, gap=20)
        count, history = count.inset(0, 16), None
    else:
        plot, formula, card, count, key = body.rows(None, 30, 108, 56, legend.height, gap=4)
        history = None
    plane = RunPlane(plot, notation, look)
    beats = page.direct(WATCHING, [plane])
    panels = [
        plane.panel(beats),
        readouts.equation(formula, plane, beats, 0 if beside else 0.5),
        readouts.card(card, Commentary(notation), look),
        readouts.count(count, plane.count_wrong, len(notation.run.data.points), look),
        legend.panel(key),
    ]
    if history and history.height >= 80:
        panels.append(readouts.history(history, plane.playhead, beats, look))
    return page.scene(panels, beats)
