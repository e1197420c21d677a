"""The perceptron. Its numbers are whole, so every sum is exact."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from operator import mul
from typing import Any

import numpy as np

from ...data.dataset import Dataset, Points
from ...decimals import plain, read_units
from ...errors import InputError
from ...options import TrainingOptions
from ..exact.problem import Problem, Vector
from ..exact.trainer import Picks, Trainer, asked_steps
from ..learner import Kept, StrayStep, Working
from ..model import Decision
from ..picks import epoch_length, picks
from ..run import Run
from ..snapshot import Snapshot
from ..start import starting_weights


class Perceptron:
    takes = frozenset({"rule", "threshold", "no_bias", "dead_zone"})
    output = "ŷ"
    is_linear = seeks_separation = True
    is_batch = has_margin = False
    keeps: Callable[[Run], Kept] | None = None

    def __init__(self, data: Dataset, options: TrainingOptions) -> None:
        self.data, self.options = data, options
        asked_steps(data, options, self.is_batch)  # refuses a length past the limit
        if options.dead_zone is not None and (options.rule, options.tie) != ("sign", "mistake"):
            raise InputError(
                "with --dead-zone the answers are 1, 0 and -1, and 0 is a mistake: leave out "
                "--rule and --tie"
            )
        self._picks = partial(picks, options, len(data.points))
        self.codes = (0, 1) if options.rule == "binary" else (-1, 1)
        self.factor = "y" if options.rule == "sign" else "(y − ŷ)"
        decision = Decision(options.threshold or Fraction(0), options.tie, options.dead_zone)
        start = starting_weights(data, options, decision)
        self._problem = Problem(data, decision, options.learns_bias, start, options.step_size)

    @staticmethod
    def defaults(data: Dataset, options: TrainingOptions) -> dict[str, Any]:
        return {} if options.dead_zone is None else {"rule": "sign", "tie": "mistake"}

    def steps(self, picks: Iterable[int]) -> Iterator[tuple[int, Vector]]:
        """Each picked row, and the weights after it. The bias is the last weight."""
        problem = self._problem
        points, targets = problem.inputs.tolist(), problem.targets.astype(int).tolist()
        w, rate, thresholds = problem.start, problem.rate, problem.thresholds
        predictions = problem.decision.table
        for row in picks:
            x, y = points[row], targets[row]
            z = sum(map(mul, w, x))
            error = y - predictions[(z > thresholds[y]) - (z < thresholds[y])][y]
            if error:
                w = tuple([w_i + rate * error * x_i for w_i, x_i in zip(w, x, strict=True)])
            yield row, w

    def explain(self, step: Snapshot) -> Working:
        y, answer = self.codes[step.target], self.codes[step.prediction]
        if step.run.decision.is_undecided(step.exact_z):
            answer = 0
        factor = y if self.options.rule == "sign" else y - answer
        return Working(Fraction(factor), (*step.x, Fraction(1)), Fraction(answer))

    def train(self) -> Run:
        return self._run(self.options, self._picks)

    def replay(self, rows: Sequence[int], weights: Sequence[Sequence[str]] = ()) -> Run:
        to_the_end = replace(self.options, stop="never", epochs=None, max_steps=len(rows))
        run = self._run(to_the_end, lambda _: rows)
        for step in range(1, len(weights)):
            updates = run.updates_by(step)
            if weights[step] is not weights[step - 1] or updates > run.updates_by(step - 1):
                ours, theirs = run.history.plain(updates), list(map(str, weights[step]))
                if ours != theirs and list(map(read_units, ours)) != list(map(read_units, theirs)):
                    raise StrayStep(step)
        return run

    def _run(self, stopping: TrainingOptions, picks: Picks) -> Run:
        trainer = Trainer(self.data, stopping, self._problem, self.steps, picks, self.is_batch)
        # A batch's step is an epoch, which needs no second counter.
        epoch = None if self.is_batch else epoch_length(self.options, len(self.data.points))
        run = Run(
            self.data,
            trainer.train(),
            trainer.picked,
            trainer.update_steps,
            self._problem.decision,
            self.options.learns_bias,
            learner=self,
            epoch_length=epoch,
            repeats=trainer.repeats,
        )
        if self.keeps:
            run.kept = self.keeps(run)
        return run


def one_step(x: Sequence[Fraction], target: bool, names: Sequence[str] = (), **options: Any) -> Run:
    """A run of a single step on a single point, for a lesson that works one example."""
    point = Points.of([[read_units(plain(value))] for value in x])
    features = tuple(names) or tuple(f"x{k}" for k in range(1, len(x) + 1))
    data = Dataset(point, np.array([target]), features)
    return Perceptron(data, TrainingOptions(max_steps=1, stop="never", **options)).train()
