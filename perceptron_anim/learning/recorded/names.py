"""Which weight is whose, by the names that an estimator or a file's header gives them.

Each ValueError here ends a sentence about the step or the file.
"""

import re
from collections.abc import Sequence

from ...data import Dataset
from ...errors import listing, notify, quoted

_MADE_UP = re.compile(r"x\d+|column \d+")  # what we call a column that has no name


def named_order(names: Sequence[str], data: Dataset) -> list[int] | None:
    """Where each feature is among the names, if they all are."""
    for fold in (str, str.casefold):
        given, wanted = (
            [fold(" ".join(name.split())) for name in each] for each in (names, data.features)
        )
        if given == wanted:  # even if a name repeats
            return list(range(len(wanted)))
        if all(given.count(name) == wanted.count(name) == 1 for name in wanted):
            return list(map(given.index, wanted))
    return None


def feature_order(names: Sequence[str], data: Dataset) -> list[int]:
    """The same, or in order where the names have nothing in common with the features'."""
    order = named_order(names, data)
    if order and len(names) == len(order):
        return order
    theirs, ours = (listing(map(quoted, each), most=8) for each in (names, data.features))
    named = {name.casefold() for name in data.features if not _MADE_UP.fullmatch(name)}
    if len(names) != len(data.features) or named & {name.casefold() for name in names}:
        raise ValueError(f"is for {theirs}, but the features are {ours}")
    if named:
        notify(f"{theirs} are not the features' names, so they are taken as {ours}, in that order")
    return list(range(len(names)))
