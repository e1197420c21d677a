"""A network's curve and its units' lines, beside its diagram and its loss."""

from ...canvas import Scene
from ...story.moments import Part
from ...story.paces import WATCHING
from ..choice import picture_of
from ..network.diagram import NetworkDiagram
from ..plane.guides import guide_entries
from ..plane.run_plane import RunPlane
from ..plot.legend import Legend, class_entries
from ..readouts.card import card
from ..readouts.count import count
from ..readouts.curves import loss_curve
from ..readouts.status import status
from .page import RunPage


def arrange(page: RunPage) -> Scene:
    look, body, notation, run = page.look, page.body, page.notations[0], page.runs[0]
    entries = [*class_entries(notation, look), *guide_entries(notation, look)]
    has_card = not (page.is_narrated and look.options.captions)  # a caption says as much
    if body.width >= 860:
        legend = Legend(entries, body.width, look)
        above, key = body.rows(None, legend.height, gap=2)
        plot, side = above.columns(None, min(430, 0.38 * body.width), gap=28)
        verdict, diagram, wrong, loss = side.rows(88 if has_card else 0, None, 40, 140, gap=8)
    else:
        legend = Legend(entries[:3], body.width, look)
        plot, row, wrong, key = body.rows(None, 0.26 * body.height, 34, legend.height, gap=4)
        diagram, loss = row.columns(None, 0.42 * row.width, gap=12)
        verdict = None
    plane = picture_of(plot, notation, look)
    beats = page.direct(WATCHING, [plane], can_build=isinstance(plane, RunPlane))
    mapped = plane.axes.view.box if isinstance(plane, RunPlane) else plot
    units = NetworkDiagram(diagram, notation, beats, look, mapped).panel()
    readouts = [loss_curve(loss, run, beats, look)]
    if verdict is None:
        readouts.append(status(wrong, plane))
    else:
        readouts.append(count(wrong, plane.count_wrong, len(run.data.points), look))
    if verdict and has_card:
        readouts.append(card(verdict, notation, look, beside_a_plot=plane.shows_coordinates))
    if beats[0].moment.cue:
        readouts = [each.revealed(lambda moment: moment.built(Part.REGIONS)) for each in readouts]
    return page.scene([plane.panel(beats), units, *readouts, legend.panel(key)], beats)
