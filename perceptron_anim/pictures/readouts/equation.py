"""The line's equation. Its numbers count along with the line."""

from collections.abc import Callable, Sequence

from ...canvas import LEFT, SMALLEST, Box, Panel, Pen
from ...learning import Weights
from ...story.moments import Beat, Moment
from ...words import Notation
from ...words.equation import spellings
from ..run_picture import RunPicture
from ..tracking import Timeline


def equation(
    box: Box,
    plane: RunPicture,
    beats: Sequence[Beat],
    align: float = LEFT,
    beside: Sequence[RunPicture] = (),
) -> Panel:
    """`beside` other runs, it is spelled as theirs are, and gives the line that its run keeps."""
    pen, theme = plane.look.pen, plane.look.theme
    planes = [each for each in beside or [plane] if each.run.is_linear]
    shown: Timeline = plane.kept if beside and plane.kept else plane
    timelines = [shown, *planes]
    lines = [line.weights for each in timelines for line in each.playhead.keyframes(beats)]
    # Beside a standardized run, x₁ and x₂ are its axes alone.
    is_named = not plane.run.data.scaling and any(each.run.data.scaling for each in beside)
    inputs = plane.notation.feature_names if is_named else plane.notation.inputs
    write, texts = fullest_spelling(plane.notation, lines, inputs, box, pen)
    size = pen.size_for(texts, box.width - 14, 26 if box.height > 34 else 21)
    width = min(box.width, pen.widest(texts, size) + 12)
    left = box.left + align * (box.width - width)
    room = box._replace(left=left, right=left + width)

    def state(moment: Moment) -> str:
        return write(shown.weights(moment), shown.playhead.transition(moment).moving)

    ink = theme.ink if shown is plane else theme.good
    return Panel(box, state, lambda text: [pen.line(text, room, size, ink, align)])


def fullest_spelling(
    notation: Notation, lines: Sequence[Weights], inputs: Sequence[str], box: Box, pen: Pen
) -> tuple[Callable[[Weights, bool], str], list[str]]:
    """The first in which all the lines fit across the box, and the lines as it writes them."""
    for write in spellings(notation, lines, inputs):
        texts = [write(weights, True) for weights in lines]
        if pen.widest(texts, SMALLEST) <= box.width - 2:
            break
    return write, texts
