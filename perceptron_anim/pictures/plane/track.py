"""One boundary through a clip, as it falls on a plot."""

from collections.abc import Sequence

from ...canvas import Colour, Shape, Stroke, faded
from ...story.keyframes import Transition
from ..tracking import Timeline
from .boundary import Boundary
from .projection import Projection


class Track(Timeline):
    projection: Projection

    def strokes(self, transition: Transition, colour: Colour, width: float) -> list[Shape]:
        shown: Sequence[Boundary] = self.projection.boundaries(transition)
        opacities = (1.0,) if len(shown) == 1 else (1 - transition.progress, transition.progress)
        outlines = zip((each.outline() for each in shown), opacities, strict=True)
        return [Stroke(line, faded(colour, k), width) for line, k in outlines if line is not None]
