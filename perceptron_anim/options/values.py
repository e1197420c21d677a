"""Readers of option values. Each takes text or a native value; its ValueError ends a sentence.

The annotation of each reader's `value` is also the type of its keyword in Python.
"""

from __future__ import annotations

import csv
import os
import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any, SupportsFloat, SupportsIndex

from .. import limits
from ..decimals import exact
from ..errors import InputError, listing, quoted, suggestion

Number = SupportsFloat | str
Whole = SupportsIndex | str
Cell = SupportsFloat | str  # as a table holds it: a name, a number or a truth value
File = str | os.PathLike[str]

SIZES = {f"{rows}p": (round(rows * 8 / 9) * 2, rows) for rows in (360, 480, 720, 1080, 1440, 2160)}
SIZES["4k"] = SIZES["2160p"]


def text(value: str) -> str:
    words = " ".join(str(value).split())
    if len(words) > limits.TEXT_CHARACTERS:
        raise ValueError(f"is longer than {limits.TEXT_CHARACTERS} characters, the limit")
    if re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", words):
        raise ValueError("has a character that is not text")
    return words


def cell(value: Cell) -> str:
    return text(str(value))


def file(value: File) -> str:
    return str(path_of(value))


def font(value: File) -> str:
    return text(str(value))


def number(value: Number) -> Fraction:
    return exact(value)


def path_of(value: Any) -> Path:
    if not isinstance(value, str | os.PathLike) or "\0" in os.fspath(value):
        raise InputError(f"{quoted(value)} is not a file's name")
    return Path(os.path.expanduser(value))  # noqa: PTH111 - Path's own raises on a name like ~a.gif


def is_json(source: Any) -> bool:
    return isinstance(source, str | os.PathLike) and path_of(source).suffix.lower() == ".json"


def switch(value: bool) -> bool:
    word = str(value).lower()
    if word not in ("true", "yes", "1", "false", "no", "0"):
        raise ValueError("must be true or false")
    return word in ("true", "yes", "1")


def one_of(*choices: str) -> Callable[[Any], str]:
    def read(value: str) -> str:
        word = str(value).strip().lower()
        if word not in choices:
            raise ValueError(f"must be {listing(choices, 'or')}{suggestion(word, choices)}")
        return word

    read.__annotations__["value"] = f"Literal{list(choices)} | str"  # so that editors offer them
    read.__dict__["choices"] = choices  # and the studio
    return read


def whole(least: int, most: int) -> Callable[[Any], int]:
    def read(value: Whole) -> int:
        number = exact(value)
        if number.denominator != 1 or not least <= number <= most:
            raise ValueError(f"must be a whole number from {least:,} to {most:,}")
        return int(number)

    return read


def positive(value: Number) -> Fraction:
    number = exact(value)
    if number <= 0:
        raise ValueError("must be above 0")
    return number


def not_negative(value: Number) -> Fraction:
    number = exact(value)
    if number < 0:
        raise ValueError("must be 0 or more")
    return number


def seconds(value: Number) -> float:
    number = exact(value)
    if not 3 <= number <= limits.SECONDS:
        raise ValueError(f"must be from 3 to {limits.SECONDS} seconds")
    return float(number)


def items(value: Any) -> tuple[Any, ...]:
    """A list, or text with commas; an item that holds a comma is put in double quotes."""
    if isinstance(value, str):
        cells = next(csv.reader([" ".join(value.split())], skipinitialspace=True))
        return tuple(each.strip() for each in cells)
    return tuple(value) if isinstance(value, Iterable) else (value,)


def names(value: Cell | Iterable[Cell]) -> tuple[str, ...]:
    found = tuple(map(cell, items(value)))
    if not found or not all(found):
        raise ValueError("must be names or numbers with commas between")
    return found


def pair(value: Iterable[Cell]) -> tuple[str, ...]:
    if len(found := names(value)) != 2:
        raise ValueError("must be two values: the negative class's, then the positive's")
    return found


def numbers(value: Number | Iterable[Number]) -> tuple[Fraction, ...]:
    found = []
    for item in items(value) or [""]:
        try:
            found.append(exact(item))
        except ValueError as problem:
            raise ValueError(f"must be a list of numbers, but {quoted(item)} {problem}") from None
    return tuple(found)


def interval(value: Iterable[Number]) -> tuple[Fraction, ...]:
    if len(ends := numbers(value)) != 2 or ends[0] >= ends[1]:
        raise ValueError("must be LOW,HIGH with LOW below HIGH")
    return ends


