"""The line Ax + By + C = 0 of the two lessons on lines: its words, and round points near it."""

import math
from collections.abc import Iterator
from fractions import Fraction

from ...decimals import MINUS, round_steps
from ...errors import InputError
from ...learning import Weights
from ...words.figures import Figures, Precision, summed

Spot = tuple[Fraction, Fraction]
_LIMIT = 10**6  # past this, the numbers are too long to read beside a plot


def line_of(a: Fraction, b: Fraction, c: Fraction) -> Weights:
    return Weights((a, b), c)


def terms(line: Weights) -> tuple[Fraction, ...]:
    """A, B and C."""
    return *line.w, line.b


def check_drawable(line: Weights, point: Spot | None = None) -> None:
    for flag, numbers in (("--line", terms(line)), ("--point", point or ())):
        if any(each and not Fraction(1, _LIMIT) <= abs(each) <= _LIMIT for each in numbers):
            raise InputError(
                f"{flag} has a number too long to show: "
                "each must be 0, or between 0.000001 and 1000000 in size"
            )
    if _distance(line) > _LIMIT:
        raise InputError(
            "--line passes more than 1000000 from the origin: give a smaller C, or a larger A or B"
        )


def equation(line: Weights, precision: Precision) -> Iterator[str]:
    """Such as 2x + 3y + 5 = 0."""

    def write(n: Figures) -> str:
        named = zip(terms(line), ("x", "y", ""), strict=True)
        parts = [term(n(coefficient), name) for coefficient, name in named if coefficient]
        return f"{summed(parts)} = 0"

    return precision.forms(write)


def term(coefficient: str, name: str) -> str:
    """Such as 2x, or −x for −1x."""
    if name and coefficient in ("1", f"{MINUS}1"):
        return coefficient.removesuffix("1") + name
    return coefficient + name


def added(text: str) -> str:
    """A number as a later term of a sum: '+ 3' or '− 3'."""
    return summed(["", text]).strip()


def unit(line: Weights, point: Spot | None = None) -> Fraction:
    """A round length. The line passes within two of them of the origin, and the point four."""
    reaches = [abs(each) / 4 for each in point or ()]
    return next(round_steps(max(Fraction(1), _distance(line) / 2, *reaches)))


def near(line: Weights, along: float, across: float) -> Spot:
    """A round point, about so many units along the line from the origin and across it."""
    size, length = unit(line), math.hypot(*line.w)
    a, b = (float(k) / length for k in line.w)
    across -= float(line.b / size) / length
    return round(a * across - b * along) * size, round(b * across + a * along) * size


def mending_rate(line: Weights, point: Spot) -> Fraction:
    """The smallest round rate at which one update takes the line well past the point."""
    gap = abs(line.z(point)) or max(map(abs, line.w)) * unit(line, point)
    return next(round_steps(gap * Fraction(13, 10) / (point[0] ** 2 + point[1] ** 2 + 1)))


def _distance(line: Weights) -> Fraction:
    return abs(line.b) / Fraction(math.hypot(*line.w))
