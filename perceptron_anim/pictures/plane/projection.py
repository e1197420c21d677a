"""Points and models as they fall on screen: the one source for all that a plane shows."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ...canvas import Box
from ...decimals import to_float
from ...learning import Decision, Network, Run, Weights
from ...learning.model import Mask
from ...learning.recorded.surface import Surface
from ...story.keyframes import Keyframe, Transition
from ..plot.view import View
from .boundary import Boundary
from .straight import Straight, Turn

if TYPE_CHECKING:
    from .bent import Window


class Projection:
    def __init__(self, view: View, run: Run | None = None) -> None:
        """With no run there are no points, and the models are lines in the view's own units."""
        self.view, self._run = view, run
        self.threshold = run.decision.threshold if run is not None else Fraction(0)
        self.points: NDArray[np.float64] = np.zeros((0, 2))
        self.targets: Mask = np.zeros(0, bool)
        if run is not None:
            self.points, self.targets = view.place_all(run.data.original), run.data.targets
        self.boundary: Callable[[Keyframe], Boundary] = cache(self._boundary)
        self.glide = cache(lambda start, end: self.boundary(start).towards(self.boundary(end)))
        self._slope, self.weights = lru_cache(8)(self._slope_of), lru_cache(1)(self._weights)
        self._wrong_at_rest = lru_cache(8)(self._recount)
        self.boundaries, self.wrong = lru_cache(1)(self._boundaries), lru_cache(1)(self._wrong)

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

    def steepness(self, transition: Transition) -> float:
        """How much the z of the line on screen rises in a unit of the screen."""
        weights = self.weights(transition)
        return to_float(self._slope(weights)) if any(weights.w) else 0.0

    def _straight(self, weights: Weights) -> Straight:
        decision = self._run.decision if self._run is not None else Decision()
        (a, b), c = weights.unscaled(self._run.data.scaling if self._run is not None else None)
        if a or b:
            return Straight(*self.view.line(a, b, c - decision.threshold))
        sign = (c > decision.threshold) - (c < decision.threshold)
        return Straight(0, 0, 1 if decision.from_signs(sign) else -1, self.view.box)

    def _boundaries(self, transition: Transition) -> tuple[Boundary, ...]:
        """The one on screen, or the two that are cross-fading."""
        start, end, progress, seconds = transition
        if not transition.moving:
            return (self.boundary(end),)
        gliding = self.glide(start, end).at(progress, seconds)
        return (gliding,) if gliding else (self.boundary(start), self.boundary(end))

    def _weights(self, transition: Transition) -> Weights:
        """Those of the line on screen. In a glide they lie between the two ends' weights."""
        start, end = transition.start, transition.end
        if not transition.moving or len(self.boundaries(transition)) > 1:
            return transition.nearer.weights
        turn = self.glide(start, end)
        assert isinstance(turn, Turn)
        old, new = turn.mixture(transition.progress)
        # A line on screen is its weights over their slope there.
        ratio = self._slope(start.weights) / self._slope(end.weights)
        share = Fraction(new) * ratio / (Fraction(old) + Fraction(new) * ratio)
        share = Fraction(float(share))
        pairs = zip(
            (*start.weights.w, start.weights.b), (*end.weights.w, end.weights.b), strict=True
        )
        *w, b = (before + (after - before) * share for before, after in pairs)
        return Weights(tuple(w), b)

    def _slope_of(self, weights: Weights) -> Fraction:
        slopes = [w / scale for w, scale in zip(weights.w, self._as_trained.scales, strict=True)]
        size = max(map(abs, slopes))
        return size * Fraction(math.hypot(*(slope / size for slope in slopes)))

    def _recount(self, keyframe: Keyframe) -> Mask:
        return self.targets if self._run is None else self._run.wrong(keyframe.model)

    def _wrong(self, transition: Transition) -> Mask:
        """Exact at rest. In a glide, a point changes as the boundary crosses it."""
        shown = self.boundaries(transition)
        if not transition.moving or len(shown) > 1:
            return self._wrong_at_rest(transition.nearer)
        wrong = self._wrong_at_rest(transition.end).copy()
        crossing = np.flatnonzero(wrong != self._wrong_at_rest(transition.start))
        distances, targets = shown[0].distance(*self.points[crossing].T), self.targets[crossing]
        zone = self._run.decision.dead_zone if self._run is not None else None
        reach = float(zone) / self.steepness(transition) if zone else 0
        wrong[crossing] = np.where(targets, distances, -distances) <= reach
        return wrong
