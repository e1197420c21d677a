"""Points and models as they fall on screen: the one source for all that a plane shows."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from ...canvas import Box
from ...learning import Decision, Run, Weights
from ...learning.model import Mask
from ...learning.recorded.surface import Surface
from ...story.keyframes import Keyframe, Transition
from ..plot.view import View
from .boundary import Boundary
from .straight import Straight, Turn


class Projection:
    def __init__(self, view: View, run: Run | None = None) -> None:
        """With no run there are no points, and the models are lines in the view's own units."""
        self.view, self._run = view, run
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
        from .curved import Curved

        assert isinstance(model, Surface) and model.grid
        (left, right), (low, high) = model.grid
        grid = Box(*view.place((left, high)), *view.place((right, low)))
        return Curved(model.levels.astype(float), grid, view.box)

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
        view = self.view.standardized(self._run.data.scaling if self._run is not None else None)
        slopes = [w / scale for w, scale in zip(weights.w, view.scales, strict=True)]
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
        positive = shown[0].distance(*self.points[crossing].T) > 0
        wrong[crossing] = positive != self.targets[crossing]
        return wrong
