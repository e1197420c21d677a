"""A run that grows as the user's own loop adds to it."""

import math
import operator
from array import array
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any, SupportsIndex

import numpy as np

from ... import limits
from ...data import Dataset
from ...data.dataset import Points
from ...errors import InputError, notify, quoted
from ..exact.trainer import most_steps
from ..floats import FloatHistory, as_written, scores_of, signs_of
from ..model import Decision, Floats
from ..run import Run
from ..snapshot import NO_ROW
from .models import Reader, is_estimator, is_model, numbers, weights_of
from .surface import Grid, Scorer, Surface, SurfaceHistory, levels_of

_PROBABILITIES = (
    "scores that all lie from 0 to 1, as probabilities do, so every point would be positive. For "
    "probabilities, give record(..., threshold=0.5); if 0 is meant, threshold=0"
)


class Recording(Run):
    history: FloatHistory | SurfaceHistory
    picked: "array[int]"
    update_steps: "array[int]"
    losses: dict[int, float]

    def __init__(
        self,
        data: Dataset,
        threshold: Fraction | None = None,
        tie: str | None = None,
        rows: Sequence[int] = (),
    ) -> None:
        """`rows` is each point's place in the user's table, if any row was left out."""
        decision = Decision(threshold or Fraction(0), tie or "positive")
        super().__init__(
            data, FloatHistory(data, decision), array("i"), array("i"), decision, False
        )
        self.started = False
        self._rows = {given: row for row, given in enumerate(rows or range(len(data.points)))}
        self._has_estimator, self._tie_was_given = False, tie is not None
        self._reader = Reader(data, None if threshold is None else float(threshold))
        self._scores = np.zeros(0)  # of the last model that was not linear, at the points
        self._range = (math.inf, -math.inf) if threshold is None else None  # of all such scores

    def add(
        self, model: Any, bias: Any = None, *, row: SupportsIndex | None = None, loss: Any = None
    ) -> None:
        """Record weights and a bias, an estimator, or a function from points to scores.

        The first is the start, and each later one a step. `row` is the point that the step
        picked, counted from 0 with any left out. A refused step leaves the recording as it was.
        """
        try:
            picked = NO_ROW if row is None else self._row(row)
            value = None if loss is None else _loss(loss)
            captured, decision = self._captured(model, bias)
            self.append(captured, picked, value)
        except ValueError as problem:
            which = f"step {self.steps + 1:,}" if self.started else "the start (step 0)"
            raise InputError(f"{which} {problem}") from problem.__cause__
        if is_estimator(model):
            self._has_estimator, self._range = True, None
        if decision != self.decision:
            self.decision = decision
            if isinstance(self.history, FloatHistory):
                self.history.decide_by(decision)

    def append(
        self, model: list[float] | tuple[Surface, Floats], row: int, loss: float | None
    ) -> None:
        """Weights, or a surface with its scores at the points."""
        is_linear = isinstance(model, list)
        limit = most_steps(self.data) if is_linear else limits.RECORDED_MODELS
        if self.steps >= limit:
            raise ValueError(f"is past the limit of {limit:,} steps: add only every tenth, say")
        if not is_linear and self.decision.tie == "mistake":
            raise ValueError('has no weights, which tie="mistake" needs: give positive or negative')
        if not self.started and not is_linear:
            self.history = SurfaceHistory(self.data)
        if isinstance(model, list) and isinstance(self.history, FloatHistory):
            changed = self.history.add(model)
            self.has_bias = self.has_bias or model[-1] != 0
        elif isinstance(model, tuple) and isinstance(self.history, SurfaceHistory):
            if self.started and row != NO_ROW:
                self.history.scores[self.updates, row] = float(self._scores[row])
            changed, self._scores = self.history.add(model[0]), model[1]
        else:
            raise ValueError(
                "mixes weights with a model that has none: record one kind or the other"
            )
        if self.started:
            self.picked.append(row)
            if changed:
                self.update_steps.append(self.steps)
        if loss is not None:
            self.losses[self.steps] = loss
        self.started = True
        vars(self).pop("outcome", None)

    def so_far(self) -> Run:
        """A run that later steps do not change."""
        if self.is_linear:  # which also refuses an empty recording
            self._range = None
        if self._range and 0 <= self._range[0] <= self._range[1] <= 1 and self._range[1] > 0:
            raise InputError(f"the recording has {_PROBABILITIES}")
        history, data, losses = self.history.frozen(), self.data, dict(self.losses)
        steps = self.picked[:], self.update_steps[:]
        run = Run(data, history, *steps, self.decision, self.has_bias, losses=losses)
        return _without_a_constant(run)

    def _row(self, given: SupportsIndex) -> int:
        try:
            return self._rows[operator.index(given)]
        except (TypeError, KeyError):
            raise ValueError(
                f"names row {given}, but the rows in use are whole numbers from {min(self._rows)} "
                f"to {max(self._rows):,}, less any that were left out"
            ) from None

    def _captured(
        self, model: Any, bias: Any
    ) -> tuple[list[float] | tuple[Surface, Floats], Decision]:
        """The model, and the decision from now on: the first estimator brings its own."""
        if not is_model(model):
            return _finite(weights_of(model, bias, len(self.data.features))), self.decision
        if bias is not None:
            raise ValueError("has a bias beside a model: give row= and loss= by name")
        points, decision, cut = self.data.points.floats, self.decision, self._reader.cut(model)
        has_surfaces = isinstance(self.history, SurfaceHistory)
        is_first = is_estimator(model) and not self._has_estimator
        if is_first and not has_surfaces:  # whose scores were kept against the old threshold
            decision = decision._replace(threshold=as_written(cut))
        shift = float(decision.threshold) - cut
        weights = None if has_surfaces else self._reader.weights(model)
        if weights:
            weights = _finite([*weights[:-1], weights[-1] + shift])
            scores = scores_of(weights, points)
        else:
            scorer = self._reader.scorer(model, shift)
            scores = scorer(self._places)
        if is_estimator(model) and not self._tie_was_given:
            tied = points[scores[: len(points)] == float(decision.threshold)]
            if is_first or len(tied):
                decision = decision._replace(tie=self._reader.tie(model, tied))
        if weights:
            return weights, decision
        if not is_estimator(model):
            self._refuse_probabilities(scores)
        return self._surface(scorer, scores, decision), decision

    @cached_property
    def _grid(self) -> Grid | None:
        return Grid.around(self.data.points) if len(self.data.features) == 2 else None

    @cached_property
    def _places(self) -> Floats:
        """The points and then the grid's nodes, so that one call scores both."""
        points = self.data.points.floats
        return np.vstack([points, self._grid.nodes()]) if self._grid else points

    def _refuse_probabilities(self, scores: Floats) -> None:
        if self._range:
            low, high = min(self._range[0], scores.min()), max(self._range[1], scores.max())
            # An untrained net's scores may lie there by chance, but would not span the range.
            if 0 <= low < 0.1 and 0.9 < high <= 1:
                raise ValueError(f"has {_PROBABILITIES}")
            self._range = low, high

    def _surface(
        self, scorer: Scorer, scores: Floats, decision: Decision
    ) -> tuple[Surface, Floats]:
        size, signs = len(self.data.points), signs_of(scores, decision.threshold)
        positive = decision.from_signs(signs)
        if self._grid:
            levels = levels_of(scores[size:], float(decision.threshold), positive[size:])
        else:  # with no picture, only to tell whether the model changed
            levels = np.tanh(scores[:100]).astype(np.float16)
        bits = np.packbits(positive[:size]).tobytes()
        return Surface(self.data.points, bits, self._grid, levels, scorer), scores[:size].copy()


