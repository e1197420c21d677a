"""A run as the JSON trace that programs read. Long lists are made on demand."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

from ...data.dataset import Points
from ...decimals import Encoded, plain, plain_short, plain_units
from ..run import Run
from ..snapshot import NO_ROW
from .surface import Surface

FORMAT = 1
_OWN = ("dead_zone", "decay", "hidden", "activation")  # options that only one learner has
SETTINGS = ("rule", "tie", *_OWN)


def trace(run: Run, cause: str) -> dict[str, Any]:
    """`cause` says why it did not converge, if it did not."""
    data = run.data
    found: dict[str, Any] = {
        "format": FORMAT,
        "features": data.features,
        "classes": data.classes,
        "points": _rows(data.points),
        "targets": data.targets.astype(int).tolist(),
        **_settings(run),
        "start": Encoded(f"{{{_state(run, 0)}{_loss(run, 0)}}}"),
        "steps": _steps(run),
        "updates": run.updates,
        "outcome": run.outcome,
    }
    if data.scaling:
        found["unscaled_points"] = _rows(data.original)
        found["scaling"] = {
            "centre": _list(map(plain, data.scaling.centres)),
            "scale": _list(map(plain, data.scaling.scales)),
        }
    if run.kept:
        w, b = run.kept(run.steps)
        weights, wrong = _list(map(plain_short, w)), int(run.wrong(run.model).sum())
        found["kept"] = {
            "weights": weights,
            "bias": Encoded(plain_short(b)),
            "misclassified": wrong,
        }
    if cause:
        found["cause"] = cause
        found["best"] = Encoded(f'{{"update": {run.best_update}, {_state(run, run.best_update)}}}')
    rows = list(data.rows)
    in_order = rows == list(range(1, len(rows) + 1))
    about = {
        "built_in": data.name,
        "lift": data.lift,
        "class_column": data.class_column,
        "one_against_rest": data.one_against_rest,
        "rows": None if in_order else rows,
    }
    return found | {key: value for key, value in about.items() if value}


def _settings(run: Run) -> dict[str, Any]:
    threshold = Encoded(plain(run.decision.threshold))
    if not run.learner:
        stated = threshold if run.decision.threshold else None
        return {"threshold": stated, "tie": run.decision.tie, "recorded": True}
    options = run.options
    settings: dict[str, Any] = {
        "threshold": None if options.threshold is None else threshold,
        "rate": Encoded(plain(options.rate)),
        "rule": options.rule,
        "tie": options.tie,
        "learns_bias": options.learns_bias,
    }
    if options.learner != "perceptron":
        settings["learner"] = options.learner
    if "rule" not in run.learner.takes:
        del settings["rule"]
    for name in _OWN:
        if name in run.learner.takes and (value := getattr(options, name)) is not None:
            settings[name] = Encoded(plain(value)) if isinstance(value, Fraction) else value
    if run.stored_cause:  # its own trace did not say how it was started or picked
        return settings
    init = options.init if isinstance(options.init, str) else "given"
    return settings | {"init": init, "order": options.order, "repeats": run.repeats}


def _list(numbers: Iterable[str]) -> Encoded:
    return Encoded(f"[{', '.join(numbers)}]")


def _rows(points: Points) -> Iterator[Encoded]:
    return (
        _list([plain_units(each, points.places) for each in row.tolist()]) for row in points.units
    )


def _state(run: Run, update: int) -> str:
    weights, wrong = run.history.plain(update), run.misclassified[update]
    if weights:
        return f'"weights": {_list(weights[:-1])}, "bias": {weights[-1]}, "misclassified": {wrong}'
    surface = run.history[update]
    assert isinstance(surface, Surface)
    positive = b64encode(surface.positive).decode()
    levels = b64encode(surface.levels.astype("<f2").tobytes()).decode()
    return f'"positive": "{positive}", "levels": "{levels}", "misclassified": {wrong}'


def _loss(run: Run, step: int) -> str:
    return f', "loss": {run.losses[step]!r}' if step in run.losses else ""


def _steps(run: Run) -> Iterator[Encoded]:
    state, judge, targets = _state(run, 0), run.history.judge, run.data.targets.tolist()
    for step, row, update, is_update in run.walk(range(1, run.steps + 1)):
        pick = '"point": null, "z": null, "prediction": null, "mistake": null'
        if row != NO_ROW:
            z, prediction = judge(update, row)
            mistake = "false" if prediction == targets[row] else "true"
            pick = f'"point": {row + 1}, "z": {z}, "prediction": {prediction}, "mistake": {mistake}'
        if is_update:
            state = _state(run, update + 1)
        loss = _loss(run, step) if run.losses else ""
        yield Encoded(f'{{"step": {step}, {pick}, {state}{loss}}}')
