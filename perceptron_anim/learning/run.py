"""A run: a plain record of steps, however they were made."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..data import Dataset, matched_points
from ..decimals import to_float
from ..options import TrainingOptions
from .learner import Kept, Learner
from .model import Decision, History, Mask, Model, Weights
from .snapshot import NO_ROW, Snapshot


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
    kept: Kept | None = None  # by step: the pocket's weights, or the mean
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
        return bool(self.learner and self.learner.is_batch)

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
        given = matched_points(points, self.data)
        scaling, values = self.data.scaling, self.data.class_values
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
        update = self.updates_by(steps.start - 1)
        update_steps, picked = self.update_steps, self.picked
        for step in steps:
            is_update = update < len(update_steps) and update_steps[update] == step
            yield step, picked[step - 1], update, is_update
            if is_update:
                update += 1
            if step % 20_000 == 0:
                progress.report("Writing", step, steps.stop)

    def snapshot(self, step: int) -> Snapshot:
        return Snapshot(self, step)

    def __len__(self) -> int:
        return self.steps

    def __iter__(self) -> Iterator[Snapshot]:
        return map(self.snapshot, range(1, self.steps + 1))

    @overload
    def __getitem__(self, index: int) -> Snapshot: ...
    @overload
    def __getitem__(self, index: slice) -> list[Snapshot]: ...
    def __getitem__(self, index: int | slice) -> Snapshot | list[Snapshot]:
        steps = range(1, self.steps + 1)[index]
        return self.snapshot(steps) if isinstance(steps, int) else list(map(self.snapshot, steps))


def _linear(model: Model) -> Weights:
    if not isinstance(model, Weights):
        raise AttributeError("this model is not linear, so it has no weights")
    return model
