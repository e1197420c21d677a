"""Runs the rule until it should stop, and records what happened."""

from array import array
from collections.abc import MutableSequence, Sequence
from itertools import islice
from operator import mul
from typing import NamedTuple

import numpy as np

from ... import limits, progress
from ...data.dataset import Dataset, Whole
from ...errors import InputError
from ...options import TrainingOptions
from ..picks import pass_length, picks
from ..rule import Vector, learn
from .problem import Problem
from .separability import separable

DEFAULT_STEPS = 1_000_000
HOPELESS_STEPS = 1_000
_STRETCH = 50_000  # steps between progress reports


class Record(NamedTuple):
    picked: Sequence[int]  # the row of each step, from 0
    update_steps: Sequence[int]
    history: Whole  # the weights at the start and after each update
    outcome: str
    repeats: int | None  # the earlier step whose weights came round again at the end


def fit(data: Dataset, options: TrainingOptions, problem: Problem, asked: int | None) -> Record:
    limit = min(DEFAULT_STEPS, most_steps(data)) if asked is None else asked
    trainer = _Trainer(data, options, problem, limit, stop_at_repeat=asked is None)
    trainer.advance(min(limit, HOPELESS_STEPS) if asked is None else limit)
    solvable = trainer.solved() or separable(problem)
    if solvable is not False:
        trainer.advance(limit)
    history = np.array(trainer.history, np.int64 if trainer.fits_int64 else object)
    return Record(
        trainer.picked,
        trainer.updates,
        history.reshape(-1, len(problem.start)),
        "converged" if trainer.solved() else "not-separable" if solvable is False else "step-limit",
        trainer.repeats,
    )


def asked_steps(data: Dataset, options: TrainingOptions) -> int | None:
    """The length that the options fix, if they do."""
    lengths = [] if options.max_steps is None else [options.max_steps]
    if options.epochs:
        lengths.append(options.epochs * (pass_length(options, len(data.points)) or 0))
    if lengths and min(lengths) > most_steps(data):
        raise InputError(
            f"{min(lengths):,} steps are more than the limit of {most_steps(data):,} for this "
            "data: lower --epochs or --max-steps"
        )
    return min(lengths, default=HOPELESS_STEPS if options.stop == "never" else None)


def most_steps(data: Dataset) -> int:
    return min(limits.STEPS, limits.RECORDED_WEIGHTS // (len(data.features) + 1))


class _Trainer:
    def __init__(
        self,
        data: Dataset,
        options: TrainingOptions,
        problem: Problem,
        limit: int,
        stop_at_repeat: bool,
    ) -> None:
        self.problem = problem
        self.weights: Vector = problem.start
        self.stop = "never" if options.epochs else options.stop
        self.epoch = pass_length(options, len(data.points))
        self.steps = learn(
            problem.inputs.tolist(),
            data.targets.astype(int).tolist(),
            picks(
                options, len(data.points), lambda: np.flatnonzero(problem.slack(self.weights) < 0)
            ),
            problem.start,
            problem.rate,
            problem.threshold,
            options.tie,
        )
        reach = max(map(abs, problem.start)) + limit * problem.rate * int(abs(problem.inputs).max())
        self.fits_int64 = reach < 2**62
        self.history: MutableSequence[int] = array("q") if self.fits_int64 else []
        self.history.extend(problem.start)
        self.picked, self.updates = array("i"), array("i")
        # The step at which each pass's starting weights were first seen.
        self.seen: dict[Vector, int] | None = (
            {self.weights: 0} if stop_at_repeat and options.order != "shuffled" else None
        )
        self.repeats: int | None = None
        self.witness: tuple[Vector, int] = ((), 0)
        self.finished = self.stop == "converged" and self.solved()

    def advance(self, limit: int) -> None:
        while not self.finished and len(self.picked) < limit:
            goal = min(limit, len(self.picked) + _STRETCH)
            self.finished = self._run_to(goal) or len(self.picked) < goal
            progress.report("Training", len(self.picked), limit)

    def solved(self) -> bool:
        """Whether no point is misclassified. The worst one of the last recount mostly still is."""
        row, least = self.witness
        if sum(map(mul, self.weights, row)) < least:
            return False
        slack = self.problem.slack(self.weights)
        worst, constraints = slack.argmin(), self.problem.constraints
        *row, offset = constraints.rows[worst].tolist()
        self.witness = row, int(constraints.strict[worst]) - offset
        return bool(slack[worst] >= 0)

    def _run_to(self, goal: int) -> bool:
        step, epoch, watch = len(self.picked), self.epoch, self.stop == "converged"
        record = self.picked.append
        for picked, weights in islice(self.steps, goal - step):
            step += 1
            record(picked)
            if weights is not self.weights:
                self.weights = weights
                self.updates.append(step)
                self.history.extend(weights)
                if watch and self.solved():
                    return True
            if epoch and step % epoch == 0 and self._ends_with_pass(step, epoch):
                return True
        return False

    def _ends_with_pass(self, step: int, epoch: int) -> bool:
        if self.stop == "clean-epoch" and (not self.updates or self.updates[-1] <= step - epoch):
            return True
        if self.seen is not None and (first := self.seen.setdefault(self.weights, step)) < step:
            self.repeats = first
        return self.repeats is not None
