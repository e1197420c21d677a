"""The working of a batch step, which sums over the wrong points."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property, partial

import numpy as np

from ..figures import Figures
from ..notation import Notation
from .board import Blackboard


class BatchBoard(Blackboard):
    labels = ("points", "wrong", "sum", "sum", "update")
    has_products = False

    @classmethod
    def rules(cls, notation: Notation) -> list[str]:
        assert notation.run.learner
        say, factor = notation.say, notation.run.learner.factor
        sums = (say("working.over_the_wrong", sum=each) for each in (f"{factor}x", factor))
        return [notation.sum_rule, say("working.error_rule"), *sums]

    @property
    def is_wrong(self) -> bool:
        return bool(self._rows)

    def lines(self) -> list[Iterator[str]]:
        factor, (*totals, total) = self._learner.factor, self._working.inputs
        every = self._say("working.every_point", count=len(self.step.run.data.points))

        def vector(most: int, n: Figures) -> str:
            return n.join(f"{factor}x", n.vector(totals, most))

        vectors = (form for most in (8, 4, 2) for form in self._forms(partial(vector, most)))
        bias = self._forms(lambda n: n.join(factor, n(total)))
        if not self.step.run.has_bias:
            bias = iter([self._say("working.no_bias")])
        return [iter([every]), self._wrong(), vectors, bias]

    def _wrong(self) -> Iterator[str]:
        count = len(self._rows)
        for most in (8, 3) if count else ():
            yield self._say(
                "working.wrong_rows", count=count, rows=self._say.listing(self._rows, most)
            )
        yield self._say("working.wrong_count", count=count)

    @cached_property
    def _rows(self) -> list[int]:
        """Those that are wrong, counted from 1."""
        return list(map(int, np.flatnonzero(self.step.run.wrong(self.step.before)) + 1))

    def _updated(self, index: int, old: Fraction, rate: str, n: Figures) -> str:
        *totals, total = self._working.inputs
        return f"{n(old)} + {rate} × {n.factor(self.notation.ordered(totals, total)[index])}"
