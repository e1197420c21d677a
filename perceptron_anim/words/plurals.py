"""Which form a word takes after a number, by Unicode's CLDR rules."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.plural import PluralRule


def plural_form(language: str, count: int) -> str:
    if language == "en":  # loading the rules would slow every start
        return "one" if count == 1 else "other"
    return plural_rule(language)(count)


@cache
def plural_rule(language: str) -> "PluralRule":
    """Raises ValueError if there is no such language."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(language, sep="-").plural_form
    except UnknownLocaleError as problem:
        raise ValueError(language) from problem
