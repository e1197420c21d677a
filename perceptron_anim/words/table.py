"""Results as tables, apart from any file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from ..decimals import plain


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

    @classmethod
    def of_numbers(
        cls,
        title: str,
        given: Sequence[str],
        computed: Sequence[str],
        rows: Iterable[Iterable[Fraction | float]],
        facts: Sequence[str] = (),
    ) -> "Table":
        """With the columns that an exercise gives, and then those that it leaves empty."""
        columns = [Column(name, name, name in given) for name in (*given, *computed)]
        cells = [[plain(Fraction(str(value))) for value in row] for row in rows]
        return cls(title, columns, cells.copy, facts)

    def spelled(self, spell: Callable[[str], str]) -> "Table":
        """With each number as this spells it."""
        return self._replace(rows=lambda: (list(map(spell, row)) for row in self.rows()))

    def blanked(self) -> "Table":
        """As an exercise: without the computed cells."""

        def rows() -> Iterator[Sequence[str]]:
            for index, row in enumerate(self.rows()):
                if index < self.given_rows:
                    yield row
                else:
                    cells = zip(row, self.columns, strict=True)
                    yield [cell if column.given else "" for cell, column in cells]

        return self._replace(rows=rows, answers=())
