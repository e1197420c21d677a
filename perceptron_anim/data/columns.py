"""From a sheet to a dataset: which columns and rows are used."""

import re

import numpy as np

from ..errors import InputError, counted, listing, notify
from ..options import DataOptions
from .dataset import Dataset
from .labels import labelling
from .numerals import holds_numbers, is_missing, read_points
from .sheet import Sheet, counts_rows

_INDEX_NAME = re.compile(
    r"(?i:unnamed: ?\d+|\.\.\.\d+|index|idx|level_0|#|n[or]\.?|s/n|serial|roll|(.*[ _.-])?id"
    r"|(row|roll|serial|sr?|sl|reg|student|record|sample)[ _.]*(id|n[or]\.?|num(ber)?|names?)|row)"
    r"|.*[a-z]I[Dd]"
)


def dataset_from_sheet(sheet: Sheet, options: DataOptions) -> Dataset:
    filled = [index for index, column in enumerate(sheet.columns) if any(column)]
    label = sheet.find(options.label, "--label") if options.label else _last(sheet, filled)
    if options.features:
        features = [sheet.find(name, "--features") for name in options.features]
        if label in features:
            raise InputError(
                f"--features: column {sheet.title(label)} holds the classes; choose other "
                "features, or name the class column with --label"
            )
    else:
        features = _default_features(sheet, [index for index in filled if index != label])
    if label not in filled:
        raise InputError(
            f"{sheet.source}, column {sheet.title(label)} is empty: fill in the classes "
            "(a workbook's formulas need saving in a spreadsheet program), or use --label"
        )
    rows = _complete_rows(sheet, [*features, label])
    classes = labelling(sheet, label, rows, options)
    cells = sheet.columns[label]
    rows = [row for row in rows if cells[row] in classes.sides]
    return Dataset(
        read_points(sheet, features, rows, options.decimal),
        np.array([classes.sides[cells[row]] for row in rows]),
        tuple(sheet.name(column) or f"x{number}" for number, column in enumerate(features, 1)),
        classes.names,
        classes.values,
    )


def _last(sheet: Sheet, filled: list[int]) -> int:
    """The class column. One that has a heading counts even if its cells are empty."""
    named = [
        k for k, name in enumerate(sheet.names or []) if name and not _INDEX_NAME.fullmatch(name)
    ]
    return max([*filled, *named], default=0)


def _default_features(sheet: Sheet, columns: list[int]) -> list[int]:
    features = [column for column in columns if not _is_index(sheet, column, columns[0])]
    numeric = [column for column in features if holds_numbers(sheet.columns[column])]
    # Unnamed columns in memory, or just two, are all meant: a bad cell is named, not passed over.
    if sheet.names or (sheet.from_file and len(features) > 2):
        for column in sorted({*features} - {*numeric}):
            if all(re.search(r"\d", cell) for cell in sheet.columns[column][:20] if cell):
                notify(f"{sheet.source}: column {sheet.title(column)} is text, so it is not used")
        features = numeric
    first, is_table = features[0] if features else 0, sheet.from_file and len(sheet.rows) > 3
    if is_table and len(features) > 2 and first == columns[0] and counts_rows(sheet.columns[first]):
        notify(f"{sheet.source}: column {sheet.title(first)} counts the rows, so it is not used")
        features = features[1:]
    if not features:
        raise InputError(
            f"{sheet.source} has no column of numbers beside its classes: each row needs the "
            "point's numbers and then its class, with commas, semicolons or tabs between"
        )
    return features


def _is_index(sheet: Sheet, column: int, first: int) -> bool:
    """By its heading, unless its cells look like measurements."""
    name, cells = sheet.name(column), sheet.columns[column]
    if not sheet.names or not (_INDEX_NAME.fullmatch(name) or (column == first and not name)):
        return False
    measured = any(re.fullmatch(r"-?\d*([.,]\d*[1-9]|e-)\d*", cell) for cell in cells[:500])
    return not measured and (name.lower() not in ("row", "roll") or len({*cells}) == len(cells))


def _complete_rows(sheet: Sheet, columns: list[int]) -> list[int]:
    gaps: set[int] = set()
    for cells in (sheet.columns[column] for column in columns):
        if missing := set(filter(is_missing, set(cells))):
            gaps.update(row for row, cell in enumerate(cells) if cell in missing)
    if len(gaps) == len(sheet.rows):
        raise InputError(
            f"{sheet.source} has no row with a value in each of the columns "
            f"{listing(map(sheet.title, columns))}: choose others with --features and --label"
        )
    if gaps:
        numbers = listing(sheet.rows[row] for row in sorted(gaps))
        notify(
            f"{sheet.source}: left out {counted(len(gaps), 'row')} with an empty or NA cell: "
            f"row{'s' * (len(gaps) > 1)} {numbers}"
        )
    return [row for row in range(len(sheet.rows)) if row not in gaps]
