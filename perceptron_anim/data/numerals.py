"""Cells as exact numbers, whichever decimal mark the table uses."""

import re
from collections.abc import Sequence

from ..decimals import read_units
from ..errors import InputError, quoted
from .dataset import Points
from .sheet import MISSING, Sheet

_TRUTH = {"true": "1", "false": "0"}
_NUMBER_LIKE = re.compile(r"[-+−]?(\d[\d.,' ]*|[.,]\d+)([eE][-+]?\d+)?")
_WITH_UNIT = re.compile(r"[-+−(]?[$€£₹¥]? ?[-−]?\d[\d.,' ]*\D{0,8}|[-+−]?inf(inity)?", re.I)


def _spelling(mark: str, group: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{group}' ]\d{{3}})+"
    return re.compile(rf"[-+−]?(?:{grouped}|\d*)(?:[{mark}]\d*)?(?:[eE][-+]?\d+)?")


_SPELLINGS = {"point": _spelling(".", ","), "comma": _spelling(",", ".")}
_TO_PLAIN = {"point": str.maketrans("", "", ",' "), "comma": str.maketrans(",", ".", ".' ")}


def is_number(cell: str) -> bool:
    return bool(_NUMBER_LIKE.fullmatch(cell))


def is_missing(cell: str) -> bool:
    return cell.lower() in MISSING


def holds_numbers(cells: Sequence[str]) -> bool:
    """Whether a column is meant as numbers, even if some cells will prove unreadable."""
    filled = [cell for cell in cells[:: len(cells) // 500 + 1] if not is_missing(cell)]
    numbers = sum(
        bool(is_number(cell) or _WITH_UNIT.fullmatch(cell) or cell.lower() in _TRUTH)
        for cell in filled
    )
    return numbers > 0 and numbers * 4 >= len(filled)


def read_points(sheet: Sheet, columns: list[int], rows: list[int], decimal: str | None) -> Points:
    cells = {column: [sheet.columns[column][row] for row in rows] for column in columns}
    distinct = {column: dict.fromkeys(cells[column]) for column in columns}

    def place(cell: str, column: int) -> str:
        return f"{sheet.place(rows[cells[column].index(cell)], column)}: {quoted(cell)}"

    mark = decimal or "point"
    if not decimal and (sheet.semicolons or any("," in "".join(d) for d in distinct.values())):
        marked = [(c, k) for k in columns for c in distinct[k] if "," in c or "." in c]
        mark, doubt = _decimal_mark([cell for cell in marked if is_number(cell[0])])
        if doubt:
            raise InputError(
                f"{place(*doubt)} could have a decimal mark or a thousands mark: "
                "say which with --decimal point or --decimal comma"
            )
    read = []
    for column in columns:
        values = {}
        for cell in distinct[column]:
            try:
                values[cell] = _read(cell, mark)
            except ValueError as problem:
                raise InputError(
                    f"{place(cell, column)} {problem}: correct or empty the cell, "
                    "or choose other columns with --features"
                ) from None
        read.append([values[cell] for cell in cells[column]])
    return Points.of(read)


def _decimal_mark(cells: list[tuple[str, int]]) -> tuple[str, tuple[str, int] | None]:
    """The mark that most cells prove, and a cell left in doubt if none proves either."""
    fits = {
        mark: sum(bool(spelling.fullmatch(cell)) for cell, _ in cells)
        for mark, spelling in _SPELLINGS.items()
    }
    mark = max(fits, key=fits.__getitem__)
    if cells and min(fits.values()) == len(cells):
        return mark, cells[0]
    # A mark groups thousands only if a cell such as 1.234,5 in its column shows that.
    other = "," if mark == "point" else "."
    proven = {column for cell, column in cells if other in cell and _proves(cell, mark)}
    doubts = [(cell, column) for cell, column in cells if other in cell and column not in proven]
    return mark, next((each for each in doubts if _SPELLINGS[mark].fullmatch(each[0])), None)


def _proves(cell: str, mark: str) -> bool:
    return [name for name, spelling in _SPELLINGS.items() if spelling.fullmatch(cell)] == [mark]


def _read(cell: str, mark: str) -> tuple[int, int]:
    if mark == "point":
        try:
            return read_units(cell)
        except ValueError:
            pass  # it may yet be grouped in thousands, or a truth value
    if _SPELLINGS[mark].fullmatch(cell):
        return read_units(cell.translate(_TO_PLAIN[mark]))
    if is_number(cell):
        raise ValueError(f"is not a number with a decimal {mark}, as the others are")
    return read_units(_TRUTH.get(cell.lower(), cell))
