"""Points put into a line's equation, one for each cue; then the regions are painted, and swap."""

from collections.abc import Sequence

from ...canvas import (
    Box,
    Card,
    Dots,
    Fill,
    Look,
    Panel,
    Shape,
    Text,
    between,
    fade,
    faded,
    give_way,
    move,
    stage,
)
from ...learning import Weights
from ...story.moments import Moment, ease
from ..plot import markers
from .board import LineBoard
from .clock import elapsed
from .line import Spot, line_of, terms
from .substitutions import Substitutions

# Shares of a probe's cue. One thing happens at a time.
_APPEARS, _TRAVELS, _JUDGED = (0, 0.1), ((0.12, 0.5), (0.5, 0.88)), (0.9, 1)


def probing(box: Box, line: Weights, probes: Sequence[Spot], look: Look) -> list[Panel]:
    """One panel, since the coordinates travel from the plot to the sums."""
    theme, board = look.theme, LineBoard(box, line, probes, look, below=186)
    negated = line_of(*(-each for each in terms(line)))
    sums = Substitutions(board.side, [line, negated], probes, look, board.is_wide)
    labels = [board.coordinates(probe, [line]) for probe in probes]
    avoid = [label.box.inset(0, -24) for label in labels]
    names = {each: board.corner_names([each], avoid) for each in (line, negated)}

    def state(moment: Moment) -> tuple[float, ...]:
        return tuple(elapsed(moment, cue) for cue in range(1, len(probes) + 3))

    def point(row: int, shown: Weights, share: float, judged: float) -> list[Shape]:
        if not board.is_in_view(probes[row]):
            return []
        spot, side = board.view.place(probes[row]), int(shown.z(probes[row]) > 0)
        shapes = [
            *fade([Dots(spot, 7, theme.ink)], 1 - judged),
            *fade([Dots(spot, 17, None, theme.accent, 3)], 1 - stage(share, *_JUDGED)),
            *fade([markers(spot, side, False, 10, theme)], judged),
        ]
        if labels[row].box.depth_in(board.view.box) > 0:
            shapes.append(labels[row])
        return fade(shapes, stage(share, *_APPEARS))

    def draw(shares: tuple[float, ...]) -> list[Shape]:
        *tried, paint, swap = shares
        # What depends on the sign goes out, and comes back negated.
        shown, signed = line if swap < 0.5 else negated, abs(2 * swap - 1)
        plain = Fill(board.view.box.corners, faded(theme.tint(theme.muted), 1 - signed))
        shapes = [*board.axes.backdrop, *board.regions(shown, ease(paint)), plain, *board.grid()]
        signs = [*board.named(names[shown], shown), *board.pointer(shown, 0.5)]
        shapes += [*fade(signs, stage(paint, 0.7, 1) * signed), *board.stroke(line)]
        shapes += fade([sums.heading(shown)], signed)
        travellers = []
        for row, share in enumerate(tried):
            judged, travels = stage(share, *_JUDGED) * signed, [stage(share, *k) for k in _TRAVELS]
            written = (0.45 + 0.55 * stage(share, *_APPEARS)) * signed
            x, y = (float(each == 1) for each in travels)
            if not board.is_in_view(probes[row]):  # with nowhere to travel from, they fade in
                (x, y), travels = travels, [0, 0]
            shapes += [*point(row, shown, share, judged), sums.ground(row, shown, judged)]
            shapes += [Card(gap, theme.paper, radius=6) for gap in sums.gaps(row)]
            shapes += sums.draw(row, shown, [written, x, written, y, written, judged])
            for text, travel in zip(sums.texts(row, shown)[1:4:2], travels, strict=True):
                if 0 < travel < 1:
                    travellers += _travelling(text, labels[row].box, ease(travel), look)
        return give_way(shapes, travellers) + travellers

    return [Panel(box.inset(-8, -4), state, draw)]


def _travelling(text: Text, source: Box, share: float, look: Look) -> list[Shape]:
    """Out from under its source, on an arc that drops into its place from above."""
    start, end = (source.x, source.y), (text.box.x, text.box.y)
    bend = end[0], min(start[1], end[1]) - 60 if abs(start[1] - end[1]) < 90 else start[1]
    x, y = between(between(start, bend, share), between(bend, end, share), share)
    chip = Card(text.box.inset(-4, -2), look.theme.paper, look.theme.accent, 6)
    away = x - end[0], y - end[1]
    return fade(move([chip, text], away, 0), text.box.shifted(*away).gap_to(source) / 10)
