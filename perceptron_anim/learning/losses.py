"""The history of a learner that has a loss."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..data.dataset import Dataset
from .floats import FloatHistory, Floats
from .model import Decision

Loss = Callable[[Floats, Floats], Floats]  # for rows of weights, from those and the points' scores


class LossHistory(FloatHistory):
    def __init__(self, data: Dataset, decision: Decision, loss: Loss) -> None:
        super().__init__(data, decision)
        self._loss = loss

    @property
    def misclassified(self) -> NDArray[np.int64]:
        return self._measures[0]

    @property
    def losses(self) -> Floats:
        """At the start and after each update."""
        return self._measures[1]

    @cached_property
    def _measures(self) -> tuple[NDArray[np.int64], Floats]:
        """Together, as scoring every point after every update is most of a run's work."""
        counts, losses, first = [], [], 0
        for scores in self._all_scores(0):
            counts.append(self._wrong_counts(scores))
            losses.append(self._loss(self._rows(first, first + len(scores)), scores))
            first += len(scores)
        return np.concatenate(counts), np.concatenate(losses)


class LossesByStep(Mapping[int, float]):
    """Nothing is worked out until one is asked for."""

    def __init__(self, history: LossHistory, update_steps: Sequence[int], steps: int) -> None:
        self._history, self._update_steps, self._steps = history, update_steps, range(steps + 1)

    def __getitem__(self, step: int) -> float:
        if step not in self._steps:
            raise KeyError(step)
        return self._history.losses.item(bisect_right(self._update_steps, step))

    def __iter__(self) -> Iterator[int]:
        return iter(self._steps)

    def __len__(self) -> int:
        return len(self._steps)
