"""A table of results, apart from any file format."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

Cell = Fraction | int | str


@dataclass(frozen=True)
class Table:
    title: str
    facts: Sequence[str]  # all that a student needs to fill it in
    columns: Sequence[str]
    rows: Callable[[], Iterable[Sequence[Cell]]]  # made on demand: there may be millions
