"""The symbols and names that a run is described in."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from ..decimals import MINUS, spell
from ..learning import Run, Snapshot, Weights
from ..options import PictureOptions
from .figures import SETTINGS, Precision, elided, subscript, summed

T = TypeVar("T")
_ANSWERS = {"yes", "no", "y", "n", "true", "false"}
_YES_NO = [{"0", "1"}, {"−1", "1"}, {"no", "yes"}, {"n", "y"}, {"false", "true"}]
_PLAIN_HEADINGS = {"", "y", "t", "d", "c", "class", "label", "target", "output"}
_SIGNS = {"positive": ("<", "≥"), "negative": ("≤", ">"), "mistake": ("<", ">")}


class Notation:
    def __init__(self, run: Run, picture: PictureOptions) -> None:
        self.run, self.picture, options = run, picture, run.options
        self.numbers = numbers = _subscripts(run.data.features)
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
        if not picture.class_names and self._is_participle():
            self.classes = f"not {run.data.class_column}", run.data.class_column
        kinds = run.problem.weight_places, run.problem.z_places
        self.precision = Precision.among(kinds, picture.digits)
        self.data_precision = Precision.among([run.data.original.places], picture.digits)
        if not run.data.scaling:  # the same points then stand in the sums
            self.data_precision = self.precision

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

    def is_bare(self, side: int) -> bool:
        """Whether the class's value, such as 1 or yes, says nothing without its column's name."""
        name = self.classes[side]
        return bool(re.fullmatch(r"[+−]?[\d.]+|.", name)) or name.lower() in _ANSWERS

    def heading_of(self, side: int) -> str:
        """The name in 'name = value', if this class is called that way."""
        label = self.run.data.class_column
        if self.picture.class_names or not self.is_bare(side):
            return ""
        if label.lower() not in _PLAIN_HEADINGS:
            return label
        return "label" if self.classes[side].lower() in _ANSWERS else ""

    def is_named(self, side: int) -> bool:
        """Whether the class goes by its column's name."""
        return self.heading_of(side) not in ("", "label")

    def class_name(self, side: int) -> str:
        """'setosa', 'class 1' or 'outcome = 1'."""
        name = self.classes[side]
        if heading := self.heading_of(side):
            return f"{heading}\u00a0=\u00a0{name}"
        if self.is_bare(side) and (len(name) == 1 or name.lower() not in _ANSWERS):
            return f"class\u00a0{name}"
        return name

    def membership(self, side: int) -> str:
        """What follows a point: 'is setosa', or 'has outcome = 1'."""
        return f"{'has' if self.heading_of(side) else 'is'} {self.class_name(side)}"

    def _is_participle(self) -> bool:
        """Whether a column such as `placed` says yes for the positive class, and otherwise no."""
        negative, positive = (name.lower() for name in self.classes)
        is_yes = positive in ("1", "yes", "y", "true") and {negative, positive} in _YES_NO
        return is_yes and bool(re.fullmatch(r"(?i)[a-z]{2,}[a-df-z]ed", self.run.data.class_column))

    def feature(self, index: int) -> str:
        """The column's name, or nothing if its symbol says the same."""
        name = self.run.data.features[index]
        return "" if name.lower() == f"x{self.numbers[index]}" else name

    @property
    def feature_names(self) -> list[str]:
        """What the columns are called in the user's units, where x₁ and x₂ are the scaled ones."""
        names = [self.feature(k) or subscript("feature", n) for k, n in enumerate(self.numbers)]
        if len(names) == 2:
            return [self.picture.xlabel or names[0], self.picture.ylabel or names[1]]
        return names

    @property
    def axis_names(self) -> tuple[str, str]:
        def name(index: int) -> str:
            symbol, feature = self.inputs[index], self.feature(index)
            if self.run.data.scaling:
                return self.feature_names[index]
            return f"{feature} ({symbol})" if feature else symbol

        return self.picture.xlabel or name(0), self.picture.ylabel or name(1)

    def scalings(self, names: Sequence[str] = ()) -> list[str]:
        """Such as 'x₁ = (cgpa − 7) / 2', for each feature of standardized data."""
        if not (scaling := self.run.data.scaling):
            return []
        found = []
        parts = names or self.feature_names, scaling.centres, scaling.scales
        for symbol, name, centre, scale in zip(self.inputs, *parts, strict=True):
            value = summed([name, spell(-centre)]) if centre else name
            if scale != 1:
                divisor = f"({spell(scale)})" if "×" in spell(scale) else spell(scale)
                value = f"({value}) / {divisor}" if centre else f"{value} / {divisor}"
            found.append(f"{symbol} = {value}")
        return found

    def condition(self, side: int) -> str:
        """Such as z ≥ 0.5."""
        bar = SETTINGS.at_most(5).about(self.run.threshold)
        return f"z {self.signs[side]} {'θ' if '≈' in bar else bar}"

    @property
    def sum_rule(self) -> str:
        products = [subscript("w", k) + x for k, x in zip(self.numbers, self.inputs, strict=True)]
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
        options, precision = self.run.options, SETTINGS.at_most(6)
        facts = [precision.stated("η", options.rate)]
        if options.threshold is not None:
            facts.append(precision.stated("θ", options.threshold))
        return facts


def _subscripts(features: Sequence[str]) -> list[int]:
    """Columns called x1 and x3 stay x₁ and x₃."""
    numbers = [int(name[1:]) for name in features if re.fullmatch(r"[xX][1-9]\d{0,3}", name)]
    if len(numbers) == len(features) and numbers == sorted(set(numbers)):
        return numbers
    return list(range(1, len(features) + 1))
