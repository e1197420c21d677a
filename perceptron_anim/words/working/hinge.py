"""The working of a hinge step, which asks whether the point clears the margin."""

from collections.abc import Iterator
from fractions import Fraction

from ..figures import SETTINGS, Figures
from ..notation import Notation
from .board import Blackboard


class HingeBoard(Blackboard):
    labels = ("point", "sum", "predict", "margin", "update")

    @classmethod
    def rules(cls, notation: Notation) -> list[str]:
        return [*super().rules(notation)[:3], notation.say("working.margin_rule")]

    @classmethod
    def update_rules(cls, notation: Notation) -> list[str]:
        old, bias = "(1 − ηλ)w" if notation.run.options.decay else "w", notation.bias
        return notation.ordered([f"w ← {old} + ηyx"], f"{bias} ← {bias} + ηy")

    def error(self) -> Iterator[str]:
        y, z = self._y, self.step.exact_z
        key = "working.within_margin" if self._working.factor else "working.past_margin"
        for product in self._forms(lambda n: n.join("yz", n.product(y, z), n(y * z))):
            yield self._say(key, product=product)
        yield self._say(key, product="yz")

    def updates(self) -> list[Iterator[str]]:
        return (
            super().updates() if self.step.is_update else [iter([self._say("verdict.no_change")])]
        )

    def _updated(self, index: int, old: Fraction, rate: str, n: Figures) -> str:
        options, notation = self._learner.options, self.notation
        is_bias = notation.weights[index] == notation.bias
        kept = n(old)
        if options.decay and not is_bias:
            kept = f"{n(1 - options.rate * options.decay, SETTINGS)} × {n.factor(old)}"
        if not self._working.factor:
            return f"{kept} + 0"
        x = [] if is_bias else [notation.ordered(self.step.x, Fraction(1))[index]]
        return f"{kept} + {rate} × {n.product(self._y, *x)}"
