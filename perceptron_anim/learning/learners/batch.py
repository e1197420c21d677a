"""The batch perceptron: a step adds the updates of all the misclassified points at once."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

import numpy as np

from ...data.dataset import Dataset
from ...decimals import round_below
from ...errors import InputError, Unused
from ...options import TrainingOptions
from ..exact.problem import Vector
from ..exact.sums import total_of
from ..learner import Working
from ..snapshot import NO_ROW, Snapshot
from .perceptron import Perceptron


class Batch(Perceptron):
    takes = frozenset({"rule", "threshold", "no_bias"})
    is_batch = True

    def __init__(self, data: Dataset, options: TrainingOptions) -> None:
        if not isinstance(options.order, str):
            raise InputError("--learner batch takes every row at each step: leave out --order")
        if options.picks:
            raise Unused(
                "--learner batch takes every row at each step: leave out --picks", ["picks"]
            )
        super().__init__(data, options)
        self.factor = f"Σ{self.factor}"

    @staticmethod
    def defaults(data: Dataset, options: TrainingOptions) -> dict[str, Any]:
        """A step is a sum over many points, so the rate shrinks with their number."""
        return {"rate": min(options.rate, round_below(Fraction(3, 2 * len(data.points))))}

    def steps(self, picks: Iterable[int]) -> Iterator[tuple[int, Vector]]:
        problem, w = self._problem, self._problem.start
        errors_times_x = np.where(problem.targets[:, None], problem.inputs, -problem.inputs)
        while True:
            wrong = problem.slack(w) < 0
            if wrong.any():
                total = total_of(errors_times_x[wrong])
                w = tuple([w_i + problem.rate * t_i for w_i, t_i in zip(w, total, strict=True)])
            yield NO_ROW, w

    def explain(self, step: Snapshot) -> Working:
        rate = self.options.rate
        pairs = zip((*step.before.w, step.before.b), (*step.after.w, step.after.b), strict=True)
        return Working(Fraction(1), tuple((new - old) / rate for old, new in pairs))
