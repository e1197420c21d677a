"""R as a circle that holds every point, and γ as the clearance of the best line."""

from fractions import Fraction

from ...drawing import Dots, Fill, Look, Shape, Stroke, arrow, faded
from ...drawing.pen import CENTRE
from ...geometry.lines import between
from ...geometry.view import View
from ...training.margin import Bound


def radius_and_margin(bound: Bound, view: View, look: Look) -> list[Shape]:
    """For a view with equal scales, of a run with no bias."""
    theme, scale, zero = look.theme, float(view.scales[0]), Fraction(0)
    best = view.line(Fraction(bound.direction[0]), Fraction(bound.direction[1]), zero)
    origin, margin, radius = view.place((zero, zero)), bound.margin * scale, bound.radius * scale
    band = best._replace(c=best.c + margin).side(view.box.corners)
    band = best._replace(c=best.c - margin).side(band, positive=False)
    edge, rim = (
        (origin[0] + best.a * margin, origin[1] + best.b * margin),
        (origin[0] - radius, origin[1]),
    )
    gamma = look.pen.at(
        "γ", edge[0] + best.a * 15, edge[1] + best.b * 15, 22, theme.good, CENTRE, True
    )
    x, y = between(origin, rim, 0.45)
    labels = [gamma, look.pen.at("R", x, y - 15, 22, theme.accent, CENTRE, True)]
    return [
        Fill(band, faded(theme.good, 0.16)),
        Stroke(best.chord() or [], theme.good, 2.5, dashed=True),
        Dots(origin, radius, None, theme.accent, 2),
        *arrow(origin, edge, theme.good, 3),
        *arrow(origin, rim, theme.accent, 3),
        *(label for label in labels if label.box.depth_in(view.box.inset(0, 34)) > 0),
    ]
