"""Data and options scaled to whole numbers, and exact recounts on them."""

from fractions import Fraction
from operator import mul
from random import Random

import numpy as np
from numpy.typing import NDArray

from ..data.dataset import Dataset, Whole
from ..decimals import places_of
from ..errors import InputError, counted, listing
from ..options import TrainingOptions
from .rule import ON_THE_LINE, Vector


class Constraints:
    """Rows that a vector must meet: row · vector ≥ 0, and above 0 where `strict`."""

    def __init__(self, rows: Whole, strict: NDArray[np.bool_]) -> None:
        self.rows, self.strict = rows, strict
        self.approximate = np.ascontiguousarray(rows.T, dtype=float)
        self._largest = np.abs(self.approximate).max(axis=1)
        self._least = strict.astype(float)

    def slack(self, vectors: Whole) -> NDArray[np.float64]:
        """For each vector and row, a number that is negative exactly when the row is not met."""
        floats = vectors.astype(float)
        sums: NDArray[np.float64] = floats @ self.approximate
        sizes = np.abs(floats) @ self._largest
        if sizes.max() >= 2.0**52:  # floats may have rounded: redo the close calls
            doubt = sizes[:, None] * (len(self._largest) + 4) * 2.0**-52 + 2
            for vector, row in np.argwhere(np.abs(sums) <= doubt):
                sums[vector, row] = sum(map(mul, vectors[vector].tolist(), self.rows[row].tolist()))
        sums -= self._least
        return sums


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


def starting_weights(data: Dataset, options: TrainingOptions) -> tuple[Fraction, ...]:
    """A weight for each feature, then the bias."""
    size, init = len(data.features), options.init
    if isinstance(init, str):
        draw = Random(f"start {options.seed}").random
        random = [Fraction(int(draw() * 201) - 100, 100) for _ in range(size + 1)]
        *weights, bias = random if init == "random" else [Fraction(init == "ones")] * (size + 1)
        return (*weights, bias * options.learns_bias)
    if len(init) not in (size, size + 1):
        raise InputError(
            f"--init has {counted(len(init), 'number')}, but needs {size} "
            f"(for {listing(data.features, most=6)}), or {size + 1} with the bias last"
        )
    if any(init[size:]) and not options.learns_bias:
        reason = "--no-bias" if options.no_bias else "--threshold"
        raise InputError(f"--init gives a bias, but with {reason} there is none: leave it out")
    return (*init, Fraction(0))[: size + 1]
