"""What can go wrong, and the wording that all messages share."""

import warnings
from collections.abc import Iterable


class InputError(ValueError):
    """A mistake in what the user gave. The message names it and what would work."""


class Unused(InputError):
    """Options that this data or lesson has no use for."""

    def __init__(self, message: str, names: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.names = frozenset(names)


class OutputError(RuntimeError):
    """An output could not be written. Earlier outputs are untouched."""


class Notice(UserWarning):
    """Something the user should know about their data, such as rows that were left out."""


def notify(message: str) -> None:
    warnings.warn(message, Notice, stacklevel=2)


def listing(items: Iterable[object], last: str = "and", most: int = 20) -> str:
    """'a, b and c', cut short after `most` items."""
    words = [str(item) for item in items]
    if len(words) > most:
        return f"{', '.join(words[:most])} and {len(words) - most:,} more"
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    """'1 step', '2,000 steps'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(value: object) -> str:
    """A user's value, safe and short enough for a one-line message."""
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def suggestion(word: str, known: Iterable[str]) -> str:
    """' (did you mean x?)' when a known word is close, else nothing."""
    from difflib import get_close_matches

    close = get_close_matches(word.lower(), list(known), n=1)
    return f" (did you mean {close[0]}?)" if close else ""
