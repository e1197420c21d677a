"""Where the parts of the neuron diagram go, and how fully its numbers can be written."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import product

from ...canvas import Box, Look
from ...canvas.pen import LEADING, SMALLEST
from ...learning import Snapshot, Weights
from ...words.notation import Notation

ELIDED, BIAS = -2, -1  # rows, beside those of the inputs
_IN_FULL = 8
# Significant digits, and whether a number has its symbol, from the fullest to the barest.
_DETAIL = [(8, True), (5, True), (5, False), (3, False), (2, False), (1, False)]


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
        self.box, self.notation, self.wide, size = (
            box,
            notation,
            box.width >= 820,
            len(notation.inputs),
        )
        shown = [*range(size)] if size <= _IN_FULL else [*range(_IN_FULL - 2), ELIDED, size - 1]
        self.rows = notation.ordered(shown, BIAS)
        self.pitch = min(140, box.height / len(self.rows))
        largest = min(27 if self.wide else 19, max(SMALLEST, int(self.pitch * 0.5)))
        chain = 560 if self.wide else 170 if box.width > 400 else 130
        named = product([self._names_width(look)], _DETAIL[:2], (largest, min(largest, 20)))
        bare = product([0.0], _DETAIL, (largest, SMALLEST))
        for self.names_width, (self._digits, self._symbols), self.size in (*named, *bare):
            inputs = (self.input(row, each) for row in self.rows for each in [None, *snapshots])
            factors = (self.weight(row, each) for row in self.rows for each in weights)
            self._widths = [
                look.pen.widest(t, self.size) + 0.9 * self.size for t in (inputs, factors)
            ]
            if (spare := box.width - chain - self.names_width - sum(self._widths) - 12) >= 0:
                break
        spare = max(0, spare)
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
        if row < 0:
            return "bias" if row == BIAS else ""
        name = self.notation.feature(row)
        return f"{name}, scaled" if name and self.notation.run.data.scaling else name

    def input(self, row: int, snapshot: Snapshot | None) -> str:
        if row < 0:
            return "1" if row == BIAS else "⋮"
        symbol = self.notation.inputs[row]
        return self._valued(symbol, snapshot.x[row]) if snapshot else symbol

    def weight(self, row: int, weights: Weights) -> str:
        if row == ELIDED:
            return ""
        symbol = self.notation.bias if row == BIAS else self.notation.inputs[row].replace("x", "w")
        return self._valued(symbol, (*weights.w, weights.b)[row])

    def _valued(self, symbol: str, value: Fraction) -> str:
        precision = self.notation.precision.at_most(self._digits)
        return precision.stated(symbol, value) if self._symbols else precision.about(value)

    def _names_width(self, look: Look) -> float:
        """What the columns' names need to stand whole, on at most two lines."""
        names = [self.name(row) for row in self.rows if row >= 0]
        if not any(names):
            return 0
        whole, lines = (
            look.pen.widest([*names, "bias"], 19),
            min(2, self.pitch // (SMALLEST * LEADING)),
        )
        narrower = (
            width
            for width in range(150, int(whole), 10)
            if all(len(look.pen.wrap(name, width, SMALLEST)) <= lines for name in names)
        )
        return next(narrower, whole) + 12
