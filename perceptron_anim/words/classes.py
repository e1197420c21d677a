"""What to call the two classes: what the data calls them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..data import Dataset
from ..decimals import MINUS
from .catalogue import Words

_ANSWERS = {"yes", "no", "true", "false"}
_NO_AND_YES = [("0", "1"), ("−1", "1"), ("no", "yes"), ("n", "y"), ("false", "true")]
_PLAIN_HEADINGS = {"", "y", "t", "d", "c", "class", "label", "target", "output"}


class ClassName(NamedTuple):
    value: str  # such as setosa, or 1
    name: str  # to stand alone: setosa, class 1, or outcome = 1
    predicted: str  # after "predict": setosa, 1, or outcome = 1
    is_equation: bool = False  # a point then "has" it


def class_names(
    data: Dataset, codes: tuple[int, int], given: Sequence[str] | None, say: Words
) -> list[ClassName]:
    """The negative class, and then the positive one."""
    if given:
        return [_plain(value, say) for value in given]
    is_ours = data.name and data.classes == ("0", "1")
    values = [
        re.sub(r"^-(?=\d)", MINUS, str(each)) for each in (codes if is_ours else data.classes)
    ]
    heading = data.class_column
    says_yes = tuple(value.lower() for value in values) in _NO_AND_YES
    if says_yes and re.fullmatch(r"(?i)[a-z]{2,}[a-df-z]ed", heading):  # such as placed
        return [_plain(say("name.not", name=heading), say), _plain(heading, say)]
    if data.one_against_rest:
        positive = _named(values[1], heading, say)
        negative = say("name.not", name=positive.predicted)
        return [ClassName(negative, negative, negative), positive]
    return [_named(value, heading, say) for value in values]


def _named(value: str, heading: str, say: Words) -> ClassName:
    """A value such as 1 or yes says nothing without its column's heading."""
    if not (_is_code(value) or value.lower() in _ANSWERS):
        return _plain(value, say)
    if heading.lower() not in _PLAIN_HEADINGS:
        name = f"{heading}\u00a0=\u00a0{value}"
        return ClassName(value, name, name, is_equation=True)
    if _is_code(value):
        return _plain(value, say)
    return ClassName(value, f"{say('name.label')}\u00a0=\u00a0{value}", value, is_equation=True)


def _plain(value: str, say: Words) -> ClassName:
    return ClassName(value, say("name.class", name=value) if _is_code(value) else value, value)


def _is_code(value: str) -> bool:
    return bool(re.fullmatch(r"[+−]?[\d.]+|.", value))
