"""From a sheet to a dataset: which columns and rows are used."""

import re
import warnings

import numpy as np

from ..errors import InputError, Notice, counted, listing
from ..options import DataOptions
from .dataset import Dataset
from .labels import labelling
from .numerals import holds_numbers, is_missing, read_points
from .sheet import Sheet

_INDEX_NAME = re.compile(
    r"(?i:unnamed: ?\d+|index|idx|level_0|#|no\.|row(names?|[ _]?(id|no|nr|number))?|(.*[ _.-])?id"
    r"|(roll|serial|sr?|sl)[ _.]*(no\.?|number))|.*[a-z]I[Dd]"
)


def dataset_from_sheet(sheet: Sheet, options: DataOptions) -> Dataset:
    filled = [index for index, column in enumerate(sheet.columns) if any(column)]
    label = sheet.find(options.label, "--label") if options.label else max(filled, default=0)
    if options.features:
        features = [sheet.find(name, "--features") for name in options.features]
        if label in features:
            raise InputError(
                f"--features: column {sheet.title(label)} holds the classes; choose other "
                "features, or name the class column with --label"
            )
    else:
        features = _default_features(sheet, [index for index in filled if index != label])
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


def _default_features(sheet: Sheet, columns: list[int]) -> list[int]:
    features = [column for column in columns if not _is_index(sheet, column)]
    # With only two to choose from, both are meant: the bad cell is then named, not passed over.
    if len(features) > 2 and (sheet.from_file or sheet.names):
        features = [column for column in features if holds_numbers(sheet.columns[column])]
    elif numeric := [column for column in features if holds_numbers(sheet.columns[column])]:
        features = numeric if sheet.names else features
    if not features:
        raise InputError(
            f"{sheet.source} has no column of numbers beside its classes: each row needs the "
            "point's numbers and then its class, with commas, semicolons or tabs between"
        )
    return features


def _is_index(sheet: Sheet, column: int) -> bool:
    if sheet.names:
        return bool(_INDEX_NAME.fullmatch(sheet.name(column))) or not (column or sheet.name(0))
    if column or not sheet.from_file or len(sheet.columns) < 4:
        return False
    cells = sheet.columns[0]
    counts = any(cells == [str(first + n) for n in range(len(cells))] for first in (0, 1))
    if counts:
        _notice(f"{sheet.source}: column 1 counts the rows, so it is not used; --features uses it")
    return counts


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
        _notice(
            f"{sheet.source}: left out {counted(len(gaps), 'row')} with an empty or NA cell: "
            f"row{'s' * (len(gaps) > 1)} {numbers}"
        )
    return [row for row in range(len(sheet.rows)) if row not in gaps]


def _notice(message: str) -> None:
    warnings.warn(message, Notice, stacklevel=2)
