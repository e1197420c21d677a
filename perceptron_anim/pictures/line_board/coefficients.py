"""A line beside sliders for its A, B and C, with a ring on its pivot or on a wrong point."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ...canvas import Box, Card, Dots, Look, Panel, Shape, fade, stage
from ...decimals import MINUS
from ...learning import Weights
from ...story.moments import Moment
from ...words.figures import SETTINGS, Figures, Precision
from ..plot import markers
from .board import LineBoard
from .clock import elapsed
from .line import Spot, added, terms
from .sliders import Change, Sliders


class Shot(NamedTuple):
    """What one cue ends on."""

    line: Weights
    pivot: Spot | None = None


def coefficients(
    box: Box, shots: Sequence[Shot], point: Spot, rate: Fraction, look: Look
) -> list[Panel]:
    """The last two shots show the point, and add it at this rate, which is negative to subtract."""
    theme, first, last = look.theme, shots[0].line, len(shots) - 1
    board = LineBoard(box, first, [point], look, below=164)
    changes = [Change(shots[max(0, k - 1)].line, shot.line, 1) for k, shot in enumerate(shots)]
    notes = _notes(first, (*point, Fraction(1)), rate, look)
    sliders = Sliders(board.side, changes, notes, look, board.is_wide)
    spot = board.view.place(point)
    label = board.coordinates(point, [first, shots[last].line])._replace(colour=theme.accent)
    ground = Card(label.box.inset(-3, -1), theme.paper, radius=6)  # the line may pass under it
    pivots = {shot.pivot: board.view.place(shot.pivot) for shot in shots if shot.pivot}
    avoid = [label.box, *(Box.around(*each, 40, 40) for each in (spot, *pivots.values()))]
    names = board.corner_names([shot.line for shot in shots], avoid)

    def state(moment: Moment) -> tuple[int, float]:
        return moment.cue, elapsed(moment, moment.cue)

    def coming_in(before: bool, now: bool, progress: float) -> float:
        """Marks change early in a cue, before the eye goes to the line."""
        share = stage(progress, 0, 0.15)
        if before == now:
            return float(now)
        return share if now else 1 - share

    def plane(state: tuple[int, float]) -> list[Shape]:
        cue, progress = state
        line, shapes = changes[cue]._replace(progress=progress).line, list[Shape]()
        shapes += board.regions(line)
        if line != first:
            shapes += [*board.swept(first, line), *board.grid(), *board.stroke(first, True)]
        else:
            shapes += board.grid()
        shapes += [*board.named(names, line), *board.stroke(line), *board.pointer(line, 0.82)]
        for pivot, place in pivots.items():
            ring = [Dots(place, 6, theme.accent), Dots(place, 17, None, theme.accent, 3)]
            was_shown = shots[max(0, cue - 1)].pivot == pivot
            shapes += fade(ring, coming_in(was_shown, shots[cue].pivot == pivot, progress))
        if cue >= last - 1:
            marks = [
                markers(spot, int(rate > 0), line.z(point) * rate <= 0, 9, theme),
                Dots(spot, 17, None, theme.accent, 3),
            ]
            is_seen = label.box.depth_in(board.view.box) > 0
            shapes += fade(
                [*marks, ground, label] if is_seen else marks, 1 if cue == last else progress
            )
        return shapes

    def moves(cue: int, k: int) -> bool:
        return terms(changes[cue].old)[k] != terms(changes[cue].new)[k]

    def side(state: tuple[int, float]) -> list[Shape]:
        cue, progress = state
        lit = [coming_in(moves(max(0, cue - 1), k), moves(cue, k), progress) for k in range(3)]
        noted = coming_in(False, cue == last, progress)
        return sliders.draw(changes[cue]._replace(progress=progress), lit, noted)

    return [
        Panel(board.view.box, state, plane, board.axes.backdrop),
        Panel(board.side, state, side),
    ]


def _notes(old: Weights, x: Sequence[Fraction], rate: Fraction, look: Look) -> list[list[str]]:
    """What the update does to A, B and C: as 2 − 0.5 × (−3), and then ever more briefly."""
    n, short = Figures(SETTINGS), Precision(look.options.digits).at_most(2)
    changes = [f"{MINUS if rate < 0 else '+'} {n.product(abs(rate), each)}" for each in x]
    sums = [f"{n(value)} {change}" for value, change in zip(terms(old), changes, strict=True)]
    results = (short.about(rate * each) for each in x)
    return [sums, changes, [text if text.startswith("≈") else added(text) for text in results]]
