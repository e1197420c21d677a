"""Why a run went badly, and what would have kept its line among the points."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from operator import mul
from typing import Any, Literal, NamedTuple

import numpy as np

from ..data import needs_standardizing, standardized
from ..data.dataset import Dataset, Points, shrunk
from ..options import TrainingOptions
from .exact.problem import Problem
from .exact.separability import separable
from .run import Run

Kind = Literal[
    "clash", "no-line", "no-bias", "threshold", "unpicked", "cycle", "unscaled", "tiny-rate", "slow"
]
_TRIAL_STEPS = 1_000
_SAMPLED_UPDATES = 200
_CLASH_POINTS = 10_000  # among more, two rows explain little


class Cause(NamedTuple):
    kind: Kind
    rows: tuple[int, ...] = ()  # that clash, or that are never picked


@lru_cache(4)
def cause(run: Run) -> Cause:
    """The likeliest reason that this run did not converge."""
    options = run.options
    if run.outcome == "not-separable":
        free = replace(options, no_bias=False, threshold=None, init="zeros")
        if options.learns_bias or not separable(Problem(run.data, free)):
            clash = _lone_clash(run.data, free)
            return Cause("clash", clash) if clash else Cause("no-line")
        return Cause("no-bias" if options.threshold is None else "threshold")
    if not isinstance(options.order, str):
        wrong = np.flatnonzero(run.wrong(run.exact(run.updates))) + 1
        if unpicked := {*wrong.tolist()} - {*options.order}:
            return Cause("unpicked", tuple(sorted(unpicked)))
    if run.record.repeats is not None:
        return Cause("cycle")
    if run.updates > 20 and is_unscaled(run):
        return Cause("unscaled")
    history = shrunk(run.record.history)[0]
    if run.updates > 20 and np.abs(history - history[0]).max() < np.abs(history[0]).max() / 4:
        return Cause("tiny-rate")
    return Cause("slow")


def _lone_clash(data: Dataset, options: TrainingOptions) -> tuple[int, ...]:
    """Two rows with one point in both classes, if a line would work but for such points."""
    if len(data.points) > _CLASH_POINTS:
        return ()
    points = list(map(tuple, data.points.units.tolist()))
    classes: dict[tuple[int, ...], dict[bool, int]] = {}  # the first row of each, at each point
    for row, (point, target) in enumerate(zip(points, data.targets.tolist(), strict=True)):
        classes.setdefault(point, {}).setdefault(target, row)
    clash = next((rows for rows in classes.values() if len(rows) == 2), None)
    if clash is None:
        return ()
    kept = np.array([len(classes[point]) == 1 for point in points])
    rest = Dataset(
        Points(data.points.units[kept], data.points.places), data.targets[kept], data.features
    )
    if kept.any() and not separable(Problem(rest, options)):
        return ()
    numbers = data.rows or range(1, len(points) + 1)
    return tuple(numbers[row] for row in clash.values())


def is_unscaled(run: Run) -> bool:
    return not run.data.scaling and needs_standardizing(run.data.points)


def share_in_view(run: Run) -> float:
    """Of the updates, after which the line crosses the points' box or its margin."""
    low, high = run.data.points.bounds()
    margins = [(b - a or Fraction(2)) / 8 for a, b in zip(low, high, strict=True)]
    corners = list(product(*((a - m, b + m) for a, b, m in zip(low, high, margins, strict=True))))
    updates = np.linspace(min(1, run.updates), run.updates, _SAMPLED_UPDATES).round().astype(int)

    def is_in_view(update: int) -> bool:
        w, b = run.exact(update)
        sums = [sum(map(mul, w, corner), b) for corner in corners]
        return min(sums) < run.threshold < max(sums)

    return float(np.mean(list(map(is_in_view, set(updates.tolist())))))


def changes_for_the_view(run: Run) -> dict[str, Any]:
    """The options that, in a short trial, keep the line in view best. None leaves one out."""
    shares = []
    for changes in _candidates(run):
        shares.append((share_in_view(_trial(run, changes)), changes))
        if shares[-1][0] >= 0.9:
            break
    share, changes = max(shares, key=lambda each: each[0], default=(0, {}))
    return changes if share >= 0.5 else {}


def _candidates(run: Run) -> Iterator[dict[str, Any]]:
    pins = sorted(run.options.pins - run.preset)
    scalings: list[dict[str, Any]] = [{"standardize": True}] if is_unscaled(run) else [{}]
    rates = [] if "rate" in run.preset else [run.options.rate * k for k in (Fraction(1, 10), 10)]
    others: list[dict[str, Any]] = [{}, *({pin: None} for pin in pins), dict.fromkeys(pins)]
    others += [{"rate": rate} for rate in rates]
    yield from filter(None, (scaling | other for scaling, other in product(scalings, others)))


def _trial(run: Run, changes: dict[str, Any]) -> Run:
    defaults = TrainingOptions()
    options = {
        name: getattr(defaults, name) if value is None else value
        for name, value in changes.items()
        if name != "standardize"
    }
    steps = min(_TRIAL_STEPS, run.options.max_steps or _TRIAL_STEPS)
    data = standardized(run.data) if "standardize" in changes else run.data
    return Run(data, replace(run.options, max_steps=steps, **options))
