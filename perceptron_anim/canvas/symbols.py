"""Which letters of a text are mathematical symbols, and so are set in italics."""

import re
from collections.abc import Iterable

_LETTER = r"[A-Za-zÀ-ÖØ-öø-ɏͰ-ԯ]"
_SIGN = r"[=≠≈<>≤≥+−×←/]"
# These are never words. They may run together, as in ηyx or w₁x₁.
_SURE = r"[ηθγσλ][ηθγλxyRk]*|(?:[xwhvbW][₀-₉]+)+|Wx|yz|[xwzbŷRhLTck]"
# These are symbols only in the company of a formula: y is also a word in Spanish, and A in English.
_DOUBTFUL = (
    rf"(?:[yABC]|Ax|By)(?=\s{_SIGN}|[,).:]|$|\s(?:to|back|again|and|means)\b|-)|(?<={_SIGN}\s)(?:[yABC]|By)"
    r"|(?<=[\d(−])y"
)
_SYMBOLS = re.compile(
    rf"(?:(?<!{_LETTER})|(?<=Δ))(?<![_'’])(?:{_SURE}|{_DOUBTFUL})(?![_'’]|{_LETTER})"
)
_SPANISH_AND = re.compile(r"(?<=[\w)] )(?<!deseada )(?<!eje )y(?=$| [−+]\d)")


def italic_places(text: str, users: Iterable[str], language: str) -> set[int]:
    """The `users` own words stay upright, also where a line holds only a part of them."""
    places = {
        k for match in _SYMBOLS.finditer(text) for k in range(*match.span()) if text[k].isalpha()
    }
    if language.startswith("es"):
        places -= {match.start() for match in _SPANISH_AND.finditer(text)}
    for own in users if places else ():
        if len(text) > 4 and text in own:
            return set()
        for match in re.finditer(re.escape(own), text):
            places -= {*range(*match.span())}
    return places
