"""The z of each point of a truth table, under the point. It counts along with the line."""

from fractions import Fraction
from itertools import combinations

from ...canvas import CENTRE, Box, Card, Layer, Look, Shape, faded
from ...decimals import rounded, spell
from ...learning import Weights
from ...story.moments import Moment
from ...words import Notation
from .track import Track

_MOST_POINTS = 4
_WIDTH, _HEIGHT, _DROP = 92, 24, 43  # far enough down to clear a ring


def places(track: Track) -> list[Box]:
    """None unless the points are few, and all labels stand clear."""
    points, plot = track.projection.points.tolist(), track.projection.view.box
    if len(points) > _MOST_POINTS or not track.run.is_linear or plot.height < 340:
        return []
    boxes = [Box.around(x, y + _DROP, _WIDTH, _HEIGHT) for x, y in points]
    rings = [Box.around(x, y, 58, 58) for x, y in points]
    is_clear = not any(box.meets(ring) for box in boxes for ring in rings)
    is_apart = not any(a.meets(b) for a, b in combinations(boxes, 2))
    foot = 0 if track.run.outcome == "converged" else 34  # where a note names the best line
    room = plot._replace(top=plot.top + 34, bottom=plot.bottom - foot)
    is_inside = all(box.depth_in(room) > 2 for box in boxes)
    return boxes if is_clear and is_apart and is_inside else []


def corner_sums(track: Track, boxes: list[Box], notation: Notation, look: Look) -> Layer:
    run, theme = track.run, look.theme

    def state(moment: Moment) -> tuple[Weights, bool]:
        return track.weights(moment), track.playhead.transition(moment).moving

    def draw(state: tuple[Weights, bool]) -> list[Shape]:
        (weights, is_counting), shapes = state, list[Shape]()
        for row, box in enumerate(boxes):
            terms = zip(weights.w, run.data.points[row], strict=True)
            z = sum((w * x for w, x in terms), Fraction(weights.b))
            forms = [notation.precision.at_most(most).stated("z", z) for most in (4, 2)]
            if is_counting:
                forms = [f"z ≈ {spell(rounded(z, 2), 2)}"]
            text = look.pen.line([*forms, ""], box.inset(3, 0), 20, theme.ink, CENTRE)
            if text.text:
                shapes += [Card(text.box.inset(-4, -1), faded(theme.paper, 0.75), radius=5), text]
        return shapes

    return Layer(state, draw)
