"""The plane or the neuron, beside the loop in Python."""

from ...canvas import CENTRE, Scene
from ...story.paces import READING
from ..code import listing
from ..neuron.diagram import Neuron
from ..plane.run_plane import RunPlane
from ..plot.legend import Legend, class_entries
from ..readouts.card import card
from ..readouts.equation import equation
from .page import RunPage


def arrange(page: RunPage) -> Scene:
    look, body, notation = page.look, page.body, page.notations[0]
    pace = READING._replace(flowing=())
    if body.width >= 860:
        picture, side = body.columns(None, max(0.46 * body.width, 470), gap=26)
        code, verdict = side.rows(None, 116 if side.height > 560 else 92, gap=10)
    else:
        picture, code, verdict = body.rows(None, 190, 84, gap=6)
    panels = [listing(code, notation, look), card(verdict, notation, look)]
    if len(notation.inputs) != 2:
        beats = page.direct(pace)
        return page.scene([Neuron(picture, notation, beats, look).panel(), *panels], beats)
    legend = Legend(class_entries(notation, look, with_codes=True), picture.width, look)
    plot, formula, key = picture.rows(None, 30, legend.height, gap=4)
    plane = RunPlane(plot, notation, look)
    beats = page.direct(pace, [plane])
    panels += [plane.panel(beats), equation(formula, plane, beats, CENTRE), legend.panel(key)]
    return page.scene(panels, beats)
