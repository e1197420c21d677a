"""The numbers in the convergence theorem."""

from fractions import Fraction
from math import isqrt
from typing import NamedTuple

import numpy as np

from ..margins import nearest_mix
from ..model import Weights
from ..run import Run
from .sums import with_constants


class Bound(NamedTuple):
    radius: Fraction  # R: the length of the longest input, extended by 1 if a bias is learned
    margin: Fraction  # γ
    updates: Fraction  # (R/γ)²
    direction: tuple[int, ...]  # of the weights with that margin
    longest: int  # the row whose length is R

    def advance(self, weights: Weights) -> Fraction:
        """How far these weights reach in the direction of the widest margin."""
        pairs = zip((*weights.w, weights.b), self.direction, strict=True)
        length = _root(Fraction(sum(each * each for each in self.direction)))
        return sum((w * each for w, each in pairs), Fraction(0)) / length


def mistake_bound(run: Run) -> Bound | None:
    """None unless the run starts from zero, has no threshold, and its data has a margin."""
    start, points = run.exact(0), run.data.points
    if any(start.w) or start.b or run.decision.threshold:
        return None
    scale = 10**points.places
    inputs = with_constants(points.units, scale if run.has_bias else 0).astype(object)
    rows = np.where(run.data.targets[:, None], inputs, -inputs)  # each is y·x
    floats = (rows / max(1, np.abs(rows).max())).astype(float)
    # The widest margin points at the nearest place in the rows' convex hull.
    mix = nearest_mix(floats)
    direction = np.array([int(value * 2**120) for value in floats.T @ mix], object)
    if (least := (rows @ direction).min()) <= 0:  # exact, so the bound holds whatever floats did
        return None
    lengths = (rows * rows).sum(axis=1)
    radius, margin = lengths.max(), Fraction(least**2, direction @ direction)
    return Bound(
        _root(Fraction(radius)) / scale,
        _root(margin) / scale,
        radius / margin,
        tuple(direction),
        int(lengths.argmax()),
    )


def length_of(weights: Weights) -> Fraction:
    """With the bias as one of them."""
    return _root(sum((w * w for w in weights.w), weights.b**2))


def _root(square: Fraction) -> Fraction:
    """To twenty digits or more, at any size."""
    finer = square.denominator * 10**20
    return Fraction(isqrt(square.numerator * square.denominator * 10**40), finer)
