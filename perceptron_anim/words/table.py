"""Results as tables and as JSON, apart from any file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple


class Column(NamedTuple):
    symbol: str  # as on the blackboard
    name: str  # for a spreadsheet or a program
    given: bool = False  # whether an exercise fills it in for the student


class Table(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Callable[[], Iterable[Sequence[str]]]  # plain decimals, made on demand
    facts: Sequence[str] = ()  # all that a student needs to fill it in
    settings: Mapping[str, str] = {}  # the facts' values, for a format with no room for sentences
    answers: Sequence[str] = ()  # sentences that an exercise leaves out
    given_rows: int = 0

    def spelled(self, spell: Callable[[str], str]) -> "Table":
        """With each number as this spells it."""
        return self._replace(rows=lambda: (list(map(spell, row)) for row in self.rows()))

    def blanked(self) -> "Table":
        """As an exercise: without the computed cells."""

        def rows() -> Iterator[Sequence[str]]:
            for index, row in enumerate(self.rows()):
                cells = zip(row, self.columns, strict=True)
                yield row if index < self.given_rows else [c * column.given for c, column in cells]

        return self._replace(rows=rows, answers=())


class Encoded(str):
    """JSON text, written as it is. This keeps every digit of a number."""
