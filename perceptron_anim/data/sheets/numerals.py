"""Cells as exact numbers, whichever decimal mark the table uses."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from ...decimals import read_units
from ...errors import InputError, quoted
from ..dataset import Points
from .sheet import MISSING, Sheet

_ANSWERS = {"true": 1, "false": 0, "yes": 1, "no": 0}
_SAMPLE = 2_000
_BITS = ("0", "1", "0.0", "1.0")
_NUMBER_LIKE = re.compile(r"[-+−]?(\d[\d.,' ]*|[.,]\d+)([eE][-+]?\d+)?")
_WITH_UNIT = re.compile(r"[-+−(]?[$€£₹¥]? ?[-−]?\d[\d.,' ]*\D{0,8}|[-+−]?inf(inity)?", re.I)


def _spelling(mark: str, group: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{group}' ]\d{{3}})+"
    return re.compile(rf"[-+−]?(?:{grouped}|\d*)(?:[{mark}]\d*)?(?:[eE][-+]?\d+)?")


_SPELLINGS = {"point": _spelling(".", ","), "comma": _spelling(",", ".")}
_TO_PLAIN = {"point": str.maketrans("", "", ",' "), "comma": str.maketrans(",", ".", ".' ")}


def is_number(cell: str) -> bool:
    return bool(_NUMBER_LIKE.fullmatch(cell))


def is_several_numbers(cell: str) -> bool:
    """Such as '0.2 0.9', but not '1 200', which is grouped in thousands."""
    parts = cell.split()
    is_one = any(spelling.fullmatch(cell) for spelling in _SPELLINGS.values())
    return len(parts) > 1 and all(map(is_number, parts)) and not is_one


def is_answer(cell: str) -> bool:
    """Yes, no, true or false."""
    return cell.lower() in _ANSWERS


def is_missing(cell: str) -> bool:
    return cell.lower() in MISSING


def holds_answers(cells: Iterable[str]) -> bool:
    """Whether a column has yes or no, true or false, and beside them only 1, 0 and gaps."""
    words = {cell for cell in set(cells) if cell not in _BITS and not is_missing(cell)}
    return bool(words) and all(map(is_answer, words))


def holds_numbers(cells: Sequence[str]) -> bool:
    """Whether a column is meant as numbers, even if some cells will prove unreadable."""
    filled = [cell for cell in cells[:: len(cells) // 500 + 1] if not is_missing(cell)]
    numbers = sum(bool(is_number(cell) or _WITH_UNIT.fullmatch(cell)) for cell in filled)
    return (numbers > 0 and numbers * 4 >= len(filled)) or holds_answers(filled)


def decimal_mark(sheet: Sheet, columns: list[int], rows: list[int]) -> str:
    """The mark that these cells use: "point" or "comma"."""
    if not sheet.semicolons and not any("," in "".join(sheet.cells(k, rows)) for k in columns):
        return "point"
    distinct = {k: dict.fromkeys(sheet.cells(k, rows)) for k in columns}
    marked = [(cell, k) for k in columns for cell in distinct[k] if "," in cell or "." in cell]
    mark, doubt = _likeliest_mark([(cell, k) for cell, k in marked if is_number(cell)])
    if doubt:
        cell, column = doubt
        raise InputError(
            f"{_place(sheet, column, rows, cell)} could have a decimal mark or a thousands mark: "
            "say which with --decimal point or --decimal comma"
        )
    return mark


def read_points(
    sheet: Sheet, columns: list[int], rows: list[int], mark: str, remedy: str
) -> Points:
    """`remedy` ends the message about a cell that cannot be read."""
    return Points.of(_read_column(sheet, column, rows, mark, remedy) for column in columns)


def _read_column(
    sheet: Sheet, column: int, rows: list[int], mark: str, remedy: str
) -> list[tuple[int, int]]:
    cells = sheet.cells(column, rows)
    if mark == "point" and len(set(cells[:_SAMPLE])) > _SAMPLE * 0.9:
        with suppress(ValueError):  # measurements hardly repeat, so nothing is worth remembering
            return list(map(read_units, cells))
    distinct = dict.fromkeys(cells)
    # Among measurements, "no" is likelier to mean "no value" than 0.
    has_measurements = any(is_number(cell) and cell not in _BITS for cell in distinct)
    values = {}
    for cell in distinct:
        if not has_measurements and is_answer(cell):
            values[cell] = (_ANSWERS[cell.lower()], 0)
            continue
        try:
            values[cell] = _read(cell, mark)
        except ValueError as problem:
            raise InputError(f"{_place(sheet, column, rows, cell)} {problem}: {remedy}") from None
    return list(map(values.__getitem__, cells))


def _place(sheet: Sheet, column: int, rows: list[int], cell: str) -> str:
    row = next(row for row in rows if sheet.columns[column][row] == cell)
    return f"{sheet.place(row, column)}: {quoted(cell)}"


def _likeliest_mark(cells: list[tuple[str, int]]) -> tuple[str, tuple[str, int] | None]:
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
            pass  # it may yet be grouped in thousands
    if _SPELLINGS[mark].fullmatch(cell):
        return read_units(cell.translate(_TO_PLAIN[mark]))
    if is_number(cell):
        raise ValueError(f"is not a number with a decimal {mark}, as the others are")
    return read_units(cell)
