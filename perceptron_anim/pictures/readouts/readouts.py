"""The small panels beside a plot: the equation, the verdict, and the count of mistakes."""

from collections.abc import Callable, Sequence

import numpy as np

from ...canvas import Box, Card, Dots, Look, Panel, Shape, Stroke
from ...canvas.pen import CENTRE, LEFT, RIGHT, SMALLEST
from ...story.commentary import Verdict
from ...story.keyframes import Playhead
from ...story.moments import Beat, Moment
from ...words.equation import spellings
from ..plane.projection import Keyframe
from ..plane.run_plane import RunPlane


def equation(
    box: Box,
    plane: RunPlane,
    beats: Sequence[Beat],
    align: float = LEFT,
    beside: Sequence[RunPlane] = (),
) -> Panel:
    """The line at rest. In a glide, the new one; and if there is room, the old one above it."""
    pen, theme, playhead, notation = (
        plane.look.pen,
        plane.look.theme,
        plane.playhead,
        plane.notation,
    )
    lines = [
        keyframe.weights
        for each in beside or [plane]
        for keyframe in each.playhead.keyframes(beats)
    ]
    for write in spellings(notation, lines):
        written = {weights: write(weights) for weights in lines}
        texts = {weights: each.text for weights, each in written.items()}
        if pen.widest(texts.values(), SMALLEST) <= box.width - 2:
            break
    size = pen.size_for(list(texts.values()), box.width - 2, 23 if box.height > 50 else 20)
    width = min(box.width, pen.widest(texts.values(), size) + 1)
    left = box.left + align * (box.width - width)
    *above, main = box._replace(left=left, right=left + width).rows(
        *[None] * (1 + (box.height > 50))
    )

    def draw(ends: tuple[Keyframe, Keyframe]) -> list[Shape]:
        start, end = ends
        lined = any(end.weights.w)
        colour = theme.ink if start is end else theme.accent
        shapes: list[Shape] = [
            pen.line(texts[end.weights], main, size, colour, RIGHT if lined else align)
        ]
        for row in above:
            if start is not end:
                shapes.append(pen.line(texts[start.weights], row, size, theme.muted, RIGHT))
            else:
                name = "The line" if written[end.weights].exact else "The line, rounded"
                whole = row._replace(right=box.right)
                shapes.append(pen.line(name if lined else "No line", whole, 19, theme.muted))
        return shapes

    return Panel(box, lambda moment: playhead.transition(moment)[:2], draw)


def verdict_card(box: Box, verdict: Verdict, look: Look) -> list[Shape]:
    theme, roomy = look.theme, box.height >= 130
    tone = getattr(theme, verdict.tone)
    heading, body = box.inset(16, 12 if roomy else 5).rows(36 if roomy else 28, None)
    ink = theme.ink if verdict.tone == "muted" else tone
    return [
        Card(box, theme.tint(tone)),
        look.pen.line(verdict.heading, heading, 26 if roomy else 22, ink, bold=True),
        *look.pen.paragraph(verdict.forms, body, 21, theme.ink, drop=0.4),
    ]


def card(box: Box, verdict: Callable[[Moment], Verdict], look: Look) -> Panel:
    return Panel(box, verdict, lambda state: verdict_card(box, state, look))


def count(box: Box, wrong: Callable[[Moment], int], total: int, look: Look) -> Panel:
    pen, theme = look.pen, look.theme
    label, figure = box.rows(26, None)
    rest = f" of {total:,}"
    size = pen.size_for([f"{total:,}{rest}"], box.width, min(38, figure.height * 0.85), True)
    x = box.left + pen.width(f"{total:,}", size, True) + 1

    def draw(number: int) -> list[Shape]:
        colour = theme.ink if number else theme.good
        return [pen.at(f"{number:,}", x, figure.y, size, colour, RIGHT, True)]

    backdrop = [
        pen.line("Misclassified", label, 19, theme.muted),
        pen.at(rest, x, figure.y, size, theme.muted),
    ]
    return Panel(box, wrong, draw, backdrop)


def thinned(values: np.ndarray, kept: Sequence[int]) -> np.ndarray:
    """Indices for a curve: those kept, and the lowest and highest value of each stretch."""
    chosen = {0, len(values) - 1, *kept}
    for stretch in np.array_split(np.arange(len(values)), min(50, len(values))):
        chosen |= {stretch[values[stretch].argmin()], stretch[values[stretch].argmax()]}
    return np.array(sorted(chosen))


def history(box: Box, playhead: Playhead, beats: Sequence[Beat], look: Look) -> Panel:
    """The count after each update so far. A long run is thinned."""
    pen, theme, run = look.pen, look.theme, playhead.run
    shown = [int(keyframe.order) for keyframe in playhead.keyframes(beats)]
    updates = thinned(run.misclassified, shown)
    counts = run.misclassified[updates]
    top = max(1, int(counts.max()))
    left = box.left + pen.width(f"{top:,}", SMALLEST) + 12
    plot = Box(left, box.top + 11, box.right - 8, box.bottom - 28)
    across, up = updates / max(1, run.updates), counts / top
    points = np.column_stack([plot.left + across * plot.width, plot.bottom - up * plot.height])

    def draw(update: int) -> list[Shape]:
        so_far = points[updates <= update]
        colour = theme.accent if counts[len(so_far) - 1] else theme.good
        width = 2.8 if len(points) < 60 else 1.6
        return [Stroke(so_far, theme.ink, width), Dots(so_far[-1], 6, colour)]

    backdrop: list[Shape] = [
        Stroke(
            [(plot.left, plot.top), (plot.left, plot.bottom), plot.corners[2]], theme.hairline, 1.5
        ),
        pen.at(f"{top:,}", left - 11, plot.top, SMALLEST, theme.muted, RIGHT),
        pen.at("0", left - 11, plot.bottom, SMALLEST, theme.muted, RIGHT),
        pen.at("updates", plot.x, box.bottom - 11, SMALLEST, theme.muted, CENTRE),
    ]
    return Panel(box, lambda moment: int(playhead.transition(moment).start.order), draw, backdrop)
