"""A run: a plain record of steps, however they were made."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, Protocol, overload

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..data import Dataset, matched_points
from ..decimals import to_float
from ..options import TrainingOptions
from .learner import Learner, Working
from .model import Decision, Mask, Model, Weights

NO_ROW = -1


class History(Protocol):
    """The model at the start and after each update. Numbers as text keep every digit."""

    def __getitem__(self, update: int) -> Model: ...

    @property
    def places(self) -> tuple[int, ...]:
        """The most decimals that a weight can have, and that z can."""

    @property
    def separable(self) -> bool | None:
        """Whether a model of this kind could get every point right, if that is known."""

    @property
    def misclassified(self) -> NDArray[np.int64]: ...

    def judge(self, update: int, row: int) -> tuple[str, int]:
        """A row's z and its prediction."""

    def plain(self, update: int) -> list[str]:
        """The weights, with the bias last. Empty for a model that is not linear."""

    def plain_change(self, update: int) -> list[str]: ...


@dataclass(eq=False, repr=False)
class Run:
    """A sequence of snapshots, one for each step."""

    data: Dataset
    history: History
    picked: Sequence[int]  # each step's row from 0, or NO_ROW
    update_steps: Sequence[int]
    decision: Decision
    has_bias: bool = True
    learner: Learner | None = None  # a recording has none
    losses: Mapping[int, float] = field(default_factory=dict)  # by step, where known
    kept: Callable[[int], Weights] | None = None  # by step: the pocket's weights, or the mean
    diverged: bool = False  # then it was stopped
    epoch_length: int | None = None
    repeats: int | None = None  # the earlier step whose weights came round again at the end
    preset: frozenset[str] = frozenset()  # options that the user did not give, so cannot leave out
    stored: bool = False  # read from a trace, so no option can change it
    stored_cause: str = ""  # from a trace that holds too little to work it out

    @property
    def steps(self) -> int:
        return len(self.picked)

    @property
    def updates(self) -> int:
        return len(self.update_steps)

    @property
    def model(self) -> Model:
        """Its answer, in the units trained on: what it kept, or else its last model."""
        return self.kept(self.steps) if self.kept else self.history[self.updates]

    @cached_property
    def outcome(self) -> str:
        if self.diverged:
            return "diverged"
        if not self.wrong(self.model).any():
            return "converged"
        return "not-separable" if self.history.separable is False else "step-limit"

    @property
    def misclassified(self) -> NDArray[np.int64]:
        """The count at the start and after each update."""
        return self.history.misclassified

    @property
    def best_update(self) -> int:
        """The first update that left the fewest points misclassified."""
        return int(self.misclassified.argmin())

    @property
    def is_linear(self) -> bool:
        return isinstance(self.history[0], Weights)

    @property
    def descends(self) -> bool:
        """Whether one of our learners trained it by a loss."""
        return bool(self.learner and self.losses)

    @property
    def is_batch(self) -> bool:
        """Whether each step takes all the points at once."""
        return bool(self.learner and self.options.learner == "batch")

    @property
    def has_picks(self) -> bool:
        return any(row != NO_ROW for row in self.picked)

    @property
    def options(self) -> TrainingOptions:
        if not self.learner:
            raise AttributeError("a recording has no training options")
        return self.learner.options

    @property
    def weights(self) -> NDArray[np.float64]:
        return np.array(self.in_users_units(self.model)[:-1])

    @property
    def bias(self) -> float:
        return self.in_users_units(self.model)[-1]

    def exact(self, update: int) -> Weights:
        """The weights after so many updates, in the units trained on."""
        return _linear(self.history[update])

    def floats(self, update: int) -> list[float]:
        return self.in_users_units(self.history[update])

    def in_users_units(self, model: Model) -> list[float]:
        """Its weights, and then its bias."""
        w, b = _linear(model).unscaled(self.data.scaling)
        return [to_float(value) for value in (*w, b)]

    def predict(self, points: Any) -> NDArray[Any]:
        """The class of each point under the final model, as the classes were given."""
        given, scaling, values = (
            matched_points(points, self.data),
            self.data.scaling,
            self.data.class_values,
        )
        positive = self.decision.predict(self.model, scaling.apply(given) if scaling else given)
        alike = isinstance(values[0], str) == isinstance(values[1], str)
        classes: NDArray[Any] = np.array(values, None if alike else object)
        return classes.take(positive.astype(np.intp))

    def wrong(self, model: Model) -> Mask:
        """Which points this model misclassifies."""
        targets = self.data.targets
        return np.not_equal(self.decision.predict(model, self.data.points, targets), targets)

    def updates_by(self, step: int) -> int:
        return bisect_right(self.update_steps, step)

    def walk(self, steps: range) -> Iterator[tuple[int, int, int, bool]]:
        """For long tables: each step, its row, the updates before it, and whether it is one."""
        update, update_steps, picked = (
            self.updates_by(steps.start - 1),
            self.update_steps,
            self.picked,
        )
        for step in steps:
            is_update = update < len(update_steps) and update_steps[update] == step
            yield step, picked[step - 1], update, is_update
            if is_update:
                update += 1
            if step % 20_000 == 0:
                progress.report("Writing", step, steps.stop)

    def snapshot(self, step: int) -> "Snapshot":
        return Snapshot(self, step)

    def __len__(self) -> int:
        return self.steps

    def __iter__(self) -> Iterator["Snapshot"]:
        return map(self.snapshot, range(1, self.steps + 1))

    @overload
    def __getitem__(self, index: int) -> "Snapshot": ...
    @overload
    def __getitem__(self, index: slice) -> list["Snapshot"]: ...
    def __getitem__(self, index: int | slice) -> "Snapshot | list[Snapshot]":
        steps = range(1, self.steps + 1)[index]
        return self.snapshot(steps) if isinstance(steps, int) else list(map(self.snapshot, steps))


