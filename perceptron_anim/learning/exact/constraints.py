"""Exact recounts, in floats wherever they provably give the right sign."""

from operator import mul

import numpy as np
from numpy.typing import NDArray

from ...data.dataset import Whole, shrunk


class Constraints:
    """Rows that a vector must meet: row · vector ≥ 0, and above 0 where `strict`."""

    def __init__(self, rows: Whole, strict: NDArray[np.bool_]) -> None:
        self.rows, self.strict = rows, strict
        floats, self._divisor = shrunk(rows)
        self.approximate = np.ascontiguousarray(floats.T)
        self._largest = np.abs(self.approximate).max(axis=1)
        self._least = strict.astype(float)

    def slack(self, vectors: Whole) -> NDArray[np.float64]:
        """For each vector and row, a number that is negative exactly when the row is not met."""
        floats, divisor = shrunk(vectors)
        sums: NDArray[np.float64] = floats @ self.approximate
        sizes = np.abs(floats) @ self._largest
        if sizes.max() >= 2.0**52 or divisor * self._divisor > 1:  # floats may have rounded
            doubt = sizes[:, None] * (len(self._largest) + 4) * 2.0**-52 + 2
            for vector, row in np.argwhere(np.abs(sums) <= doubt):
                total = sum(map(mul, vectors[vector].tolist(), self.rows[row].tolist()))
                sums[vector, row] = max(-1, min(1, total))
        sums -= self._least
        return sums
