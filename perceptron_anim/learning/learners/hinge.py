"""The hinge loss: a point pushes until it clears a margin, and decay widens that margin."""

from fractions import Fraction
from typing import Any

import numpy as np

from ...data.dataset import Dataset
from ...errors import InputError
from ...options import TrainingOptions
from ..model import Floats
from .descent import Descent, Vector


class Hinge(Descent):
    takes = frozenset({"no_bias", "decay"})
    factor = "y"
    has_margin = True

    def __init__(self, data: Dataset, options: TrainingOptions) -> None:
        if options.rate * options.decay >= 1:
            raise InputError("--rate times --decay must be under 1, or w would shrink past 0")
        super().__init__(data, options)
        self._shrink = float(options.rate * options.decay)

    def push(self, y: float, z: float) -> float:
        return y if y * z <= 1 else 0

    def loss(self, y: Any, z: Any) -> Any:
        return np.maximum(0, 1 - y * z)

    def step(self, w: Vector, x: Vector, y: float) -> Vector:
        *pushed, bias = super().step(w, x, y)
        return [*(new - self._shrink * old for new, old in zip(pushed, w, strict=False)), bias]

    @staticmethod
    def defaults(data: Dataset, options: TrainingOptions) -> dict[str, Any]:
        """A worked example's rule stays plain. A small rate keeps the last line steady."""
        own = {"rate": Fraction("0.05"), "decay": Fraction("0.01")}
        return Descent.defaults(data, options) | (own if options.init == "auto" else {})

    def _mean_loss(self, weights: Floats, scores: Floats) -> Floats:
        penalty = float(self.options.decay) / 2 * (weights[:, :-1] ** 2).sum(axis=1)
        return np.asarray(super()._mean_loss(weights, scores) + penalty)
