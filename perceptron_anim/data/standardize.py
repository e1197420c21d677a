"""Round centres and scales, for data that would otherwise learn slowly. No point is rounded."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from operator import mul

from ..decimals import magnitude, round_steps, rounded
from .dataset import Dataset, Points, Scaling

# Within these bounds, a rate of 0.1 and weights within ±1 suit the data as it is.
_LEAST_DEVIATION, _MOST_DEVIATION = Fraction("0.4"), Fraction("2.5")
_DEVIATIONS_FROM_ZERO = 2


def needs_standardizing(points: Points) -> bool:
    """Whether a feature varies far more or less than 1 does, or lies far from zero."""
    return any(
        not _LEAST_DEVIATION**2 <= variance <= _MOST_DEVIATION**2
        or mean**2 > _DEVIATIONS_FROM_ZERO**2 * variance
        for mean, variance in _means_and_variances(points)
        if variance
    )


def standardized(data: Dataset) -> Dataset:
    pairs = [_centre_and_scale(*each) for each in _means_and_variances(data.points)]
    centres, scales = zip(*pairs, strict=True)
    scaling = Scaling(centres, scales)
    return replace(data, points=scaling.apply(data.points), scaling=scaling, unscaled=data.points)


def _means_and_variances(points: Points) -> Iterator[tuple[Fraction, Fraction]]:
    size, unit = len(points), Fraction(1, 10**points.places)
    for column in points.units.T:
        values = column.tolist()
        mean = Fraction(sum(values), size)
        yield mean * unit, (Fraction(sum(map(mul, values, values)), size) - mean**2) * unit**2


def _centre_and_scale(mean: Fraction, variance: Fraction) -> tuple[Fraction, Fraction]:
    if not variance:  # a constant may stand in for the bias, so it is not centred away
        return Fraction(0), _round_root(mean**2 or Fraction(1))
    scale = _round_root(variance)
    power = Fraction(10) ** magnitude(scale)
    step = power / 2 if scale == power else power
    return rounded(mean / step, 0) * step, scale


def _round_root(square: Fraction) -> Fraction:
    """1, 2 or 5 times a power of ten, whichever is nearest to the square root in ratio."""
    steps = round_steps(Fraction(10) ** (magnitude(square) // 2))
    candidates = [next(steps) for _ in range(4)]
    return min(candidates, key=lambda step: max(step**2 / square, square / step**2))
