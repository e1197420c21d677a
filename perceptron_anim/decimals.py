"""Exact decimal numbers: read as written, and spelled as a person writes them."""

import math
import re
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import count

from . import limits

MINUS = "−"
_NUMBER = re.compile(r"([-+]?)(?=\.?\d)(\d*)\.?(\d*)(?:[eE]([-+]?\d+))?", re.ASCII)
_ORDINARY = re.compile(r"-?[0-9]{1,15}(?:\.[0-9]{0,25})?")
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_EXACT = Context(prec=3000, rounding=ROUND_HALF_UP)


class Encoded(str):
    """JSON text, to be written as it is. This keeps every digit of a number."""


def read_units(
    text: str, decimals: int = limits.DECIMALS, exponent_bound: int = limits.LARGEST_EXPONENT
) -> tuple[int, int]:
    """The number as (units, places), worth units / 10**places. A ValueError says what is wrong."""
    if _ORDINARY.fullmatch(text):  # nearly every cell, and within every limit
        whole, _, fraction = text.partition(".")
        fraction = fraction.rstrip("0")
        return int(whole + fraction), len(fraction)
    match = _NUMBER.fullmatch(text.replace(MINUS, "-"))
    if not match:
        infinite = text.lower().lstrip("+-−") in ("inf", "infinity", "∞")
        raise ValueError("is infinite" if infinite else "is not a number")
    sign, whole, fraction, exponent = match.groups()
    written = (whole + fraction).lstrip("0")
    digits = written.rstrip("0")
    if not digits:
        return 0, 0
    if len(digits) > limits.DIGITS:
        raise ValueError(f"has more than {limits.DIGITS} digits, the limit")
    places = len(fraction) - len(written) + len(digits) - (float(exponent) if exponent else 0)
    if places > decimals:
        raise ValueError(f"has more than {decimals} decimal places, the limit")
    if len(digits) - places > exponent_bound:
        raise ValueError(f"is not below 1e{exponent_bound} in size, the limit")
    if places < 0:
        return int(sign + digits + "0" * -int(places)), 0
    return int(sign + digits), int(places)


def exact(value: object) -> Fraction:
    """A number as written in decimal; a float counts as its shortest spelling."""
    if isinstance(value, Fraction):
        value = _decimal(value)
    text = str(value).strip()
    units, places = read_units(text, limits.OPTION_DECIMALS, limits.LARGEST_OPTION_EXPONENT)
    return Fraction(units, 10**places)


def places_of(value: Fraction) -> int:
    """How many decimal places the number needs."""
    return len(plain(value).partition(".")[2])


def plain(value: Fraction) -> str:
    """Every digit, in ASCII, for files."""
    return format(_decimal(value), "f")


def plain_short(value: Fraction) -> str:
    """As `plain`, but a number whose digits never end gets the seventeen that a float holds."""
    ends = pow(10, value.denominator.bit_length(), value.denominator) == 0
    return plain(value if ends else rounded(value, 16 - magnitude(value)))


def plain_difference(new: str, old: str) -> str:
    """As `plain`, from two decimals. Far quicker than through fractions."""
    difference = _EXACT.subtract(Decimal(new), Decimal(old)).normalize(_EXACT)
    return format(difference, "f") if difference else "0"


def plain_units(units: int, places: int) -> str:
    """As `plain`, for units / 10**places. Quick enough for a million rows."""
    digits = str(abs(units)).rjust(places + 1, "0")
    text = f"{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".") if places else digits
    return "-" + text if units < 0 else text


def to_float(value: Fraction) -> float:
    """The nearest float, or infinity past the largest."""
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def magnitude(value: Fraction) -> int:
    """The power of ten of the first digit: 0 for 3.2, and -2 for 0.05."""
    return _decimal(value).adjusted()


def rounded(value: Fraction, places: int) -> Fraction:
    """Halves go away from zero, as at school. Negative places round to tens, hundreds, ..."""
    up, down = 10 ** max(0, places), 10 ** max(0, -places)
    above, below = abs(value.numerator) * up, value.denominator * down
    steps = (2 * above + below) // (2 * below)
    return Fraction(steps * down if value.numerator > 0 else -steps * down, up)


def round_steps(least: Fraction) -> Iterator[Fraction]:
    """..., 0.5, 1, 2, 5, 10, ... from the first that is at least this."""
    powers = (Fraction(10) ** power for power in count(magnitude(least)))
    return (power * k for power in powers for k in (1, 2, 5) if power * k >= least)


def round_below(most: Fraction) -> Fraction:
    """The last of ..., 0.5, 1, 2, 5, 10, ... that is at most this."""
    power = Fraction(10) ** magnitude(most)
    return max(power * k for k in (1, 2, 5) if power * k <= most)


def spell(value: Fraction, places: int = 0) -> str:
    """Every digit, with a true minus and at least `places` decimals, for pictures."""
    number = _decimal(value).normalize(_EXACT)
    text = format(number, "f")
    mantissa, _, exponent = format(number, "e").partition("e")
    if not -6 < int(exponent) < 9 and len(mantissa) + 5 < len(text):
        text = f"{mantissa}×10{str(int(exponent)).translate(_SUPERSCRIPTS)}"
    elif places > len(text.partition(".")[2]):
        text = format(number, f".{places}f")
    return text.replace("-", MINUS)


def _decimal(value: Fraction) -> Decimal:
    return _quotient(value.numerator, value.denominator)


@lru_cache(256)  # a number is asked for its size, its places and its digits in turn
def _quotient(above: int, below: int) -> Decimal:
    return _EXACT.divide(above, below)
