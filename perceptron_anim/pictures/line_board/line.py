"""The line Ax + By + C = 0 of the two lessons on lines: its words, and round points near it."""

import math
from collections.abc import Iterator
from fractions import Fraction

from ...decimals import MINUS
from ...learning import Weights
from ...words.figures import Figures, Precision, summed

Spot = tuple[Fraction, Fraction]


def line_of(a: Fraction, b: Fraction, c: Fraction) -> Weights:
    return Weights((a, b), c)


def left_side(line: Weights, n: Figures) -> str:
    """Such as 2x + 3y + 5."""
    terms = []
    for coefficient, name in zip((*line.w, line.b), ("x", "y", ""), strict=True):
        if name and abs(coefficient) == 1:
            terms.append(MINUS + name if coefficient < 0 else name)
        elif coefficient:
            terms.append(n(coefficient) + name)
    return summed(terms)


def equation(line: Weights, precision: Precision) -> Iterator[str]:
    return precision.forms(lambda n: f"{left_side(line, n)} = 0")


def substitution(line: Weights, spot: Spot, precision: Precision) -> Iterator[str]:
    def write(n: Figures) -> str:
        products = [n.product(k, place) for k, place in zip(line.w, spot, strict=True)]
        return n.join(summed([*products, n(line.b)]), n(line.z(spot)))

    yield from precision.forms(write)
    yield from precision.forms(lambda n: n.join("z", n(line.z(spot))))


def unit(line: Weights) -> Fraction:
    """A round length such that the line passes within two of them of the origin."""
    distance = abs(line.b) / Fraction(math.hypot(*line.w))
    power = Fraction(10) ** (len(str(int(distance / 2))) - 1)
    return next(power * k for k in (1, 2, 5, 10, 20) if 2 * power * k >= distance)


def near(line: Weights, along: float, across: float) -> Spot:
    """A round point, about so many units along the line from the origin and across it."""
    size, length = unit(line), math.hypot(*line.w)
    a, b = (float(k) / length for k in line.w)
    across -= float(line.b / size) / length
    return round(a * across - b * along) * size, round(b * across + a * along) * size
