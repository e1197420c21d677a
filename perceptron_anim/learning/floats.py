"""Weights that are floats. They are scored in floats, as the loop that made them did."""

import math
from array import array
from collections.abc import Sequence
from copy import copy
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ..data.dataset import Dataset, Points
from ..decimals import plain_difference
from ..errors import InputError
from .exact.problem import Problem
from .model import Decision, Floats, Mask, Model, Signs, Weights
from .recount import Indices, count_in_rows, wrong_counts


def as_written(value: float) -> Fraction:
    return Fraction(repr(float(value)))


def plain_float(value: float) -> str:
    text = repr(float(value) + 0.0)  # adding turns −0 into 0
    return format(Decimal(text), "f") if "e" in text else text.removesuffix(".0")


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
        weights = [float(value) for value in (*self.w, self.b)]
        return signs_of(scores_of(weights, points.floats), threshold)


class FloatHistory:
    places = (17, 17)

    def __init__(self, data: Dataset, decision: Decision) -> None:
        self._data, self._decision, self._width = data, decision, len(data.features) + 1
        self._values, self._counts = array("d"), np.zeros(0, np.int64)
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
        if len(self._counts) < len(self):
            self._counts = np.concatenate([self._counts, self._count(len(self._counts))])
        return self._counts

    def judge(self, update: int, row: int) -> tuple[str, int]:
        """A row of a table asks several times."""
        if self._judged[0] != (update, row, self._decision):
            self._judged = (update, row, self._decision), self._judgement(update, row)
        return self._judged[1]

    def _judgement(self, update: int, row: int) -> tuple[str, int]:
        points, decision = self._data.points.floats[row : row + 1], self._decision
        z = self._scores(self._rows(update, update + 1), points).item()
        threshold = float(decision.threshold)
        sign = 0 if z == threshold else 1 if z > threshold else -1
        prediction = decision.table[sign][self._data.targets.item(row)]
        return plain_float(z if math.isfinite(z) else np.nan_to_num(z)), prediction

    def plain(self, update: int) -> list[str]:
        return list(map(plain_float, self._rows(update, update + 1)[0].tolist()))

    def plain_change(self, update: int) -> list[str]:
        old, new = self._rows(update - 1, update + 1).tolist()
        return [plain_difference(repr(b), repr(a)) for a, b in zip(old, new, strict=True)]

    def _scores(self, weights: Floats, points: Floats) -> Floats:
        return linear_scores(weights, points)

    def _count(self, since: int) -> NDArray[np.int64]:
        weights = self._rows(since, len(self))
        points, targets = self._data.points, self._data.targets

        def count(updates: Indices, among: Indices | slice) -> NDArray[np.int64]:
            scores = self._scores(weights[updates], points.floats[among])
            return self._wrong_by_scores(scores, targets[among])

        constants = np.tile([1, -float(self._decision.threshold)], (len(points), 1))
        rows = np.hstack([points.floats, constants]) * np.where(targets, 1, -1)[:, None]
        return wrong_counts(np.column_stack([weights, np.ones(len(weights))]), rows, count)

    def _wrong_by_scores(self, scores: Floats, targets: Mask) -> NDArray[np.int64]:
        threshold = float(self._decision.threshold)
        on_the_line = self._decision.from_signs(0, targets)
        positive = (scores > threshold) | ((scores == threshold) & on_the_line)
        return count_in_rows(positive != targets)

    def _rows(self, first: int, end: int) -> Floats:
        values = self._values[first * self._width : end * self._width]
        return np.frombuffer(values).reshape(-1, self._width)
