"""R as a circle that holds every point, and γ as the clearance of the best line."""

from collections.abc import Collection, Iterator
from fractions import Fraction

from ...canvas import CENTRE, Dots, Fill, Layer, Look, Shape, Stroke, Text, arrow, between, faded
from ...learning import Run
from ...learning.exact.margin import Bound
from ..plot.view import View


def sizes(
    run: Run, bound: Bound, look: Look, defining: str, using: Collection[str], view: View
) -> Layer:
    """Named under the caption that defines them, and bare under those that use them.

    The line moves then, and its labels need the room. Only where they can be drawn truly.
    """
    if run.has_bias or run.data.scaling or not view.is_equal:
        return Layer()
    named = list(_sizes(run, bound, view, look))
    bare: list[Shape] = [shape for shape in named if not isinstance(shape, Text)]
    shapes = {defining: named, **dict.fromkeys(using, bare)}
    return Layer(lambda moment: moment.caption, lambda caption: shapes.get(caption, []))


def _sizes(run: Run, bound: Bound, view: View, look: Look) -> Iterator[Shape]:
    theme, scale, zero = look.theme, view.scales[0], Fraction(0)
    best = view.line(Fraction(bound.direction[0]), Fraction(bound.direction[1]), zero)
    origin, margin = view.place((zero, zero)), float(bound.margin * scale)
    band = best._replace(c=best.c + margin).side(view.box.corners)
    yield Fill(best._replace(c=best.c - margin).side(band, positive=False), faded(theme.good, 0.16))
    yield Stroke(best.chord() or [], theme.good, 2.5, dashed=True)
    yield Dots(origin, float(bound.radius * scale), None, theme.accent, 2)
    edge = origin[0] + best.a * margin, origin[1] + best.b * margin
    farthest = view.place(run.data.points[bound.longest])
    yield from arrow(origin, edge, theme.good, 3)
    yield from arrow(origin, between(origin, farthest, 0.95), theme.accent, 3)
    (x, y), pen = between(origin, farthest, 0.6), look.pen
    gamma = pen.at("γ", edge[0] + best.a * 15, edge[1] + best.b * 15, 22, theme.good, CENTRE, True)
    radius = pen.at("R", x, y - 22, 22, theme.accent, CENTRE, True)
    labels = [gamma, radius] if gamma.box.gap_to(radius.box) > 0 else [radius]
    yield from (label for label in labels if label.box.depth_in(view.box.inset(0, 34)) > 0)
