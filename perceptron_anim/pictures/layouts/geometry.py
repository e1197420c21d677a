"""The data beside the weights, where each update is a vector added tip to tail."""

from collections.abc import Callable

from ...canvas import Box, Layer, Panel, Scene
from ...story.paces import ADDING
from ..neuron.diagram import Neuron
from ..plane.guides import further_entries
from ..plane.run_plane import RunPlane
from ..plot.legend import Legend, class_entries
from ..plot.view import View
from ..readouts.card import card
from ..weights import space
from ..weights.addition import addition
from .page import RunPage

__all__ = ["RunPage", "arrange"]

_GAP = 20
_INDENT = 52  # past the ticks of a plot


def arrange(
    page: RunPage,
    aside: Callable[[Box], Panel] | None = None,
    among_points: Callable[[View], Layer] = lambda view: Layer(),
    among_weights: Callable[[View], Layer] = lambda view: Layer(),
) -> Scene:
    """`aside` takes the place of the verdict, and the layers go under each plot's marks."""
    look, body, notation = page.look, page.body, page.notations[0]
    has_plane = len(notation.inputs) == 2
    entries = class_entries(notation, look) + further_entries([notation], look, is_roomy=False)
    keys = [entries if has_plane else [], space.entries(notation, look)]
    if body.width > 1000:  # two columns, each with its plot, its key and its words
        width = (body.width - _GAP) / 2
        legends = [Legend(entries, width - _INDENT, look) for entries in keys]
        heights = max(each.height for each in legends), 96 if body.height > 580 else 84
        columns = (each.rows(None, *heights, gap=4) for each in body.columns(None, None, gap=_GAP))
        (left, right), under, (verdict, formula) = zip(*columns, strict=True)
        pairs = zip(legends, under, strict=True)
        panels = [legend.panel(box._replace(left=box.left + _INDENT)) for legend, box in pairs]
    else:
        is_wide = body.width > 560  # or else two plots need the room of the key
        legend = Legend([*keys[0], *keys[1]] if is_wide else [], body.width, look)
        heights = 76 if aside else 88, 68 if is_wide else 54
        plots, key, verdict, formula = body.rows(None, legend.height, *heights, gap=4)
        left, right = (
            plots.columns(None, None, gap=_GAP) if is_wide else plots.rows(None, None, gap=4)
        )
        panels = [legend.panel(key)] if is_wide else []
    if has_plane:
        plane = RunPlane(left, notation, look)
        beats = page.direct(ADDING, [plane])
        data = plane.panel(beats, among_points(plane.axes.view))
    else:
        beats = page.direct(ADDING)
        data = Neuron(left, notation, beats, look).panel()
    panels = [
        *panels,
        data,
        space.weight_space(right, notation, beats, look, among_weights),
        aside(verdict) if aside else card(verdict, notation, look),
        addition(formula, notation, look),
    ]
    return page.scene(panels, beats)
