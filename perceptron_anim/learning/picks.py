"""The orders in which points are picked."""

from collections.abc import Callable, Iterator
from itertools import count, cycle
from random import Random

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from ..options import TrainingOptions

Rows = NDArray[np.intp]


def picks(options: TrainingOptions, size: int, wrong: Callable[[], Rows]) -> Iterator[int]:
    """Rows counted from 0. `wrong` gives those misclassified at the time."""
    rows, chosen = _in_order(options, size, wrong), dict(options.picks or ())
    if not chosen:
        return rows
    if (last := max(chosen.values())) > size:
        raise InputError(f"--picks names row {last}, but the data has rows 1 to {size}")
    return (chosen[step] - 1 if step in chosen else row for step, row in enumerate(rows, 1))


def _in_order(options: TrainingOptions, size: int, wrong: Callable[[], Rows]) -> Iterator[int]:
    draw, order = Random(f"picks {options.seed}").random, options.order
    if order == "random":
        return (int(draw() * size) for _ in count())
    if order == "shuffled":
        return (row for _ in count() for row in sorted(range(size), key=lambda _: draw()))
    if order == "mistakes":
        return _mistakes(draw, wrong)
    if isinstance(order, str):
        return cycle(range(size))
    return cycle(row - 1 for row in order)


def epoch_length(options: TrainingOptions, size: int) -> int | None:
    """Steps in an epoch, for a run that has them."""
    order = options.order
    if isinstance(order, str):
        return size if options.ordered else None
    if max(order) > size:
        raise InputError(f"--order names row {max(order)}, but the data has rows 1 to {size}")
    return len(order)


def _mistakes(draw: Callable[[], float], wrong: Callable[[], Rows]) -> Iterator[int]:
    while len(rows := wrong()):
        yield int(rows[int(draw() * len(rows))])
