"""The symbols and names that a run is described in."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from ..decimals import MINUS, about
from ..options import PictureOptions
from ..training import Run, Snapshot, Weights
from .figures import elided, subscript, summed

T = TypeVar("T")
_SIGNS = {"positive": ("<", "≥"), "negative": ("≤", ">"), "mistake": ("<", ">")}


class Notation:
    def __init__(self, run: Run, picture: PictureOptions) -> None:
        self.run, self.picture, options = run, picture, run.options
        numbers = range(1, len(run.data.features) + 1)
        self.inputs = [subscript("x", number) for number in numbers]
        self.bias = "w₀" if picture.notation == "w0" else "b"
        self.weights = self.ordered([subscript("w", number) for number in numbers], self.bias)
        self.codes = (0, 1) if options.rule == "binary" else (-1, 1)  # y, negative and positive
        self.signs = _SIGNS[options.tie]  # between z and the threshold, for each side
        self.threshold = "0" if options.threshold is None else "θ"
        self.step_rule = "ηy" if options.rule == "sign" else "η(y − ŷ)"
        ours = run.data.name and run.data.classes == ("0", "1")
        given = tuple(map(str, self.codes)) if ours else run.data.classes
        self.classes = picture.class_names or tuple(re.sub(r"^-(?=\d)", MINUS, c) for c in given)

    def ordered(self, weights: Sequence[T], bias: T) -> list[T]:
        """Something for each learned weight, with the bias where this notation writes it."""
        if not self.run.options.learns_bias:
            return list(weights)
        return [bias, *weights] if self.picture.notation == "w0" else [*weights, bias]

    def values(self, weights: Weights) -> list[Fraction]:
        return self.ordered(weights.w, weights.b)

    def code(self, side: int) -> str:
        return str(self.codes[side]).replace("-", MINUS)

    def error(self, snapshot: Snapshot) -> int:
        return self.codes[snapshot.target] - self.codes[snapshot.prediction]

    def multiplier(self, snapshot: Snapshot) -> int:
        """What multiplies ηx in a mistake's update."""
        signed = self.run.options.rule == "sign"
        return self.codes[snapshot.target] if signed else self.error(snapshot)

    def class_name(self, side: int) -> str:
        name = self.classes[side]
        return (
            f"class\u00a0{name}"
            if re.fullmatch(r"(?i)[+−]?[\d.]+|.|yes|no|true|false", name)
            else name
        )

    def feature(self, index: int) -> str:
        """The column's name, or nothing if its symbol says the same."""
        name = self.run.data.features[index]
        return "" if name.lower() == f"x{index + 1}" else name

    @property
    def axis_names(self) -> tuple[str, str]:
        def name(index: int) -> str:
            symbol, feature = self.inputs[index], self.feature(index)
            if self.run.data.scaling:  # the symbols then stand for z-scores, unlike the axes
                return feature or f"{symbol}, unscaled"
            return f"{feature} ({symbol})" if feature else symbol

        return self.picture.xlabel or name(0), self.picture.ylabel or name(1)

    def condition(self, side: int) -> str:
        """Such as z ≥ 0.5."""
        bar = about(self.run.threshold, 5)
        return f"z {self.signs[side]} {'θ' if '≈' in bar else bar}"

    @property
    def sum_rule(self) -> str:
        products = [subscript("w", k) + x for k, x in enumerate(self.inputs, 1)]
        return "z = " + summed(self.ordered(elided(products, 4), self.bias))

    @property
    def predict_rule(self) -> str:
        rule = f"ŷ = 1 if z {self.signs[1]} {self.threshold}, else {self.code(0)}"
        return rule + "; a tie is a mistake" * (self.run.options.tie == "mistake")

    @property
    def error_rule(self) -> str:
        return "a mistake if ŷ ≠ y" if self.run.options.rule == "sign" else "y − ŷ"

    @property
    def update_rules(self) -> list[str]:
        step, bias = self.step_rule, self.bias
        return self.ordered([f"w ← w + {step}x"], f"{bias} ← {bias} + {step}")

    @property
    def settings(self) -> list[str]:
        run = self.run
        facts = [stated("η", run.options.rate)]
        facts += [stated("θ", run.threshold)] * (run.options.threshold is not None)
        return facts + ["trained on z-scores"] * (run.data.scaling is not None)


def stated(symbol: str, value: Fraction, digits: int = 6) -> str:
    """'η = 0.1', or with ≈ if digits were dropped."""
    return f"{symbol} = {about(value, digits)}".replace("= ≈", "≈ ")
