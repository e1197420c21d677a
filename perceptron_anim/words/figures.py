"""How many digits a number is shown with, and whether a statement is still exact as shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import cached_property, lru_cache

from ..decimals import MINUS, magnitude, places_of, rounded, spell

SHORT = 5  # the most decimals that a short number has
LONG = 3  # the decimals that a long number is shown with
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True)
class Precision:
    digits: int | None = None  # the decimals that the user asked for
    short: int = SHORT
    most_figures: int = 20  # fewer, where room is short

    @classmethod
    def among(cls, places: Iterable[int], digits: int | None) -> "Precision":
        """For kinds of number with these decimals. None of a long kind is short by chance."""
        return cls(digits, max([LONG, *(each for each in places if each <= SHORT)]))

    def at_most(self, figures: int) -> "Precision":
        return replace(self, most_figures=figures)

    def places(self, value: Fraction) -> int:
        """The decimals to round it to."""
        return self._places(magnitude(value), places_of(value))

    def _places(self, first: int, places: int) -> int:
        """From the power of ten of its first digit, and its own decimals."""
        if self.digits is not None:
            places = self.digits
        elif not self._is_short(places, first + 1 + places):
            places = max(min(LONG, 3 - first), 1 - first)  # two to four significant figures
        places = min(places, self.most_figures - 1 - first)
        return max(places, 0) if first < 7 else places  # the whole part stays, unless it is vast

    def about(self, value: Fraction) -> str:
        """After ≈ if any digits were dropped."""
        n = Figures(self)
        text = n(value)
        return text if n.exact else f"≈{text}"

    def cell(self, text: str) -> str:
        """A table's plain decimal, as it is if no digit is dropped."""
        decimals = len(text.partition(".")[2])
        is_short = len(text) <= 9 and decimals <= self.short
        if not decimals or (is_short if self.digits is None else decimals <= self.digits):
            return text
        number = Decimal(text)
        shape = number.adjusted(), decimals
        if shape not in self._roundings:
            self._roundings[shape] = self._rounding(*shape)
        places, step = self._roundings[shape]
        if step:
            shown = str(number.quantize(step, ROUND_HALF_UP))
            return text if decimals <= places else "≈" + shown.replace("-", MINUS)
        shown = self.about(Fraction(text))
        return shown if shown.startswith("≈") else text

    def _rounding(self, first: int, decimals: int) -> tuple[int, Decimal | None]:
        """The places and, in the usual case, which needs no fractions, the step to round to."""
        places = self._places(first, decimals)
        return places, Decimal(1).scaleb(-places) if -min(6, places + 1) < first < 7 else None

    @cached_property
    def _roundings(self) -> dict[tuple[int, int], tuple[int, Decimal | None]]:
        """A table has many cells, of few shapes."""
        return {}

    def stated(self, symbol: str, value: Fraction) -> str:
        """'z = 0.1', or with ≈."""
        n = Figures(self)
        return n.join(symbol, n(value))

    def forms(self, write: Callable[["Figures"], str]) -> Iterator[str]:
        """The same statement with ever fewer digits."""
        return (write(Figures(self.at_most(most))) for most in (self.most_figures, 4, 3, 2))

    def _is_short(self, places: int, figures: int) -> bool:
        return figures <= 3 or (places <= self.short and figures <= 8)


SETTINGS = Precision(short=12)  # a rate or a threshold is shown as it was given


class Figures:
    """Spells the numbers of one statement."""

    def __init__(self, precision: Precision) -> None:
        self.precision, self.exact = precision, True

    def __call__(self, value: Fraction | float, precision: Precision | None = None) -> str:
        if isinstance(value, float):  # from a user's storyboard
            value = Fraction(value)
        text, is_exact = _spelled(value.numerator, value.denominator, precision or self.precision)
        self.exact &= is_exact
        return text

    def factor(self, value: Fraction | int) -> str:
        text = self(value)
        return f"({text})" if text.startswith(MINUS) else text

    def product(self, *values: Fraction | int) -> str:
        return " × ".join(map(self.factor, values))

    def vector(self, values: Sequence[Fraction], most: int = 8) -> str:
        return f"({', '.join(elided(list(map(self, values)), most))})"

    def point(self, values: Sequence[Fraction], most: int = 8) -> str:
        """A vector that stands alone, and so needs its own ≈."""
        text = self.vector(values, most)
        return text if self.exact else f"≈{text}"

    def join(self, *sides: str) -> str:
        """With = between, or ≈ if any number spelled so far was rounded."""
        return (" = " if self.exact else " ≈ ").join(sides)


@lru_cache(1024)  # the same few numbers are asked for in frame after frame
def _spelled(numerator: int, denominator: int, precision: Precision) -> tuple[str, bool]:
    """And whether it is exact."""
    value = Fraction(numerator, denominator)
    places = precision.places(value)
    shown = rounded(value, places)
    return (spell(shown), True) if shown == value else (spell(shown, places), False)


def summed(terms: Iterable[str]) -> str:
    return " + ".join(terms).replace(f"+ {MINUS}", f"{MINUS} ")


def elided(items: Sequence[str], most: int) -> list[str]:
    return list(items) if len(items) <= most else [*items[: max(1, most - 1)], "…", items[-1]]


def subscript(symbol: str, number: int) -> str:
    return symbol + str(number).translate(_SUBSCRIPTS)


def spelled_margin(width: float, widest: float) -> str:
    """Rounded alike with others up to the widest."""
    places = max(2, 1 - magnitude(Fraction(widest))) if widest < 10 else 1
    return spell(rounded(Fraction(max(0, width)), places), places)
