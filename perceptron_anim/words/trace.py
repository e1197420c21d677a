"""A run as the JSON trace that programs read. Long lists are made on demand."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..data.dataset import Points
from ..decimals import plain, plain_units
from ..learning import Run
from . import outcome
from .table import Encoded

FORMAT = 1


def trace(run: Run) -> dict[str, Any]:
    data, options = run.data, run.options
    found: dict[str, Any] = {
        "format": FORMAT,
        "features": data.features,
        "classes": data.classes,
        "points": _rows(data.points),
        "targets": data.targets.astype(int).tolist(),
        "threshold": None if options.threshold is None else Encoded(plain(options.threshold)),
        "rate": Encoded(plain(options.rate)),
        "rule": options.rule,
        "tie": options.tie,
        "learns_bias": options.learns_bias,
        "start": Encoded(f"{{{_state(run, 0)}}}"),
        "steps": _steps(run),
        "updates": run.updates,
        "outcome": run.outcome,
    }
    if data.scaling:
        found["unscaled_points"] = _rows(data.original)
        found["scaling"] = {
            "centre": Encoded(f"[{', '.join(map(plain, data.scaling.centres))}]"),
            "scale": Encoded(f"[{', '.join(map(plain, data.scaling.scales))}]"),
        }
    if run.outcome != "converged":
        found["cause"] = outcome.why(run)
        found["best"] = Encoded(f'{{"update": {run.best_update}, {_state(run, run.best_update)}}}')
    return found


def _list(units: Iterable[int], places: int) -> str:
    return f"[{', '.join([plain_units(each, places) for each in units])}]"


def _rows(points: Points) -> Iterator[Encoded]:
    return (Encoded(_list(row.tolist(), points.places)) for row in points.units)


def _state(run: Run, update: int) -> str:
    (*w, b), places = run.record.history[update].tolist(), run.problem.weight_places
    wrong = run.misclassified[update]
    return (
        f'"weights": {_list(w, places)}, "bias": {plain_units(b, places)}, "misclassified": {wrong}'
    )


def _steps(run: Run) -> Iterator[Encoded]:
    update, state = 0, _state(run, 0)
    for step, row, z, target, new in run.replay(range(1, run.steps + 1)):
        if new:
            state = _state(run, update := update + 1)
        yield Encoded(
            f'{{"step": {step}, "point": {row + 1}, "z": {plain_units(z, run.problem.z_places)}, '
            f'"prediction": {target ^ bool(new)}, "mistake": {"true" if new else "false"}, '
            f"{state}}}"
        )
