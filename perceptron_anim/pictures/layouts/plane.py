"""The plot, with its equation, a verdict, the update as a sum, and the count of mistakes."""

from ...canvas import CENTRE, LEFT, Box, Scene
from ...learning import Run
from ...story.moments import Part
from ...story.paces import WATCHING
from ...story.plans import is_gradual
from ..choice import picture_of
from ..plane.guides import guide_entries
from ..plane.run_plane import RunPlane
from ..plot.legend import Legend, class_entries
from ..readouts.bars import weight_bars
from ..readouts.card import card
from ..readouts.columns import Columns
from ..readouts.count import count
from ..readouts.curves import loss_curve, mistakes_curve
from ..readouts.equation import equation
from ..readouts.heights import lift_table
from ..readouts.kept import kept_line
from ..readouts.margins import Rival, margins
from .page import RunPage


def arrange(page: RunPage) -> Scene:
    look, body, notation, run = page.look, page.body, page.notations[0], page.runs[0]
    beside = body.width >= 860
    width = min(400, 0.38 * body.width) if beside else body.width
    legend = Legend(class_entries(notation, look) + guide_entries(notation, look), width, look)
    has_reference = bool(look.options.reference)
    boxes = (
        _in_a_sidebar(body, width, run, legend.height, has_reference)
        if beside
        else _below(body, run, legend.height, has_reference)
    )
    plane = picture_of(boxes["plot"], notation, look)
    beats = page.direct(WATCHING, [plane], can_build=True)
    columns = Columns(boxes["sum"], plane, beats) if "sum" in boxes else None
    has_sum = bool(columns and columns.fits)
    says_less = has_sum or len(notation.inputs) > 4  # than the point and the line in its units
    readouts = [
        card(boxes["card"], notation, look, beside_a_plot=says_less and plane.shows_coordinates),
        count(boxes["count"], plane.count_wrong, len(run.data.points), look),
    ]
    if "equation" in boxes:
        readouts.append(equation(boxes["equation"], plane, beats, LEFT if beside else CENTRE))
    if columns and has_sum:
        readouts.append(columns.panel())
    elif columns and len(notation.inputs) > 2:
        readouts.append(weight_bars(boxes["sum"], plane, beats))
    if "mistakes" in boxes and boxes["mistakes"].height >= 70:
        readouts.append(mistakes_curve(boxes["mistakes"], plane, beats))
    if plane.kept:
        readouts.append(kept_line(boxes["kept"], plane.kept, notation, beats, look))
    if isinstance(plane, RunPlane) and plane.reference:
        rivals = [
            Rival.of_a_run(plane, look.say("margins.learned"), look.theme.ink, look),
            Rival.of_a_reference(plane.reference, run.data, look),
        ]
        readouts += margins(boxes["margins"], rivals, run.data, beats, look)
    if "loss" in boxes:
        readouts.append(loss_curve(boxes["loss"], run, beats, look))
    if beats[0].moment.cue:
        first = 1 if run.data.lift else 0  # the card tells of the lift meanwhile
        readouts[first:] = [
            each.revealed(lambda moment: moment.built(Part.REGIONS)) for each in readouts[first:]
        ]
    if run.data.lift and "sum" in boxes:
        table = lift_table(boxes["sum"], notation, look)
        readouts = [
            each.with_overlay(table) if each.box == boxes["sum"] else each for each in readouts
        ]
    return page.scene([plane.panel(beats), *readouts, legend.panel(boxes["legend"])], beats)


def _in_a_sidebar(
    body: Box, width: float, run: Run, legend: float, has_reference: bool
) -> dict[str, Box]:
    plot, side = body.columns(None, width, gap=28)
    is_stepwise = run.learner or not (run.losses or is_gradual(run))
    has_sum = run.is_linear and is_stepwise and not (run.kept or has_reference)
    heights = {
        "equation": 38 if run.is_linear else 0,
        "card": 116,
        "sum": (148 if side.height > 560 else 128) if has_sum else 0,
        "count": 50,
        "kept": 62 if run.kept else 0,
        "margins": 136 if has_reference else 0,
        "mistakes": 0 if run.descends else None,
        "loss": None if run.descends else (130 if has_reference else 190) if run.losses else 0,
        "legend": legend,
    }
    return {"plot": plot, **_stacked(side, heights, gap=10)}


def _below(body: Box, run: Run, legend: float, has_reference: bool) -> dict[str, Box]:
    is_wide = body.width >= 560
    heights = {
        "plot": None,
        "equation": 30 if run.is_linear else 0,
        "card": 108 if run.data.scaling else 92,
        "count": 0 if is_wide else 40,
        "kept": 28 if run.kept else 0,
        "margins": 52 if has_reference else 0,
        "loss": 100 if run.losses and not has_reference else 0,
        "legend": legend,
    }
    boxes = _stacked(body, heights, gap=6 if is_wide else 4)
    if is_wide:
        boxes["card"], beside = boxes["card"].columns(None, 250, gap=20)
        boxes["count"] = beside.inset(0, 18)
    return boxes


def _stacked(box: Box, heights: dict[str, float | None], gap: float) -> dict[str, Box]:
    """A row for each part that has any height."""
    wanted = {name: height for name, height in heights.items() if height != 0}
    return dict(zip(wanted, box.rows(*wanted.values(), gap=gap), strict=True))
