"""Takes a learner's steps until it should stop, and keeps what happened."""

from array import array
from collections.abc import Callable, Iterable, Iterator, MutableSequence
from itertools import islice
from operator import mul

import numpy as np

from ... import limits, progress
from ...data.dataset import Dataset
from ...errors import InputError
from ...options import TrainingOptions
from ..picks import Rows, epoch_length
from .history import WholeHistory
from .problem import Problem, Vector

DEFAULT_STEPS = 1_000_000
BATCH_STEPS = 10_000  # each takes every point
HOPELESS_STEPS = 1_000
_STRETCH = 50_000  # steps between progress reports

Steps = Callable[[Iterable[int]], Iterator[tuple[int, Vector]]]  # from picks to rows and weights
Picks = Callable[[Callable[[], Rows]], Iterable[int]]  # from a way to find the wrong rows


def asked_steps(data: Dataset, options: TrainingOptions, is_batch: bool = False) -> int | None:
    """The length that the options fix, if they do."""
    lengths = [] if options.max_steps is None else [options.max_steps]
    if options.epochs:
        lengths.append(options.epochs * (_epoch(data, options, is_batch) or 0))
    if lengths and min(lengths) > most_steps(data):
        raise InputError(
            f"{min(lengths):,} steps are more than the limit of {most_steps(data):,} for this "
            "data: lower --epochs or --max-steps"
        )
    return min(lengths, default=HOPELESS_STEPS if options.stop == "never" else None)


def _epoch(data: Dataset, options: TrainingOptions, is_batch: bool) -> int | None:
    return 1 if is_batch else epoch_length(options, len(data.points))


def most_steps(data: Dataset) -> int:
    return min(limits.STEPS, limits.RECORDED_WEIGHTS // (len(data.features) + 1))


class Trainer:
    def __init__(
        self,
        data: Dataset,
        options: TrainingOptions,
        problem: Problem,
        steps: Steps,
        picks: Picks,
        is_batch: bool,
    ) -> None:
        self.picked, self.update_steps = array("i"), array("i")
        self.repeats: int | None = None  # the earlier step whose weights came round again
        self._problem, self._asked = problem, asked_steps(data, options, is_batch)
        usual = BATCH_STEPS if is_batch else DEFAULT_STEPS
        self._limit = min(usual, most_steps(data)) if self._asked is None else self._asked
        self._stop = "never" if options.epochs else options.stop
        self._epoch = _epoch(data, options, is_batch)
        self._weights: Vector = problem.start
        self._steps = steps(picks(lambda: np.flatnonzero(problem.slack(self._weights) < 0)))

        growth = self._limit * problem.rate * int(abs(problem.inputs).max())
        if is_batch:
            growth *= len(data.points)
        self._fits_int64 = max(map(abs, problem.start)) + growth < 2**62
        self._history: MutableSequence[int] = array("q") if self._fits_int64 else []
        self._history.extend(problem.start)
        self._watches_repeats = self._asked is None and options.order != "shuffled"
        self._chosen = dict(options.picks or ())
        self._epoch_starts: dict[Vector, int] = {self._weights: 0}
        self._worst: tuple[Vector, int] = ((), 0)  # a constraint, and the least sum that meets it
        self._finished = self._stop == "converged" and self._is_solved()

    def train(self) -> WholeHistory:
        """Unless a length was asked for, a run that no line can finish is cut short."""
        if self._asked is None:
            self._advance(min(self._limit, HOPELESS_STEPS))
            self._finished = self._finished or (
                not self._is_solved() and self._problem.separable is False
            )
        self._advance(self._limit)
        units = np.array(self._history, np.int64 if self._fits_int64 else object)
        return WholeHistory(self._problem, units.reshape(-1, len(self._problem.start)))

    def _advance(self, limit: int) -> None:
        while not self._finished and len(self.picked) < limit:
            goal = min(limit, len(self.picked) + _STRETCH)
            self._finished = self._run_to(goal) or len(self.picked) < goal
            progress.report("Training", len(self.picked), limit)

    def _run_to(self, goal: int) -> bool:
        """Whether it stopped early."""
        step, epoch, stops_when_solved = len(self.picked), self._epoch, self._stop == "converged"
        record = self.picked.append
        for picked, weights in islice(self._steps, goal - step):
            step += 1
            record(picked)
            if weights is not self._weights:
                self._weights = weights
                self.update_steps.append(step)
                self._history.extend(weights)
                if stops_when_solved and self._is_solved():
                    return True
            if epoch and step % epoch == 0 and self._ends_with_epoch(step, epoch):
                return True
        return False

    def _is_solved(self) -> bool:
        """The worst point of the last recount is mostly still wrong, which saves another."""
        row, least = self._worst
        if sum(map(mul, self._weights, row)) < least:
            return False
        slack, constraints = self._problem.slack(self._weights), self._problem.constraints
        worst = slack.argmin()
        *row, offset = constraints.rows[worst].tolist()
        self._worst = row, int(constraints.strict[worst]) - offset
        return bool(slack[worst] >= 0)

    def _ends_with_epoch(self, step: int, epoch: int) -> bool:
        if any(step - epoch < chosen <= step for chosen in self._chosen):
            # It may have missed a row, so it proves nothing.
            self._epoch_starts = {self._weights: step}
            return False
        was_clean = not self.update_steps or self.update_steps[-1] <= step - epoch
        if self._stop == "clean-epoch" and was_clean:
            return True
        if step < max(self._chosen, default=0):  # a pick to come may break a cycle
            return False
        if self._watches_repeats and self._epoch_starts.setdefault(self._weights, step) < step:
            self.repeats = self._epoch_starts[self._weights]
        return self.repeats is not None
