"""One step's arithmetic, as it would go on the blackboard. Every line is true as shown."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from ..learning import Snapshot
from .figures import SETTINGS, Figures, elided, summed
from .notation import Notation


class Working:
    def __init__(self, notation: Notation, snapshot: Snapshot) -> None:
        self.notation, self.snapshot, self.run = notation, snapshot, snapshot.run
        self.x, self.z = snapshot.x, snapshot.exact_z
        self.before, self.after = snapshot.before, snapshot.after
        self._forms = notation.precision.forms

    def point(self) -> Iterator[str]:
        def write(most: int, n: Figures) -> str:
            return f"{n.join('x', n.vector(self.x, most))},  y = {target}"

        target = self.notation.code(self.snapshot.target)
        if self.run.data.unscaled:
            given = self.run.data.unscaled[self.snapshot.point - 1]
            place = Figures(self.notation.data_precision).point(given)
            yield f"{place} → {write(8, Figures(self.notation.precision))}"
        for most in (8, 4, 2):
            yield from self._forms(partial(write, most))

    def sum(self) -> Iterator[str]:
        def write(most: int, n: Figures) -> str:
            pairs = list(zip(self.before.w, self.x, strict=True))
            products = elided([n.product(*pair) for pair in pairs], most)
            terms = self.notation.ordered(products, n(self.before.b))
            return n.join("z", summed(terms), n(self.z))

        for most in (8, 4, 2):
            yield from self._forms(partial(write, most))
        yield from self._forms(lambda n: n.join("z", n(self.z)))

    def prediction(self) -> Iterator[str]:
        notation, side = self.notation, self.snapshot.prediction
        result, bar = f"ŷ = {notation.code(side)}", self.run.threshold
        if self.z == bar and self.run.options.tie == "mistake":
            yield f"z = {notation.threshold}: a tie counts as wrong, so {result}"
            yield f"a tie is wrong, so {result}"
            return
        n = Figures(notation.precision)
        numbers = f"{n(self.z)} {notation.signs[side]} {n(bar)}, so {result}"
        yield from [numbers] * n.exact
        yield f"z {notation.signs[side]} {notation.threshold}, so {result}"

    def error(self) -> Iterator[str]:
        notation, snapshot, n = self.notation, self.snapshot, Figures(SETTINGS)
        y, predicted = notation.codes[snapshot.target], notation.codes[snapshot.prediction]
        if self.run.options.rule == "sign":
            verdict = "a mistake" if snapshot.mistake else "correct"
            yield f"y = {n(y)} and ŷ = {n(predicted)}: {verdict}"
        else:
            yield f"y − ŷ = {n(y)} − {n.factor(predicted)} = {n(y - predicted)}"

    def update(self, index: int) -> Iterator[str]:
        """The new value of the weight that the notation writes in this place."""
        notation = self.notation
        name, x = notation.weights[index], notation.ordered([[x] for x in self.x], [])[index]
        old, new = notation.values(self.before)[index], notation.values(self.after)[index]
        factors: list[Fraction | int] = [notation.multiplier(self.snapshot), *x]

        def in_full(n: Figures) -> str:
            rate = n(self.run.options.rate, SETTINGS.at_most(n.precision.most_figures))
            return n.join(name, f"{n(old)} + {rate} × {n.product(*factors)}", n(new))

        yield from self._forms(in_full)
        yield from self._forms(lambda n: n.join(name, summed([n(old), n(new - old)]), n(new)))
        yield from self._forms(lambda n: n.join(name, n(new)))

    def in_full(self) -> list[str]:
        """The point, the sum, the prediction, the error and any updates, in their fullest forms."""
        lines = [self.point(), self.sum(), self.prediction(), self.error()]
        if self.snapshot.mistake:
            lines += map(self.update, range(min(len(self.notation.weights), 12)))
        return [next(each) for each in lines]
