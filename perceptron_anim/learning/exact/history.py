"""The weights of an exact run, kept as whole numbers so that a million steps take little room."""

from fractions import Fraction
from functools import cached_property
from operator import mul, sub

import numpy as np
from numpy.typing import NDArray

from ...data.dataset import Whole, shrunk
from ...decimals import plain_units
from ..model import Weights
from ..recount import Indices, count_in_rows, wrong_counts
from .problem import Problem

_KEPT_ROWS = 10_000


class WholeHistory:
    def __init__(self, problem: Problem, units: Whole) -> None:
        self._problem, self.units, self._table = problem, units, problem.decision.table
        self.places = problem.weight_places, problem.z_places
        # A table asks for the same weights over many steps, and for each row many times.
        self._latest: tuple[int, list[int]] = 0, units[0].tolist()
        self._rows: dict[int, tuple[list[int], bool]] = {}

    def __getitem__(self, update: int) -> Weights:
        scale = 10**self._problem.weight_places
        *w, b = (Fraction(units, scale) for units in self._weights(update))
        return Weights(tuple(w), b)

    @property
    def separable(self) -> bool | None:
        return self._problem.separable

    @cached_property
    def misclassified(self) -> NDArray[np.int64]:
        vectors = np.column_stack([self.units, np.ones(len(self.units), int)])
        constraints = self._problem.constraints

        def count(updates: Indices, among: Indices | slice) -> NDArray[np.int64]:
            return count_in_rows(constraints.slack(vectors[updates], among) < 0)

        return wrong_counts(shrunk(vectors)[0], shrunk(constraints.rows)[0], count)

    def judge(self, update: int, row: int) -> tuple[str, int]:
        problem = self._problem
        if row not in self._rows:
            if len(self._rows) > _KEPT_ROWS:
                self._rows = {}
            self._rows[row] = problem.inputs[row].tolist(), problem.targets.item(row)
        x, target = self._rows[row]
        z = sum(map(mul, self._weights(update), x))
        sign = (z > problem.thresholds[target]) - (z < problem.thresholds[target])
        return plain_units(z, problem.z_places), self._table[sign][target]

    def plain(self, update: int) -> list[str]:
        return [plain_units(units, self._problem.weight_places) for units in self._weights(update)]

    def plain_change(self, update: int) -> list[str]:
        changes = map(sub, self._weights(update), self.units[update - 1].tolist())
        return [plain_units(units, self._problem.weight_places) for units in changes]

    def _weights(self, update: int) -> list[int]:
        latest = self._latest
        if latest[0] != update:
            latest = self._latest = update, self.units[update].tolist()
        return latest[1]
