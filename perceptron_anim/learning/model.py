"""A model scores points, and a decision turns each score into a class."""

import math
from collections.abc import Sequence
from fractions import Fraction
from operator import mul, truediv
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from ..data.dataset import Points, Scaling
from .exact.sums import sums_over

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Signs = NDArray[np.int8]  # of score − threshold: −1, 0 or 1

# The prediction for a point exactly on the boundary, if its target is 0 and if it is 1.
_ON_THE_BOUNDARY = {"positive": (1, 1), "negative": (0, 0), "mistake": (1, 0)}


class Model(Protocol):
    def signs(self, points: Points, threshold: Fraction) -> Signs: ...


class History(Protocol):
    """The model at the start and after each update. Numbers as text keep every digit."""

    def __getitem__(self, update: int) -> Model: ...

    @property
    def places(self) -> tuple[int, ...]:
        """The most decimals that a weight can have, and that z can."""

    @property
    def separable(self) -> bool | None:
        """Whether a model of this kind could get every point right, if that is known."""

    @property
    def misclassified(self) -> NDArray[np.int64]: ...

    def judge(self, update: int, row: int) -> tuple[str, int]:
        """A row's z and its prediction."""

    def plain(self, update: int) -> list[str]:
        """The weights, with the bias last. Empty for a model that is not linear."""

    def plain_change(self, update: int) -> list[str]: ...


class Decision(NamedTuple):
    """Every prediction comes from here."""

    threshold: Fraction = Fraction(0)
    tie: str = "positive"
    dead_zone: Fraction | None = None  # a score this near the threshold is a mistake

    @property
    def thresholds(self) -> tuple[Fraction, Fraction]:
        """What the score of a negative and of a positive point is compared with."""
        return self.threshold - (self.dead_zone or 0), self.threshold + (self.dead_zone or 0)

    def is_undecided(self, score: Fraction) -> bool:
        return self.dead_zone is not None and abs(score - self.threshold) <= self.dead_zone

    @property
    def table(self) -> dict[int, tuple[int, int]]:
        """The prediction, by the sign of score − threshold and then by the target."""
        return {-1: (0, 0), 0: _ON_THE_BOUNDARY[self.tie], 1: (1, 1)}

    def from_signs(self, signs: Any, targets: Any = True) -> Mask:
        """With no targets, a tie that would be a mistake is negative."""
        table = np.array(list(self.table.values()), bool)
        return np.asarray(table[signs + 1, np.asarray(targets, np.int8)])

    def predict(self, model: Model, points: Points, targets: Any = True) -> Mask:
        low, high = self.thresholds
        signs = model.signs(points, high)
        if low != high:
            signs = np.where(targets, signs, model.signs(points, low))
        return self.from_signs(signs, targets)


class Weights(NamedTuple):
    """A linear model, in exact numbers."""

    w: tuple[Fraction, ...]
    b: Fraction

    def z(self, x: Sequence[Fraction]) -> Fraction:
        return sum(map(mul, self.w, x), self.b)

    def signs(self, points: Points, threshold: Fraction) -> Signs:
        values = [*self.w, self.b - threshold]
        common = math.lcm(*(value.denominator for value in values))
        vector = np.array([[int(value * common) for value in values]], object)
        return np.asarray(np.sign(sums_over(points).of(vector)[0]), np.int8)

    def scaled(self, scaling: Scaling | None) -> "Weights":
        """The weights that give the same z from points after this scaling."""
        if not scaling:
            return self
        return Weights(tuple(map(mul, self.w, scaling.scales)), self.z(scaling.centres))

    def unscaled(self, scaling: Scaling | None) -> "Weights":
        """The weights that give the same z from points as they were before this scaling."""
        if not scaling:
            return self
        w = tuple(map(truediv, self.w, scaling.scales))
        return Weights(w, self.b - sum(map(mul, w, scaling.centres)))
