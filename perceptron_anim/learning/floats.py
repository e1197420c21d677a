"""Weights that are floats. They are scored in floats, as the loop that made them did."""

from array import array
from collections.abc import Iterator, Sequence
from copy import copy
from fractions import Fraction
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ..data.dataset import Dataset, Points
from ..decimals import plain, plain_difference
from ..errors import InputError
from .exact.problem import Problem
from .model import Decision, Model, Signs, Weights

Floats = NDArray[np.float64]
_AT_ONCE = 200_000  # sums that stay in the processor's cache


def as_written(value: float) -> Fraction:
    return Fraction(repr(float(value)))


def plain_float(value: float) -> str:
    text = repr(float(value) + 0.0)  # adding turns −0 into 0
    return plain(Fraction(text)) if "e" in text else text.removesuffix(".0")


def signs_of(scores: Floats, threshold: Fraction) -> Signs:
    """A sum that overflowed both ways has no sign. It counts as negative."""
    limit = float(threshold)
    return np.where(scores == limit, 0, np.where(scores > limit, 1, -1)).astype(np.int8)


def linear_scores(weights: Floats, points: Floats) -> Floats:
    """For each row of weights. Term by term, so that a sum never depends on those beside it."""
    with np.errstate(over="ignore", invalid="ignore"):
        total = np.zeros((len(weights), len(points)))
        for w, x in zip(weights.T, points.T, strict=False):
            total += w[:, None] * x
        return np.asarray(total + weights[:, -1:])


def scores_of(weights: Sequence[float], points: Floats) -> Floats:
    return np.asarray(linear_scores(np.array([weights], float), points)[0])


class FloatWeights(Weights):
    __slots__ = ()

    def signs(self, points: Points, threshold: Fraction) -> Signs:
        weights = np.array([[*self.w, self.b]], float)
        return signs_of(linear_scores(weights, points.floats)[0], threshold)


class FloatHistory:
    places = (17, 17)

    def __init__(self, data: Dataset, decision: Decision) -> None:
        self._data, self._decision, self._width = data, decision, len(data.features) + 1
        self._values, self._counts = array("d"), np.zeros(0, np.int64)
        self._at_once = _AT_ONCE // len(data.points) + 1  # updates
        self._judged: tuple[object, tuple[str, int]] = None, ("", 0)

    def add(self, weights: Sequence[float]) -> bool:
        """Whether they differ from the last, and so were kept."""
        values = array("d", weights)
        if values == self._values[-self._width :]:
            return False
        self._values.extend(values)
        return True

    def decide_by(self, decision: Decision) -> None:
        self._decision, self._counts = decision, np.zeros(0, np.int64)
        vars(self).pop("separable", None)

    def frozen(self) -> Self:
        frozen = copy(self)
        frozen._values = self._values[:]
        return frozen

    def folded(self, constant: int, data: Dataset) -> "FloatHistory":
        """On `data`, which lacks this feature. It never changes, so its term joins the bias."""
        rows = np.array(self._values).reshape(-1, self._width)
        rows[:, -1] += rows[:, constant] * self._data.points.floats[0, constant]
        folded = FloatHistory(data, self._decision)
        folded._values.frombytes(np.delete(rows, constant, axis=1).tobytes())
        return folded

    def __len__(self) -> int:
        return len(self._values) // self._width

    def __getitem__(self, update: int) -> Model:
        if not self._values:
            raise InputError("the recording is empty: add the starting model, and then each step's")
        *w, b = map(as_written, self._rows(update, update + 1)[0])
        return FloatWeights(tuple(w), b)

    @cached_property
    def separable(self) -> bool | None:
        return Problem.of_any_line(self._data, self._decision.tie).separable

    @property
    def misclassified(self) -> NDArray[np.int64]:
        """Counted when first asked for, so that adding stays quick."""
        counts = [self._counts, *map(self._wrong_counts, self._all_scores(len(self._counts)))]
        if len(counts) > 1:
            self._counts = np.concatenate(counts)
        return self._counts

    def judge(self, update: int, row: int) -> tuple[str, int]:
        """A row of a table asks several times."""
        if self._judged[0] != (update, row, self._decision):
            self._judged = (update, row, self._decision), self._judgement(update, row)
        return self._judged[1]

    def _judgement(self, update: int, row: int) -> tuple[str, int]:
        z = self._scores(self._rows(update, update + 1), self._data.points.floats[row : row + 1])[0]
        signs = signs_of(z, self._decision.threshold)
        prediction = self._decision.from_signs(signs, self._data.targets[row])
        return plain_float(z[0] if np.isfinite(z[0]) else np.nan_to_num(z[0])), int(prediction[0])

    def plain(self, update: int) -> list[str]:
        return list(map(plain_float, self._rows(update, update + 1)[0]))

    def plain_change(self, update: int) -> list[str]:
        old, new = self._rows(update - 1, update + 1).tolist()
        return [plain_difference(repr(b), repr(a)) for a, b in zip(old, new, strict=True)]

    def _scores(self, weights: Floats, points: Floats) -> Floats:
        return linear_scores(weights, points)

    def _all_scores(self, since: int) -> Iterator[Floats]:
        """Of the points, for a few updates at a time."""
        for first in range(since, len(self), self._at_once):
            yield self._scores(self._rows(first, first + self._at_once), self._data.points.floats)

    def _wrong_counts(self, scores: Floats) -> NDArray[np.int64]:
        decision, targets = self._decision, self._data.targets
        predictions = decision.from_signs(signs_of(scores, decision.threshold), targets)
        return np.asarray(np.count_nonzero(predictions != targets, axis=1))

    def _rows(self, first: int, end: int) -> Floats:
        values = self._values[first * self._width : end * self._width]
        return np.frombuffer(values).reshape(-1, self._width)
