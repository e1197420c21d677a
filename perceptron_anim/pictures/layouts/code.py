"""The plane or the neuron, beside the loop in Python."""

from ...canvas import CENTRE, Scene
from ...story.paces import READING
from ...words.loop import loop
from ..code import listing
from ..diagrams import diagram
from ..plane.guides import further_entries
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
        picture, code, verdict = body.rows(None, max(190, 24 * len(loop(notation)) + 14), 84, gap=6)
    panels = [listing(code, notation, look), card(verdict, notation, look)]
    if len(notation.inputs) != 2:
        beats = page.direct(pace)
        return page.scene([diagram(picture, notation, beats, look), *panels], beats)
    entries = class_entries(notation, look, with_codes=True)
    entries += further_entries([notation], look, body.width >= 860)
    legend = Legend(entries, picture.width, look)
    plot, formula, key = picture.rows(
        None, 30 if notation.run.is_linear else 0, legend.height, gap=4
    )
    plane = RunPlane(plot, notation, look)
    beats = page.direct(pace, [plane])
    panels += [plane.panel(beats), legend.panel(key)]
    if notation.run.is_linear:
        panels.append(equation(formula, plane, beats, CENTRE))
    return page.scene(panels, beats)
