"""A finished history of weights, from arrays or from a table that another language wrote."""

import re
from dataclasses import replace
from typing import Any

from ...data import Dataset
from ...data.files.formats import read_file
from ...data.sheets.numerals import decimal_mark, is_missing, read_points
from ...data.sheets.sheet import Sheet
from ...errors import InputError, counted, listing, notify, quoted
from ...options import DataOptions
from ...options.values import is_json
from .models import numbers
from .names import feature_order, named_order
from .recording import Recording

_NOT_WEIGHTS = re.compile(r"(?i)|step|epoch|iter(ation)?|t|index|unnamed: \d+|row|point|loss")
_BIAS = re.compile(r"b|bias|const(ant)?|offset|(x\.|\()?intercept[_.)]?|[^\W\d_]+[_.\[]?0\]?")
_NUMBERED = re.compile(r"(\D*)(\d+)\]?")
_UNNAMED = ("", "v", "var", "column")  # before a number, as pandas, R, MATLAB and Julia write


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
    if is_json(path):
        raise InputError(
            f"--history takes a table of weights, and {path} is a trace, which holds its own "
            "data: give it in place of the data, and leave out --history"
        )
    sheet, identity = read_file(path, DataOptions(decimal=options.decimal))
    names = [name.lower() for name in sheet.names or []]
    try:
        columns = _weight_columns(sheet, recording.data)
    except ValueError as problem:
        raise InputError(f"--history: {sheet.source} {problem}") from None
    names = ["" if k in columns else name for k, name in enumerate(names)]  # a feature may be "row"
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
            found = read([column], filled).ravel().tolist() if filled else []
            for row, value in zip(filled, found, strict=True):
                values[row] = value
        return values

    first, picks = (1, optional("point")) if "point" in names else (0, optional("row"))
    rows = [p if p is None or p % 1 else int(p) - first for p in picks]
    try:
        add_arrays(recording, read(columns, every), None, rows, optional("loss"))
    except InputError as problem:
        raise InputError(f"--history: {problem}") from None
    recording.data = replace(recording.data, sources=(*recording.data.sources, *identity))


def _weight_columns(sheet: Sheet, data: Dataset) -> list[int]:
    """In the features' order, and then the bias if there is one."""
    size = len(data.features)
    names = [name.lower() for name in sheet.names or map(str, range(len(sheet.columns)))]
    free = [k for k, name in enumerate(names) if not _NOT_WEIGHTS.fullmatch(name)]
    runs = _numbered(names, free)
    fitting = {stem: found for stem, run in runs.items() if (found := _weights_in(run, size))}
    weights = fitting.get("w") or named_order(sheet.names or [], data)
    if not weights:
        unnamed = any([*runs.get(stem, {}).values()] == free for stem in _UNNAMED)
        if unnamed and len(free) in (size, size + 1):
            return free
        weights = next(iter(fitting.values())) if len(fitting) == 1 else []
    others = [k for k in free if k not in weights]
    biases = [k for k in others if _BIAS.fullmatch(names[k])]
    others = [k for k in others if k not in biases]

    def titles(columns: list[int]) -> str:
        return listing(map(sheet.title, columns), most=8)

    advice = f"Head any others {listing(['step', 'row', 'point', 'loss'], 'or')}"
    if not weights and (len(free) not in (size, size + 1) or not sheet.names):
        raise ValueError(
            f"has {counted(len(free), 'column')} of weights, but needs {size + 1}: one for each "
            f"feature, and then the bias. {advice}"
        )
    if len(biases) > 1:
        raise ValueError(f"has {titles(biases)}, and each could be the bias: keep one")
    if not biases and len(others) > (0 if weights else size):
        raise ValueError(
            f"has {titles(free)}, which does not say which is the bias: head that column "
            f"{quoted('bias')}, even if it is all 0. {advice}"
        )
    if not weights:
        order = feature_order([sheet.name(k) for k in others], data)
        weights, others = [others[k] for k in order], []
    if others:
        notify(f"{sheet.source}: the weights are {titles(weights + biases)}, not {titles(others)}")
    return weights + biases


def _numbered(names: list[str], columns: list[int]) -> dict[str, dict[int, int]]:
    """Columns such as theta0 and theta1, by their stem and then their number."""
    runs: dict[str, dict[int, int]] = {}
    for column in columns:
        if found := _NUMBERED.fullmatch(names[column]):
            runs.setdefault(found[1], {}).setdefault(int(found[2]), column)
    return runs


def _weights_in(run: dict[int, int], size: int) -> list[int]:
    """One for each feature, from 0 or 1. With one more than that from 0, the first is the bias."""
    numbers = sorted(run)
    if numbers not in ([*range(size)], [*range(size + 1)], [*range(1, size + 1)]):
        return []
    return [run[number] for number in numbers[-size:]]
