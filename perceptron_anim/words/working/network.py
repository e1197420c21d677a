"""The working of a network's step: the forward pass and the loss."""

from collections.abc import Iterator
from functools import partial

from ...learning.floats import as_written
from ...learning.learners.network import forward_pass
from ..figures import Figures, elided, summed
from ..notation import Notation
from .board import Blackboard


class NetworkBoard(Blackboard):
    labels = ("point", "hidden", "sum", "predict", "loss")
    has_products = False

    @classmethod
    def rules(cls, notation: Notation) -> list[str]:
        hidden = f"h = {notation.activation}(Wx + b)"
        return [
            notation.say("working.point_rule"),
            hidden,
            notation.sum_rule,
            notation.predict_rule(),
        ]

    @classmethod
    def update_rules(cls, notation: Notation) -> list[str]:
        return [notation.say("working.loss_rule"), "w ← w − η ∂L/∂w"]

    def lines(self) -> list[Iterator[str]]:
        passed = forward_pass(self.step)
        h, (*v, c) = (list(map(as_written, each)) for each in (passed.hidden, passed.output))

        def hidden(most: int, n: Figures) -> str:
            return n.join(f"h = {self.notation.activation}(Wx + b)", n.vector(h, most))

        def total(most: int, n: Figures) -> str:
            products = elided([n.product(*pair) for pair in zip(v, h, strict=True)], most)
            return n.join("z", summed([*products, n(c)]), n(self.step.exact_z))

        hiddens = (form for most in (8, 4, 2) for form in self._forms(partial(hidden, most)))
        totals = [form for most in (8, 4, 2) for form in self._forms(partial(total, most))]
        totals.append(self.notation.precision.stated("z", self.step.exact_z))
        return [self.point(), hiddens, iter(totals), self.prediction()]

    def updates(self) -> list[Iterator[str]]:
        n, loss = Figures(self.notation.precision), as_written(forward_pass(self.step).loss)
        chance = "σ(z)" if self.step.target else "(1 − σ(z))"
        error = f"y − σ(z) ≈ {n(self._working.factor)}"
        return [
            iter([f"L = −ln {chance} ≈ {n(loss)}", f"L ≈ {n(loss)}"]),
            iter([self._say("working.backwards", error=error), error]),
        ]
