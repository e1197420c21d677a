"""Adaline: the delta rule, which brings z itself towards y."""

from fractions import Fraction
from typing import Any

from ... import limits
from ...data.dataset import Dataset
from ...decimals import round_below
from ...options import TrainingOptions
from .descent import Descent


class Adaline(Descent):
    factor = "(y − z)"
    seeks_separation = False
    most_growth = 1e4

    def push(self, y: float, z: float) -> float:
        return y - z

    def loss(self, y: Any, z: Any) -> Any:
        return (y - z) ** 2 / 2

    @staticmethod
    def defaults(data: Dataset, options: TrainingOptions) -> dict[str, Any]:
        """A step overshoots where rate × |x|² is over 1, so the rate follows the data."""
        squares = 1 + (data.points.floats.clip(-1e100, 1e100) ** 2).sum(axis=1)
        least = 2 * 10.0**-limits.OPTION_DECIMALS
        rate = round_below(Fraction(max(least, min(0.1 / squares.mean(), 1 / squares.max()))))
        return Descent.defaults(data, options) | {"rate": rate}
