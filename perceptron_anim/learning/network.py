"""A network with one hidden layer, as a model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..data.dataset import Dataset, Points
from .floats import signs_of
from .losses import Loss, LossHistory
from .model import Decision, Floats, Signs


class Activation(NamedTuple):
    of: Callable[[Any], Any]
    slope: Callable[[Any], Any]  # from its value


ACTIVATIONS = {
    "tanh": Activation(np.tanh, lambda h: 1 - h**2),
    "sigmoid": Activation(lambda a: (1 + np.tanh(a / 2)) / 2, lambda h: h * (1 - h)),
    "relu": Activation(lambda a: np.maximum(a, 0), lambda h: h > 0),
}


@dataclass(frozen=True, eq=False)
class Network:
    """The arrays may have a further axis in front, for many networks at once."""

    units: Floats  # a row for each hidden unit: its weights, and its bias last
    output: Floats  # a weight for each hidden unit, and the bias last
    activation: str

    @classmethod
    def of(cls, weights: Sequence[float] | Floats, hidden: int, activation: str) -> "Network":
        """From one list: the rows of `units`, and then `output`."""
        flat = np.asarray(weights, float)
        units = flat[..., : -hidden - 1].reshape(*flat.shape[:-1], hidden, -1)
        return cls(units, flat[..., -hidden - 1 :], activation)

    def hidden(self, points: Floats) -> Floats:
        """A row for each unit, with its value at each point."""
        sums = self.units[..., :-1] @ points.T + self.units[..., -1:]
        return np.asarray(ACTIVATIONS[self.activation].of(sums))

    def scores(self, points: Floats) -> Floats:
        sums = self.output[..., None, :-1] @ self.hidden(points)
        return np.asarray(sums[..., 0, :] + self.output[..., -1:])

    def signs(self, points: Points, threshold: Fraction) -> Signs:
        return signs_of(self.scores(points.floats), threshold)

    def mixed(self, end: "Network", share: float) -> "Network":
        return Network(
            self.units + (end.units - self.units) * share,
            self.output + (end.output - self.output) * share,
            self.activation,
        )


class NetworkHistory(LossHistory):
    def __init__(
        self, data: Dataset, decision: Decision, loss: Loss, hidden: int, activation: str
    ) -> None:
        super().__init__(data, decision, loss)
        self._shape, self._width = (hidden, activation), hidden * (len(data.features) + 2) + 1

    def __getitem__(self, update: int) -> Network:
        return Network.of(self._rows(update, update + 1)[0], *self._shape)

    @property
    def separable(self) -> None:
        return None

    def _count(self, since: int) -> NDArray[np.int64]:
        """A network's boundary may lie anywhere, so it takes every sum."""
        counts, points = [], self._data.points.floats
        for first in range(since, len(self), self._at_once):
            scores = self._scores(self._rows(first, first + self._at_once), points)
            counts.append(self._wrong_by_scores(scores, self._data.targets))
        return np.concatenate(counts)

    def _scores(self, weights: Floats, points: Floats) -> Floats:
        return Network.of(weights, *self._shape).scores(points)
