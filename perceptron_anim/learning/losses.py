"""The history of a learner that has a loss."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence

from ..data.dataset import Dataset
from .floats import FloatHistory
from .model import Decision, Floats
from .recount import AT_ONCE

Loss = Callable[[Floats, Floats], Floats]  # for rows of weights, from those and the points' scores


class LossHistory(FloatHistory):
    def __init__(self, data: Dataset, decision: Decision, loss: Loss) -> None:
        super().__init__(data, decision)
        self._loss, self._blocks = loss, dict[int, Floats]()
        self._at_once = AT_ONCE // len(data.points) + 1  # updates

    def loss(self, update: int) -> float:
        """Worked out for a few updates at a time. Scoring them all can take minutes."""
        block, place = divmod(update, self._at_once)
        if block not in self._blocks:
            weights = self._rows(block * self._at_once, (block + 1) * self._at_once)
            scores = self._scores(weights, self._data.points.floats)
            self._blocks[block] = self._loss(weights, scores)
        return self._blocks[block].item(place)


class LossesByStep(Mapping[int, float]):
    """Nothing is worked out until one is asked for."""

    def __init__(self, history: LossHistory, update_steps: Sequence[int], steps: int) -> None:
        self._history, self._update_steps, self._steps = history, update_steps, range(steps + 1)

    def __getitem__(self, step: int) -> float:
        if step not in self._steps:
            raise KeyError(step)
        return self._history.loss(bisect_right(self._update_steps, step))

    def __iter__(self) -> Iterator[int]:
        return iter(self._steps)

    def __len__(self) -> int:
        return len(self._steps)
