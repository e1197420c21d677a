"""Sums of products of whole numbers, in floats wherever those provably give the right sign."""

from operator import mul
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from ...data.dataset import Points, Whole, shrunk

ALL = slice(None)


class Sums:
    def __init__(self, rows: Whole) -> None:
        self.rows = rows
        floats, self._divisor = shrunk(rows)
        self._columns = np.ascontiguousarray(floats.T)
        self._largest = np.maximum(self._columns.max(axis=1), -self._columns.min(axis=1))

    def of(self, vectors: Whole, among: Any = ALL) -> NDArray[np.float64]:
        """For each vector and row, a number with the sign of their product: 0, or 1 and more."""
        floats, divisor = shrunk(vectors)
        sums: NDArray[np.float64] = floats @ self._columns[:, among]
        sizes = np.abs(floats) @ self._largest
        if sizes.max() >= 2.0**52 or divisor * self._divisor > 1:  # floats may have rounded
            doubt = sizes[:, None] * (len(self._largest) + 4) * 2.0**-52 + 2
            close = np.abs(sums) <= doubt
            if not close.any():
                return sums
            rows = self.rows[among]
            for vector, row in np.argwhere(close):
                total = sum(map(mul, vectors[vector].tolist(), rows[row].tolist()))
                sums[vector, row] = max(-1, min(1, total))
        return sums


class Constraints(Sums):
    """Rows that a vector must meet: row · vector ≥ 0, and above 0 where `strict`."""

    def __init__(self, rows: Whole, strict: NDArray[np.bool_]) -> None:
        super().__init__(rows)
        self.strict, self._least = strict, strict.astype(float)

    def slack(self, vectors: Whole, among: Any = ALL) -> NDArray[np.float64]:
        """For each vector and row, a number that is negative exactly when the row is not met."""
        sums = self.of(vectors, among)
        sums -= self._least[among]
        return sums


def bits_of(numbers: Whole) -> int:
    """Of the longest."""
    return max(int(numbers.max()), -int(numbers.min())).bit_length()


def within_one(rows: Whole) -> tuple[NDArray[np.float64], Whole]:
    """As floats within ±1, and what each column was divided by."""
    scales = np.maximum(np.abs(rows).max(axis=0), 1)
    return (rows / scales).astype(float), scales


def with_constants(rows: Whole, *constants: int) -> Whole:
    """With a further column for each constant."""
    fits = max(map(abs, constants)) < 2**61
    columns = np.array([constants], rows.dtype if fits else object)
    return np.hstack([rows, columns.repeat(len(rows), axis=0)])


_prepared: WeakKeyDictionary[Points, Sums] = WeakKeyDictionary()


def sums_over(points: Points) -> Sums:
    """For weights with the bias last. Preparing takes longer than a recount, so it is kept."""
    if points not in _prepared:
        _prepared[points] = Sums(with_constants(points.units, 10**points.places))
    return _prepared[points]


def total_of(rows: Whole) -> list[int]:
    """Of each column."""
    may_overflow = int(np.abs(rows).max()) * len(rows) >= 2**63
    return list(map(int, rows.astype(object if may_overflow else rows.dtype).sum(axis=0)))
