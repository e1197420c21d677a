"""A saved trace as the runs that wrote it."""

import json
import re
from base64 import b64decode
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from ... import limits
from ...data.dataset import Dataset, Points, Scaling
from ...data.files.content import Identity, read_bytes
from ...data.lift import is_lifted
from ...data.sheets.sheet import tidy
from ...data.sheets.sizes import check_size
from ...decimals import magnitude, plain, read_units, rounded
from ...errors import InputError, quoted
from ...options import TrainingOptions
from ..learners import LEARNERS
from ..run import Run
from ..snapshot import NO_ROW
from .recording import Recording
from .surface import COLUMNS, ROWS, Grid, Surface
from .trace_writing import FORMAT, SETTINGS

_QUICKLY_PARSED = 1_000_000  # characters. The parser says more exactly what is wrong.
_STATES_FORMAT = re.compile(r'"format"\s*:\s*\d')
_TARGETS = re.compile(r'"targets"\s*:\s*\[')
_FAULTS = (
    ValueError,
    KeyError,
    TypeError,
    IndexError,
    AttributeError,
    ArithmeticError,
    RecursionError,
)


class StoredTable(NamedTuple):
    title: str
    facts: list[str]
    columns: list[str]
    rows: list[list[str]]


class Trace(NamedTuple):
    runs: list[Run]
    names: list[str]  # of runs side by side, or of parts
    tables: list[StoredTable]  # of a lesson that does not train
    sources: Identity
    parts: Sequence["Trace"] = ()  # of a joined clip
    title: str = ""


class _Step(NamedTuple):
    row: int
    model: tuple[Any, ...]  # the weights and the bias, or a surface's two texts
    is_surface: bool
    z: Any  # kept only for a surface
    loss: Any


def read_trace(path: str) -> Trace:
    content, identity = read_bytes(path, limits.TRACE_BYTES)
    try:
        found = _parsed(content)
        if found["format"] != FORMAT:
            raise InputError(f"it has format {found['format']}, from a later version: upgrade")
        if "parts" not in found:
            return _trace(found, identity)
        names = [tidy(part["name"]) for part in found["parts"]]
        parts = [_trace(part, identity) for part in found["parts"]]
        return Trace([], names, [], identity, parts, tidy(found["title"]))
    except _FAULTS as problem:
        reason = f"it has no {problem}" if isinstance(problem, KeyError) else problem
        raise InputError(f"{path} is not a trace that can be drawn: {reason}") from None


def _parsed(content: bytes) -> Any:
    """Parsing takes many times the file's room, so what cannot be drawn is found before it."""
    text = content.decode(json.detect_encoding(content))
    if len(text) > _QUICKLY_PARSED and not _STATES_FORMAT.search(text):
        raise KeyError("format")
    for targets in _TARGETS.finditer(text):
        start = targets.end()
        check_size("it", text.count(",", start, text.find("]", start)) + 1, 1)
    return json.loads(text, parse_float=str, object_hook=_Compactor())


def _trace(found: dict[str, Any], identity: Identity) -> Trace:
    stored = found.get("runs", [] if "tables" in found else [found])
    names = [tidy(run["label"]) for run in stored if "label" in run]
    runs = [_run(run, identity) for run in stored]
    return Trace(runs, names, list(map(_table, found.get("tables", []))), identity)


class _Compactor:
    """Shrinks each step as it is parsed, since a trace may hold millions."""

    def __init__(self) -> None:
        self._last: tuple[Any, ...] = ()

    def __call__(self, found: dict[str, Any]) -> Any:
        if "misclassified" not in found:
            return found
        is_surface = "levels" in found
        if is_surface:
            model: tuple[Any, ...] = found["positive"], found["levels"]
        else:
            model = (*found["weights"], found["bias"])
        if model != self._last:
            self._last = model
        row = NO_ROW if found.get("point") is None else found["point"] - 1
        return _Step(
            row, self._last, is_surface, found.get("z") if is_surface else None, found.get("loss")
        )


def _table(found: dict[str, Any]) -> StoredTable:
    facts, columns = (list(map(tidy, found[key])) for key in ("facts", "columns"))
    rows = [["" if cell is None else plain(_exact(cell)) for cell in row] for row in found["rows"]]
    if any(len(row) != len(columns) for row in rows):
        raise InputError("a table's rows and columns differ in number")
    return StoredTable(tidy(found["title"]), facts, columns, rows)


def _run(found: dict[str, Any], identity: Identity) -> Run:
    data, steps = _dataset(found, identity), found["steps"]
    learner = LEARNERS.get(found.get("learner", ""))
    least = NO_ROW if found.get("recorded") or (learner and learner.is_batch) else 0
    for number, step in enumerate(steps, 1):
        if not least <= step.row < len(data.points):
            raise InputError(f"step {number:,} picks a point that it does not have")
    run = _recorded(found, data) if found.get("recorded") else _replayed(found, data)
    return replace(run, stored=True)


