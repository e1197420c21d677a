"""A user's table as named columns of text, whatever it came from."""

import re
from dataclasses import dataclass
from typing import Any

from ...errors import InputError, listing, quoted, suggestion

MISSING = frozenset(["", "na", "n/a", "#n/a", "nan", "<na>", "null", "?"])
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x9f\u200b\ufeff]")

SHARED_CELLS = 50_000  # so many texts are remembered, so that equal cells take room only once

Row = tuple[int, list[str]]  # its number in the file, and its cells


def tidy(cell: str) -> str:
    """Without padding, line breaks or invisible characters."""
    return " ".join((cell if cell.isprintable() else _CONTROLS.sub("", cell)).split())


def counts_rows(cells: list[str]) -> bool:
    return any(all(cell == str(k) for k, cell in enumerate(cells, first)) for first in (0, 1))


def could_be_ids(cells: list[str]) -> bool:
    """Whole numbers that hardly repeat, and are either long or nearly consecutive."""
    written = [cell.removesuffix(".0") for cell in cells if cell]
    if not written or not all(cell.isdecimal() and len(cell) < 20 for cell in written):
        return False
    numbers = set(map(int, written))
    if len(numbers) < 0.9 * len(written):
        return False
    return min(numbers) >= 1000 or len(numbers) >= 0.75 * (max(numbers) - min(numbers) + 1)


def named_rows(numbers: list[int]) -> str:
    """'row 2', 'rows 2 and 5'."""
    return f"{'row' if len(numbers) == 1 else 'rows'} {listing(numbers)}"


@dataclass(frozen=True)
class Sheet:
    source: str  # what messages call it
    names: list[str] | None  # from the header, if there is one
    columns: list[list[str]]
    rows: list[int]  # each row's number as the user sees it
    from_file: bool = False
    semicolons: bool = False  # such a file may well write a thousand as 1.000
    originals: dict[str, Any] | None = None  # the last column's values by their text
    keys: list[str] | None = None  # a frame's column names, even if they are integers
    y_name: str | None = None  # not None if the last column is a y that was passed apart

    def cells(self, column: int, rows: list[int]) -> list[str]:
        """In these rows, which are in order."""
        cells = self.columns[column]
        return cells if len(rows) == len(cells) else [cells[row] for row in rows]

    def name(self, column: int) -> str:
        return self.names[column] if self.names else ""

    def title(self, column: int) -> str:
        return quoted(self.name(column)) if self.name(column) else str(column + 1)

    def place(self, row: int, column: int) -> str:
        return f"{self.source}, row {self.rows[row]}, column {self.title(column)}"

    def find(self, wanted: str, option: str) -> int:
        """A column by its name, or else by its number from 1."""
        names = self.names or []
        found = [index for index, name in enumerate(names) if name == wanted] or [
            index for index, name in enumerate(names) if name.casefold() == wanted.casefold()
        ]
        if len(found) > 1:
            raise InputError(
                f"{option}: {self.source} has {len(found)} columns called {quoted(wanted)}; "
                f"give its number ({listing((index + 1 for index in found), 'or')})"
            )
        if found:
            return found[0]
        if wanted.isdecimal() and 1 <= int(wanted) <= len(self.columns):
            return int(wanted) - 1
        known = listing(map(self.title, range(len(self.columns))))
        raise InputError(
            f"{option}: {self.source} has no column {quoted(wanted)}"
            f"{suggestion(wanted, names)}; its columns are {known}"
        )
