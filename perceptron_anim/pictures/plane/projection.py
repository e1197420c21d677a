"""Points in a view and the lines that cross it: the one source for all that a plane shows."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...data import Dataset
from ...learning import Run, Weights
from ..plot.lines import Line
from ..plot.view import Range, View
from .glide import Glide

Mask = NDArray[np.bool_]


class Keyframe(NamedTuple):
    """Weights that the picture rests on. Each has its own `order`, as weights can recur."""

    order: float
    weights: Weights

    def __hash__(self) -> int:
        return hash(self.order)


class Transition(NamedTuple):
    """Part of the way between two keyframes. At rest, both are the same."""

    start: Keyframe
    end: Keyframe
    progress: float = 1.0
    seconds: float = 0.0

    @classmethod
    def of(cls, start: Keyframe, end: Keyframe, progress: float, seconds: float) -> "Transition":
        still = progress >= 1 or start.weights == end.weights
        return cls(end, end) if still else cls(start, end, progress, seconds)

    @property
    def moving(self) -> bool:
        return self.progress < 1


class Projection:
    def __init__(
        self,
        view: View,
        points: NDArray[np.float64],
        targets: Mask,
        line_of: Callable[[Weights], Line],
        judge: Callable[[Weights], Mask],
    ) -> None:
        self.view, self.points, self.targets = view, points, targets
        self.line: Callable[[Keyframe], Line] = cache(lambda keyframe: line_of(keyframe.weights))
        self._exact = lru_cache(8)(lambda keyframe: judge(keyframe.weights))
        self.glide = cache(lambda start, end: Glide(self.line(start), self.line(end)))
        self.lines, self.wrong = lru_cache(1)(self._lines), lru_cache(1)(self._wrong)

    @classmethod
    def empty(cls, view: View) -> "Projection":
        none = np.zeros(0, bool)
        return cls(
            view, np.zeros((0, 2)), none, lambda k: view.line(k.w[0], k.w[1], k.b), lambda _: none
        )

    @classmethod
    def of_run(cls, view: View, run: Run) -> "Projection":
        def line_of(weights: Weights) -> Line:
            (a, b), c = run.in_users_units(weights)
            return view.line(a, b, c - run.threshold, fires_on_tie=run.options.tie == "positive")

        points = view.place_all(run.data.original)
        return cls(view, points, run.data.targets, line_of, run.wrong)

    def _lines(self, transition: Transition) -> tuple[Line, ...]:
        """The line on screen, or the two that are cross-fading."""
        if not transition.moving:
            return (self.line(transition.end),)
        line = self.glide(transition.start, transition.end).at(
            transition.progress, transition.seconds
        )
        return (line,) if line else (self.line(transition.start), self.line(transition.end))

    def _wrong(self, transition: Transition) -> Mask:
        """Exact at rest. In a glide, a point changes as the line crosses it."""
        before, after = self._exact(transition.start), self._exact(transition.end)
        if not transition.moving or len(lines := self.lines(transition)) > 1:
            return after if transition.progress >= 0.5 else before
        crossing, wrong = np.flatnonzero(before != after), after.copy()
        wrong[crossing] = (lines[0].distance(*self.points[crossing].T) > 0) != self.targets[
            crossing
        ]
        return wrong


def ranges_of(*sets: Dataset) -> list[Range]:
    """What a view must hold to show all of these, in the user's units."""
    bounds = [bound for data in sets for bound in data.original.bounds()]
    return [(min(values), max(values)) for values in zip(*bounds, strict=True)]
