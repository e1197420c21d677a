"""The line's equation, spelled alike through a clip so that it does not jitter."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial

from ..decimals import MINUS, places_of, spell
from ..training import Weights
from .figures import Figures, summed
from .notation import Notation, stated

_FIGURE_SPACE = "\u2007"  # as wide as a digit


def spellings(notation: Notation, lines: Sequence[Weights]) -> Iterator[Callable[[Weights], str]]:
    """Ways to write the equations of all these lines, the fullest first."""
    columns = list(zip(*map(notation.values, lines), strict=True))
    values = [abs(value) for column in columns for value in column]
    largest = max(values)
    if largest < 100:
        wholes = [max(len(str(int(abs(value)))) for value in column) for column in columns]
        needed = max(map(places_of, values))
        for places in range(min(needed, 5), -1, -1):
            if places == needed or largest * 10**places >= 50:
                yield partial(_aligned, notation, wholes, places)
    yield from (partial(_rounded, notation, digits) for digits in (8, 4, 3, 2, 1))


def _aligned(notation: Notation, wholes: list[int], places: int, weights: Weights) -> str:
    figures, terms = Figures(6), list[str]()
    for value, whole in zip(notation.values(weights), wholes, strict=True):
        shown = round(value, places)
        figures.exact = figures.exact and shown == value
        digits = spell(abs(shown), places)
        padding = _FIGURE_SPACE * (whole - len(digits.partition(".")[0])) if terms else ""
        terms.append(MINUS * (shown < 0) + padding + digits)
    return _equation(notation, terms, figures, weights)


def _rounded(notation: Notation, digits: int, weights: Weights) -> str:
    figures = Figures(digits)
    return _equation(notation, list(map(figures, notation.values(weights))), figures, weights)


def _equation(notation: Notation, terms: list[str], figures: Figures, weights: Weights) -> str:
    if not any(weights.w):
        return stated("z", Fraction(weights.b), figures.digits) + " everywhere"
    inputs = notation.ordered([f" {x}" for x in notation.inputs], "")
    left = summed(term + x for term, x in zip(terms, inputs, strict=True))
    return figures.join(left, figures(notation.run.threshold))