def _linear(model: Model) -> Weights:
    if not isinstance(model, Weights):
        raise AttributeError("this model is not linear, so it has no weights")
    return model


@dataclass(frozen=True, slots=True, repr=False)
class Snapshot:
    """One step. `weights`, `bias`, `misclassified` and `updates` are after it."""

    run: Run
    step: int

    def __repr__(self) -> str:
        names = ["step"]
        if self.point:
            names += ["point", "z", "prediction", "mistake"]
        names += ["weights", "bias"] if self.run.is_linear else ["misclassified"]
        return f"Snapshot({', '.join(f'{name}={getattr(self, name)}' for name in names)})"

    @property
    def point(self) -> int | None:
        """Counted from 1. None if no row was recorded."""
        row = self.run.picked[self.step - 1]
        return None if row == NO_ROW else row + 1

    @property
    def row(self) -> int:
        """Counted from 0."""
        if not self.point:
            raise AttributeError(f"no row was recorded for step {self.step}")
        return self.point - 1

    @property
    def x(self) -> tuple[Fraction, ...]:
        return self.run.data.points[self.row]

    @property
    def target(self) -> int:
        return int(self.run.data.targets[self.row])

    @property
    def exact_z(self) -> Fraction:
        return Fraction(self._judged[0])

    @property
    def z(self) -> float:
        return float(self._judged[0]) if self.point else math.nan

    @property
    def prediction(self) -> int:
        return self._judged[1]

    @property
    def mistake(self) -> bool:
        return self.point is not None and self.prediction != self.target

    @property
    def updates(self) -> int:
        return self.run.updates_by(self.step)

    @property
    def is_update(self) -> bool:
        return self.updates > self.run.updates_by(self.step - 1)

    @property
    def before(self) -> Weights:
        return self.run.exact(self.run.updates_by(self.step - 1))

    @property
    def after(self) -> Weights:
        return self.run.exact(self.updates)

    @property
    def weights(self) -> tuple[float, ...]:
        return tuple(self.run.floats(self.updates)[:-1])

    @property
    def bias(self) -> float:
        return self.run.floats(self.updates)[-1]

    @property
    def misclassified(self) -> int:
        return int(self.run.misclassified[self.updates])

    @property
    def working(self) -> Working:
        if not self.run.learner:
            raise AttributeError("a recording holds no arithmetic")
        return self.run.learner.explain(self)

    @property
    def kept(self) -> tuple[float, ...] | None:
        """The pocket's weights or the mean, with the bias last."""
        return tuple(self.run.in_users_units(self.run.kept(self.step))) if self.run.kept else None

    @property
    def loss(self) -> float | None:
        return self.run.losses.get(self.step)

    @property
    def _judged(self) -> tuple[str, int]:
        return self.run.history.judge(self.run.updates_by(self.step - 1), self.row)
