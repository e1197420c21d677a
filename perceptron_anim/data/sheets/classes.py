"""Which rows are positive, and what the two classes are called."""

import shlex
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ...decimals import exact, plain
from ...errors import InputError, listing, quoted
from ...options import DataOptions
from .numerals import is_missing
from .sheet import Sheet

Key = Fraction | str
_YES: tuple[Key, ...] = (Fraction(1), "true", "yes", "+")
_TRUTHS = {"True": True, "False": False}


@dataclass(frozen=True)
class Labelling:
    sides: dict[str, bool]  # by cell; a class that was not chosen is absent
    names: tuple[str, str]
    values: tuple[Any, Any]
    one_against_rest: bool


def labelling(sheet: Sheet, column: int, rows: list[int], options: DataOptions) -> Labelling:
    cells = sheet.columns[column]
    keys = {cell: _key(cell) for cell, _ in Counter(cells[row] for row in rows).most_common()}
    spellings = {key: cell for cell, key in reversed(keys.items())}  # the commonest of each
    classes = sorted(spellings, key=lambda key: (isinstance(key, str), key))
    names = {key: spellings[key] if isinstance(key, str) else plain(key) for key in classes}
    known = listing(map(quoted, names.values()), most=8)
    where = f"{sheet.source}, column {sheet.title(column)}"

    def chosen(option: str, value: str | None) -> Key | None:
        if value is not None and _key(value) not in spellings:
            raise InputError(f"{option}: {where} has no class {quoted(value)}; it has {known}")
        return None if value is None else _key(value)

    if len(classes) < 2:
        raise InputError(
            f"{where} has only the class {known}: add rows of another, or choose the column "
            "with --label"
        )
    positive = chosen("--positive", options.positive)
    negative = chosen("--negative", options.negative)
    if positive is None:
        if len(classes) > 2:
            rarest = list(keys)[-1]
            likelier = _likelier_columns(sheet, column, classes, options)
            if likelier:
                raise InputError(
                    f"{where} has {len(classes):,} values, so it may not hold the classes: add "
                    f"{listing(likelier, 'or', most=4)}, which has two, or choose one of {known} "
                    "with --positive"
                )
            raise InputError(
                f"{where} has {len(classes):,} classes, {known} ({quoted(rarest)} is first in row "
                f"{sheet.rows[cells.index(rarest)]}): choose one with --positive, a pair with "
                "--positive and --negative, or another column with --label"
            )
        free = [key for key in classes if key != negative]
        positive = next((key for key in _YES if key in free), free[-1])
    if positive == negative:
        raise InputError("--positive and --negative name the same class: choose two of " + known)
    if len(classes) == 2:
        negative = next(key for key in classes if key != positive)

    def value_of(key: Key) -> Any:
        last = column == len(sheet.columns) - 1
        if last and sheet.originals:
            return sheet.originals[spellings[key]]
        if isinstance(key, str):
            return spellings[key] if sheet.from_file else _TRUTHS.get(spellings[key], names[key])
        return int(key) if key.denominator == 1 else float(key)

    rest = f"not {names[positive]}"
    other = (rest, rest) if negative is None else (names[negative], value_of(negative))
    kept = {
        cell: key for cell, key in keys.items() if negative is None or key in (positive, negative)
    }
    return Labelling(
        {cell: key == positive for cell, key in kept.items()},
        (other[0], names[positive]),
        (other[1], value_of(positive)),
        negative is None,
    )


def _likelier_columns(
    sheet: Sheet, label: int, classes: list[Key], options: DataOptions
) -> list[str]:
    """A --label for each column of two values, if the last looks like measurements or names."""
    if options.label or sheet.y_name is not None:
        return []
    has_fractions = any(isinstance(key, Fraction) and key.denominator > 1 for key in classes)
    if not has_fractions and len(classes) <= min(10, 0.7 * len(sheet.rows)):
        return []
    found = []
    for column, cells in enumerate(sheet.columns):
        spellings = {cell for cell in set(cells) if not is_missing(cell)}
        if column != label and len(spellings) < 20 and len(set(map(_key, spellings))) == 2:
            found.append(f"--label {shlex.quote(sheet.name(column) or str(column + 1))}")
    return found


def _key(cell: str) -> Key:
    """Labels that differ only in case, spaces or the spelling of a number are one class."""
    try:
        return exact(cell.replace(",", "."))
    except ValueError:
        return cell.casefold().replace(" ", "")
