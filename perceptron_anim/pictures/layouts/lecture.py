"""The plane or the neuron, beside the step's arithmetic and the worked table."""

from ...canvas import CENTRE, LEFT, Scene
from ...story.paces import FLOWING, READING
from ..diagrams import diagram
from ..plane.guides import further_entries
from ..plane.run_plane import RunPlane
from ..plot.legend import Legend, class_entries
from ..readouts.equation import equation
from ..worksheet.arithmetic import Arithmetic
from ..worksheet.ledger import ledger
from .page import RunPage

_ROOM_FOR_A_LEGEND = 360  # in any less, the plot needs it more
_STRIP = 88


def arrange(page: RunPage) -> Scene:
    look, body, notation = page.look, page.body, page.notations[0]
    beside, is_narrow = body.width >= 860, body.width < 560
    if beside:
        picture, work = body.columns(max(0.4 * body.width, body.width - 760), None, gap=20)
    else:  # one line of the working at a time leaves room for the picture
        picture, work = body.rows(None, _STRIP + (136 if body.height > 560 else 112), gap=4)
    in_a_column = beside or is_narrow
    if len(notation.inputs) == 2:
        key_width = picture.width if in_a_column else 0.4 * picture.width
        entries = class_entries(notation, look, with_codes=True)
        legend = Legend(entries + further_entries([notation], look, beside), key_width, look)
        has_legend = picture.height > _ROOM_FOR_A_LEGEND or not in_a_column
        if in_a_column:
            plot, formula, key = picture.rows(None, 30, legend.height if has_legend else 0, gap=4)
        else:
            plot, side = picture.columns(None, key_width, gap=14)
            _, formula, key, _ = side.rows(None, 34, legend.height, None, gap=12)
        plane = RunPlane(plot, notation, look)
        beats = page.direct(READING, [plane])
        panels = [plane.panel_with_sums(beats), *([legend.panel(key)] if has_legend else [])]
        if notation.run.is_linear:
            panels.append(equation(formula, plane, beats, CENTRE if in_a_column else LEFT))
    else:
        beats = page.direct(FLOWING)
        panels = [diagram(picture, notation, beats, look)]
    arithmetic = Arithmetic(notation, beats, look)
    if not beside:
        strip, table = work.rows(_STRIP, None, gap=2)
        panels += [arithmetic.strip(strip), ledger(table, notation, beats, look).panel]
        return page.scene(panels, beats)
    pitch = 42 if body.height > 580 else 35
    board, table = work.rows(sum(arithmetic.heights(work.width, pitch)), None, gap=6)
    panels.append(arithmetic.board(board, pitch, ledger(table, notation, beats, look)))
    return page.scene(panels, beats)
