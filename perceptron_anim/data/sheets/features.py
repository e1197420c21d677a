"""Which of a sheet's columns are the features, and why any other is not."""

import re
from dataclasses import dataclass

from ...errors import InputError, quoted
from .numerals import holds_numbers, is_answer, is_missing, is_number
from .sheet import Sheet, could_be_ids, counts_rows

_ID_HEADING = re.compile(
    r"(?i:unnamed: ?\d+|\.\.\.\d+|level_0|#|n[or]\.|s/n|serial|(.*[ _.-])?id"
    r"|(row|roll|serial|sr?|sl|reg|student|record|sample)[ _.]*(id|n[or]\.?|num(ber)?|names?))"
    r"|.*[a-z]I[Dd]"
)
# These head measurements too, such as the gas NO or a price index, so the cells decide.
_DOUBTFUL_HEADING = re.compile(r"index|idx|n[or]|row|roll", re.IGNORECASE)
_FRAME_INDEX = ("", "index")  # as pandas heads it, in the first column
_FRACTION = re.compile(r"-?\d*([.,]\d*[1-9]|e-)\d*")


@dataclass(frozen=True)
class Features:
    columns: list[int]
    names: tuple[str, ...]
    notes: list[str]  # one for each guess


def choose_features(sheet: Sheet, label: int, wanted: tuple[str, ...] | None) -> Features:
    others = [column for column in range(len(sheet.columns)) if column != label]
    if sheet.y_name is None:
        others = [k for k in others if sheet.name(k) or any(sheet.columns[k])]
        reasons = _reasons_to_leave_out(sheet, others)
    else:
        reasons = {}  # whoever passes X apart from y has chosen its columns
    usable = [column for column in others if column not in reasons]
    # A column with no heading has the same name whichever others are chosen.
    symbols = {k: f"x{number}" for number, k in enumerate(usable, 1) if not sheet.name(k)}
    if wanted:
        columns, notes = [_find(sheet, name, symbols) for name in wanted], []
    else:
        columns, notes = usable, _notes(sheet, usable, reasons)
    _check(sheet, columns, label)
    names = tuple(sheet.name(k) or symbols.get(k, f"column {k + 1}") for k in columns)
    return Features(columns, names, notes)


def has_id_heading(name: str) -> bool:
    return bool(_ID_HEADING.fullmatch(name) or _DOUBTFUL_HEADING.fullmatch(name))


def _find(sheet: Sheet, name: str, symbols: dict[int, str]) -> int:
    if name.casefold() not in map(str.casefold, sheet.names or []):
        for column, symbol in symbols.items():
            if symbol == name.casefold():
                return column
    return sheet.find(name, "--features")


def _check(sheet: Sheet, columns: list[int], label: int) -> None:
    if not columns:
        raise InputError(
            f"{sheet.source} has no column of numbers beside its classes: each row needs the "
            "point's numbers and then its class, with commas, semicolons or tabs between"
        )
    if label in columns:
        raise InputError(
            f"--features: column {sheet.title(label)} holds the classes; choose other "
            "features, or name the class column with --label"
        )


def _reasons_to_leave_out(sheet: Sheet, columns: list[int]) -> dict[int, str]:
    reasons = {}
    # Unnamed columns in memory, or just two, are all meant: a bad cell is named, not passed over.
    may_have_text = bool(sheet.names) or (sheet.from_file and len(columns) > 2)
    for column in columns:
        cells = sheet.columns[column]
        if may_have_text and not holds_numbers(cells):
            reasons[column] = _what_it_holds(cells)
        elif _is_id(sheet, column, is_first=column == columns[0]):
            reasons[column] = "looks like an ID"
    rest = [column for column in columns if column not in reasons]
    first_is_left = _may_start_with_ids(sheet, rest) and rest[0] == columns[0]
    if first_is_left and counts_rows(sheet.columns[rest[0]]):
        reasons[rest[0]] = "counts the rows"
    return reasons


def _what_it_holds(cells: list[str]) -> str:
    for cell in cells:
        if not (is_missing(cell) or is_number(cell) or is_answer(cell)):
            return f"is text, such as {quoted(cell)}"
    return "is empty" if all(map(is_missing, cells)) else "has too few numbers"


def _is_id(sheet: Sheet, column: int, is_first: bool) -> bool:
    name, cells = sheet.name(column), sheet.columns[column]
    if not sheet.names or any(map(_FRACTION.fullmatch, cells[:500])):
        return False
    if _ID_HEADING.fullmatch(name) or (is_first and name in _FRAME_INDEX):
        return True
    return bool(_DOUBTFUL_HEADING.fullmatch(name)) and could_be_ids(cells)


def _is_plain_index(sheet: Sheet, column: int) -> bool:
    """Heading and cells agree that it numbers the rows, so nothing was guessed."""
    name = sheet.name(column)
    is_headed = bool(sheet.names) and (name in _FRAME_INDEX or bool(_ID_HEADING.fullmatch(name)))
    return is_headed and counts_rows(sheet.columns[column])


def _may_start_with_ids(sheet: Sheet, columns: list[int]) -> bool:
    """With fewer columns or rows, a textbook's small numbers would pass for IDs."""
    return sheet.from_file and len(columns) > 2 and len(sheet.rows) > 3


def _notes(sheet: Sheet, used: list[int], reasons: dict[int, str]) -> list[str]:
    notes = [
        f"{sheet.source}: column {sheet.title(column)} {reason}, so it is not used"
        for column, reason in sorted(reasons.items())
        if not _is_plain_index(sheet, column)
    ]
    if not sheet.names and _may_start_with_ids(sheet, used):
        first, *rest = used
        if could_be_ids(sheet.columns[first]):
            notes.append(
                f"{sheet.source}: column {sheet.title(first)} looks like an ID, but is used; to "
                f"leave it out, add --features {','.join(str(column + 1) for column in rest)}"
            )
    return notes
