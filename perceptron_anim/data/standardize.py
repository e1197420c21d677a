"""z-scores with as few decimals as keep distinct values apart."""

from dataclasses import replace
from fractions import Fraction
from itertools import count
from math import isqrt

from .dataset import Dataset, Points, Scaling


def standardized(data: Dataset) -> Dataset:
    points, size = data.points, len(data.points)
    means, deviations = [], []
    fine = 10**9  # the mean and deviation are kept to a billionth of the data's last digit
    for column in points.units.T.tolist():
        total = sum(column)
        spread = isqrt((size * sum(value * value for value in column) - total**2) * fine**2)
        unit = Fraction(1, fine * 10**points.places)
        means.append(total * fine // size * unit)
        deviations.append(spread // size * unit or Fraction(1))
    distinct = _distinct(points)
    scalings = (Scaling(tuple(means), tuple(deviations), places) for places in count(2))
    attempts = ((scaling, scaling.apply(points)) for scaling in scalings)
    scaling, scores = next(each for each in attempts if _distinct(each[1]) == distinct)
    return replace(data, points=scores, scaling=scaling, unscaled=points)


def _distinct(points: Points) -> list[int]:
    return [len(set(column)) for column in points.units.T.tolist()]
