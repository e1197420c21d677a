"""The averaged perceptron: its answer is the mean of the weights after each step."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np

from ...data.dataset import Dataset, Whole
from ...options import TrainingOptions
from ..exact.history import WholeHistory
from ..exact.trainer import most_steps
from ..model import Weights
from ..run import Run
from .perceptron import Perceptron

_LONGEST = 64_000  # steps


class _Mean:
    is_best = False

    def __init__(self, run: Run) -> None:
        assert isinstance(run.history, WholeHistory)
        self._run, self._units, self._scale = run, run.history.units, 10 ** run.history.places[0]
        self._firsts = np.array([1, *run.update_steps])  # the first step that leaves each weights

    def __call__(self, step: int) -> Weights:
        if not step:
            return self._run.exact(0)
        update = self._run.updates_by(step)
        steps = step + 1 - int(self._firsts[update])
        totals = self._totals[update] + steps * self._units[update].astype(object)
        *w, b = (Fraction(total, step * self._scale) for total in totals)
        return Weights(tuple(w), b)

    @cached_property
    def _totals(self) -> Whole:
        """Of the weights after each step, up to each update."""
        held = self._units[:-1].astype(object) * np.diff(self._firsts).astype(object)[:, None]
        return np.vstack([np.zeros((1, self._units.shape[1]), object), held.cumsum(axis=0)])


class Averaged(Perceptron):
    takes = frozenset({"rule", "threshold", "no_bias"})
    keeps = _Mean

    @staticmethod
    def defaults(data: Dataset, options: TrainingOptions) -> dict[str, Any]:
        return {"stop": "never"}  # the mean goes on moving when the perceptron has stopped

    def train(self) -> Run:
        """Unless it was given a length, it goes on while a longer mean could get every point."""
        run, options = super().train(), self.options
        is_open = options.stop == "never" and options.max_steps is None and not options.epochs
        is_open = is_open and options.order != "mistakes"  # which runs out of picks
        while is_open and run.outcome == "step-limit" and 4 * run.steps <= self._longest:
            run = self._run(replace(options, max_steps=4 * run.steps), self._picks)
        return run

    @property
    def _longest(self) -> int:
        return min(_LONGEST, most_steps(self.data))
