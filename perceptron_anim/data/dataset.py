"""Labelled points, held exactly."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

Whole = NDArray[Any]  # int64 where that is wide enough, otherwise Python's own integers


def whole_array(values: Any) -> Whole:
    numbers = np.array(values, dtype=object)
    return numbers.astype(np.int64) if np.abs(numbers).max(initial=0) < 2**61 else numbers


@dataclass(frozen=True, eq=False)
class Points:
    """A row for each point, in whole units of 10**-places."""

    units: Whole
    places: int

    def __len__(self) -> int:
        return len(self.units)

    def __getitem__(self, row: int) -> tuple[Fraction, ...]:
        return self._values(self.units[row])

    @classmethod
    def of(cls, columns: Sequence[Sequence[tuple[int, int]]]) -> "Points":
        """From columns of (units, places) pairs."""
        places = max((own for column in columns for _, own in column), default=0)
        scale = [10 ** (places - own) for own in range(places + 1)]
        units = [[units * scale[own] for units, own in column] for column in columns]
        return cls(whole_array(units).T, places)

    def bounds(self) -> tuple[tuple[Fraction, ...], tuple[Fraction, ...]]:
        return self._values(self.units.min(axis=0)), self._values(self.units.max(axis=0))

    def _values(self, units: Whole) -> tuple[Fraction, ...]:
        return tuple(Fraction(value, 10**self.places) for value in units.tolist())


@dataclass(frozen=True)
class Scaling:
    """z-score = (value − mean) / deviation, rounded to `places`."""

    means: tuple[Fraction, ...]
    deviations: tuple[Fraction, ...]
    places: int

    def apply(self, points: Points) -> Points:
        columns = []
        for units, mean, deviation in zip(points.units.T, self.means, self.deviations, strict=True):
            slope = Fraction(10**self.places, 10**points.places) / deviation
            offset = Fraction(1, 2) - mean * 10**self.places / deviation
            scaled = units.astype(object) * (slope.numerator * offset.denominator)
            shift = offset.numerator * slope.denominator
            columns.append((scaled + shift) // (slope.denominator * offset.denominator))
        return Points(whole_array(columns).T, self.places)


@dataclass(frozen=True, eq=False)
class Dataset:
    points: Points  # as trained on
    targets: NDArray[np.bool_]  # true for the positive class
    features: tuple[str, ...]
    classes: tuple[str, str] = ("0", "1")  # negative, positive
    labels: tuple[Any, Any] = (0, 1)  # the same, as the values that the user gave
    name: str = ""  # of a built-in set
    scaling: Scaling | None = None
    unscaled: Points | None = None
    source: os.stat_result | None = None  # of the file read, so that no output replaces it

    @property
    def original(self) -> Points:
        """The points in the user's units."""
        return self.unscaled or self.points
