"""What the learners with a loss share: one point at a time, a step down the loss's slope."""

import math
from array import array
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import reduce
from itertools import islice
from operator import add, mul
from typing import Any

import numpy as np

from ... import progress
from ...data.dataset import Dataset
from ...errors import InputError
from ...options import TrainingOptions
from ..exact.trainer import HOPELESS_STEPS, asked_steps
from ..floats import as_written, scores_of, signs_of
from ..learner import StrayStep, Working
from ..losses import LossesByStep, LossHistory
from ..model import Decision, Floats, Mask
from ..picks import epoch_length, picks
from ..run import Run
from ..snapshot import Snapshot
from ..start import starting_weights

Vector = Sequence[float]  # with the bias, or its input, last
_MOST_STEPS = 20_000  # of a run that waits to converge
_LARGEST = 1e100  # a sum past this could overflow when it is squared


class Descent:
    """A learner gives its `push` and its `loss`."""

    takes = frozenset({"no_bias"})
    codes, output, factor = (-1, 1), "z", ""
    is_linear = seeks_separation = True
    is_batch = has_margin = False
    most_growth = math.inf  # of the sums, before the run counts as diverged

    def __init__(self, data: Dataset, options: TrainingOptions) -> None:
        if options.stop == "clean-epoch":
            raise InputError(
                f"--learner {options.learner} also moves for points that are right, so no epoch "
                "is clean: use --stop converged, or --epochs"
            )
        self.data, self.options, self.rate = data, options, float(options.rate)
        self._decision, self._asked = Decision(tie=options.tie), asked_steps(data, options)
        points = data.points.floats
        self._inputs = np.column_stack([points, np.full(len(points), float(options.learns_bias))])
        self._y = np.array(self.codes, float)[data.targets.astype(int)]
        self._sizes = np.abs(self._inputs).max(axis=0).tolist()
        self._start = self._first_weights()
        if not max(*self._sizes, self._reach(self._start)) < _LARGEST:
            raise InputError(
                f"the data is too large for --learner {options.learner}: add --standardize"
            )

    def push(self, y: float, z: float) -> float:
        """How fast a point's loss falls as its z rises."""
        raise NotImplementedError

    def loss(self, y: Any, z: Any) -> Any:
        """Of each point."""
        raise NotImplementedError

    def step(self, w: Vector, x: Vector, y: float) -> Vector:
        z = reduce(add, map(mul, w, x))  # in order, as the history will score it
        push = self.rate * self.push(y, z)
        return [w_i + push * x_i for w_i, x_i in zip(w, x, strict=True)]

    @staticmethod
    def defaults(data: Dataset, options: TrainingOptions) -> dict[str, Any]:
        """The loss goes on falling when every point is right. More weights need more steps."""
        steps = HOPELESS_STEPS * min(20, len(data.features) // 4 + 1)
        return {"stop": "never", "max_steps": None if options.epochs else steps}

    def explain(self, step: Snapshot) -> Working:
        push = as_written(self.push(self.codes[step.target], step.z))
        return Working(push, (*step.x, Fraction(1)), step.exact_z)

    def train(self) -> Run:
        with np.errstate(over="ignore", invalid="ignore"):
            return self._run(self._steps())

    def replay(self, rows: Sequence[int], weights: Sequence[Sequence[str]] = ()) -> Run:
        """The stored weights are kept, as another computer may round a last digit otherwise."""

        def checked() -> Iterator[tuple[int, Vector]]:
            w = self._start
            for step, row in enumerate(rows, 1):
                ours = self.step(w, self._inputs[row].tolist(), self._y.item(row))
                w = list(map(float, weights[step]))
                if not math.dist(ours, w) <= 1e-9 * math.hypot(*ours):
                    raise StrayStep(step)
                yield row, w

        return self._run(checked())

    def _steps(self) -> Iterator[tuple[int, Vector]]:
        """Each picked row, and the weights after it."""
        w, options, size = self._start, self.options, len(self._inputs)
        stops = options.stop == "converged" and not options.epochs
        unfinished = 0  # a row
        limit = _MOST_STEPS if self._asked is None else self._asked
        rows = picks(options, size, lambda: np.flatnonzero(self._wrong(w, slice(None))))
        for done, row in enumerate(islice(rows, limit)):
            # The point that held it up last time mostly still does, which saves a recount.
            if stops and not self._is_unfinished(w, unfinished):
                left = self._unfinished(w, slice(None))
                if not left.any():
                    return
                unfinished = int(left.argmax())
            w = self.step(w, self._inputs[row].tolist(), self._y.item(row))
            yield row, w
            if done % 1_000 == 0:
                progress.report("Training", done, limit)

    def _run(self, steps: Iterable[tuple[int, Vector]]) -> Run:
        history, picked, update_steps = self._new_history(), array("i"), array("i")
        history.add(self._start)
        bound = min(_LARGEST, self.most_growth * max(1, self._reach(self._start)))
        diverged = False
        for row, w in steps:
            reach = self._reach(w)
            if reach < _LARGEST:  # which NaN is not
                picked.append(row)
                if history.add(w):
                    update_steps.append(len(picked))
            if diverged := not reach < bound:
                break
        return Run(
            self.data,
            history,
            picked,
            update_steps,
            self._decision,
            self.options.learns_bias,
            learner=self,
            losses=LossesByStep(history, update_steps, len(picked)),
            diverged=diverged,
            epoch_length=epoch_length(self.options, len(self._inputs)),
        )

    def _first_weights(self) -> Vector:
        w, b = starting_weights(self.data, self.options, self._decision)
        return list(map(float, (*w, b)))

    def _new_history(self) -> LossHistory:
        return LossHistory(self.data, self._decision, self._mean_loss)

    def _mean_loss(self, weights: Floats, scores: Floats) -> Floats:
        return np.asarray(self.loss(self._y, scores).mean(axis=1))

    def _scores(self, w: Vector, rows: slice) -> Floats:
        return scores_of(w, self.data.points.floats[rows])

    def _wrong(self, w: Vector, rows: slice) -> Mask:
        signs, targets = signs_of(self._scores(w, rows), Fraction(0)), self.data.targets[rows]
        return np.not_equal(self._decision.from_signs(signs, targets), targets)

    def _unfinished(self, w: Vector, rows: slice) -> Mask:
        """The points that keep it from having converged."""
        return self._wrong(w, rows)

    def _is_unfinished(self, w: Vector, row: int) -> bool:
        return bool(self._unfinished(w, slice(row, row + 1))[0])

    def _reach(self, w: Vector) -> float:
        """No point's sum is larger."""
        return float(sum(map(mul, map(abs, w), self._sizes)))
