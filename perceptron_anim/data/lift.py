"""A third feature, made exactly from the two that are trained on."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from ..errors import InputError, counted, listing, quoted
from .dataset import Dataset, Points, Scaling, whole_array


class Lift(NamedTuple):
    of: Callable[[Any, Any], Any]  # of the second degree in every term
    name: str  # for files and the terminal
    formula: str


LIFTS = {
    "product": Lift(lambda a, b: a * b, "x1*x2", "{0}{1}"),
    "squares": Lift(lambda a, b: a * a + b * b, "x1^2+x2^2", "{0}² + {1}²"),
}


def lifted(data: Dataset, lift: str) -> Dataset:
    """It comes after any standardizing, and so is not itself centred or scaled."""
    if lift == "none":
        return data
    if len(data.features) != 2:
        advice = ": choose two with --features" if len(data.features) > 2 else ""
        raise InputError(
            f"--lift {lift} makes a third feature from two, but the data has "
            f"{counted(len(data.features), 'feature')}, "
            f"{listing(map(quoted, data.features), most=8)}{advice}"
        )
    features, third = (*data.features, LIFTS[lift].name), _third(data.points, lift)
    data = replace(data, points=_joined(data.points, third), features=features, lift=lift)
    if not data.scaling:
        return data
    scaling = Scaling((*data.scaling.centres, Fraction(0)), (*data.scaling.scales, Fraction(1)))
    return replace(data, scaling=scaling, unscaled=_joined(data.original, third))


def lifted_like(points: Points, data: Dataset) -> Points:
    """Points of two features in the user's units, with the third that `data` would give them."""
    if not data.scaling:
        return _joined(points, _third(points, data.lift))
    scaling = Scaling(data.scaling.centres[:2], data.scaling.scales[:2])
    return _joined(points, _third(scaling.apply(points), data.lift))


def is_lifted(points: Points, lift: str) -> bool:
    """Whether the last of three features is what this lift makes of the others."""
    if lift not in LIFTS or points.units.shape[1] != 3:
        return False
    a, b, third = points.units.astype(object).T
    return bool((LIFTS[lift].of(a, b) == third * 10**points.places).all())


def _third(points: Points, lift: str) -> Points:
    values = LIFTS[lift].of(*points.units.astype(object).T)
    return Points(values[:, None], 2 * points.places)


def _joined(*parts: Points) -> Points:
    places = max(part.places for part in parts)
    columns = [part.units.astype(object) * 10 ** (places - part.places) for part in parts]
    return Points(whole_array(np.hstack(columns)), places)
