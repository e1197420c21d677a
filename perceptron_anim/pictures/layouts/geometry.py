"""The data beside the weights, where each update is a vector added tip to tail."""

from collections.abc import Callable

from ...canvas import Box, Layer, Panel, Scene
from ...story.paces import ADDING
from ..neuron.diagram import Neuron
from ..plane.run_plane import RunPlane
from ..plot.legend import Legend, class_entries
from ..plot.view import View
from ..readouts.card import card
from ..weights import space
from ..weights.addition import addition
from .page import RunPage

__all__ = ["RunPage", "arrange"]


def arrange(
    page: RunPage,
    aside: Callable[[Box], Panel] | None = None,
    beneath: Callable[[View], Layer] = lambda view: Layer(),
) -> Scene:
    """`aside` takes the place of the verdict, and `beneath` is drawn under the points."""
    look, body, notation = page.look, page.body, page.notations[0]
    has_plane = len(notation.inputs) == 2
    entries = class_entries(notation, look) if has_plane else []
    legend = Legend(entries + space.entries(notation, look), body.width, look)
    has_legend = body.width > 560 or body.height > 560  # or else two plots need its room
    if body.width > 1000:
        plots, key, foot = body.rows(None, legend.height, 104 if body.height > 580 else 84, gap=6)
        verdict, formula = foot.columns(0.4 * body.width, None, gap=16)
        formula = formula.inset(0, (formula.height - 64) / 2)
    else:
        plots, key, foot = body.rows(None, legend.height if has_legend else 0, 150, gap=6)
        verdict, formula = foot.rows(88, None, gap=4)
    left, right = plots.columns(None, None, gap=20) if body.width > 560 else plots.rows(None, None)
    if has_plane:
        plane = RunPlane(left, notation, look)
        beats = page.direct(ADDING, [plane])
        data = plane.panel(beats, beneath(plane.axes.view))
    else:
        beats = page.direct(ADDING)
        data = Neuron(left, notation, beats, look).panel()
    panels = [
        data,
        space.weight_space(right, notation, beats, look),
        *([legend.panel(key)] if has_legend else []),
        aside(verdict) if aside else card(verdict, notation, look),
        addition(formula, notation, look),
    ]
    return page.scene(panels, beats)
