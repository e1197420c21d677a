"""A finished run: every step, exactly as it happened."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from operator import mul, truediv
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..data import Dataset, new_points
from ..decimals import to_float
from ..options import TrainingOptions
from .exact.problem import Problem
from .exact.trainer import Record, asked_steps, fit
from .picks import pass_length


class Weights(NamedTuple):
    w: tuple[Fraction, ...]
    b: Fraction


class Run:
    """A sequence of snapshots, one for each picked point. It trains when first asked for one."""

    def __init__(
        self, data: Dataset, options: TrainingOptions, preset: frozenset[str] = frozenset()
    ) -> None:
        """`preset` names the options that a lesson chose, which the user cannot leave out."""
        self.preset = preset
        self.data, self.options, self.problem = data, options, Problem(data, options)
        self.epoch_length = pass_length(options, len(data.points))
        self.threshold = options.threshold or Fraction(0)
        self._asked = asked_steps(data, options)

    @cached_property
    def record(self) -> Record:
        return fit(self.data, self.options, self.problem, self._asked)

    @property
    def outcome(self) -> str:
        return self.record.outcome

    @property
    def steps(self) -> int:
        return len(self.record.picked)

    @property
    def updates(self) -> int:
        return len(self.record.update_steps)

    def __len__(self) -> int:
        return self.steps

    def __iter__(self) -> Iterator["Snapshot"]:
        return map(self.snapshot, range(1, self.steps + 1))

    def __getitem__(self, index: int | slice) -> Any:
        steps = range(1, self.steps + 1)[index]
        return self.snapshot(steps) if isinstance(steps, int) else list(map(self.snapshot, steps))

    @property
    def weights(self) -> NDArray[np.float64]:
        return np.array(list(map(to_float, self.in_users_units(self.exact(self.updates)).w)))

    @property
    def bias(self) -> float:
        return to_float(self.in_users_units(self.exact(self.updates)).b)

    def in_users_units(self, weights: Weights) -> Weights:
        """The weights that give the same z from the points as they were given."""
        if not (scaling := self.data.scaling):
            return weights
        w = tuple(map(truediv, weights.w, scaling.scales))
        return Weights(w, weights.b - sum(map(mul, w, scaling.centres)))

    def predict(self, points: Any) -> NDArray[Any]:
        """The class of each point under the final weights, as the labels were given."""
        given, problem = new_points(points, self.data), self.problem
        *w, b = self.record.history[-1].tolist()
        sums = given.units.astype(object) @ np.array(w, object) + b * 10**given.places
        bar = self.threshold * problem.weight_scale * 10**given.places
        fires = sums >= int(bar) if self.options.tie == "positive" else sums > int(bar)
        alike = isinstance(self.data.class_values[0], str) == isinstance(
            self.data.class_values[1], str
        )
        labels: NDArray[Any] = np.array(self.data.class_values, None if alike else object)
        return labels.take(np.asarray(fires, np.intp))

    def snapshot(self, step: int) -> "Snapshot":
        update = self.updates_by(step)
        mistake = update > 0 and self.record.update_steps[update - 1] == step
        return Snapshot(self, step, self.record.picked[step - 1] + 1, mistake, update)

    def replay(self, steps: range) -> Iterator[tuple[int, int, int, int, list[int] | None]]:
        """In whole units, for long tables: step, row, z, target, and any new weights."""
        record, inputs, targets = self.record, self.problem.inputs, self.data.targets
        update = self.updates_by(steps.start - 1)
        weights, updates = record.history[update].tolist(), self.updates
        for step in steps:
            row, new = record.picked[step - 1], None
            z = sum(map(mul, weights, inputs[row].tolist()))
            if update < updates and record.update_steps[update] == step:
                update += 1
                new = weights = record.history[update].tolist()
            yield step, row, z, int(targets[row]), new
            if step % 20_000 == 0:
                progress.report("Writing", step, steps.stop)

    def updates_by(self, step: int) -> int:
        return bisect_right(self.record.update_steps, step)

    def exact(self, update: int) -> Weights:
        """The weights after so many updates."""
        scale = self.problem.weight_scale
        *w, b = (Fraction(units, scale) for units in self.record.history[update].tolist())
        return Weights(tuple(w), b)

    def wrong(self, weights: Weights) -> NDArray[np.bool_]:
        """Which points these weights misclassify."""
        problem = self.problem
        return problem.slack([int(v * problem.weight_scale) for v in (*weights.w, weights.b)]) < 0

    def count_wrong(self, updates: Any) -> NDArray[np.int64]:
        """How many points are misclassified after each of these numbers of updates."""
        history = self.record.history[updates]
        vectors = np.column_stack([history, np.ones(len(history), int)])
        size = 200_000 // len(self.data.points) + 1  # what stays in the processor's cache
        slack = self.problem.constraints.slack
        chunks = (slack(vectors[start : start + size]) for start in range(0, len(vectors), size))
        return np.concatenate([np.count_nonzero(chunk < 0, axis=1) for chunk in chunks])

    @cached_property
    def misclassified(self) -> NDArray[np.int64]:
        """The count at the start and after each update."""
        return self.count_wrong(slice(None))

    @cached_property
    def best_update(self) -> int:
        """The first update that left the fewest points misclassified."""
        return int(self.misclassified.argmin())


@dataclass(frozen=True, slots=True, repr=False)
class Snapshot:
    """One step. `weights`, `bias` and `misclassified` are after it; `point` counts from 1."""

    run: Run
    step: int
    point: int
    mistake: bool
    updates: int

    def __repr__(self) -> str:
        names = ("step", "point", "z", "prediction", "mistake", "weights", "bias")
        return f"Snapshot({', '.join(f'{name}={getattr(self, name)}' for name in names)})"

    @property
    def target(self) -> int:
        return int(self.run.data.targets[self.point - 1])

    @property
    def prediction(self) -> int:
        return self.target ^ self.mistake

    @property
    def z(self) -> float:
        return to_float(self.exact_z)

    @property
    def weights(self) -> tuple[float, ...]:
        return tuple(map(to_float, self.run.in_users_units(self.after).w))

    @property
    def bias(self) -> float:
        return to_float(self.run.in_users_units(self.after).b)

    @property
    def misclassified(self) -> int:
        return int(self.run.misclassified[self.updates])

    @property
    def x(self) -> tuple[Fraction, ...]:
        return self.run.data.points[self.point - 1]

    @property
    def before(self) -> Weights:
        return self.run.exact(self.updates - self.mistake)

    @property
    def after(self) -> Weights:
        return self.run.exact(self.updates)

    @property
    def exact_z(self) -> Fraction:
        _, _, z, *_ = next(self.run.replay(range(self.step, self.step + 1)))
        return Fraction(z, self.run.problem.z_scale)
