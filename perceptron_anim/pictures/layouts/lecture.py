"""The plane or the neuron, beside the step's arithmetic and the worked table."""

from ...canvas import Box, Scene
from ...story.paces import FLOWING, READING
from ..neuron.diagram import Neuron
from ..plane.run_plane import RunPlane
from ..plot.legend import Legend, class_entries
from ..readouts import readouts
from ..worksheet.arithmetic import Arithmetic
from ..worksheet.ledger import ledger
from .page import Page


def arrange(page: Page) -> Scene:
    look, body, notation = page.look, page.body, page.notations[0]
    beside = body.width >= 860
    if beside:
        picture, work = body.columns(max(0.4 * body.width, body.width - 760), None, gap=20)
        pitch = 36 if body.height > 580 else 31
    else:
        picture, work = body.rows(None, min(380, 0.6 * body.height), gap=4)
        pitch = 24
    if len(notation.inputs) == 2:
        key_width = picture.width if beside else 0.46 * picture.width
        legend = Legend(class_entries(notation, look, with_codes=True), key_width, look)
        plot, formula, key = _plane_parts(picture, legend.height, key_width)
        plane = RunPlane(plot, notation, look)
        beats = page.direct(READING, [plane])
        equation = readouts.equation(formula, plane, beats, 0.5 * beside)
        panels = [plane.panel(beats), equation, legend.panel(key)]
    else:
        beats = page.direct(FLOWING)
        panels = [Neuron(picture, notation, beats, look).panel()]
    arithmetic = Arithmetic(notation, beats, look)
    board, table = work.rows(sum(arithmetic.heights(work.width, pitch)), None, gap=6)
    return page.scene(
        [*panels, arithmetic.board(board, pitch), ledger(table, notation, beats, look)], beats
    )


def _plane_parts(picture: Box, key_height: float, key_width: float) -> list[Box]:
    """The plot, its equation and its legend: in a column, or with the plot to the left."""
    if key_width == picture.width:
        return picture.rows(None, 30, key_height, gap=4)
    plot, side = picture.columns(None, key_width, gap=14)
    return [plot, *side.rows(60, None, gap=12)]
