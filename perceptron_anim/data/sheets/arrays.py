"""Lists, arrays and pandas or polars frames as a sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from operator import length_hint
from typing import Any

import numpy as np

from ... import limits
from ...decimals import plain
from ...errors import InputError
from .sheet import Sheet, tidy
from .sizes import check_size


def sheet_from_memory(table: Any) -> Sheet:
    keys, columns = _keyed_columns(table)
    if any(_array(column).ndim != 1 for column in columns):
        raise InputError("each of the data's columns must be a list, with a value for each point")
    if not columns or not len(columns[0]):
        raise InputError("the data has no rows: it needs a row for each point")
    if len({len(column) for column in columns}) > 1:
        raise InputError("the data's columns differ in length: each needs a value for each point")
    texts = [_texts(column) for column in columns]
    names = [tidy(str(key)) for key in keys] or None
    # A frame that was given no names numbers its columns. Those numbers make poor headings.
    numbered = not isinstance(table, Mapping) and all(isinstance(key, int) for key in keys)
    rows = list(range(1, len(texts[0]) + 1))
    originals = _originals(texts[-1], columns[-1])
    return Sheet(
        "the data", None if numbered else names, texts, rows, originals=originals, keys=names
    )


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
        y_name=_heading(labels),
    )


def _keyed_columns(table: Any) -> tuple[list[Any], list[Any]]:
    """The columns' names, if they have any, and the columns."""
    if isinstance(table, Mapping):
        check_size("the data", max(map(length_hint, table.values()), default=0), len(table))
        return list(table), list(table.values())
    if _is_frame(table):
        check_size("the data", *table.shape)
        by_position = getattr(table, "iloc", table)
        return list(table.columns), [by_position[:, k] for k in range(table.shape[1])]
    columns = list(_rows(table).T)
    heading = _heading(table)
    return [heading] if heading and len(columns) == 1 else [], columns


def _is_frame(table: Any) -> bool:
    return hasattr(table, "columns") and len(getattr(table, "shape", ())) == 2


def _heading(column: Any) -> str:
    """The name of a Series, or of a frame's only column."""
    name = next(iter(column.columns)) if _is_frame(column) else getattr(column, "name", None)
    return tidy(name) if isinstance(name, str) else ""


def _array(values: Any) -> np.ndarray[Any, Any]:
    if hasattr(values, "filled"):  # a masked array
        return np.asarray(values.astype(object).filled(""))
    # A list keeps its own objects: numpy would round large integers that stand beside floats.
    return np.asarray(values) if hasattr(values, "__array__") else np.array(values, dtype=object)


def _rows(table: Any) -> np.ndarray[Any, Any]:
    if isinstance(table, Sequence) and table:  # before it is copied
        width = 1 if isinstance(table[0], str) else length_hint(table[0], 1)
        check_size("the data", len(table), width)
    elif len(getattr(table, "shape", ())) == 2:
        check_size("the data", *table.shape)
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
