"""The boundary on screen at any moment, with the weights and the mistakes that belong to it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, Generic, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..decimals import to_float
from ..learning import Decision, Run, Weights
from ..learning.model import Mask
from ..story.keyframes import Keyframe, Playhead, Transition
from ..story.moments import Moment, Shot


class _Gliding(Protocol):
    @property
    def distance(self) -> Callable[..., Any]: ...

    def towards(self, end: Any) -> Any: ...


B = TypeVar("B", bound=_Gliding)


class Tracking(ABC, Generic[B]):
    def __init__(self, run: Run | None, points: NDArray[np.float64]) -> None:
        """`points` are in the coordinates that a boundary's `distance` takes."""
        self._run, self.points = run, points
        self._decision = Decision() if run is None else run.decision
        self.threshold = self._decision.threshold
        self.targets: Mask = np.zeros(0, bool) if run is None else run.data.targets
        self.boundary: Callable[[Keyframe], B] = cache(self._boundary)
        self.glide = cache(lambda start, end: self.boundary(start).towards(self.boundary(end)))
        self._slope, self.weights = lru_cache(8)(self._slope_of), lru_cache(1)(self._weights)
        self._wrong_at_rest = lru_cache(8)(self._recount)
        self.boundaries, self.wrong = lru_cache(1)(self._boundaries), lru_cache(1)(self._wrong)

    def with_opacities(self, transition: Transition) -> list[tuple[B, float]]:
        shown, progress = self.boundaries(transition), transition.progress
        return list(zip(shown, (1 - progress, progress) if shown[1:] else (1,), strict=True))

    def steepness(self, transition: Transition) -> float:
        """How much the z of the line on screen rises in a unit of `distance`."""
        weights = self.weights(transition)
        return to_float(self._slope(weights)) if any(weights.w) else 0.0

    @abstractmethod
    def _boundary(self, keyframe: Keyframe) -> B: ...

    def _slope_of(self, weights: Weights) -> Fraction:
        """How fast z grows with the distance from the boundary."""
        return length(weights.w)

    def _only_side(self, z: Fraction) -> int:
        """1 or −1: where w is 0, every point has this z."""
        sign = (z > self._decision.threshold) - (z < self._decision.threshold)
        return 1 if self._decision.from_signs(sign) else -1

    def _boundaries(self, transition: Transition) -> tuple[B, ...]:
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
        old, new = self.glide(start, end).mixture(transition.progress)
        # A line on screen is its weights over their slope there.
        ratio = self._slope(start.weights) / self._slope(end.weights)
        share = Fraction(new) * ratio / (Fraction(old) + Fraction(new) * ratio)
        share = Fraction(float(share))
        pairs = zip(
            (*start.weights.w, start.weights.b), (*end.weights.w, end.weights.b), strict=True
        )
        *w, b = (before + (after - before) * share for before, after in pairs)
        return Weights(tuple(w), b)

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
        zone = self._decision.dead_zone
        reach = float(zone) / self.steepness(transition) if zone else 0
        wrong[crossing] = np.where(targets, distances, -distances) <= reach
        return wrong


class Timeline:
    """One boundary through a clip: what pacing and the readouts ask of it."""

    shots: Sequence[Shot] = ()  # that its picture needs time for, before the run and after it

    def __init__(self, projection: Tracking[Any], playhead: Playhead) -> None:
        self.run, self.projection, self.playhead = playhead.run, projection, playhead

    def travel(self, moment: Moment) -> float:
        start, end = self.playhead.ends(moment)
        return 0.0 if start.model == end.model else self.projection.glide(start, end).travel

    def in_view(self, step: int) -> bool:
        return bool(self.projection.boundary(self.playhead.after(step)).in_view)

    def count_wrong(self, moment: Moment) -> int:
        """By the boundary on screen."""
        return int(np.count_nonzero(self.projection.wrong(self.playhead.transition(moment))))

    def weights(self, moment: Moment) -> Weights:
        """Those of the line on screen."""
        return self.projection.weights(self.playhead.transition(moment))


def length(vector: Sequence[Fraction]) -> Fraction:
    """Of any size: no square can overflow."""
    size = max(map(abs, vector))
    return size and size * Fraction(math.hypot(*(each / size for each in vector)))
