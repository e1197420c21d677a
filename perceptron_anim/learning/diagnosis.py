"""Why a run went badly, and what would have kept its line among the points."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from ..data import Dataset, needs_standardizing, standardized
from ..data.dataset import Points
from ..options import TrainingOptions
from .exact.problem import Problem
from .learners.perceptron import Perceptron
from .run import Run

_TRIAL_STEPS = 1_000
_SAMPLED_UPDATES = 200
_CLASH_POINTS = 10_000  # among more, two rows explain little
_ENOUGH_UPDATES = 20  # to judge how fast a run is learning
_BLOWN_UP = 10**9  # times the early weights, which no steady rate reaches


class Cause(NamedTuple):
    kind: str  # its sentence is under [cause] in the catalogue
    rows: tuple[int, ...] = ()  # that clash, or that are never picked


_causes: WeakKeyDictionary[Run, tuple[int, Cause]] = WeakKeyDictionary()


def cause(run: Run) -> Cause:
    """The likeliest reason that this run did not converge."""
    if run not in _causes or _causes[run][0] != run.steps:  # a recording grows
        find = _obstacle if run.outcome == "not-separable" else _hindrance
        _causes[run] = run.steps, _fault_of_the_loop(run) or find(run)
    return _causes[run][1]


def _fault_of_the_loop(run: Run) -> Cause | None:
    """A recorded loop may be wrong whether or not a line could work."""
    if run.learner:
        return None
    if run.is_linear and run.updates:
        start, first, last = (max(map(abs, run.floats(k))) for k in (0, 1, run.updates))
        if last > _BLOWN_UP * max(start, first, 1):
            return Cause("diverged")
    # Where no line can work, a sound loop may well end a little worse than it began.
    chance = 2 + len(run.data.points) / 10 if run.outcome == "not-separable" else 0
    return Cause("worse") if run.misclassified[-1] > run.misclassified[0] + chance else None


def _obstacle(run: Run) -> Cause:
    if not run.has_bias and Problem.of_any_line(run.data, run.decision.tie).separable:
        return Cause("threshold" if run.decision.threshold else "no_bias")
    clash = _lone_clash(run.data, run.decision.tie)
    return Cause("clash", clash) if clash else Cause("overlap")


def _hindrance(run: Run) -> Cause:
    if not run.learner:
        return Cause("unfinished")
    if run.stored_cause:
        return Cause("stored")
    if not isinstance(run.options.order, str):
        wrong = np.flatnonzero(run.wrong(run.history[run.updates])) + 1
        unpicked = {*wrong.tolist()} - {*run.options.order}
        if unpicked:
            return Cause("unpicked", tuple(sorted(unpicked)))
    if run.repeats is not None:
        return Cause("cycle")
    if run.updates > _ENOUGH_UPDATES and is_unscaled(run):
        return Cause("unscaled")
    if run.updates > _ENOUGH_UPDATES and _has_hardly_moved(run):
        return Cause("tiny_rate")
    return Cause("slow")


def _has_hardly_moved(run: Run) -> bool:
    start, *later = (np.array([*w, b]) for w, b in map(run.exact, [0, *_sampled_updates(run)]))
    return bool(np.abs(np.array(later) - start).max() < np.abs(start).max() / 4)


def _lone_clash(data: Dataset, tie: str) -> tuple[int, ...]:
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
    rest = Points(data.points.units[kept], data.points.places)
    without = Dataset(rest, data.targets[kept], data.features)
    if kept.any() and not Problem.of_any_line(without, tie).separable:
        return ()
    numbers = data.rows or range(1, len(points) + 1)
    return tuple(numbers[row] for row in clash.values())


def needs_a_curve(data: Dataset) -> bool:
    """Whether it is proved that no line separates its classes."""
    return Problem.of_any_line(data, "positive").separable is False


def is_unscaled(run: Run) -> bool:
    return not run.data.scaling and needs_standardizing(run.data.points)


def share_in_view(run: Run) -> float:
    """Of the updates, after which the line crosses the points' box or its margin."""
    low, high = run.data.points.bounds()
    margins = [(b - a or Fraction(2)) / 8 for a, b in zip(low, high, strict=True)]
    corners = list(product(*((a - m, b + m) for a, b, m in zip(low, high, margins, strict=True))))

    def is_in_view(update: int) -> bool:
        sums = list(map(run.exact(update).z, corners))
        return min(sums) < run.decision.threshold < max(sums)

    return float(np.mean(list(map(is_in_view, _sampled_updates(run)))))


def _sampled_updates(run: Run) -> set[int]:
    spaced = np.linspace(min(1, run.updates), run.updates, _SAMPLED_UPDATES)
    return set(spaced.round().astype(int).tolist())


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
    scaling = {"standardize": True} if is_unscaled(run) else {}
    others: list[dict[str, Any]] = [{}, *({pin: None} for pin in pins), dict.fromkeys(pins)]
    if "rate" not in run.preset:
        others += [{"rate": run.options.rate / 10}, {"rate": run.options.rate * 10}]
    return filter(None, (scaling | other for other in others))


def _trial(run: Run, changes: dict[str, Any]) -> Run:
    options = {
        name: getattr(TrainingOptions(), name) if value is None else value
        for name, value in changes.items()
        if name != "standardize"
    }
    steps = min(_TRIAL_STEPS, run.options.max_steps or _TRIAL_STEPS)
    data = standardized(run.data) if "standardize" in changes else run.data
    return Perceptron(data, replace(run.options, max_steps=steps, **options)).train()
