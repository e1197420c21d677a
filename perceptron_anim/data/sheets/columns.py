"""From a sheet to a dataset: its class column, its features and its complete rows."""

import numpy as np

from ...errors import InputError, counted, listing, notify, quoted
from ...options import DataOptions
from ..dataset import Dataset
from .classes import labelling
from .features import choose_features, has_id_heading
from .numerals import decimal_mark, is_answer, is_missing, read_points
from .sheet import MISSING, Sheet, named_rows

_REMEDY = "correct or empty the cell, or choose other columns with --features"


def dataset_from_sheet(sheet: Sheet, options: DataOptions) -> Dataset:
    label = _class_column(sheet, options.label)
    features = choose_features(sheet, label, options.features)
    for column in features.columns:
        _refuse_text(sheet, column)
    rows = _complete_rows(sheet, [*features.columns, label])
    classes = labelling(sheet, label, rows, options)
    # Only now, since notes on the features mislead when the class column is the wrong one.
    for note in features.notes:
        notify(note)
    cells = sheet.columns[label]
    rows = [row for row in rows if cells[row] in classes.sides]
    mark = options.decimal or decimal_mark(sheet, features.columns, rows)
    return Dataset(
        read_points(sheet, features.columns, rows, mark, _REMEDY),
        np.array([classes.sides[cells[row]] for row in rows]),
        features.names,
        classes.names,
        classes.values,
        keys=tuple(sheet.keys[column] for column in features.columns) if sheet.keys else (),
        decimal=mark,
        class_column=sheet.y_name or sheet.name(label),
        one_against_rest=classes.one_against_rest,
        rows=[sheet.rows[row] for row in rows],
        table_indices=rows,
    )


def _class_column(sheet: Sheet, wanted: str | None) -> int:
    column = sheet.find(wanted, "--label") if wanted else _last(sheet)
    if not any(sheet.columns[column]):
        raise InputError(
            f"{sheet.source}, column {sheet.title(column)} is empty: fill in the classes "
            "(a workbook's formulas need saving in a spreadsheet program), or use --label"
        )
    return column


def _last(sheet: Sheet) -> int:
    """A column that has a heading counts even if its cells are empty."""
    if sheet.y_name is not None:
        return len(sheet.columns) - 1
    filled = [k for k, cells in enumerate(sheet.columns) if any(cells)]
    named = [k for k, name in enumerate(sheet.names or []) if name and not has_id_heading(name)]
    return max([*filled, *named], default=0)


def _refuse_text(sheet: Sheet, column: int) -> None:
    """Where no cell holds a number, the column is at fault, and mending a cell would not help."""
    example = None
    for cell in sheet.columns[column]:
        if is_answer(cell) or cell.lstrip("-+−.,")[:1].isdecimal():
            return
        if example is None and not is_missing(cell):
            example = cell
    if example:
        raise InputError(
            f"{sheet.source}, column {sheet.title(column)} is text, such as {quoted(example)}: "
            "turn it into numbers, or choose other columns with --features"
        )


def _complete_rows(sheet: Sheet, columns: list[int]) -> list[int]:
    gaps: set[int] = set()
    for cells in (sheet.columns[column] for column in columns):
        if not MISSING.isdisjoint(map(str.lower, cells)):
            gaps.update(row for row, cell in enumerate(cells) if is_missing(cell))
    if len(gaps) == len(sheet.rows):
        raise InputError(
            f"{sheet.source} has no row with a value in each of the columns "
            f"{listing(map(sheet.title, columns))}: choose others with --features and --label"
        )
    if gaps:
        numbers = [sheet.rows[row] for row in sorted(gaps)]
        notify(
            f"{sheet.source}: left out {counted(len(gaps), 'row')} with an empty or NA cell: "
            f"{named_rows(numbers)}"
        )
    return [row for row in range(len(sheet.rows)) if row not in gaps]