def line(value: Iterable[Number]) -> tuple[Fraction, ...]:
    if len(terms := numbers(value)) != 3 or not any(terms[:2]):
        raise ValueError("must be A,B,C for the line Ax + By + C = 0, with A or B not 0")
    return terms


def point(value: Iterable[Number]) -> tuple[Fraction, ...]:
    if len(coordinates := numbers(value)) != 2:
        raise ValueError("must be X,Y, such as 2,-1")
    return coordinates


def _is_word(value: Any) -> bool:
    return isinstance(value, str) and value.strip()[:1].isalpha()


def reference(value: Iterable[Number]) -> str | tuple[Fraction, ...]:
    return (
        one_of("widest", "numbers such as 1,-2,0")(str(value)) if _is_word(value) else line(value)
    )


def start(value: Number | Iterable[Number]) -> str | tuple[Fraction, ...]:
    if _is_word(value):
        return one_of("auto", "random", "zeros", "ones", "numbers such as 0.5,-1,0")(value)
    return numbers(value)


def order(value: Whole | Iterable[Whole]) -> str | tuple[int, ...]:
    if _is_word(value):
        return one_of("random", "cyclic", "shuffled", "mistakes", "rows such as 1,3,3")(value)
    rows = numbers(items(value))
    if any(row.denominator != 1 or row < 1 for row in rows):
        raise ValueError("must be row numbers counted from 1, such as 1,3,3")
    return tuple(map(int, rows))


def picks(value: Iterable[str]) -> tuple[tuple[int, int], ...]:
    """Steps in order, each with its row."""
    matches = [re.fullmatch(r"([1-9]\d{0,8}):([1-9]\d{0,8})", str(item)) for item in items(value)]
    rows = {int(match[1]): int(match[2]) for match in matches if match}
    if not rows or len(rows) < len(matches):
        raise ValueError("must be STEP:ROW for different steps, counted from 1, such as 1:4,2:7")
    if len(rows) > limits.SHOWN_STEPS:
        raise ValueError(f"names more than {limits.SHOWN_STEPS} steps, the limit")
    return tuple(sorted(rows.items()))


def size(value: Iterable[Whole]) -> tuple[int, int]:
    word = "x".join(map(str, items(value))).lower().replace("×", "x")
    if word in SIZES:
        return SIZES[word]
    if not (match := re.fullmatch(r"(\d{1,9}) ?x ?(\d{1,9})", word)):
        raise ValueError(f"must be WIDTHxHEIGHT such as 1280x720, or {listing(SIZES, 'or')}")
    width, height = map(int, match.groups())
    if min(width, height) < limits.SHORTEST_SIDE or max(width, height) > limits.LONGEST_SIDE:
        raise ValueError(f"must have sides of {limits.SHORTEST_SIDE} to {limits.LONGEST_SIDE}")
    return width, height


def steps(value: Whole | Iterable[Whole]) -> tuple[int, ...]:
    """Step numbers, with -1 for `last`."""
    found: list[int] = []
    for item in items(value) or [""]:
        match = re.fullmatch(r"(\d{1,9})(?: ?[-–] ?(\d{1,9}))?|last", str(item).lower())
        first, last = (int(match[1] or -1), int(match[2] or match[1] or -1)) if match else (0, 0)
        if first == 0 or last < first:
            raise ValueError("must be steps counted from 1, ranges or last, such as 1-4,last")
        if len(found) + last - first >= limits.SHOWN_STEPS:
            raise ValueError(f"names more than {limits.SHOWN_STEPS} steps, the limit")
        found.extend(range(first, last + 1))
    return tuple(found)


def variation(value: Any) -> tuple[str, tuple[Any, ...]]:
    """An option's name and its values, from `rate=0.1,1` or `{"rate": [0.1, 1]}`."""
    if isinstance(value, Mapping) and len(value) == 1:
        ((name, given),) = value.items()
    else:
        name, _, given = str(value).partition("=")
    name = str(name).strip().lstrip("-").replace("-", "_")
    lists = isinstance(given, str) and "/" in given and name not in ("data", "history")
    choices = tuple(given.split("/")) if lists else items(given)
    if not 2 <= len(choices) <= 4:
        raise ValueError("must be an option and two to four values, such as rate=0.01,0.1,1")
    return name, choices
