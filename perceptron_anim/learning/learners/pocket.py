"""The pocket algorithm: a perceptron that keeps the first weights with the fewest mistakes."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..model import Weights
from ..run import Run
from .perceptron import Perceptron


class _Best:
    is_best = True

    def __init__(self, run: Run) -> None:
        self._run = run

    def __call__(self, step: int) -> Weights:
        return self._run.exact(int(self._updates[self._run.updates_by(step)]))

    @cached_property
    def _updates(self) -> NDArray[np.intp]:
        """After each update, the one whose weights are in the pocket."""
        fewest = np.minimum.accumulate(self._run.misclassified)
        return np.searchsorted(-fewest, -fewest)  # where each record was first set


class Pocket(Perceptron):
    takes = frozenset({"rule", "threshold", "no_bias"})
    keeps = _Best
