"""The plot, with its equation, a verdict on each point and the count of mistakes."""

from ...canvas import CENTRE, LEFT, Box, Scene
from ...learning import Run
from ...story.paces import WATCHING
from ..plane.run_plane import RunPlane
from ..plot.legend import Legend, class_entries
from ..readouts.card import card
from ..readouts.count import count
from ..readouts.curves import loss_curve, mistakes_curve
from ..readouts.equation import equation
from .page import RunPage


def arrange(page: RunPage) -> Scene:
    look, body, notation, run = page.look, page.body, page.notations[0], page.runs[0]
    beside = body.width >= 860
    width = min(350, 0.37 * body.width) if beside else body.width
    legend = Legend(class_entries(notation, look), width, look)
    boxes = (
        _in_a_sidebar(body, width, run, legend.height)
        if beside
        else _below(body, run, legend.height)
    )
    plane = RunPlane(boxes["plot"], notation, look)
    beats = page.direct(WATCHING, [plane])
    panels = [plane.panel(beats)]
    if "equation" in boxes:
        panels.append(equation(boxes["equation"], plane, beats, LEFT if beside else CENTRE))
    panels += [
        card(boxes["card"], notation, look),
        count(boxes["count"], plane.count_wrong, len(run.data.points), look),
        legend.panel(boxes["legend"]),
    ]
    if "mistakes" in boxes and boxes["mistakes"].height >= 80:
        panels.append(mistakes_curve(boxes["mistakes"], plane.playhead, beats, look))
    if "loss" in boxes:
        panels.append(loss_curve(boxes["loss"], run, beats, look))
    return page.scene(panels, beats)


def _in_a_sidebar(body: Box, width: float, run: Run, legend: float) -> dict[str, Box]:
    plot, side = body.columns(None, width, gap=26)
    heights = {
        "equation": 60 if run.is_linear else 0,
        "card": 164 if run.data.scaling else 140,  # to end on the line in the user's units
        "count": 72,
        "mistakes": None,
        "loss": (140 if run.is_linear else 180) if run.losses else 0,
        "legend": legend,
    }
    return {"plot": plot, **_stacked(side, heights, gap=12)}


def _below(body: Box, run: Run, legend: float) -> dict[str, Box]:
    is_wide = body.width >= 560
    heights = {
        "plot": None,
        "equation": 30 if run.is_linear else 0,
        "card": 108,
        "count": 0 if is_wide else 56,
        "loss": 100 if run.losses else 0,
        "legend": legend,
    }
    boxes = _stacked(body, heights, gap=6 if is_wide else 4)
    if is_wide:
        boxes["card"], beside = boxes["card"].columns(None, 210, gap=20)
        boxes["count"] = beside.inset(0, 16)
    return boxes


def _stacked(box: Box, heights: dict[str, float | None], gap: float) -> dict[str, Box]:
    """A row for each part that has any height."""
    wanted = {name: height for name, height in heights.items() if height != 0}
    return dict(zip(wanted, box.rows(*wanted.values(), gap=gap), strict=True))
