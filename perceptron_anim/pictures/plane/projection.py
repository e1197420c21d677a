"""Points and models as they fall on screen: the one source for all that a plane shows."""

from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ...canvas import Box
from ...learning import Network, Run, Weights
from ...learning.recorded.surface import Surface
from ...story.keyframes import Keyframe
from ..plot.view import View
from ..tracking import Tracking, length
from .boundary import Boundary
from .straight import Straight

if TYPE_CHECKING:
    from .bent import Window


class Projection(Tracking[Boundary]):
    def __init__(self, view: View, run: Run | None = None) -> None:
        """With no run there are no points, and the models are lines in the view's own units."""
        self.view = view
        super().__init__(run, np.zeros((0, 2)) if run is None else self._placed(run))

    def _placed(self, run: Run) -> NDArray[np.float64]:
        return self.view.place_all(run.data.original)

    def _boundary(self, keyframe: Keyframe) -> Boundary:
        model, view = keyframe.model, self.view
        if isinstance(model, Weights):
            return self._straight(model)
        from .bent import Bent
        from .curved import Curved

        if isinstance(model, Network):
            return Bent(model, self._window)
        assert isinstance(model, Surface) and model.grid
        (left, right), (low, high) = model.grid
        grid = Box(*view.place((left, high)), *view.place((right, low)))
        return Curved(model.levels.astype(float), grid, view.box)

    @cached_property
    def _window(self) -> "Window":
        from .bent import Window

        return Window(self._as_trained)

    @cached_property
    def _as_trained(self) -> View:
        return self.view.standardized(self._run.data.scaling if self._run is not None else None)

    def _straight(self, weights: Weights) -> Straight:
        (a, b), c = self._on_the_axes(weights)
        if a or b:
            return Straight(*self.view.line(a, b, c - self.threshold))
        return Straight(0, 0, self._only_side(c), self.view.box)

    def _on_the_axes(self, weights: Weights) -> Weights:
        return weights.unscaled(self._run.data.scaling if self._run is not None else None)

    def _slope_of(self, weights: Weights) -> Fraction:
        pairs = zip(self._on_the_axes(weights).w, self.view.scales, strict=True)
        return length([w / scale for w, scale in pairs])
