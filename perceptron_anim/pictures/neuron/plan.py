"""Where the parts of the neuron diagram go, and how fully its numbers can be written."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from ...canvas import Box, Look
from ...canvas.pen import LEADING, SMALLEST
from ...learning import Snapshot, Weights
from ...words import Notation, subscript

ELIDED, BIAS = -2, -1  # rows, beside those of the inputs
WIDE = 820  # from this width, the sum, the step and the output stand in a row
_IN_FULL = 8
# Significant digits, and whether a number has its symbol, from the fullest to the barest.
_DETAIL = [(8, True), (5, True), (5, False), (3, False), (2, False), (1, False)]


class _Fit(NamedTuple):
    names_width: float
    detail: tuple[int, bool]
    size: float


class NeuronPlan:
    """From the left: names, inputs, weights; then sum, step and output in a row or a column."""

    def __init__(
        self,
        box: Box,
        notation: Notation,
        snapshots: Collection[Snapshot],
        weights: Sequence[Weights],
        look: Look,
    ) -> None:
        self.box, self.notation, self.wide = box, notation, box.width >= WIDE
        self.heaviest = max(abs(w) for each in weights for w in each.w) or Fraction(1)
        size = len(notation.inputs)
        shown = [*range(size)] if size <= _IN_FULL else [*range(_IN_FULL - 2), ELIDED, size - 1]
        self.rows = notation.ordered(shown, BIAS)
        self.pitch = min(140, box.height / len(self.rows))
        largest = min(27 if self.wide else 19, max(SMALLEST, int(self.pitch * 0.5)))
        chain = 560 if self.wide else 170 if box.width > 400 else 130
        named = product([self._names_width(look)], _DETAIL[:2], (largest, min(largest, 20)))
        bare = product([0.0], _DETAIL, (largest, SMALLEST))
        # The fullest fit that leaves room for the chain from the sum to the output.
        for fit in map(_Fit._make, (*named, *bare)):
            widths = self._card_widths(fit, snapshots, weights, look)
            spare = box.width - chain - fit.names_width - sum(widths) - 12
            if spare >= 0:
                break
        self._detail, self._widths, spare = fit.detail, widths, max(0, spare)
        self.names_width, self.size = fit.names_width, fit.size
        inputs_x = box.left + self.names_width + 2 + self._widths[0] / 2 + 0.12 * spare
        self._columns = inputs_x, inputs_x + sum(self._widths) / 2 + 10 + 0.2 * spare
        if self.wide:
            left, pitch, self.radius = box.right - 400 - 0.25 * spare, 164 + 0.07 * spare, 46.0
            self.sum, self.step, self.output = ((left + k * pitch, box.y) for k in range(3))
        else:
            pitch, x = min(128, box.height / 2 - 42), box.right - (64 if box.width > 400 else 52)
            self.sum, self.step, self.output = ((x, box.y + k * pitch) for k in (-0.85, 0.06, 0.85))
            self.radius = min(32, pitch * 0.25)

    def cards(self, row: int) -> list[Box]:
        """Of the row's input and of its weight."""
        y = self.box.y + (self.rows.index(row) - (len(self.rows) - 1) / 2) * self.pitch
        height = min(self.pitch - 4, 2 * self.size)
        return [
            Box.around(x, y, w, height) for x, w in zip(self._columns, self._widths, strict=True)
        ]

    def name(self, row: int) -> str:
        say = self.notation.say
        if row < 0:
            return say("neuron.bias") if row == BIAS else ""
        name = self.notation.feature(row)
        return say("name.scaled", name=name) if name and self.notation.run.data.scaling else name

    def input(self, row: int, step: Snapshot | None, detail: tuple[int, bool] | None = None) -> str:
        if row < 0:
            return "1" if row == BIAS else "⋮"
        symbol = self.notation.inputs[row]
        return self._valued(symbol, step.x[row], detail) if step else symbol

    def weight(self, row: int, weights: Weights, detail: tuple[int, bool] | None = None) -> str:
        if row == ELIDED:
            return ""
        symbol = self.notation.bias if row == BIAS else subscript("w", self.notation.numbers[row])
        return self._valued(symbol, (*weights.w, weights.b)[row], detail)

    def _valued(self, symbol: str, value: Fraction, detail: tuple[int, bool] | None) -> str:
        figures, with_symbol = detail or self._detail
        precision = self.notation.precision.at_most(figures)
        return precision.stated(symbol, value) if with_symbol else precision.about(value)

    def _card_widths(
        self, fit: _Fit, steps: Collection[Snapshot], weights: Sequence[Weights], look: Look
    ) -> list[float]:
        inputs = (self.input(row, each, fit.detail) for row in self.rows for each in [None, *steps])
        factors = (self.weight(row, each, fit.detail) for row in self.rows for each in weights)
        return [look.pen.widest(texts, fit.size) + 0.9 * fit.size for texts in (inputs, factors)]

    def _names_width(self, look: Look) -> float:
        """What the columns' names need to stand whole, on at most two lines."""
        names = [self.name(row) for row in self.rows if row >= 0]
        if not any(names):
            return 0
        whole = look.pen.widest([*names, self.name(BIAS)], 19)
        lines = min(2, self.pitch // (SMALLEST * LEADING))
        narrower = (
            width
            for width in range(150, int(whole), 10)
            if all(len(look.pen.wrap(name, width, SMALLEST)) <= lines for name in names)
        )
        return next(narrower, whole) + 12
