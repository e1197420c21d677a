"""The data beside the weights, where each update is a vector added tip to tail."""

from collections.abc import Callable

from ...canvas import Box, Panel, Scene
from ...story.commentary import Commentary
from ...story.paces import ADDING
from ..neuron.diagram import Neuron
from ..plane.run_plane import RunPlane
from ..plot.legend import Legend, class_entries
from ..plot.view import View
from ..readouts import readouts
from ..weights import space as weight_space
from ..weights.addition import addition
from .page import Page


def arrange(
    page: Page,
    aside: Callable[[Box], Panel] | None = None,
    dress: Callable[[Panel, View], Panel] = lambda plane, _: plane,
) -> Scene:
    """`aside` takes the place of the verdict, and `dress` may add to the data's plane."""
    look, body, notation = page.look, page.body, page.notations[0]
    has_plane = len(notation.inputs) == 2
    entries = class_entries(notation, look) * has_plane + weight_space.entries(notation, look)
    legend = Legend(entries, body.width, look)
    wide = body.width > 1000
    plots, key, foot = body.rows(
        None, legend.height, (104 if body.height > 580 else 84) if wide else 150, gap=6
    )
    left, right = plots.columns(None, None, gap=20)
    card, formula = (
        foot.columns(0.4 * body.width, None, gap=16) if wide else foot.rows(88, None, gap=4)
    )
    if has_plane:
        plane = RunPlane(left, notation, look)
        beats = page.direct(ADDING, [plane])
        data = dress(plane.panel(beats), plane.axes.view)
    else:
        beats = page.direct(ADDING)
        data = Neuron(left, notation, beats, look).panel()
    panels = [
        data,
        weight_space.weight_space(right, notation, beats, look),
        legend.panel(key),
        aside(card) if aside else readouts.card(card, Commentary(notation), look),
        addition(formula.inset(0, (formula.height - 64) / 2 * wide), notation, look),
    ]
    return page.scene(panels, beats)
