"""The pocket's line or the mean: its name, its count and its equation."""

from collections.abc import Sequence

from ...canvas import RIGHT, Box, Look, Panel, Shape, Stroke, faded
from ...story.moments import Beat, Moment
from ...words import Notation
from ..tracking import Timeline
from .equation import fullest_spelling


def kept_line(
    box: Box, kept: Timeline, notation: Notation, beats: Sequence[Beat], look: Look
) -> Panel:
    """In a low box, only the name and the count."""
    pen, say, green = look.pen, look.say, look.theme.good
    heading, below = box.rows(28, None)
    lines = [keyframe.weights for keyframe in kept.playhead.keyframes(beats)]
    write, texts = fullest_spelling(notation, lines, notation.inputs, box, pen)
    size = pen.size_for(texts, box.width - 14, 24)
    most = pen.width(say("working.wrong_count", count=len(kept.run.data.points)), 21, True)
    sample, name, count = heading.columns(44, None, most + 8)
    backdrop: list[Shape] = [
        Stroke([(sample.left + 5, sample.y), (sample.right - 13, sample.y)], faded(green, 0.75), 9),
        pen.line(say(f"readout.kept.{kept.run.options.learner}"), name, 21, green, bold=True),
    ]

    def state(moment: Moment) -> tuple[int, str]:
        is_moving = kept.playhead.transition(moment).moving
        return kept.count_wrong(moment), write(kept.weights(moment), is_moving)

    def draw(state: tuple[int, str]) -> list[Shape]:
        wrong = pen.line(say("working.wrong_count", count=state[0]), count, 21, green, RIGHT, True)
        return [wrong, pen.line(state[1], below, size, green)] if below.height > 20 else [wrong]

    return Panel(box, state, draw, backdrop)
