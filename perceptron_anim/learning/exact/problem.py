"""Data and options scaled to whole numbers, and exact recounts on them."""

from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from ...data.dataset import Dataset, Whole
from ...decimals import places_of
from ...options import TrainingOptions
from ..rule import ON_THE_LINE, Vector
from ..start import starting_weights
from .constraints import Constraints


class Problem:
    """Inputs count in 1/input_scale, weights in 1/weight_scale, and z in 1/z_scale."""

    def __init__(self, data: Dataset, options: TrainingOptions) -> None:
        start, threshold = starting_weights(data, options), options.threshold or Fraction(0)
        places = data.points.places
        weight_places = max(places_of(options.rate) + places, *map(places_of, (*start, threshold)))
        self.input_places, self.weight_places = places, weight_places
        self.input_scale, self.weight_scale = 10**places, 10**weight_places
        self.z_places = places + weight_places
        self.z_scale = 10**self.z_places
        self.start = tuple(int(weight * self.weight_scale) for weight in start)
        self.threshold = int(threshold * self.z_scale)
        # With y = ±1 an error is ±2; the rule `sign` leaves that factor out.
        step = options.rate * (2 if options.rule == "sign-error" else 1)
        self.rate = int(step * self.weight_scale / self.input_scale)

        # The bias is a weight on a constant input: 1, or 0 when it is not learned.
        constants = [self.input_scale * options.learns_bias, -self.threshold]
        dtype = data.points.units.dtype if max(map(abs, constants)) < 2**61 else object
        rows = np.empty((len(data.points), len(start) + 1), dtype)
        rows[:, :-2], rows[:, -2:] = data.points.units, np.array(constants, dtype)
        self.inputs: Whole = rows[:, :-1]
        on_the_line = np.array(ON_THE_LINE[options.tie], bool)[data.targets.astype(int)]
        signed = np.where(data.targets[:, None], rows, -rows)
        self.constraints = Constraints(signed, on_the_line != data.targets)

    def slack(self, weights: Vector) -> NDArray[np.float64]:
        """Negative for the points that these weights misclassify."""
        slack: NDArray[np.float64] = self.constraints.slack(np.array([[*weights, 1]], object))[0]
        return slack
