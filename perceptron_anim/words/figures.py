"""Spells the numbers of one equation, and knows whether it is still exact as shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction

from ..decimals import MINUS, rounded, spell

_DIGITS = (12, 6, 4, 3, 2)
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Figures:
    def __init__(self, digits: int) -> None:
        self.digits, self.exact = digits, True

    def __call__(self, value: Fraction | int) -> str:
        shown = rounded(Fraction(value), self.digits)
        self.exact = self.exact and shown == value
        return spell(shown)

    def factor(self, value: Fraction | int) -> str:
        text = self(value)
        return f"({text})" if value < 0 else text

    def product(self, *values: Fraction | int) -> str:
        return " × ".join(map(self.factor, values))

    def vector(self, values: Sequence[Fraction], most: int = 8) -> str:
        return f"({', '.join(elided(list(map(self, values)), most))})"

    def join(self, *sides: str) -> str:
        """With = between, or ≈ if any number spelled so far was rounded."""
        return (" = " if self.exact else " ≈ ").join(sides)


def forms(write: Callable[[Figures], str]) -> Iterator[str]:
    """The same statement with ever fewer digits."""
    return (write(Figures(digits)) for digits in _DIGITS)


def summed(terms: Iterable[str]) -> str:
    return " + ".join(terms).replace(f"+ {MINUS}", f"{MINUS} ")


def elided(items: Sequence[str], most: int) -> list[str]:
    return list(items) if len(items) <= most else [*items[: max(1, most - 1)], "…", items[-1]]


def subscript(symbol: str, number: int) -> str:
    return symbol + str(number).translate(_SUBSCRIPTS)
