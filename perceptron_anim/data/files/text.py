"""Bytes to text, for the files that people save."""

import codecs
from collections.abc import Iterator

from ... import limits
from ...errors import InputError

_EMPTY = (b"", codecs.BOM_UTF8, codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)
# Latin-1 takes any bytes, so the library neither guesses nor logs. What gets that far is refused.
_ENCODINGS = ["utf-8", "windows-1252", "latin-1"]


def decoded(content: bytes, source: str) -> str:
    from bs4 import UnicodeDammit

    if content in _EMPTY:  # the library logs an empty result as a failure
        return ""
    result = UnicodeDammit(content, user_encodings=_ENCODINGS)
    text = result.unicode_markup
    if text is None or "\0" in text or result.original_encoding == "latin-1":
        raise InputError(f"{source} is not text that can be read: save it as UTF-8")
    return text


def lines(text: str) -> Iterator[str]:
    """With their ends, and with no second copy of the text. One past the limit comes in pieces."""
    start = 0
    while start < len(text):
        furthest = start + limits.ROW_CHARACTERS + 1
        end = text.find("\n", start, furthest) + 1 or furthest
        yield text[start:end]
        start = end
