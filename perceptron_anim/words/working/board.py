"""The working of a step that takes one point, and adds a multiple of it to the weights."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from ...decimals import spell
from ...learning import Snapshot
from ..figures import SETTINGS, Figures, elided, summed
from ..notation import Notation


class Blackboard:
    """Four lines and then the update. Each line's method gives its forms."""

    labels = ("point", "sum", "predict", "error", "update")  # under [working] in the catalogue
    has_products = True  # whether its second line multiplies x by the weights

    def __init__(self, notation: Notation, step: Snapshot) -> None:
        assert step.run.learner
        self.notation, self.step, self._learner = notation, step, step.run.learner
        self._working = step.working
        self._say, self._forms = notation.say, notation.precision.forms

    @classmethod
    def rules(cls, notation: Notation) -> list[str]:
        """What stands in the four lines until they are worked."""
        say, error = notation.say, notation.error
        predict = notation.predict_rule()
        return [
            say("working.point_rule"),
            notation.sum_rule,
            predict,
            error or say("working.error_rule"),
        ]

    @classmethod
    def update_rules(cls, notation: Notation) -> list[str]:
        assert notation.run.learner
        factor, bias = notation.run.learner.factor, notation.bias
        return notation.ordered([f"w ← w + {notation.change}"], f"{bias} ← {bias} + η{factor}")

    @property
    def is_wrong(self) -> bool:
        return self.step.mistake

    def lines(self) -> list[Iterator[str]]:
        return [self.point(), self.sum(), self.prediction(), self.error()]

    def updates(self) -> list[Iterator[str]]:
        """A line for each weight."""
        if not (self.is_wrong or self.step.is_update):
            return [iter([self._say("working.no_update")])]
        return [self.update(index) for index in range(len(self.notation.weights))]

    def in_full(self) -> list[str]:
        """The four lines and any updates, in their fullest forms."""
        updates = self.updates()[:12] if self.step.is_update else []
        return [next(each) for each in (*self.lines(), *updates)]

    def point(self) -> Iterator[str]:
        x, data = self.step.x, self.step.run.data

        def write(most: int, n: Figures) -> str:
            return f"{n.join('x', n.vector(x, most))},  y = {n(self._y)}"

        if data.scaling:
            given = Figures(self.notation.data_precision).point(data.original[self.step.row])
            yield f"{given} → {write(8, Figures(self.notation.precision))}"
        for most in (8, 4, 2):
            yield from self._forms(partial(write, most))

    def sum(self) -> Iterator[str]:
        (w, b), x, z = self.step.before, self.step.x, self.step.exact_z

        def write(most: int, n: Figures) -> str:
            products = elided([n.product(*pair) for pair in zip(w, x, strict=True)], most)
            return n.join("z", summed(self.notation.ordered(products, n(b))), n(z))

        for most in (8, 4, 2):
            yield from self._forms(partial(write, most))
        yield from self._forms(lambda n: n.join("z", n(z)))

    def prediction(self) -> Iterator[str]:
        notation, side, z = self.notation, self.step.prediction, self.step.exact_z
        decision, result = self.step.run.decision, f"ŷ = {notation.answer(self.step)}"
        threshold = decision.thresholds[side]
        if decision.is_undecided(z):
            yield self._say("working.so", condition=notation.undecided, result=result)
            return
        if notation.is_probable and z:
            condition = f"{self._probability()} {'>' if side else '<'} 0.5"
            yield self._say("working.so", condition=condition, result=result)
        elif notation.is_probable:
            yield self._say("working.so", condition="σ(z) = 0.5", result=result)
        if z == threshold and decision.tie == "mistake":
            yield self._say("working.tie", condition=f"z = {notation.threshold}", result=result)
            yield self._say("working.short_tie", result=result)
            return
        n, sign = Figures(notation.precision), notation.signs[side]
        in_numbers = f"{n(z)} {sign} {n(threshold)}"
        if n.exact:
            yield self._say("working.so", condition=in_numbers, result=result)
        yield self._say("working.so", condition=notation.symbolic(side), result=result)

    def error(self) -> Iterator[str]:
        y, output, error = self._y, self._working.output, self.notation.error
        if not error:
            key = "working.mistake" if self.step.mistake else "working.correct"
            yield self._say(key, target=spell(y), prediction=spell(output))
            return

        def write(n: Figures) -> str:
            n.exact = not (self.notation.is_probable and self.step.exact_z)  # σ(z) never ends
            return n.join(error, f"{n(y)} − {n.factor(output)}", n(self._working.factor))

        yield from self._forms(write)

    def update(self, index: int) -> Iterator[str]:
        """The new value of the weight that the notation writes in this place."""
        notation, step = self.notation, self.step
        name = notation.weights[index]
        old, new = notation.values(step.before)[index], notation.values(step.after)[index]

        def in_full(n: Figures) -> str:
            rate = n(step.run.options.rate, SETTINGS.at_most(n.precision.most_figures))
            return n.join(name, self._updated(index, old, rate, n), n(new))

        yield from self._forms(in_full)
        yield from self._forms(lambda n: n.join(name, summed([n(old), n(new - old)]), n(new)))
        yield from self._forms(lambda n: n.join(name, n(new)))

    def _updated(self, index: int, old: Fraction, rate: str, n: Figures) -> str:
        """The sum that gives a weight's new value."""
        x = self.notation.ordered([[x] for x in self.step.x], [])[index]
        return f"{n(old)} + {rate} × {n.product(self._working.factor, *x)}"

    @property
    def _y(self) -> Fraction:
        return Fraction(self._learner.codes[self.step.target])

    def _probability(self) -> str:
        return f"σ(z) ≈ {self.notation.probability(self._working.output)}"