def _dataset(found: dict[str, Any], identity: Identity) -> Dataset:
    check_size("it", len(found["points"]), len(found["features"]))
    points, features = _points(found["points"]), tuple(map(tidy, found["features"]))
    negative, positive = map(tidy, found["classes"])
    targets = np.array([[False, True][target] for target in found["targets"]])
    if points.units.shape != (len(targets), len(features)):
        raise InputError("its points, targets and features differ in number")
    are_numbers = all(name.removeprefix("-").isdecimal() for name in (negative, positive))
    data = Dataset(
        points,
        targets,
        features,
        (negative, positive),
        (int(negative), int(positive)) if are_numbers else (negative, positive),
        name=tidy(found.get("built_in", "")),
        sources=identity,
        class_column=tidy(found.get("class_column", "")),
        one_against_rest=bool(found.get("one_against_rest")),
        rows=[int(found["rows"][k]) for k in range(len(points))] if "rows" in found else (),
        lift=found.get("lift", ""),
    )
    if data.lift and not is_lifted(points, data.lift):
        raise InputError(f"its third feature is not the lift {quoted(data.lift)} of the other two")
    if "unscaled_points" not in found:
        return data
    unscaled = _points(found["unscaled_points"])
    return replace(
        data, unscaled=unscaled, scaling=_scaling(found.get("scaling"), unscaled, points)
    )


def _points(rows: Sequence[Sequence[Any]]) -> Points:
    columns = zip(*rows, strict=True)
    return Points.of([read_units(str(value)) for value in column] for column in columns)


def _exact(value: Any) -> Fraction:
    units, places = read_units(str(value))
    return Fraction(units, 10**places)


def _scaling(stated: Any, unscaled: Points, points: Points) -> Scaling:
    """A trace of 0.1.0 states none: its points are rounded z-scores, by the mean and deviation."""
    if stated:
        scaling = Scaling(tuple(map(_exact, stated["centre"])), tuple(map(_exact, stated["scale"])))
    else:
        means, deviations = unscaled.floats.mean(axis=0), unscaled.floats.std(axis=0)
        places = [3 - magnitude(Fraction(deviation or 1)) for deviation in deviations]
        scaling = Scaling(
            tuple(rounded(Fraction(v), k) for v, k in zip(means, places, strict=True)),
            tuple(rounded(Fraction(v or 1), k) for v, k in zip(deviations, places, strict=True)),
        )
    columns = list(zip(scaling.centres, scaling.scales, strict=True))
    exact = all(
        given == centre + scale * scaled
        for row in range(min(len(points), 100))
        for given, scaled, (centre, scale) in zip(unscaled[row], points[row], columns, strict=True)
    )
    return replace(scaling, exact=exact)


def _replayed(found: dict[str, Any], data: Dataset) -> Run:
    """The arithmetic is shown, so each step must follow from the one before."""
    start, steps = tuple(map(_exact, found["start"].model)), found["steps"]
    rows = [step.row for step in steps]
    is_cyclic = len(rows) > 2 and all(row == k % len(data.points) for k, row in enumerate(rows))
    given = {name: found.get(name) for name in (*SETTINGS, "learner", "threshold", "rate")}
    given["no_bias"] = not found["learns_bias"] and found["threshold"] is None
    given["order"] = found.get("order", "cyclic" if is_cyclic else "random")
    options = replace(TrainingOptions.of(given), init=start)
    if LEARNERS[options.learner].is_linear and len(start) != len(data.features) + 1:
        raise InputError("its start needs a weight for each feature")
    learner = LEARNERS[options.learner](data, options)
    run = learner.replay(rows, [step.model for step in (found["start"], *steps)])
    if found.get("init", "given") != "given":  # only to say how it was started
        learner.options = replace(options, init=str(found["init"]))
    run.diverged = run.diverged or (bool(run.losses) and found["outcome"] == "diverged")
    cause = "" if "order" in found or run.outcome != "step-limit" else tidy(found.get("cause", ""))
    return replace(run, repeats=found.get("repeats"), stored_cause=cause)


def _recorded(found: dict[str, Any], data: Dataset) -> Run:
    tie = TrainingOptions.of({"tie": found.get("tie", "positive")}).tie
    recording = Recording(data, _exact(found["threshold"] or 0), tie)
    steps = [found["start"], *found["steps"]]
    grid = Grid.around(data.points) if len(data.features) == 2 else None
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        loss = None if step.loss is None else float(_exact(step.loss))
        if not step.is_surface:
            *w, b = (float(_exact(value)) for value in step.model)
            recording.add(w, b, row=None if step.row == NO_ROW else step.row, loss=loss)
            continue
        positive, levels = (b64decode(text, validate=True) for text in step.model)
        values = np.frombuffer(levels, "<f2").reshape((ROWS, COLUMNS) if grid else -1)
        if len(positive) != -(-len(data.points) // 8) or not np.isfinite(values).all():
            raise InputError("a step's scores are damaged")
        scores = np.zeros(len(data.points))  # only the next step's row is known, or needed
        if following and following.row != NO_ROW:
            scores[following.row] = float(following.z)
        recording.append((Surface(data.points, positive, grid, values), scores), step.row, loss)
    return recording.so_far()
