"""Exact decimal numbers: read as written, and spelled as a person writes them."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from . import limits

MINUS = "−"
_NUMBER = re.compile(r"([-+]?)(?=\.?\d)(\d*)\.?(\d*)(?:[eE]([-+]?\d+))?", re.ASCII)
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


def read_units(text: str) -> tuple[int, int]:
    """The number as (units, places), worth units / 10**places. A ValueError says what is wrong."""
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
    if places > limits.DECIMALS:
        raise ValueError(f"has more than {limits.DECIMALS} decimal places, the limit")
    if len(digits) - places > limits.LARGEST_EXPONENT:
        raise ValueError(f"is not below 1e{limits.LARGEST_EXPONENT} in size, the limit")
    if places < 0:
        return int(sign + digits + "0" * -int(places)), 0
    return int(sign + digits), int(places)


def exact(value: object) -> Fraction:
    """A number as written in decimal; a float counts as its shortest spelling."""
    if isinstance(value, Fraction):
        value = _decimal(value)
    units, places = read_units(str(value).strip())
    return Fraction(units, 10**places)


def places_of(value: Fraction) -> int:
    """How many decimal places the number needs."""
    return len(plain(value).partition(".")[2])


def plain(value: Fraction) -> str:
    """Every digit, in ASCII, for files."""
    return format(_decimal(value), "f")


def plain_units(units: int, places: int) -> str:
    """As `plain`, for units / 10**places. Quick enough for a million rows."""
    digits = str(abs(units)).rjust(places + 1, "0")
    text = f"{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".") if places else digits
    return "-" + text if units < 0 else text


def rounded(value: Fraction, digits: int) -> Fraction:
    """To this many significant digits, keeping the whole part of a number of ordinary size."""
    number = _decimal(value)
    size = number.adjusted() + 1
    kept = max(digits, size) if size <= 7 else digits
    return Fraction(Context(prec=kept, rounding=ROUND_HALF_UP).plus(number))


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


def about(value: Fraction, digits: int) -> str:
    """Spelled with at most so many digits, after ≈ if any were dropped."""
    shown = rounded(value, digits)
    return spell(shown) if shown == value else f"≈{spell(shown)}"


def _decimal(value: Fraction) -> Decimal:
    return _EXACT.divide(value.numerator, value.denominator)
