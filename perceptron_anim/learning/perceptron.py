"""The perceptron. Its numbers are whole, so every sum is exact."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from operator import mul
from typing import Any

import numpy as np

from ..data.dataset import Dataset, Points
from ..decimals import plain, read_units
from ..options import TrainingOptions
from .exact.problem import Problem, Vector
from .exact.trainer import Picks, Trainer, asked_steps
from .learner import Working
from .model import Decision, Weights
from .picks import epoch_length, picks
from .run import Run, Snapshot
from .start import starting_weights


class Perceptron:
    def __init__(
        self, data: Dataset, options: TrainingOptions, start: Weights | None = None
    ) -> None:
        self.data, self.options = data, options
        asked_steps(data, options)  # refuses a length past the limit
        self.codes = (0, 1) if options.rule == "binary" else (-1, 1)
        self.has_error = options.rule != "sign"
        self.factor = "(y − ŷ)" if self.has_error else "y"
        decision = Decision(options.threshold or Fraction(0), options.tie)
        start = start or starting_weights(data, options, decision)
        # With y = ±1 an error is ±2; the rule `sign` leaves that factor out.
        rate = 2 * options.rate if options.rule == "sign-error" else options.rate
        self._problem = Problem(data, decision, options.learns_bias, start, rate)

    def steps(self, picks: Iterable[int]) -> Iterator[tuple[int, Vector]]:
        """Each picked row, and the weights after it. The bias is the last weight."""
        problem = self._problem
        points, targets = problem.inputs.tolist(), problem.targets.astype(int).tolist()
        w, rate, threshold = problem.start, problem.rate, problem.threshold
        predictions = problem.decision.table
        for row in picks:
            x, y = points[row], targets[row]
            z = sum(map(mul, w, x))
            error = y - predictions[(z > threshold) - (z < threshold)][y]
            if error:
                w = tuple([w_i + rate * error * x_i for w_i, x_i in zip(w, x, strict=True)])
            yield row, w

    def explain(self, step: Snapshot) -> Working:
        y, prediction = self.codes[step.target], self.codes[step.prediction]
        return Working(y, prediction, y - prediction if self.has_error else y)

    def train(self) -> Run:
        return self._run(self.options, partial(picks, self.options, len(self.data.points)))

    def replay(self, rows: Sequence[int]) -> Run:
        """The run that picks these rows, all of them."""
        to_the_end = replace(self.options, stop="never", epochs=None, max_steps=len(rows))
        return self._run(to_the_end, lambda _: rows)

    def _run(self, stopping: TrainingOptions, picks: Picks) -> Run:
        trainer = Trainer(self.data, stopping, self._problem, self.steps, picks)
        return Run(
            self.data,
            trainer.train(),
            trainer.picked,
            trainer.update_steps,
            self._problem.decision,
            self.options.learns_bias,
            learner=self,
            epoch_length=epoch_length(self.options, len(self.data.points)),
            repeats=trainer.repeats,
        )


def one_step(x: Sequence[Fraction], target: bool, names: Sequence[str] = (), **options: Any) -> Run:
    """A run of a single step on a single point, for a lesson that works one example."""
    point = Points.of([[read_units(plain(value))] for value in x])
    features = tuple(names) or tuple(f"x{k}" for k in range(1, len(x) + 1))
    data = Dataset(point, np.array([target]), features)
    return Perceptron(data, TrainingOptions(max_steps=1, stop="never", **options)).train()
