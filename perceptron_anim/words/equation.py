"""The line's equation, with enough digits to be true of the plot, and alike through a clip."""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import count
from operator import sub

from ..data.dataset import Points
from ..decimals import magnitude, places_of, rounded, spell
from ..learning import Weights
from .figures import LONG, SETTINGS, Figures, Precision, elided, summed
from .notation import Notation

_Equation = Callable[[list[str], Weights], str]
_Bounds = tuple[Sequence[Fraction], Sequence[Fraction]]  # each feature's least, and its most
_Places = Callable[[Fraction], int]  # the decimals that a number is rounded to
_TOLERANCE = Fraction(1, 200)  # of the data's width: how far rounding may move the line


def spellings(
    notation: Notation, lines: Sequence[Weights], inputs: Sequence[str]
) -> Iterator[Callable[[Weights, bool], str]]:
    """Ways to write the equations of all these lines, the fullest first.

    Each is told whether the line is moving. Its numbers then keep their width as they count.
    One with too few digits to be true of the plot says that it is rounded.
    """
    largest = _largest(notation, lines)
    most, bounds = _shown_places(notation, lines), notation.run.data.points.bounds()

    def equation(is_true: bool, terms: int = 2) -> _Equation:
        return partial(_equation, notation, inputs, is_true, terms if len(inputs) > 3 else 3)

    if largest < 100 and (most <= 6 or notation.precision.digits is not None):
        for places in range(most, -1, -1):
            if places == most or largest * 10**places >= 50:
                is_true = all(_is_faithful(line, _fixed(places), bounds) for line in lines)
                moving = _while_moving(notation, largest, places) if places == most else places
                for terms in (4, 3) if places == most and len(inputs) > 3 else ():
                    yield partial(_to_places, notation, equation(is_true, terms), places, moving)
                yield partial(_to_places, notation, equation(is_true), places, moving)
                if moving > places:
                    yield partial(_to_places, notation, equation(is_true), places, places)
    for each in (Precision(most).at_most(8), *map(notation.precision.at_most, (4, 3, 2, 1))):
        is_true = all(_is_faithful(line, each.places, bounds) for line in lines)
        yield partial(_to_precision, notation, equation(is_true), each)


def counting_places(notation: Notation, lines: Sequence[Weights]) -> int:
    """The decimals for a line on its way from one of these to another."""
    return _while_moving(notation, _largest(notation, lines), _shown_places(notation, lines))


def _largest(notation: Notation, lines: Sequence[Weights]) -> Fraction:
    return max(abs(value) for line in lines for value in notation.values(line))


def _while_moving(notation: Notation, largest: Fraction, places: int) -> int:
    """Round weights pass through others that need more decimals."""
    if notation.precision.digits is not None or not largest:
        return places
    return next(k for k in count(places) if largest * 10**k >= 50)


def _shown_places(notation: Notation, lines: Sequence[Weights]) -> int:
    """The decimals that keep each of these lines true of the plot, or that the user asked for."""
    most = max(places_of(value) for line in lines for value in notation.values(line))
    if notation.precision.digits is not None:
        return min(most, notation.precision.digits)
    if most <= (notation.precision.short if len(notation.inputs) <= 2 else LONG):
        return most
    bounds = notation.run.data.points.bounds()
    return next(
        k for k in count(LONG) if all(_is_faithful(line, _fixed(k), bounds) for line in lines)
    )


def in_users_units(notation: Notation, weights: Weights) -> str:
    """Such as '0.345 cgpa + 0.0055 iq − 2.865 = 0'."""
    run, digits = notation.run, notation.precision.digits
    w, b = weights.unscaled(run.data.scaling)
    line, bounds = Weights(w, b - run.decision.threshold), run.data.original.bounds()
    figures = 6  # these show short numbers whole
    if _rounded(line, _significant(figures)) != line or digits is not None:
        figures = next(k for k in count(3) if _is_faithful(line, _significant(k), bounds))
        # A student who tries it on the data must get the count that is on screen.
        while figures < 12 and not _sorts_alike(line, _significant(figures), run.data.original):
            figures += 1
    shown = _rounded(line, _significant(figures))
    values = [*shown.w, shown.b]
    if digits is not None:  # any multiple is the same line, and this one needs no more decimals
        factor = 10 ** max(0, max(map(places_of, values)) - digits)
        values = [value * factor for value in values]
    names = [f" {name}".replace(" ", "\u00a0") for name in notation.feature_names] + [""]
    terms = [spell(value) + name for value, name in zip(values, names, strict=True) if value]
    return (
        re.sub(r"(?<= [+−]) ", "\u00a0", summed(terms)) + "\u00a0=\u00a00"
    )  # breaks before a sign


def _fixed(places: int) -> _Places:
    return lambda value: places


def _significant(figures: int) -> _Places:
    return lambda value: figures - 1 - magnitude(value)


def _rounded(line: Weights, places: _Places) -> Weights:
    *w, b = (rounded(value, places(value)) for value in (*line.w, line.b))
    return Weights(tuple(w), b)


def _extremes(line: Weights, bounds: _Bounds) -> tuple[Fraction, Fraction]:
    """The least and the most z within the bounds."""
    terms = [(w * low, w * high) for w, low, high in zip(line.w, *bounds, strict=True)]
    return sum(map(min, terms), line.b), sum(map(max, terms), line.b)


def _is_faithful(line: Weights, places: _Places, bounds: _Bounds) -> bool:
    shown = _rounded(line, places)
    difference = Weights(tuple(map(sub, line.w, shown.w)), line.b - shown.b)
    error, (low, high) = max(map(abs, _extremes(difference, bounds))), _extremes(line, bounds)
    return error <= _TOLERANCE * (high - low or abs(low) or 1)


def _sorts_alike(line: Weights, places: _Places, points: Points) -> bool:
    true, shown = (each.signs(points, Fraction(0)) for each in (line, _rounded(line, places)))
    return bool((true == shown).all())


def _to_places(
    notation: Notation,
    equation: _Equation,
    at_rest: int,
    on_the_way: int,
    weights: Weights,
    moving: bool,
) -> str:
    places = on_the_way if moving else at_rest
    values = [rounded(value, places) for value in notation.values(weights)]
    return equation([spell(value, places if moving else 0) for value in values], weights)


def _to_precision(
    notation: Notation, equation: _Equation, precision: Precision, weights: Weights, moving: bool
) -> str:
    return equation(list(map(Figures(precision), notation.values(weights))), weights)


def _equation(
    notation: Notation,
    inputs: Sequence[str],
    is_true: bool,
    most_terms: int,
    numbers: list[str],
    weights: Weights,
) -> str:
    if not any(weights.w):
        return notation.say("readout.everywhere", value=notation.precision.stated("z", weights.b))
    names = notation.ordered([f" {x}" for x in inputs], "")
    terms = [number + x for number, x in zip(numbers, names, strict=True)]
    if len(inputs) > most_terms:
        first = names.index(f" {inputs[0]}")
        products = slice(first, first + len(inputs))
        terms[products] = elided(terms[products], most_terms)
    terms = [term for term in terms if term.partition(" ")[0] != "0"]
    equation = f"{summed(terms) or 0} = {Figures(SETTINGS)(notation.run.decision.threshold)}"
    return equation if is_true else notation.say("readout.rounded", equation=equation)
