"""Labelled points, held exactly."""

import math
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..decimals import places_of

Whole = NDArray[Any]  # int64 where that is wide enough, otherwise Python's own integers


def whole_array(values: Any) -> Whole:
    numbers = np.array(values, dtype=object)
    return numbers.astype(np.int64) if np.abs(numbers).max(initial=0) < 2**61 else numbers


def _at_one_scale(column: Sequence[tuple[int, int]]) -> tuple[Whole, int]:
    places = max(map(itemgetter(1), column), default=0)
    scale = [10 ** (places - own) for own in range(places + 1)]
    return whole_array([units * scale[own] for units, own in column]), places


def _rescaled(numbers: Whole, factor: int, less: int = 0) -> Whole:
    """numbers × factor − less, in Python's integers if int64 could overflow."""
    if int(np.abs(numbers).max(initial=1)) * abs(factor) + abs(less) < 2**61:
        return np.asarray(numbers * factor - less)
    return whole_array(numbers.astype(object) * factor - less)


def shrunk(numbers: Whole) -> tuple[NDArray[np.float64], int]:
    """As floats, and the power of two they were divided by so that no product can overflow."""
    divisor = 1
    if numbers.dtype == object:
        divisor <<= max(0, int(np.abs(numbers).max(initial=0)).bit_length() - 400)
    return (numbers / divisor if divisor > 1 else numbers).astype(float), divisor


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
    def of(cls, columns: Iterable[Sequence[tuple[int, int]]]) -> "Points":
        """From columns of (units, places) pairs, of which only one is held at a time."""
        read = [_at_one_scale(column) for column in columns]
        places = max((own for _, own in read), default=0)
        by_column = np.array([_rescaled(units, 10 ** (places - own)) for units, own in read])
        return cls(by_column.T, places)

    @cached_property
    def floats(self) -> NDArray[np.float64]:
        """Each is the float nearest to the exact number."""
        exact_as_floats = self.units.dtype != object and np.abs(self.units).max() < 2**53
        if exact_as_floats and self.places <= 22:
            return np.asarray(self.units / 10.0**self.places)
        return np.asarray(self.units.astype(object) / 10**self.places, float)

    def bounds(self) -> tuple[tuple[Fraction, ...], tuple[Fraction, ...]]:
        return self._values(self.units.min(axis=0)), self._values(self.units.max(axis=0))

    def _values(self, units: Whole) -> tuple[Fraction, ...]:
        return tuple(Fraction(value, 10**self.places) for value in units.tolist())


@dataclass(frozen=True)
class Scaling:
    """Each feature is trained on as (value − centre) / scale, which is an exact decimal."""

    centres: tuple[Fraction, ...]
    scales: tuple[Fraction, ...]
    exact: bool = True  # false for a trace whose points were rounded after scaling

    def apply(self, points: Points) -> Points:
        slopes = [Fraction(1, 10**points.places) / scale for scale in self.scales]
        offsets = [centre / scale for centre, scale in zip(self.centres, self.scales, strict=True)]
        places = max(map(places_of, slopes + offsets))
        columns = [
            _rescaled(units, int(slope * 10**places), int(offset * 10**places))
            for units, slope, offset in zip(points.units.T, slopes, offsets, strict=True)
        ]
        common, spare = math.gcd(*(math.gcd(*column.tolist()) for column in columns)), 0
        while spare < places and common % 10 ** (spare + 1) == 0:
            spare += 1
        if spare:
            columns = [whole_array(column.astype(object) // 10**spare) for column in columns]
        return Points(np.array(columns).T, places - spare)


@dataclass(frozen=True, eq=False)
class Dataset:
    points: Points  # as trained on
    targets: NDArray[np.bool_]  # true for the positive class
    features: tuple[str, ...]
    classes: tuple[str, str] = ("0", "1")  # negative, positive
    class_values: tuple[Any, Any] = (0, 1)  # the same, as the values that the user gave
    name: str = ""  # of a built-in set
    scaling: Scaling | None = None
    unscaled: Points | None = None
    sources: tuple[os.stat_result, ...] = ()  # the files read, so that no output replaces one
    keys: tuple[str, ...] = ()  # a frame's own names for the features, which may be integers
    decimal: str = "point"  # the mark that its numbers were written with
    class_column: str = ""  # the heading of the class column
    one_against_rest: bool = False  # then the negative class has no name of its own
    rows: Sequence[int] = ()  # each point's row as its source numbers it
    table_indices: Sequence[int] = ()  # from 0, as a loop over the table's rows counts
    lift: str = ""  # how the last of three features was made from the others, if it was

    @property
    def original(self) -> Points:
        """The points in the user's units."""
        return self.unscaled or self.points
