"""The symbols and names that a run is described in."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from ..data.lift import LIFTS
from ..decimals import magnitude, rounded, spell
from ..learning import Run, Snapshot, Weights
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
        self.is_probable = bool(run.learner and run.learner.output == "σ(z)")
        self.is_network = bool(run.learner and not run.is_linear)
        self.precision = self.data_precision = Precision.among(run.history.places, picture.digits)
        if run.data.scaling or not run.learner or run.descends:  # no exact sum holds the points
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

    def answer(self, step: Snapshot) -> str:
        """ŷ"""
        is_undecided = self.run.decision.is_undecided(step.exact_z)
        return "0" if is_undecided else self.code(step.prediction)

    def probability(self, value: Fraction) -> str:
        """With decimals enough to tell it from a half."""
        least = 3 if self.picture.digits is None else self.picture.digits
        places = max(least, -magnitude(value - Fraction(1, 2)))
        return spell(rounded(value, places), places)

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
        threshold = SETTINGS.at_most(5).about(self.run.decision.thresholds[side])
        return self.symbolic(side) if "≈" in threshold else f"z {self.signs[side]} {threshold}"

    def symbolic(self, side: int) -> str:
        """Such as z ≥ θ."""
        bound = self.threshold
        if self.run.decision.dead_zone is not None:
            bound = {"0": ("−T", "T"), "θ": ("θ − T", "θ + T")}[bound][side]
        return f"z {self.signs[side]} {bound}"

    @property
    def undecided(self) -> str:
        return "|z| ≤ T" if self.threshold == "0" else "|z − θ| ≤ T"

    @property
    def activation(self) -> str:
        return {"tanh": "tanh", "sigmoid": "σ", "relu": "ReLU"}[self.run.options.activation]

    @property
    def error(self) -> str:
        """Such as y − ŷ. Empty for a learner that works out no difference."""
        learner = self.run.learner
        return f"y − {learner.output}" if learner and "−" in learner.factor else ""

    @property
    def sum_rule(self) -> str:
        if self.is_network:
            units = range(1, self.run.options.hidden + 1)
            products = [subscript("v", k) + subscript("h", k) for k in units]
            return "z = " + summed([*elided(products, 4), "c"])
        products = [subscript("w", k) + x for k, x in zip(self.numbers, self.inputs, strict=True)]
        return "z = " + summed(self.ordered(elided(products, 4), self.bias))

    def predict_rule(self, with_ties: bool = True) -> str:
        if self.run.decision.dead_zone is not None:
            return self.say(
                "working.dead_zone_rule", above=self.symbolic(1), below=self.symbolic(0)
            )
        condition = f"σ(z) {self.signs[1]} 0.5" if self.is_probable else self.symbolic(1)
        says_ties = with_ties and self.run.decision.tie == "mistake"
        return self.say(
            "working.predict_rule_with_ties" if says_ties else "working.predict_rule",
            condition=condition,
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
        learner = self.run.learner
        return f"η{learner.factor}x" if learner and not learner.options.decay else "Δw"

    @property
    def settings(self) -> list[str]:
        precision, facts = SETTINGS.at_most(6), []
        if self.run.learner:
            facts.append(precision.stated("η", self.run.options.rate))
            if self.run.options.decay:
                facts.append(precision.stated("λ", self.run.options.decay))
        if self.run.decision.dead_zone is not None:
            facts.append(precision.stated("T", self.run.decision.dead_zone))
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
