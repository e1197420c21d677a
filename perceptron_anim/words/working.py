"""One step's arithmetic, as it would go on the blackboard. Every line is true as shown."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from ..learning import Snapshot
from .figures import SETTINGS, Figures, elided, summed
from .notation import Notation


class Blackboard:
    """Each method gives the forms of one line."""

    def __init__(self, notation: Notation, step: Snapshot) -> None:
        assert step.run.learner
        self.notation, self.step, self._working = notation, step, step.run.learner.explain(step)
        self._has_error = step.run.learner.has_error
        self._say, self._forms = notation.say, notation.precision.forms

    def point(self) -> Iterator[str]:
        x, data = self.step.x, self.step.run.data

        def write(most: int, n: Figures) -> str:
            return f"{n.join('x', n.vector(x, most))},  y = {n(self._working.target)}"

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
        (threshold, tie), result = self.step.run.decision, f"ŷ = {notation.code(side)}"
        if z == threshold and tie == "mistake":
            yield self._say("working.tie", condition=f"z = {notation.threshold}", result=result)
            yield self._say("working.short_tie", result=result)
            return
        n, sign = Figures(notation.precision), notation.signs[side]
        in_numbers = f"{n(z)} {sign} {n(threshold)}"
        if n.exact:
            yield self._say("working.so", condition=in_numbers, result=result)
        yield self._say("working.so", condition=f"z {sign} {notation.threshold}", result=result)

    def error(self) -> Iterator[str]:
        (y, prediction, _), n = self._working, Figures(SETTINGS)
        if not self._has_error:
            key = "working.mistake" if self.step.mistake else "working.correct"
            yield self._say(key, target=n(y), prediction=n(prediction))
        else:
            yield f"y − ŷ = {n(y)} − {n.factor(prediction)} = {n(y - prediction)}"

    def update(self, index: int) -> Iterator[str]:
        """The new value of the weight that the notation writes in this place."""
        notation, step = self.notation, self.step
        name, x = notation.weights[index], notation.ordered([[x] for x in step.x], [])[index]
        old, new = notation.values(step.before)[index], notation.values(step.after)[index]
        factors = [Fraction(self._working.factor), *x]

        def in_full(n: Figures) -> str:
            rate = n(step.run.options.rate, SETTINGS.at_most(n.precision.most_figures))
            return n.join(name, f"{n(old)} + {rate} × {n.product(*factors)}", n(new))

        yield from self._forms(in_full)
        yield from self._forms(lambda n: n.join(name, summed([n(old), n(new - old)]), n(new)))
        yield from self._forms(lambda n: n.join(name, n(new)))

    def in_full(self) -> list[str]:
        """The point, the sum, the prediction, the error and any updates, in their fullest forms."""
        lines = [self.point(), self.sum(), self.prediction(), self.error()]
        if self.step.is_update:
            lines += map(self.update, range(min(len(self.notation.weights), 12)))
        return [next(each) for each in lines]
