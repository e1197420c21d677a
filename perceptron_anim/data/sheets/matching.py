"""Points to classify, with their columns matched to the features that were trained on."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from ...errors import InputError, listing
from ..dataset import Dataset, Points
from ..lift import lifted_like
from .arrays import sheet_from_memory
from .numerals import read_points
from .sheet import Sheet


def matched_points(table: Any, data: Dataset) -> Points:
    """In the user's units, with the features in the order of `data`."""
    if data.lift:
        given = replace(data, features=data.features[:2], lift="")
        return lifted_like(matched_points(table, given), data)
    sheet = sheet_from_memory(_as_table(table, data))
    columns = _matching_columns(sheet, data)
    # Floats have a point, even if the data that was trained on had decimal commas.
    has_commas = any("," in cell for column in columns for cell in sheet.columns[column])
    mark = data.decimal if has_commas else "point"
    rows = list(range(len(sheet.rows)))
    return read_points(sheet, columns, rows, mark, "correct the cell, or leave out that point")


def _as_table(given: Any, data: Dataset) -> Any:
    """A single point as a table of one row. Anything else as it is."""
    one_feature = len(data.features) == 1
    if not hasattr(given, "keys"):
        is_flat = np.ndim(np.array(given, object)) == 1
        return [given] if is_flat and not one_feature else given
    keys = list(given.keys())
    if one_feature and not isinstance(given, Mapping):
        # A Series is then a column of points, unless its index names the feature.
        names = [key.casefold() for key in keys if isinstance(key, str)]
        if data.features[0].casefold() not in names:
            return given
    if any(np.ndim(given[key]) for key in keys):
        return given
    return {key: [given[key]] for key in keys}


def _matching_columns(sheet: Sheet, data: Dataset) -> list[int]:
    keys = sheet.keys or []
    wanted = data.keys or data.features
    in_order = list(range(len(wanted)))
    if tuple(keys) == wanted:  # even if a name repeats
        return in_order
    given = {key.casefold() for key in keys}
    for names in (wanted, data.features):
        if all(name.casefold() in given for name in names):
            by_key = replace(sheet, names=keys)
            return [by_key.find(name, "predict") for name in names]
    # Some names in common mean that one is missing. 0, 1, 2 and so on are no one's choice of names.
    overlaps = any(name.casefold() in given for name in (*wanted, *data.features))
    is_unnamed = keys == list(map(str, in_order))
    if len(sheet.columns) == len(wanted) and (is_unnamed or not overlaps):
        return in_order
    raise InputError(f"each point needs a value for {listing(wanted)}")
