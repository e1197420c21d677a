"""The symbols and names that a run is described in."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from ..data.lift import LIFTS
from ..decimals import spell
from ..learning import Run, Weights
from ..options import PictureOptions
from .catalogue import Words
from .classes import class_names
from .figures import SETTINGS, Precision, elided, subscript, summed

T = TypeVar("T")
_SIGNS = {"positive": ("<", "≥"), "negative": ("≤", ">"), "mistake": ("<", ">")}
_SHAPES = {1: "cut", 2: "line", 3: "plane"}


class Notation:
    def __init__(self, run: Run, picture: PictureOptions) -> None:
        self.run, self.picture, self.say = run, picture, Words.of(picture)
        self.numbers = _subscripts(run.data.features)
        self.inputs = [subscript("x", number) for number in self.numbers]
        self.bias = "w₀" if picture.notation == "w0" else "b"
        self.weights = self.ordered([subscript("w", number) for number in self.numbers], self.bias)
        self.codes = run.learner.codes if run.learner else (0, 1)  # y, negative and positive
        self.classes = class_names(run.data, self.codes, picture.class_names, self.say)
        self.signs = _SIGNS[run.decision.tie]  # between z and the threshold, for each side
        asked = run.learner and run.options.threshold is not None
        self.threshold = "θ" if asked or run.decision.threshold else "0"
        self.shape = shape_of(run)
        self.precision = self.data_precision = Precision.among(run.history.places, picture.digits)
        if run.data.scaling or not run.learner:  # the points then stand in no sum
            self.data_precision = Precision.among([run.data.original.places], picture.digits)

    def ordered(self, weights: Sequence[T], bias: T) -> list[T]:
        """Something for each learned weight, with the bias where this notation writes it."""
        if not self.run.has_bias:
            return list(weights)
        return [bias, *weights] if self.picture.notation == "w0" else [*weights, bias]

    def values(self, weights: Weights) -> list[Fraction]:
        return self.ordered(weights.w, weights.b)

    def code(self, side: int) -> str:
        return spell(Fraction(self.codes[side]))

    def feature(self, index: int) -> str:
        """The column's name, or nothing if its symbol says the same."""
        name = self.run.data.features[index]
        if self.run.data.lift and index == 2:
            return ""
        if self.run.data.name == "iris" and f"iris_column.{name}" in self.say:
            return self.say(f"iris_column.{name}")
        return "" if name.lower() == f"x{self.numbers[index]}" else name

    @property
    def numbered_features(self) -> list[str]:
        return [self.say("name.feature", number=subscript("", number)) for number in self.numbers]

    @property
    def feature_names(self) -> list[str]:
        """What the columns are called in the user's units, where x₁ and x₂ are the scaled ones."""
        names = [self.feature(k) or name for k, name in enumerate(self.numbered_features)]
        if self.run.data.lift:
            names[2] = self.inputs[2]
        return self._labelled(names) if len(names) <= 3 else names

    @property
    def axis_names(self) -> list[str]:
        def name(index: int) -> str:
            symbol, feature = self.inputs[index], self.feature(index)
            if self.run.data.scaling:
                return self.feature_names[index]
            return f"{feature} ({symbol})" if feature and self.run.is_linear else feature or symbol

        return self._labelled(list(map(name, range(len(self.inputs)))))

    def _labelled(self, names: list[str]) -> list[str]:
        labels = self.picture.xlabel, self.picture.ylabel
        return [label or name for label, name in zip(labels, names, strict=False)] + names[2:]

    @property
    def lift(self) -> str:
        """Such as x₃ = x₁x₂, or nothing if the data was not lifted."""
        kind = LIFTS.get(self.run.data.lift)
        return f"{self.inputs[2]} = {kind.formula.format(*self.inputs)}" if kind else ""

    def condition(self, side: int) -> str:
        """Such as z ≥ 0.5."""
        threshold = SETTINGS.at_most(5).about(self.run.decision.threshold)
        return f"z {self.signs[side]} {'θ' if '≈' in threshold else threshold}"

    @property
    def sum_rule(self) -> str:
        products = [subscript("w", k) + x for k, x in zip(self.numbers, self.inputs, strict=True)]
        return "z = " + summed(self.ordered(elided(products, 4), self.bias))

    def predict_rule(self, with_ties: bool = True) -> str:
        says_ties = with_ties and self.run.decision.tie == "mistake"
        return self.say(
            "working.predict_rule_with_ties" if says_ties else "working.predict_rule",
            condition=f"z {self.signs[1]} {self.threshold}",
            negative=self.code(0),
        )

    @property
    def step_size(self) -> str:
        """What a perceptron's mistake multiplies x by, up to its sign."""
        return "2η" if self.run.options.rule == "sign-error" else "η"

    @property
    def shows_points(self) -> bool:
        """Whether the layout has a plot of the data."""
        return len(self.inputs) == 2 and self.picture.layout != "neuron"

    @property
    def change(self) -> str:
        """What an update adds to w, such as ηyx."""
        return f"η{self.run.learner.factor}x" if self.run.learner else "Δw"

    @property
    def update_rules(self) -> list[str]:
        factor = self.run.learner.factor if self.run.learner else ""
        return self.ordered([f"w ← w + {self.change}"], f"{self.bias} ← {self.bias} + η{factor}")

    @property
    def settings(self) -> list[str]:
        precision, facts = SETTINGS.at_most(6), []
        if self.run.learner:
            facts.append(precision.stated("η", self.run.options.rate))
        if self.threshold == "θ" and self.run.is_linear:
            facts.append(precision.stated("θ", self.run.decision.threshold))
        return facts


def shape_of(run: Run) -> str:
    """Of its boundary, as the catalogue's variants name it."""
    return _SHAPES.get(len(run.data.features), "other") if run.is_linear else "other"


def _subscripts(features: Sequence[str]) -> list[int]:
    """Columns called x1 and x3 stay x₁ and x₃."""
    numbers = [int(name[1:]) for name in features if re.fullmatch(r"[xX][1-9]\d{0,3}", name)]
    if len(numbers) == len(features) and numbers == sorted(set(numbers)):
        return numbers
    return list(range(1, len(features) + 1))
