"""A start that stays where it is on the plot, however the points are then standardized."""

import math
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from ...data import Dataset
from ...data.dataset import Scaling
from ...decimals import magnitude, plain, rounded
from ...learning import Weights
from ...learning.learners import LEARNERS
from ...options import TrainingOptions, VaryOptions, values

_UNSCALED = Scaling((Fraction(0), Fraction(0)), (Fraction(1), Fraction(1)))
Point = tuple[Fraction, ...]


class StartLine(NamedTuple):
    weights: Weights  # in the user's units
    through: tuple[Point, Point] | None  # where it was dragged; the positive side is on the left

    @classmethod
    def of(cls, given: dict[str, Any]) -> "StartLine":
        first, second, bias = values.numbers(given["weights"])
        if "through" not in given:
            return cls(Weights((first, second), bias), None)
        start, end = map(values.point, given["through"])
        return cls(Weights((first, second), bias), (start, end) if start != end else None)

    def options(self, data: Dataset, others: Mapping[str, Any]) -> dict[str, Any]:
        """--init, and any default that a learner would change only because --init is given."""
        training = TrainingOptions.of(others)
        if not LEARNERS[training.learner].is_linear or others.get("lift", "none") != "none":
            return {}  # these do not start from a line
        varied = VaryOptions.of(others).vary
        if varied and varied[0] == "learner" and not self.through:
            return {}  # one learner's defaults could not be kept apart from the others'
        w, b = self._as_trained(data.scaling or _UNSCALED, training)
        init = (*w, b) if training.learns_bias else w
        defaults = LEARNERS[training.learner].defaults
        usual, changed = defaults(data, training), defaults(data, replace(training, init=init))
        kept = {name: plain(value) for name, value in usual.items() if changed.get(name) != value}
        return {"init": ",".join(map(plain, init)), **kept}

    def _as_trained(self, scaling: Scaling, training: TrainingOptions) -> Weights:
        before = self.weights.scaled(scaling)
        if not self.through:
            return before
        (x0, y0), (x1, y1) = (
            [(x - c) / s for x, c, s in zip(point, scaling.centres, scaling.scales, strict=True)]
            for point in self.through
        )
        normal, middle = (y0 - y1, x1 - x0), ((x0 + x1) / 2, (y0 + y1) / 2)
        reach = Weights(normal, Fraction(0)).z(middle)
        # The length of w decides how far an update turns the line, so it is kept if it can be.
        factor = Fraction((math.hypot(*before.w) or 1) / math.hypot(*normal))
        if training.threshold and reach:
            factor = training.threshold / reach
        places = 1 - magnitude(
            max(abs(factor * part) for part in normal) / 3
        )  # two or three digits
        w = tuple(rounded(factor * part, places) for part in normal)
        return Weights(w, rounded(-Weights(w, Fraction(0)).z(middle), places))
