"""The line's equation."""

from collections.abc import Sequence

from ...canvas import LEFT, RIGHT, SMALLEST, Box, Panel, Shape
from ...story.keyframes import Keyframe
from ...story.moments import Beat
from ...words.equation import spellings
from ..plane.run_plane import RunPlane


def equation(
    box: Box,
    plane: RunPlane,
    beats: Sequence[Beat],
    align: float = LEFT,
    beside: Sequence[RunPlane] = (),
) -> Panel:
    """The line at rest. In a glide, the new one; and if there is room, the old one above it."""
    pen, theme, say = plane.look.pen, plane.look.theme, plane.look.say
    planes = [each for each in beside or [plane] if each.run.is_linear]
    lines = [keyframe.weights for each in planes for keyframe in each.playhead.keyframes(beats)]
    for write in spellings(plane.notation, lines):
        written = {weights: write(weights) for weights in lines}
        texts = [each.text for each in written.values()]
        if pen.widest(texts, SMALLEST) <= box.width - 2:
            break
    has_two_rows = box.height > 50
    size = pen.size_for(texts, box.width - 2, 23 if has_two_rows else 20)
    width = min(box.width, pen.widest(texts, size) + 1)
    left = box.left + align * (box.width - width)
    column = box._replace(left=left, right=left + width)
    above, main = column.rows(None, None) if has_two_rows else (None, column)

    def draw(ends: tuple[Keyframe, Keyframe]) -> list[Shape]:
        start, end = ends
        (text, exact), has_line = written[end.weights], any(end.weights.w)
        colour = theme.ink if start is end else theme.accent
        shapes: list[Shape] = [pen.line(text, main, size, colour, RIGHT if has_line else align)]
        if above and start is not end:
            shapes.append(pen.line(written[start.weights].text, above, size, theme.muted, RIGHT))
        elif above:
            key = ("line" if exact else "line_rounded") if has_line else "no_line"
            row = above._replace(right=box.right)
            shapes.append(pen.line(say(f"readout.{key}"), row, 19, theme.muted))
        return shapes

    return Panel(box, lambda moment: plane.playhead.transition(moment)[:2], draw)
