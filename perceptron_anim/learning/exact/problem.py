"""Data, start and rate scaled by powers of ten, so that training is in whole numbers."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ...data.dataset import Dataset, Whole, whole_array
from ...decimals import places_of
from ..model import Decision, Weights
from .separability import separable
from .sums import Constraints, with_constants

Vector = Sequence[int]  # weights, with the bias last


class Problem:
    """Inputs count in 10**-input_places, and likewise weights and z."""

    def __init__(
        self, data: Dataset, decision: Decision, has_bias: bool, start: Weights, rate: Fraction
    ) -> None:
        self.decision, self.targets, weights = decision, data.targets, (*start.w, start.b)
        self.input_places = data.points.places
        self.weight_places = max(
            places_of(rate) + self.input_places, *map(places_of, (*weights, *decision.thresholds))
        )
        self.z_places = self.input_places + self.weight_places
        self.start = tuple(int(weight * 10**self.weight_places) for weight in weights)
        self.thresholds = [int(each * 10**self.z_places) for each in decision.thresholds]
        self.rate = int(rate * 10 ** (self.weight_places - self.input_places))

        # The bias is a weight on a constant input: 1, or 0 when it is not learned.
        one = 10**self.input_places if has_bias else 0
        self.inputs: Whole = with_constants(data.points.units, one)
        thresholds = whole_array(self.thresholds)[data.targets.astype(int)]
        rows = np.column_stack([self.inputs, -thresholds])
        rows[~data.targets] *= -1
        tie_is_wrong = decision.from_signs(0, data.targets) != data.targets
        self.constraints = Constraints(rows, tie_is_wrong)

    @classmethod
    def of_any_line(cls, data: Dataset, tie: str) -> "Problem":
        """With a bias and no threshold, so that nothing but the data stands in the way."""
        zeros = Weights((Fraction(0),) * len(data.features), Fraction(0))
        return cls(data, Decision(tie=tie), True, zeros, Fraction(1))

    @cached_property
    def separable(self) -> bool | None:
        return separable(self.constraints)

    def slack(self, weights: Vector) -> NDArray[np.float64]:
        """Negative for the points that these weights misclassify."""
        slack: NDArray[np.float64] = self.constraints.slack(np.array([[*weights, 1]], object))[0]
        return slack
