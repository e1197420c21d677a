"""One boundary through a clip, as it falls on a plot."""

from collections.abc import Sequence

import numpy as np

from ...canvas import Colour, Shape, Stroke, faded
from ...learning import Run, Weights
from ...story.keyframes import Playhead, Transition
from ...story.moments import Moment
from ..plot.view import View
from .boundary import Boundary
from .projection import Projection


class Track:
    def __init__(self, view: View, run: Run, playhead: Playhead) -> None:
        self.run, self.projection, self.playhead = run, Projection(view, run), playhead

    def travel(self, moment: Moment) -> float:
        start, end = self.playhead.ends(moment)
        return 0.0 if start.model == end.model else self.projection.glide(start, end).travel

    def in_view(self, step: int) -> bool:
        return self.projection.boundary(self.playhead.after(step)).in_view

    def count_wrong(self, moment: Moment) -> int:
        """By the boundary on screen."""
        return int(np.count_nonzero(self.projection.wrong(self.playhead.transition(moment))))

    def weights(self, moment: Moment) -> Weights:
        """Those of the line on screen."""
        return self.projection.weights(self.playhead.transition(moment))

    def strokes(self, transition: Transition, colour: Colour, width: float) -> list[Shape]:
        shown: Sequence[Boundary] = self.projection.boundaries(transition)
        opacities = (1.0,) if len(shown) == 1 else (1 - transition.progress, transition.progress)
        outlines = zip((each.outline() for each in shown), opacities, strict=True)
        return [Stroke(line, faded(colour, k), width) for line, k in outlines if line is not None]
