"""The line's equation, with enough digits to be true of the plot, and alike through a clip."""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import count, product
from typing import NamedTuple

from ..data.dataset import Points
from ..decimals import MINUS, magnitude, places_of, rounded, spell
from ..learning import Weights
from .figures import LONG, SETTINGS, Figures, Precision, summed
from .notation import Notation

_FIGURE_SPACE = "\u2007"  # as wide as a digit
_TOLERANCE = Fraction(1, 200)  # of the data's width: how far rounding may move the line


class Equation(NamedTuple):
    text: str
    exact: bool


def spellings(
    notation: Notation, lines: Sequence[Weights]
) -> Iterator[Callable[[Weights], Equation]]:
    """Ways to write the equations of all these lines, the fullest first."""
    columns = list(zip(*map(notation.values, lines), strict=True))
    values = [abs(value) for column in columns for value in column]
    precision, largest, corners = (
        notation.precision,
        max(values),
        _corners(notation.run.data.points),
    )
    most = max(map(places_of, values))
    if precision.digits is not None:
        most = min(most, precision.digits)
    elif most > precision.short:
        faithful = (k for k in count(LONG) if all(_is_faithful(w, k, corners) for w in lines))
        most = next(faithful)
    if largest < 100 and (most <= 6 or precision.digits is not None):
        wholes = [max(len(str(int(abs(value)))) for value in column) for column in columns]
        for places in range(most, -1, -1):
            if places == most or largest * 10**places >= 50:
                yield partial(_aligned, notation, wholes, places)
    in_full = Precision(most).at_most(8)
    for each in (in_full, *map(precision.at_most, (4, 3, 2, 1))):
        yield partial(_rounded, notation, each)


def in_users_units(notation: Notation, weights: Weights) -> str:
    """Such as '0.345 cgpa + 0.0055 iq − 2.865 = 0'."""
    run, digits = notation.run, notation.precision.digits
    w, b = weights.unscaled(run.data.scaling)
    line, corners = Weights(w, b - run.decision.threshold), _corners(run.data.original)
    values = [*line.w, line.b]
    figures = 6  # these show short numbers whole
    if any(_to_figures(value, figures) != value for value in values) or digits is not None:
        figures = next(k for k in count(3) if _is_near(line, _line_to_figures(line, k), corners))
    values = [_to_figures(value, figures) for value in values]
    if digits is not None:  # any multiple is the same line, and this one needs no more decimals
        factor = 10 ** max(0, max(map(places_of, values)) - digits)
        values = [value * factor for value in values]
    names = [f" {name}".replace(" ", "\u00a0") for name in notation.feature_names] + [""]
    terms = [spell(value) + name for value, name in zip(values, names, strict=True) if value]
    return (
        re.sub(r"(?<= [+−]) ", "\u00a0", summed(terms)) + "\u00a0=\u00a00"
    )  # breaks before a sign


def _to_figures(value: Fraction, figures: int) -> Fraction:
    return rounded(value, figures - 1 - magnitude(value))


def _line_to_figures(line: Weights, figures: int) -> Weights:
    return Weights(tuple(_to_figures(w, figures) for w in line.w), _to_figures(line.b, figures))


def _corners(points: Points) -> list[tuple[Fraction, ...]]:
    return list(product(*zip(*points.bounds(), strict=True)))


def _is_faithful(line: Weights, places: int, corners: Sequence[Sequence[Fraction]]) -> bool:
    shown = Weights(tuple(rounded(w, places) for w in line.w), rounded(line.b, places))
    return _is_near(line, shown, corners)


def _is_near(line: Weights, shown: Weights, corners: Sequence[Sequence[Fraction]]) -> bool:
    true, said = (list(map(each.z, corners)) for each in (line, shown))
    error = max(abs(a - b) for a, b in zip(true, said, strict=True))
    return error <= _TOLERANCE * (max(true) - min(true) or abs(true[0]) or 1)


def _aligned(notation: Notation, wholes: list[int], places: int, weights: Weights) -> Equation:
    terms: list[str] = []
    for value, whole in zip(notation.values(weights), wholes, strict=True):
        shown = rounded(value, places)
        digits = spell(abs(shown), places)
        padding = _FIGURE_SPACE * (whole - len(digits.partition(".")[0])) if terms else ""
        terms.append((MINUS if shown < 0 else "") + padding + digits)
    exact = all(places_of(value) <= places for value in notation.values(weights))
    return Equation(_equation(notation, terms, weights), exact)


def _rounded(notation: Notation, precision: Precision, weights: Weights) -> Equation:
    n = Figures(precision)
    return Equation(_equation(notation, list(map(n, notation.values(weights))), weights), n.exact)


def _equation(notation: Notation, terms: list[str], weights: Weights) -> str:
    if not any(weights.w):
        return notation.say("readout.everywhere", value=notation.precision.stated("z", weights.b))
    inputs = notation.ordered([f" {x}" for x in notation.inputs], "")
    left = summed(term + x for term, x in zip(terms, inputs, strict=True))
    return f"{left} = {Figures(SETTINGS)(notation.run.decision.threshold)}"
