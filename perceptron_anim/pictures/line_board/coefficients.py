"""A line beside its A, B and C, with a ring on its pivot or on a misclassified point."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ...canvas import Box, Dots, Layer, Look, Panel, Shape
from ...learning import Weights
from ...story.moments import Moment
from ...words import Precision
from ..plot.markers import markers
from .board import LineBoard, Row
from .line import Spot, equation


class Shot(NamedTuple):
    """What one cue ends on."""

    line: Weights
    pivot: Spot | None = None
    point: Spot | None = None  # of the negative class


def coefficients(box: Box, shots: Sequence[Shot], look: Look) -> list[Panel]:
    theme, board = look.theme, LineBoard(box, [shot.line for shot in shots], look)
    precision = Precision(look.options.digits)

    def state(moment: Moment) -> tuple[Shot, bool]:
        shot = shots[moment.cue]
        return shot, bool(shot.point and board.is_positive(moment, shot.point))

    def marks(state: tuple[Shot, bool]) -> list[Shape]:
        shot, wrong = state
        ringed = shot.pivot or shot.point
        if not ringed:
            return []
        spot = board.view.place(ringed)
        dot = markers(spot, 0, wrong, 9, theme) if shot.point else Dots(spot, 6, theme.accent)
        return [dot, Dots(spot, 20, None, theme.accent, 3.4)]

    def coefficient(name: str, before: Fraction, now: Fraction) -> Row:
        forms = [precision.at_most(most).stated(name, now) for most in (8, 4, 2)]
        if before == now:
            return Row(forms, theme.ink)
        was = precision.about(before)
        return Row(
            [look.say("transformations.was", value=each, before=was) for each in forms],
            theme.accent,
        )

    def rows(cue: int) -> list[Row]:
        old, new = shots[max(0, cue - 1)].line, shots[cue].line
        return [
            Row(["z = Ax + By + C"], theme.muted),
            Row([*equation(new, precision)], theme.ink, bold=True),
            *map(coefficient, "ABC", (*old.w, old.b), (*new.w, new.b)),
        ]

    rings = {spot for shot in shots for spot in (shot.pivot, shot.point) if spot}
    avoid = [Box.around(*board.view.place(ring), 50, 50) for ring in rings]
    return [board.plane(lambda _: 1, avoid).with_overlay(Layer(state, marks)), board.text(rows, 5)]
