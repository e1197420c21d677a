"""Points in a view and the lines that cross it: the one source for all that a plane shows."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..data import Dataset
from ..training import Run, Weights
from .glide import Glide
from .lines import Line
from .view import Range, View

Mask = NDArray[np.bool_]


class Station(NamedTuple):
    """Weights that the picture rests on. Each has its own `order`, as weights can recur."""

    order: float
    weights: Weights

    def __hash__(self) -> int:
        return hash(self.order)


class Leg(NamedTuple):
    """Part of the way between two stations. At rest, both are the same."""

    start: Station
    end: Station
    progress: float = 1.0
    seconds: float = 0.0

    @classmethod
    def of(cls, start: Station, end: Station, progress: float, seconds: float) -> "Leg":
        still = progress >= 1 or start.weights == end.weights
        return cls(end, end) if still else cls(start, end, progress, seconds)

    @property
    def moving(self) -> bool:
        return self.progress < 1


class Field:
    def __init__(
        self,
        view: View,
        points: NDArray[np.float64],
        targets: Mask,
        line_of: Callable[[Weights], Line],
        judge: Callable[[Weights], Mask],
    ) -> None:
        self.view, self.points, self.targets = view, points, targets
        self.line: Callable[[Station], Line] = cache(lambda station: line_of(station.weights))
        self._exact = lru_cache(8)(lambda station: judge(station.weights))
        self.glide = cache(lambda start, end: Glide(self.line(start), self.line(end)))
        self.lines, self.wrong = lru_cache(1)(self._lines), lru_cache(1)(self._wrong)

    @classmethod
    def empty(cls, view: View) -> "Field":
        none = np.zeros(0, bool)
        return cls(
            view, np.zeros((0, 2)), none, lambda k: view.line(k.w[0], k.w[1], k.b), lambda _: none
        )

    @classmethod
    def of_run(cls, view: View, run: Run) -> "Field":
        def line_of(weights: Weights) -> Line:
            (a, b), c = run.in_users_units(weights)
            return view.line(a, b, c - run.threshold, fires_on_tie=run.options.tie == "positive")

        points = view.place_all(run.data.original)
        return cls(view, points, run.data.targets, line_of, run.wrong)

    def _lines(self, leg: Leg) -> tuple[Line, ...]:
        """The line on screen, or the two that are cross-fading."""
        if not leg.moving:
            return (self.line(leg.end),)
        line = self.glide(leg.start, leg.end).at(leg.progress, leg.seconds)
        return (line,) if line else (self.line(leg.start), self.line(leg.end))

    def _wrong(self, leg: Leg) -> Mask:
        """Exact at rest. In a glide, a point changes as the line crosses it."""
        before, after = self._exact(leg.start), self._exact(leg.end)
        if not leg.moving or len(lines := self.lines(leg)) > 1:
            return after if leg.progress >= 0.5 else before
        crossing, wrong = np.flatnonzero(before != after), after.copy()
        wrong[crossing] = (lines[0].distance(*self.points[crossing].T) > 0) != self.targets[
            crossing
        ]
        return wrong


def ranges_of(*sets: Dataset) -> list[Range]:
    """What a view must hold to show all of these, in the user's units."""
    bounds = [bound for data in sets for bound in data.original.bounds()]
    return [(min(values), max(values)) for values in zip(*bounds, strict=True)]