def _without_a_constant(run: Run) -> Run:
    """A column of ones beside two features is a loop's way to write the bias."""
    data, history = run.data, run.history
    if len(data.features) != 3 or not isinstance(history, FloatHistory):
        return run
    kept = [
        k for k, (low, high) in enumerate(zip(*data.points.bounds(), strict=True)) if low < high
    ]
    if len(kept) != 2:
        return run
    (constant,) = {0, 1, 2} - {*kept}
    plane = replace(
        data,
        points=Points(data.points.units[:, kept], data.points.places),
        features=tuple(data.features[k] for k in kept),
        keys=data.keys and tuple(data.keys[k] for k in kept),
    )
    folded = history.folded(constant, plane)
    if not np.array_equal(folded.misclassified, history.misclassified):
        notify(
            f"{quoted(data.features[constant])} never changes, so its weight is drawn as the bias. "
            "That rounds a sum at a tie differently, so some counts are not the recording's"
        )
    return replace(run, data=plane, history=folded, has_bias=True)


def _finite(weights: list[float]) -> list[float]:
    if not all(map(math.isfinite, weights)):
        raise ValueError("has NaN or infinity among its weights; a smaller rate may help")
    return weights


def _loss(given: Any) -> float:
    loss = numbers(given)
    if loss.size != 1 or not math.isfinite(loss.item()):
        raise ValueError(f"has the loss {given}, which must be one finite number")
    return loss.item()
