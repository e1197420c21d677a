"""Lists, arrays and pandas or polars frames as a sheet."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from .. import limits
from ..decimals import plain
from ..errors import InputError
from .sheet import Sheet, check_size, tidy


def sheet_from_memory(table: Any) -> Sheet:
    names: list[str] | None = None
    if isinstance(table, Mapping):
        names, columns = list(table), list(table.values())
    elif hasattr(table, "shape") and hasattr(table, "columns"):
        check_size("the data", *table.shape)
        names = list(table.columns)
        by_position = getattr(table, "iloc", table)
        columns = [by_position[:, index] for index in range(len(names))]
        if all(isinstance(name, int) for name in names):
            names = None
    else:
        columns = list(_rows(table).T)
    if any(_array(column).ndim != 1 for column in columns):
        raise InputError("each of the data's columns must be a list, with a value for each point")
    if not columns or not len(columns[0]):
        raise InputError("the data has no rows: it needs a row for each point")
    if len({len(column) for column in columns}) > 1:
        raise InputError("the data's columns differ in length: each needs a value for each point")
    texts = [_texts(column) for column in columns]
    headings = names and [tidy(str(name)) for name in names]
    rows = list(range(1, len(texts[0]) + 1))
    return Sheet("the data", headings, texts, rows, originals=_originals(texts[-1], columns[-1]))


def with_labels(sheet: Sheet, labels: Any) -> Sheet:
    """The sheet with `y` as its last column."""
    values = _array(labels)
    if values.shape not in ((len(sheet.rows),), (len(sheet.rows), 1)):
        raise InputError(
            f"y has the shape {values.shape}, but it needs one label for each of the "
            f"{len(sheet.rows):,} points"
        )
    texts = _texts(values.ravel())
    return replace(
        sheet,
        names=sheet.names and [*sheet.names, ""],
        columns=[*sheet.columns, texts],
        originals=_originals(texts, values.ravel()),
    )


def _array(values: Any) -> np.ndarray[Any, Any]:
    if hasattr(values, "filled"):  # a masked array
        return np.asarray(values.astype(object).filled(""))
    # A list keeps its own objects: numpy would round large integers that stand beside floats.
    return np.asarray(values) if hasattr(values, "__array__") else np.array(values, dtype=object)


def _rows(table: Any) -> np.ndarray[Any, Any]:
    rows = _array(table)
    if rows.ndim == 1 and not any(np.ndim(value) for value in rows[:1000]):
        rows = rows[:, None]
    if rows.ndim != 2:
        raise InputError(
            "the data must be rows of equal length, a data frame, a file or a built-in name"
        )
    check_size("the data", *rows.shape)
    return rows


def _texts(column: Any) -> list[str]:
    values = _array(column)
    if values.dtype.kind in "iub" or values.dtype == np.float64:
        return list(map(str, values.tolist()))
    return list(map(_text, values))


def _text(value: Any) -> str:
    if isinstance(value, Fraction) and (10**limits.DECIMALS * value).denominator == 1:
        return plain(value)
    return "" if value is None else tidy(str(value))


def _originals(texts: list[str], column: Any) -> dict[str, Any]:
    return dict(zip(texts, _array(column).tolist(), strict=True))
