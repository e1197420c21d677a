"""A finished history of weights, from arrays or from a table that another language wrote."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...data.reading.files import read_file
from ...data.reading.numerals import decimal_mark, is_missing, read_points
from ...data.reading.sheet import Sheet
from ...errors import InputError, counted, listing
from ...options import DataOptions
from .models import numbers
from .recording import Recording

_NOT_WEIGHTS = re.compile(r"(?i)|step|epoch|iter(ation)?|t|index|unnamed: \d+|row|point|loss")


def add_arrays(recording: Recording, weights: Any, bias: Any, rows: Any, losses: Any) -> None:
    """`rows` and `losses` may leave out the start. Without `bias`, it may be the last weight."""
    features = len(recording.data.features)
    try:
        table = numbers(weights)
    except ValueError:
        raise InputError(
            "weights must be rows of equal length: the start, and then each step"
        ) from None
    if table.ndim == 0 or not len(table):
        raise InputError("weights needs a row for the start, and then one for each step")
    table = table.reshape(len(table), -1)
    if bias is None and table.shape[1] == features + 1:
        table, bias = table[:, :-1], table[:, -1]
    elif bias is not None and not hasattr(bias, "__len__"):
        bias = [bias] * len(table)
    columns = (
        _one_each("bias", bias, len(table), may_skip_start=False),
        _one_each("rows", rows, len(table), may_skip_start=True),
        _one_each("loss", losses, len(table), may_skip_start=True),
    )
    for step, (w, b, row, loss) in enumerate(zip(table, *columns, strict=True)):
        recording.add(w, b, row=row if step else None, loss=loss)


def _one_each(name: str, values: Any, count: int, may_skip_start: bool) -> list[Any]:
    if values is None:
        return [None] * count
    given = list(values) if hasattr(values, "__iter__") else [values]
    if may_skip_start and len(given) == count - 1:
        return [None, *given]
    if len(given) != count:
        raise InputError(
            f"{name} has {counted(len(given), 'value')}, but weights has the start and "
            f"{counted(count - 1, 'step')}"
        )
    return given


def add_file(recording: Recording, path: str, options: DataOptions) -> None:
    """A row for the start and for each step: the weights, and then the bias."""
    sheet, identity = read_file(path, DataOptions(decimal=options.decimal))
    names = [name.lower() for name in sheet.names or ["w"] * len(sheet.columns)]
    columns = _weight_columns(sheet, names, len(recording.data.features))
    every = list(range(len(sheet.rows)))
    mark = options.decimal or decimal_mark(sheet, columns, every)

    def read(columns: list[int], rows: list[int]) -> Any:
        return read_points(
            sheet, columns, rows, mark, "correct the cell, or end the file before it"
        ).floats

    def optional(name: str) -> list[Any]:
        values: list[Any] = [None] * len(every)
        if name in names:
            column = names.index(name)
            filled = [row for row in every if not is_missing(sheet.columns[column][row])]
            for row in filled:
                values[row] = read([column], [row]).item()
        return values

    first, picks = (1, optional("point")) if "point" in names else (0, optional("row"))
    rows = [p if p is None or p % 1 else int(p) - first for p in picks]
    try:
        add_arrays(recording, read(columns, every), None, rows, optional("loss"))
    except InputError as problem:
        raise InputError(f"--history: {problem}") from None
    recording.data = replace(recording.data, sources=(*recording.data.sources, *identity))


def _weight_columns(sheet: Sheet, names: Sequence[str], features: int) -> list[int]:
    """By the names w1, w2, ... and b or w0 if it has those, and otherwise in order."""
    wanted = [f"w{number}" for number in range(1, features + 1)]
    if all(name in names for name in wanted):
        wanted += [name for name in ("b", "bias", "w0") if name in names][:1]
        return [names.index(name) for name in wanted]
    columns = [k for k, name in enumerate(names) if not _NOT_WEIGHTS.fullmatch(name)]
    biases = [k for k in columns if names[k] in ("b", "bias", "intercept")]
    if len(columns) not in (features, features + 1):
        raise InputError(
            f"--history: {sheet.source} has {counted(len(columns), 'column')} of weights, but "
            f"needs {features + 1}: one for each feature, and then the bias. Head any others "
            f"{listing(['step', 'row', 'point', 'loss'], 'or')}"
        )
    if len(biases) == 1 and len(columns) > features:
        return [k for k in columns if k not in biases] + biases
    return columns
